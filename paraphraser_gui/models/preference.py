"""Tail and pairwise preference, from votes."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import chain
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from paraphraser_gui.knowledge.ballots import (
    LABELS,
    PANEL,
    PEOPLE,
    PLAINER,
    PROPOSALS,
    Ballot,
    BallotBox,
    is_pattern,
)

PANEL_SIZE = 3
# A ballot counts as much as its sense is likely here, plus this: the back-off from the sense to its predicate.
PREDICATE_WEIGHT = 0.15
# The back-off from the predicate to the paraphrase alone weighs as many votes.
OVERALL_WEIGHT = 0.5

Array = NDArray[np.float64]


class Preference(NamedTuple):
    tail: float | None
    pairwise: float | None
    panel_share: float  # of the raters who were given this sense
    panel_coverage: float  # the chance that the sense here is one that the panel rated
    proposed_share: float  # how near it came to the top of the other ballots of proposals
    plainer_share: float  # of the votes for an easier word
    accepted_share: float  # of the yes/no items that offered it
    rejected_share: float
    label_odds: float  # log of acceptances over rejections
    replaceable: float  # below 0 if raters often accepted nothing for this predicate
    unsensed_ballots: int
    people_votes: int
    panel_votes: int


def tail_counts(votes: Array, quorums: Array, weights: Array) -> tuple[Array, Array]:
    """For an items-by-paraphrases table, each paraphrase's sum of delta * f, and of f. Their ratio is its tail."""
    return weights.dot(votes * (votes >= quorums[:, None])), weights.dot(votes)


def wins(votes: Array, weights: Array) -> Array:
    """n(i, j): the items on which i got more votes than j. NaN is no contest."""
    won: Array = (votes.T[:, None, :] > votes.T[None, :, :]) @ weights
    return won


def pairwise(won: Array) -> Array:
    """Each candidate's mean of n(i,j) / (n(i,j) + n(j,i)) over the rivals that it has met; NaN if it met none."""
    met = won + won.T
    with np.errstate(invalid="ignore"):
        scores: Array = np.add.reduce(won / met, axis=1, where=met > 0) / np.add.reduce(met > 0, axis=1)
    return scores


def preferences(
    box: BallotBox,
    ballots: Sequence[Ballot],
    senses: Mapping[str, float],
    words: Sequence[str],
    setting: frozenset[str] = frozenset(),
) -> list[Preference]:
    """For candidates that are shown together, given how likely each sense is."""
    shares = _Shares(words)
    for ballot in ballots:
        shares.add(ballot, senses.get(ballot.sense, 0.0), setting)
    weights = np.array([senses.get(ballot.sense, 0.0) + PREDICATE_WEIGHT for ballot in ballots])
    return list(map(shares.preference, words, *_tails_and_pairs(box, ballots, weights, words)))


def _tails_and_pairs(
    box: BallotBox, ballots: Sequence[Ballot], weights: Array, words: Sequence[str]
) -> tuple[list[float | None], list[float | None]]:
    # A word loses on an item only if its raters could have chosen it: they propose words, never patterns.
    unproposed, unlabelled = [math.nan if is_pattern(word) else 0 for word in words], [math.nan] * len(words)
    rows = (map(each.votes.get, words, unlabelled if each.kind == LABELS else unproposed) for each in ballots)
    votes = np.fromiter(chain.from_iterable(rows), float).reshape(-1, len(words))

    standings = [box.standing(word) for word in words]
    overall = [(each.agreed + 0.5) / (each.votes + 1) for each in standings]  # one stray vote is not yet a verdict
    back_offs = [OVERALL_WEIGHT * (each.votes > 0) for each in standings]
    counts = tail_counts(np.fmax(votes, 0), np.array([ballot.quorum for ballot in ballots]), weights)
    tails = [
        (agreed + back_off * own) / (cast + back_off) if cast + back_off else None
        for agreed, cast, back_off, own in zip(counts[0].tolist(), counts[1].tolist(), back_offs, overall, strict=True)
    ]
    # Where two have met, a little of their overall standing keeps one item from giving 0 or 1.
    won, head_starts = wins(votes, weights), np.array([PREDICATE_WEIGHT * (0.5 + own) / 2 for own in overall])
    pairs = pairwise(won + np.sign(won + won.T) * head_starts[:, None])
    return tails, [None if math.isnan(pair) else pair for pair in pairs.tolist()]


@dataclass(slots=True)
class _Tally:
    """One candidate's votes. The floats are weighted."""

    in_sense: float = 0.0
    proposed: float = 0.0
    plainer: int = 0
    offered: float = 0.0
    accepted: float = 0.0
    people: int = 0
    panel: int = 0


class _Shares:
    """A phrase's ballots, added up by kind. They are too few and too sparse for numpy to pay."""

    def __init__(self, words: Sequence[str]) -> None:
        self._tallies = {word: _Tally() for word in words}
        self._coverage = self._labels = self._replaced = 0.0
        self._unsensed = self._plainer = 0

    def add(self, ballot: Ballot, likelihood: float, setting: frozenset[str]) -> None:
        voter, kind, sense, votes, quorum, its_setting = ballot
        top, relevance, is_unsensed = max(votes.values()), 0.0, kind == PROPOSALS and not sense
        if kind == LABELS:
            # A label counts more, the more its phrase was like this one.
            relevance, likelihood = (likelihood + PREDICATE_WEIGHT) * _likeness(setting, its_setting), 0.0
            self._labels += relevance
            self._replaced += relevance * (0.5 if top >= quorum else -1.5)
        elif kind == PLAINER:
            self._plainer += sum(votes.values())
        self._coverage += likelihood
        self._unsensed += is_unsensed
        for word in self._tallies.keys() & votes.keys():
            tally, own = self._tallies[word], votes[word]
            if kind == LABELS:
                tally.offered += relevance
                tally.accepted += relevance * (own >= quorum)
            elif kind == PLAINER:
                tally.plainer += own
            elif is_unsensed:
                tally.proposed += own / (top + 1)
            tally.in_sense += likelihood * own
            if voter == PEOPLE:
                tally.people += own
            elif voter == PANEL:
                tally.panel += own

    def preference(self, word: str, tail: float | None, pairwise: float | None) -> Preference:
        tally = self._tallies[word]
        rejected = tally.offered - tally.accepted
        return Preference(
            tail,
            pairwise,
            panel_share=min(tally.in_sense / PANEL_SIZE, 1.0),
            panel_coverage=min(self._coverage, 1.0),
            proposed_share=tally.proposed / (self._unsensed + 0.5),
            plainer_share=tally.plainer / (self._plainer + 1),
            accepted_share=tally.accepted / (tally.offered + 1),
            rejected_share=rejected / (tally.offered + 1),
            label_odds=math.log((tally.accepted + 1) / (rejected + 1)),
            replaceable=self._replaced / (self._labels + 1),
            unsensed_ballots=self._unsensed,
            people_votes=tally.people,
            panel_votes=tally.panel,
        )


def _likeness(setting: frozenset[str], other: Sequence[str]) -> float:
    shared = len(setting.intersection(other))
    return 0.3 + 1.7 * ((shared + 1) / (len(setting) + len(other) - shared + 1)) ** 2
