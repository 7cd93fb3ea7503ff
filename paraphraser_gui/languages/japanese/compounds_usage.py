"""What the corpus's counts say about two nouns and a link between them, as shifts of a rewrite's logit."""

import math
from collections.abc import Callable

from paraphraser_gui.knowledge.compounds import CompoundKnowledge
from paraphraser_gui.text.analysis import Token

# The link that a verb's particle becomes before its verbal noun: 海外に進出する, 海外への進出.
_LINK_OF_CASE = {"を": "の", "が": "の", "に": "への", "で": "での", "と": "との", "から": "からの"}
_LINKS = (
    "の",
    "な",
    "への",
    "での",
    "との",
    "からの",
    "のための",
    "に関する",
    "に対する",
    "による",
    "における",
    "としての",
)
_LEAST_TO_PROPOSE = 2
_BOUND = 0.04


def is_verbal(token: Token) -> bool:
    return "サ変" in token.tag


class NounUsage:
    UNBREAKABLE = 100.0

    def __init__(self, knowledge: CompoundKnowledge, is_headword: Callable[[str], bool]) -> None:
        self.knowledge, self.is_headword = knowledge, is_headword

    def seen(self, modifier: str, link: str, head: str) -> int:
        return self.knowledge.usage(head).get(f"{link} {modifier}", 0)

    def apart(self, modifier: str, head: str) -> int:
        """How often the two are joined by any link, or as a verb and its argument."""
        return sum(self._counts(modifier, head).values())

    def stands_alone(self, noun: str) -> bool:
        return self.knowledge.usage(noun).get("=", 0) > 1 or self.is_headword(noun)

    def is_known(self, noun: str) -> bool:
        return bool(self.knowledge.usage(noun))

    def is_bound(self, modifier: str) -> bool:
        """It is common before a noun, and hardly ever takes の."""
        return self._freedom(modifier, "の") < _BOUND

    def bond(self, modifier: str, head: str) -> float:
        """How firmly two neighbours belong together."""
        return math.log1p(self.seen(modifier, "<", head)) + 2 * self.is_headword(modifier + head)

    def links(self, modifier: str, head: str) -> tuple[str, ...]:
        """Those that the corpus has between these very nouns, or that the head's case frames call for."""
        counts = self._counts(modifier, head)
        return tuple(sorted((link for link in counts if counts[link] >= _LEAST_TO_PROPOSE), key=lambda k: -counts[k]))

    def case(self, noun: str, verbal: str) -> str:
        """The particle that the noun takes before the verbal noun as a verb; "" if that is in doubt."""
        if "@trailing" in self.knowledge.classes(verbal):
            return "に"  # 石油に関連する
        count, case = max((self.seen(noun, case, verbal), case) for case in _LINK_OF_CASE if case != "が")
        if count:
            return case
        is_object = self.knowledge.classes(noun).isdisjoint(("@agent", "@means", "@place", "@manner"))
        return "を" if is_object and self.is_transitive(verbal) and self._freedom(noun, "を") > 0.02 else ""

    def is_transitive(self, verbal: str) -> bool:
        frames = self.knowledge.usage(verbal)
        return frames.get("を", 0) > 0.4 * sum(frames.get(case, 0) for case in _LINK_OF_CASE)

    def of_term(self, written: str, modifier: str, head: str) -> dict[str, float]:
        """A compound that is common, and never taken apart, is a term."""
        apart = self.apart(modifier, head)
        return {
            "habitual": -0.15 * max(math.log((self.seen(modifier, "<", head) + 1) / (3 * apart + 1)), 0),
            "headword": -0.6 * self.is_headword(written),
        }

    def of_head(self, head: str) -> dict[str, float]:
        counts = self.knowledge.usage(head)
        share = (counts.get("の", 0) + 1) / (counts.get("の", 0) + counts.get("<", 0) + 6)
        return {"free head": 0.3 * math.log(share / 0.3), "rare head": -0.6 * (not counts)}

    def of_link(self, modifier: str, link: str, head: str) -> dict[str, float]:
        counts = self._counts(modifier, head)
        own = counts.get(link, 0) * (link != "の")
        rivals = any(count > 1 for other, count in counts.items() if other != "の")
        signals = {"attested": 0.4 * bool(own) + 0.2 * math.log1p(own), "other link": -0.4 * (rivals and not own)}
        if link in _LINKS and link != "の":
            signals["partial triples"] = 0.1 * (self._lift(head, link) + self._lift(modifier, link, "> "))
        if not link.endswith("な"):
            # Any other link is as likely as の to be possible, so these leave the lexicon's order alone.
            signals["separable"] = 0.5 * ("の" in counts) + 0.2 * math.log1p(counts.get("の", 0))
            signals["free modifier"] = 0.4 * math.log(min(self._freedom(modifier, "の"), 0.5) / 0.25)
        return signals

    def _lift(self, noun: str, link: str, side: str = "") -> float:
        """log P(link | noun) / P(link), from the partial triple (link, head), or (modifier, link) on the side "> "."""
        own, general = self.knowledge.usage(noun), self.knowledge.usage("")
        share = general.get(link, 0) / (general.get("の", 0) + 1)
        return math.log((own.get(side + link, 0) + 0.5) / (share * own.get(side + "の", 0) + 0.5))

    def _freedom(self, modifier: str, link: str) -> float:
        """How often it comes before this link, rather than straight before another noun: 国際 never does."""
        counts = self.knowledge.usage(modifier)
        linked = counts.get(f"> {link}", 0)
        return (linked + 0.5) / (linked + counts.get("> <", 0) + 4)

    def _counts(self, modifier: str, head: str) -> dict[str, int]:
        usage = self.knowledge.usage(head)
        counts = {link: count for link in _LINKS if (count := usage.get(f"{link} {modifier}"))}
        for case, link in _LINK_OF_CASE.items():
            # に also makes adverbs, and 事前に連絡する is no 事前への連絡.
            if (count := usage.get(f"{case} {modifier}")) and f"> {link}" in self.knowledge.usage(modifier):
                counts[link] = counts.get(link, 0) + count
        return counts
