"""What the rules offer for a phrase. A rule has no sense, so it is matched apart from the lexicon's readings."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from paraphraser_gui.engine.readings import Reading
from paraphraser_gui.engine.toolkit import Toolkit
from paraphraser_gui.knowledge.rules import Rule, RuleSense
from paraphraser_gui.knowledge.senses import Alternative
from paraphraser_gui.languages.protocol import Filed, Match
from paraphraser_gui.text.analysis import Phrase, Rewrite, Sentence

# A clause with an adjunct that the rule's frames do not name fits in full.
LEAST_FRAME_FIT, FULL_FRAME_FIT = 0.25, 0.7
# The chance that the author accepts a wording that they chose themselves, where it applies in full.
OWN_CHANCE, LEARNED_CHANCE = 0.995, 0.99
# What is left of that where the lexicon keeps the wording for another sense.
IN_OTHER_SENSE = 0.35
LIKELY_IDIOM = LIKELY_SENSE = 0.5
# A mined rule is weighed by the ranker as a rater's proposal would be, and then by these.
LEAST_SENSE_SHARE = 0.3
MINED_SHIFT, MINED_SCORE, MINED_SENSE = 0.6, 2.0, 1.0
# It has no marks for its limits, so it stays behind any entry that the ranker is sure of.
MOST_MINED_CHANCE = 0.7
MOST_MINED = 5


@dataclass(frozen=True, slots=True)
class Offer:
    rule: Rule
    alternative: Alternative
    match: Match
    rewrite: Rewrite
    least: float = -math.inf  # the bounds of its logit
    most: float = math.inf
    shift: float = 0.0

    @property
    def source(self) -> str:
        return "learned" if self.rule.origin else "own"

    @property
    def reason(self) -> str:
        return f"Learned from {self.rule.origin}." if self.rule.origin else "Your own alternative."

    def adjust(self, logit: float) -> float:
        return min(max(logit + self.shift, self.least), self.most)


def _logit(chance: float) -> float:
    return math.log(chance / (1 - chance))


def mined_offers(toolkit: Toolkit, sentence: Sentence, phrase: Phrase, readings: Sequence[Reading]) -> Iterator[Offer]:
    """What the lexicon lacks, where the phrase has the sense in which the rule was seen."""
    mined, wanted = toolkit.rules.mined, []
    for match, rule, alternative in _applicable(toolkit, sentence, phrase, readings, mined.filed):
        share = sum(each.probability for each in readings if each.match.sense.key in rule.senses) if readings else 1.0
        share *= _frame_fit(match)
        if share >= LEAST_SENSE_SHARE and _share_of_senses(toolkit, alternative, readings) is None:
            shift = MINED_SHIFT + MINED_SCORE * math.log(rule.score) + MINED_SENSE * math.log(share)
            wanted.append((shift, match, rule, alternative))
    for shift, match, rule, alternative in sorted(wanted, key=lambda each: -each[0])[:MOST_MINED]:
        if rewrite := toolkit.language.substitute(sentence, match, alternative):
            yield Offer(rule, alternative, match, rewrite, most=_logit(MOST_MINED_CHANCE * rule.score), shift=shift)


def personal_offers(
    toolkit: Toolkit, sentence: Sentence, phrase: Phrase, readings: Sequence[Reading]
) -> Iterator[Offer]:
    if not toolkit.rules.has_personal:
        return
    for match, rule, alternative in _applicable(toolkit, sentence, phrase, readings, toolkit.rules.personal):
        if rewrite := toolkit.language.substitute(sentence, match, alternative):
            chance = (LEARNED_CHANCE if rule.origin else OWN_CHANCE) * (0.97 + 0.03 * rule.score)
            chance *= _frame_fit(match) ** 0.25
            chance *= _sense_fit(toolkit, rule, alternative, readings)
            yield Offer(rule, alternative, match, rewrite, least=_logit(chance))


def _sense_fit(toolkit: Toolkit, rule: Rule, alternative: Alternative, readings: Sequence[Reading]) -> float:
    """The sense in which the author used the wording counts as one that lists it."""
    seen = sum(each.probability for each in readings if each.match.sense.key in rule.senses)
    listed = _share_of_senses(toolkit, alternative, readings)
    if listed is not None or seen >= LIKELY_SENSE:
        return min(IN_OTHER_SENSE + 1.3 * max(listed or 0, seen), 1)
    # The rarer this use of the predicate, the likelier that the rule was meant for another.
    return 0.85 + 0.15 * sum(each.probability * each.match.sense.prior for each in readings) if readings else 1


def _applicable(
    toolkit: Toolkit, sentence: Sentence, phrase: Phrase, readings: Sequence[Reading], filed: Filed
) -> Iterator[tuple[Match, Rule, Alternative]]:
    for match in toolkit.language.matches(sentence, phrase, filed):
        sense = match.sense
        if isinstance(sense, RuleSense) and _frame_fit(match) >= LEAST_FRAME_FIT:
            idiom = sum(reading.probability for reading in readings if _is_longer(sentence, reading.match, match))
            if idiom < LIKELY_IDIOM:
                yield from ((match, *each) for each in zip(sense.rules, sense.alternatives, strict=True))


def _frame_fit(match: Match) -> float:
    """A rule without frames takes whatever its predicate does."""
    return min(match.likelihood / FULL_FRAME_FIT, 1) if match.sense.frames else 1.0


def _is_longer(sentence: Sentence, entry: Match, rule: Match) -> bool:
    """Whether the rule would swap a word inside the entry. A preposition that the rule allows for stays as it is."""
    frames = rule.sense.frames
    more = [sentence.tokens[index] for index in entry.tokens if index not in rule.tokens]
    allowed = {slot.removesuffix("_") for frame in frames for slot in frame}
    return any(token.relation != "prep" or (frames and token.lemma not in allowed) for token in more)


def _share_of_senses(toolkit: Toolkit, alternative: Alternative, readings: Sequence[Reading]) -> float | None:
    """The probability of the senses under which the lexicon lists the wording; None if it lists it under none."""
    name = toolkit.name(alternative.lemma)
    listing = [
        reading.probability
        for reading in readings
        if any(toolkit.name(item.lemma) == name for item in reading.match.sense.alternatives)
    ]
    return sum(listing) if listing else None
