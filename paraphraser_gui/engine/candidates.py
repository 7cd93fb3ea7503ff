"""Gather what could replace a phrase: from the lexicon, patterns, votes, rules and, failing those, WordNet."""

import math
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace

from paraphraser_gui.engine.learned import Offer, mined_offers, personal_offers
from paraphraser_gui.engine.limits import LEAST_WITHIN, within_limit
from paraphraser_gui.engine.readings import Reading, unlisted
from paraphraser_gui.engine.toolkit import Toolkit
from paraphraser_gui.knowledge.ballots import PLAINER, PROPOSALS, Ballot, pattern_name
from paraphraser_gui.knowledge.senses import BLUNT, Alternative
from paraphraser_gui.text.analysis import Phrase, Rewrite, Sentence

# Below this, a sense's alternatives are not even inflected.
LEAST_LIKELY_SENSE = 0.04
LIKELY_SENSE = 0.3
MOST_FROM_VOTES = 6
MOST_FROM_WORDNET = 8
# A sense this likely that lists an alternative freely lifts the limit that a likelier one puts on it.
LEAST_TO_LIFT_A_LIMIT = 0.15


@dataclass(slots=True)
class Candidate:
    rewrite: Rewrite
    source: str
    lemma: str  # a dictionary form, or a pattern's name
    name: str  # in ballots
    sense: str = ""
    tags: tuple[str, ...] = ()
    note: str = ""
    reading: Reading | None = None
    features: dict[str, float] = field(default_factory=dict)
    offer: Offer | None = None  # set if a rule proposed it
    seen_in: str = ""  # the works whose versions confirm what the lexicon says
    is_last_resort: bool = False
    is_personal: bool = False  # a rule of the author's own proposes it
    is_outside_limit: bool = False  # of its `only=` mark
    is_unconfirmed: bool = False  # it rests on one sentence that someone made plainer
    reservation: str = ""  # as in `Alternative`

    def logit(self, ranked: float) -> float:
        """The ranker's verdict, and what it cannot know: that a rule speaks for this wording."""
        return self.offer.adjust(ranked) if self.offer else ranked


def relevant_ballots(toolkit: Toolkit, phrase: Phrase, readings: Sequence[Reading]) -> list[Ballot]:
    keys = [toolkit.name(reading.match.sense.predicate) for reading in readings if reading.probability >= 0.1]
    return [
        ballot
        for key in dict.fromkeys([ballot_key(toolkit, phrase, readings), *keys])
        for ballot in toolkit.ballots.ballots(key)
    ]


def ballot_key(toolkit: Toolkit, phrase: Phrase, readings: Sequence[Reading]) -> str:
    """What is being replaced: the expression, if the phrase is one, else its predicate."""
    if readings and readings[0].match.extra_words:
        return toolkit.name(readings[0].match.sense.predicate)
    return " ".join(phrase.predicate)


def setting(phrase: Phrase) -> frozenset[str]:
    """What makes two uses of a predicate alike."""
    return phrase.slots_and_forms | {f"{argument.slot} {argument.noun}" for argument in phrase.arguments}


def gather(
    toolkit: Toolkit,
    sentence: Sentence,
    phrase: Phrase,
    readings: Sequence[Reading],
    ballots: Sequence[Ballot],
    *,
    every_sense: bool = False,
) -> list[Candidate]:
    """One candidate for each distinct sentence that results."""
    considered = [reading for reading in readings if every_sense or reading.probability >= LEAST_LIKELY_SENSE]
    found = [*_from_patterns(toolkit, sentence, phrase, readings)]
    for reading in considered:
        found += _from_sense(toolkit, sentence, reading)
    if not readings or (readings[0].match.sense.alternatives and not readings[0].match.sense.is_installed):
        found += _from_votes(toolkit, sentence, phrase, considered, ballots)
        found += (_from_rule(toolkit, offer) for offer in mined_offers(toolkit, sentence, phrase, readings))
        _share_bluntness(found, readings)
    if not readings:
        found += _from_wordnet(toolkit, sentence, phrase)
    distinct: dict[str, Candidate] = {}
    for candidate in found:
        first = distinct.setdefault(candidate.rewrite.edit.apply(sentence.text), candidate)
        if first is not candidate and first.source == candidate.source == "lexicon":
            # An alternative that several senses share is right under any of them.
            for name in ("sense", "order", "first"):
                first.features[name] += candidate.features[name]
            if not candidate.is_outside_limit and candidate.features["sense"] >= LEAST_TO_LIFT_A_LIMIT:
                first.is_outside_limit = False
    for offer in personal_offers(toolkit, sentence, phrase, readings):
        # What the lexicon knows of the same wording, its register and nuance, still holds.
        candidate = distinct.setdefault(offer.rewrite.edit.apply(sentence.text), _from_rule(toolkit, offer))
        if candidate.offer is None or candidate.offer.least < offer.least:
            candidate.offer = offer
        candidate.source, candidate.is_personal = candidate.offer.source, True
    distinct.pop(sentence.text, None)
    return list(distinct.values())


def _share_bluntness(found: Sequence[Candidate], readings: Sequence[Reading]) -> None:
    """Where the entry's own plain words drop its respect, so do those that it does not list."""
    if readings and any(each.reservation == BLUNT for each in readings[0].match.sense.alternatives):
        for candidate in found:
            if candidate.source in ("votes", "learned"):
                candidate.reservation = BLUNT


def _from_rule(toolkit: Toolkit, offer: Offer) -> Candidate:
    alternative = offer.alternative
    lemma = alternative.lemma.replace(" _", "")
    features = {"votes": 1.0, "expression": float(offer.match.extra_words > 0)}
    return Candidate(
        offer.rewrite,
        offer.source,
        lemma,
        toolkit.name(lemma),
        "",
        alternative.tags,
        alternative.note,
        None,
        features,
        offer,
    )


def _from_sense(toolkit: Toolkit, sentence: Sentence, reading: Reading) -> Iterator[Candidate]:
    match, place = reading.match, 0.0
    vouched = toolkit.rules.mined.vouched(toolkit.name(match.sense.predicate))
    for alternative in match.sense.alternatives:
        if not (rewrite := toolkit.language.substitute(sentence, match, alternative)):
            continue
        allowed = within_limit(toolkit, alternative, match)
        share = reading.probability * (0.3 + 0.7 * allowed)
        features = {
            "lexicon": 1.0,
            "sense": share,
            "order": share / (1 + place),
            "first": share * max(1 - place, 0),
            "frame": math.log(match.likelihood),
            "outside limit": 1 - allowed,
            "cued": reading.features.get("object cue", 0.0) * reading.probability,
            "subject cued": sum(reading.features.get(f"{role} cue", 0.0) for role in ("subject", "lone subject")),
            "doubtful entry": 1 - match.sense.prior,
            "expression": float(match.extra_words > 0),
            "moves": float(bool(alternative.moves)),
            "nuance": float(bool(alternative.note)),
        }
        place += allowed
        lemma = alternative.lemma.replace(" _", "")
        yield Candidate(
            rewrite,
            "lexicon",
            lemma,
            toolkit.name(lemma),
            match.sense.gloss,
            alternative.tags,
            alternative.note,
            reading,
            features,
            seen_in=vouched.get(toolkit.name(lemma), ""),
            is_outside_limit=allowed < LEAST_WITHIN,
            reservation=alternative.reservation,
        )


def _from_patterns(
    toolkit: Toolkit, sentence: Sentence, phrase: Phrase, readings: Sequence[Reading]
) -> Iterator[Candidate]:
    for found in toolkit.language.apply_patterns(sentence, phrase):
        features = {
            "pattern": 1.0,
            "pattern prior": found.prior,
            "pattern in expression": sum(reading.probability for reading in readings if reading.match.extra_words),
        }
        yield Candidate(
            found.rewrite,
            "pattern",
            found.pattern,
            pattern_name(found.pattern),
            found.gloss,
            found.tags,
            found.note,
            features=features,
            is_last_resort=found.is_last_resort,
        )


def _from_votes(
    toolkit: Toolkit, sentence: Sentence, phrase: Phrase, readings: Sequence[Reading], ballots: Sequence[Ballot]
) -> Iterator[Candidate]:
    """What raters proposed and no likely sense lists. The entry's marks would have been lost on those it does."""
    likely = {reading.match.sense.key for reading in readings if reading.probability >= LIKELY_SENSE}
    listed = {toolkit.name(item.lemma) for reading in readings for item in reading.match.sense.alternatives}
    votes: Counter[str] = Counter()
    rated: set[str] = set()
    for ballot in ballots:
        if ballot.kind == PROPOSALS and ballot.sense in likely:
            votes.update(ballot.votes)
            rated.update(ballot.votes)
        # People's own proposals belong to no sense, and some hold only in the one sentence that they saw.
        elif ballot.kind == PLAINER or (ballot.kind == PROPOSALS and not readings):
            votes.update(ballot.votes)
    reading = readings[0] if readings else None
    # Without frames, the language checks for itself that the word takes this phrase's complements.
    match = replace(reading.match, sense=replace(reading.match.sense, frames=())) if reading else unlisted(phrase)
    wanted = [name for name, _ in votes.most_common() if name not in listed]
    for name in wanted[:MOST_FROM_VOTES]:
        standing = toolkit.ballots.standing(name)
        spelling = standing.as_adjective if match.sense.is_adjective else standing.as_verb
        if spelling and (rewrite := toolkit.language.substitute(sentence, match, Alternative(spelling))):
            lemma = spelling.replace(" _", "")
            features = {"votes": 1.0, "votes sense": reading.probability if reading and name in rated else 0.0}
            candidate = Candidate(rewrite, "votes", lemma, name, match.sense.gloss, reading=reading, features=features)
            # A rewriter may have turned the sentence round, and put 信じる for 疑わない.
            candidate.is_unconfirmed = bool(reading) and name not in rated and votes[name] < 2
            yield candidate


def _from_wordnet(toolkit: Toolkit, sentence: Sentence, phrase: Phrase) -> Iterator[Candidate]:
    synonyms = toolkit.pack.thesaurus.synonyms(" ".join(phrase.predicate), "a" if phrase.is_adjective else "v")
    for lemma, rank in synonyms[:MOST_FROM_WORDNET]:
        if rewrite := toolkit.language.substitute(sentence, unlisted(phrase), Alternative(lemma)):
            yield Candidate(rewrite, "wordnet", lemma, toolkit.name(lemma), features=wordnet_features(rank))


def wordnet_features(sense_rank: int) -> dict[str, float]:
    return {"wordnet": 1.0, "wordnet order": 1 / (1 + sense_rank)}
