"""Tail and pairwise preference, from votes."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from paraphraser_gui.knowledge.ballots import (
    LABELS,
    PANEL,
    PEOPLE,
    PLAINER,
    PROPOSALS,
    Ballot,
    BallotBox,
    Standing,
    is_pattern,
)

PANEL_SIZE = 3
# A ballot counts as much as its sense is likely here, plus this: the back-off from the sense to its predicate.
PREDICATE_WEIGHT = 0.15
# The back-off from the predicate to the paraphrase alone weighs as many votes.
OVERALL_WEIGHT = 0.5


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


def preferences(
    box: BallotBox,
    ballots: Sequence[Ballot],
    senses: Mapping[str, float],
    words: Sequence[str],
    setting: frozenset[str] = frozenset(),
) -> list[Preference]:
    """For candidates that are shown together, given how likely each sense is."""
    count = _Count(words, box)
    for ballot in ballots:
        count.add(ballot, senses.get(ballot.sense, 0.0), setting)
    return [count.preference(index) for index in range(len(words))]


@dataclass(slots=True)
class _Tally:
    """One candidate's votes. The floats are weighted."""

    overall: float  # its tail preference, whatever it replaced
    back_off: float  # the weight of that
    # Where two have met, a little of their overall standing keeps one item from giving 0 or 1.
    head_start: float
    won: list[float]  # n(i, j): the items on which it got more votes than each rival
    cast: float = 0.0  # the sum of f
    agreed: float = 0.0  # the sum of delta * f
    in_sense: float = 0.0
    proposed: float = 0.0
    plainer: int = 0
    offered: float = 0.0
    accepted: float = 0.0
    people: int = 0
    panel: int = 0

    @classmethod
    def opening(cls, standing: Standing, rivals: int) -> "_Tally":
        overall = (standing.agreed + 0.5) / (standing.votes + 1)  # one stray vote is not yet a verdict
        back_off = OVERALL_WEIGHT if standing.votes else 0.0
        return cls(overall, back_off, PREDICATE_WEIGHT * (0.5 + overall) / 2, [0.0] * rivals)

    @property
    def tail(self) -> float | None:
        weight = self.cast + self.back_off
        return (self.agreed + self.back_off * self.overall) / weight if weight else None


class _Count:
    """The ballots for one phrase, added up for its candidates."""

    def __init__(self, words: Sequence[str], box: BallotBox) -> None:
        self._words = words
        self._tallies = [_Tally.opening(box.standing(word), len(words)) for word in words]
        # A word loses on an item only if its raters could have chosen it: they propose words, never patterns.
        self._unproposed = [math.nan if is_pattern(word) else 0 for word in words]
        self._unlabelled = [math.nan] * len(words)
        self._coverage = self._labels = self._replaced = 0.0
        self._unsensed = self._plainer = 0

    def add(self, ballot: Ballot, likelihood: float, setting: frozenset[str]) -> None:
        voter, kind, sense, votes, quorum, its_setting = ballot
        weight, top = likelihood + PREDICATE_WEIGHT, max(votes.values())
        relevance = 0.0
        if kind == LABELS:
            # A label counts more, the more its phrase was like this one.
            relevance = weight * _likeness(setting, its_setting)
            self._labels += relevance
            self._replaced += relevance * (0.5 if top >= quorum else -1.5)
        else:
            self._coverage += likelihood
        is_unsensed = kind == PROPOSALS and not sense
        self._unsensed += is_unsensed
        if kind == PLAINER:
            self._plainer += sum(votes.values())

        # NaN is no contest.
        row = list(map(votes.get, self._words, self._unlabelled if kind == LABELS else self._unproposed))
        for word, tally in zip(self._words, self._tallies, strict=True):
            if (own := votes.get(word)) is None:
                continue
            tally.offered += relevance
            tally.cast += weight * own
            if own >= quorum:
                tally.accepted += relevance
                tally.agreed += weight * own
            if kind != LABELS:
                tally.in_sense += likelihood * own
            if is_unsensed:
                tally.proposed += own / (top + 1)
            elif kind == PLAINER:
                tally.plainer += own
            if voter == PEOPLE:
                tally.people += own
            elif voter == PANEL:
                tally.panel += own
            for rival, theirs in enumerate(row):
                if own > theirs:
                    tally.won[rival] += weight

    def preference(self, index: int) -> Preference:
        tally = self._tallies[index]
        rejected = tally.offered - tally.accepted
        return Preference(
            tail=tally.tail,
            pairwise=self._pairwise(index),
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

    def _pairwise(self, index: int) -> float | None:
        """The mean of n(i,j) / (n(i,j) + n(j,i)) over the rivals that it has met."""
        own = self._tallies[index]
        shares = [
            (won + own.head_start) / (won + own.head_start + rival.won[index] + rival.head_start)
            for won, rival in zip(own.won, self._tallies, strict=True)
            if won or rival.won[index]
        ]
        return sum(shares) / len(shares) if shares else None


def _likeness(setting: frozenset[str], other: Sequence[str]) -> float:
    shared = len(setting.intersection(other))
    return 0.3 + 1.7 * ((shared + 1) / (len(setting) + len(other) - shared + 1)) ** 2
