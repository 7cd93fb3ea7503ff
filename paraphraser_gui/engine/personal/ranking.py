"""Lay the author's votes and collocations over the ranker's verdicts, which are cached without them."""

from collections.abc import Sequence
from typing import NamedTuple

from paraphraser_gui.engine.assessment import Assessment
from paraphraser_gui.engine.personal.author import Taste
from paraphraser_gui.engine.personal.votes import Record, SenseVotes
from paraphraser_gui.engine.toolkit import Toolkit
from paraphraser_gui.models.ranker import logit_of

# The author's own alternative goes ahead of the best other by this logit, if it has at least this chance of fitting.
OWN_LEAD, SURE_OF_OWN = 0.3, 0.8
# So does a rule learned from their edits, which is less sure to be meant for this place.
SURE_OF_LEARNED = 0.95


class Standing(NamedTuple):
    """A candidate, for this author and at this place."""

    assessment: Assessment
    logit: float
    repeated: bool = False
    refused: bool = False
    record: Record | None = None
    reasons: tuple[str, ...] = ()


class Subject(NamedTuple):
    """What a vote is about."""

    phrase: str
    gloss: str
    key: str


def subject_of(toolkit: Toolkit, assessment: Assessment, text: str, *, alone: bool) -> Subject:
    """The sense that the phrase is read in, whichever lists the candidate, so that a vote touches no other sense."""
    phrase, reading = assessment.phrase, assessment.reading
    if alone and not (phrase and phrase.arguments):
        reading = assessment.candidate.reading or reading
    if reading:
        sense = reading.match.sense
        return Subject(sense.predicate.replace(" _", ""), sense.gloss, sense.key)
    joint = "" if toolkit.language.code == "ja" else " "
    lemmas = phrase.predicate if phrase else assessment.nouns or toolkit.lemmas(text)
    return Subject(joint.join(lemmas), "", f"{' '.join(lemmas)}#")


def with_taste(toolkit: Toolkit, taste: Taste, text: str, standings: list[Standing], *, alone: bool) -> list[Standing]:
    """In the same order."""
    if taste.snapshot.collocations:
        standings = [_with_collocations(taste, standing) for standing in standings]
    if taste.snapshot.rules:
        standings = _with_learned_first(standings)
    if taste.snapshot.entries:
        lead = _best(standings) + OWN_LEAD
        standings = [
            each._replace(logit=lead) if each.assessment.candidate.source == "own" and _is_sure(each) else each
            for each in standings
        ]
    if not taste.snapshot.votes:
        return standings
    senses: dict[str, list[int]] = {}
    for index, standing in enumerate(standings):
        senses.setdefault(subject_of(toolkit, standing.assessment, text, alone=alone).key, []).append(index)
        # An alternative that was struck from its own sense stays out where that sense is only the runner-up.
        candidate = standing.assessment.candidate
        own = candidate.reading and taste.votes(candidate.reading.match.sense.key)
        if own and candidate.name in own.refused:
            standings[index] = standing._replace(refused=True)
    best = _best(standings)
    for key, indices in senses.items():
        if votes := taste.votes(key):
            for index, standing in zip(indices, _with_votes(votes, [standings[i] for i in indices], best), strict=True):
                standings[index] = standing
    return standings


def _best(standings: Sequence[Standing]) -> float:
    return max((standing.logit for standing in standings), default=0.0)


def _is_sure(standing: Standing) -> bool:
    """Not where the lexicon keeps the wording for another sense."""
    return standing.assessment.logit > logit_of(SURE_OF_OWN)


def _with_learned_first(standings: list[Standing]) -> list[Standing]:
    """They keep their order among themselves."""
    offers = (each.assessment.candidate.offer for each in standings)
    are_sure = [
        bool(offer and offer.source == "learned" and offer.least > logit_of(SURE_OF_LEARNED)) for offer in offers
    ]
    pairs = list(zip(standings, are_sure, strict=True))
    learned, others = ([each for each, is_sure in pairs if is_sure == wanted] for wanted in (True, False))
    lift = max(_best(others) + OWN_LEAD - _best(learned), 0)
    return [each._replace(logit=each.logit + lift) if is_sure else each for each, is_sure in pairs]


def _with_collocations(taste: Taste, standing: Standing) -> Standing:
    shift, reasons = taste.familiarity(standing.assessment)
    return standing._replace(logit=standing.logit + shift, reasons=reasons) if reasons else standing


def _with_votes(votes: SenseVotes, standings: Sequence[Standing], best: float) -> list[Standing]:
    records = votes.records([standing.assessment.candidate.name for standing in standings])
    voted = []
    for standing in standings:
        name = standing.assessment.candidate.name
        record = records.get(name)
        logit = record.lifted(standing.logit, best) if record else standing.logit
        refused, reasons = standing.refused or name in votes.refused, (*votes.reasons(record), *standing.reasons)
        voted.append(standing._replace(logit=logit, refused=refused, record=record, reasons=reasons))
    quieting = votes.quieting(max(standing.logit for standing in voted))
    return [standing._replace(logit=standing.logit + quieting) for standing in voted]
