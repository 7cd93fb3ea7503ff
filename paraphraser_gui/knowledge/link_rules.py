"""Find the compound lexicon's rules for a modifier and a head, the most specific first."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import islice
from typing import NamedTuple

from paraphraser_gui.knowledge.compounds import ANY, EVERY, CompoundKnowledge, LinkRule
from paraphraser_gui.text.suggestions import Slippage

STAND_INS = 5
LEAST_SIMILARITY = 0.75

Nearest = Callable[[str], Mapping[str, float]]  # a noun's stand-ins, the most similar first


class Choice(NamedTuple):
    rule: LinkRule
    tier: str  # how it matched
    cue: str = ""  # the modifier or class that the rule lists
    slippage: Slippage | None = None


def choices(knowledge: CompoundKnowledge, nearest: Nearest, modifier: str, head: str) -> Iterator[Choice]:
    """Lazy, since looking for stand-ins costs more than the rest."""
    own = knowledge.rules(head)
    general = [rule for name in sorted(knowledge.classes(head)) for rule in knowledge.rules(name)]
    classes = sorted(knowledge.classes(modifier))
    yield from _listing(own, [modifier], "pair")
    yield from _listing(own, classes, "modifier's class")
    yield from _listing(general, [modifier], "modifier")
    yield from _listing(general, classes, "classes")
    yield from _listing(knowledge.rules(EVERY), [modifier, *classes], "modifier")
    if any(ANY not in rule.modifiers for rule in own):
        for slippage in _stand_ins(nearest, modifier):
            yield from _listing(own, [slippage.via], "slipped modifier", slippage)
    yield from _listing(own, [ANY], "head")
    yield from _listing(knowledge.rules(ANY), [modifier], "any head")
    yield from _listing(general, [ANY], "head's class")
    for slippage in () if own else _stand_ins(nearest, head):
        for cues in ([modifier], classes, [ANY]):
            yield from _listing(knowledge.rules(slippage.via), cues, "slipped head", slippage)
    yield from _listing(knowledge.rules(ANY), [*classes, ANY], "any head")


def _listing(
    rules: Sequence[LinkRule], cues: Sequence[str], tier: str, slippage: Slippage | None = None
) -> Iterator[Choice]:
    for rule in rules:
        if cue := next((cue for cue in cues if cue in rule.modifiers), ""):
            yield Choice(rule, tier, cue, slippage)


def _stand_ins(nearest: Nearest, noun: str) -> Iterator[Slippage]:
    for via, similarity in islice(nearest(noun).items(), STAND_INS):
        if similarity >= LEAST_SIMILARITY:
            yield Slippage(noun, via, round(similarity, 2))
