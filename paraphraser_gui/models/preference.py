"""Tail and pairwise preference, from votes."""

import math
from collections.abc import Mapping, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from paraphraser_gui.knowledge.ballots import LABELS, PANEL, PEOPLE, PLAINER, PROPOSALS, Ballot, BallotBox, is_pattern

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
    return weights @ (votes * (votes >= quorums[:, None])), weights @ votes


def wins(votes: Array, weights: Array) -> Array:
    """n(i, j): the items on which i got more votes than j. NaN is no contest."""
    return np.tensordot(weights, votes[:, :, None] > votes[:, None, :], axes=1)


def pairwise(won: Array) -> Array:
    """Each candidate's mean of n(i,j) / (n(i,j) + n(j,i)) over the rivals that it has met; NaN if it met none."""
    met = won + won.T
    with np.errstate(invalid="ignore"):
        scores: Array = np.nansum(won / met, axis=1) / (met > 0).sum(axis=1)
    return scores


def preferences(
    box: BallotBox,
    ballots: Sequence[Ballot],
    senses: Mapping[str, float],
    words: Sequence[str],
    setting: frozenset[str] = frozenset(),
) -> list[Preference]:
    """For candidates that are shown together, given how likely each sense is."""
    table = np.array([[ballot.votes.get(word, -1) for word in words] for ballot in ballots], float).reshape(
        -1, len(words)
    )
    votes = np.maximum(table, 0)
    likelihoods, quorums, tops, totals, proposed, plainer, labelled, people, panel = _describe(ballots, senses)
    weights = likelihoods + PREDICATE_WEIGHT

    overall_agreed, overall_cast = np.array([box.standing(word)[:2] for word in words], dtype=float).T
    overall = (overall_agreed + 0.5) / (overall_cast + 1)  # one stray vote is not yet a verdict
    back_off = OVERALL_WEIGHT * (overall_cast > 0)
    agreed, cast = tail_counts(votes, quorums, weights)
    with np.errstate(invalid="ignore"):
        tails = (agreed + back_off * overall) / (cast + back_off)
    # A word loses on an item only if its raters could have chosen it: they propose words, never patterns.
    proposable = np.outer(1 - labelled, [not is_pattern(word) for word in words])
    won = wins(np.where((table >= 0) | (proposable > 0), votes, np.nan), weights)
    # Where two have met, a little of their overall standing keeps one item from giving 0 or 1.
    pairs = pairwise(won + (won + won.T > 0) * PREDICATE_WEIGHT * (0.5 + overall[:, None]) / 2)

    # A label counts more, the more its phrase was like this one.
    relevance = labelled * weights * [_likeness(setting, ballot.setting) for ballot in ballots]
    offered, accepted = relevance @ (table >= 0), relevance @ (table >= quorums[:, None])
    replaceable = relevance @ (2 * (tops >= quorums) - 1.5) / (relevance.sum() + 1)
    likelihoods = likelihoods * (1 - labelled)
    columns = (
        np.minimum(likelihoods @ votes / PANEL_SIZE, 1),
        np.full(len(words), min(likelihoods.sum(), 1)),
        (proposed / (tops + 1)) @ votes / (proposed.sum() + 0.5),
        plainer @ votes / (plainer @ totals + 1),
        accepted / (offered + 1),
        (offered - accepted) / (offered + 1),
        np.log((accepted + 1) / (offered - accepted + 1)),
        np.full(len(words), replaceable),
        np.full(len(words), int(proposed.sum())),
        (people @ votes).astype(int),
        (panel @ votes).astype(int),
    )
    known = ([None if math.isnan(value) else value for value in column.tolist()] for column in (tails, pairs))
    return [Preference(*row) for row in zip(*known, *(column.tolist() for column in columns), strict=True)]


def _likeness(setting: frozenset[str], other: Sequence[str]) -> float:
    shared = len(setting.intersection(other))
    return 0.3 + 1.7 * ((shared + 1) / (len(setting) + len(other) - shared + 1)) ** 2


def _describe(ballots: Sequence[Ballot], senses: Mapping[str, float]) -> Array:
    rows = [
        (
            senses.get(ballot.sense, 0.0),
            ballot.quorum,
            max(ballot.votes.values()),
            sum(ballot.votes.values()),
            ballot.kind == PROPOSALS and not ballot.sense,
            ballot.kind == PLAINER,
            ballot.kind == LABELS,
            ballot.voter == PEOPLE,
            ballot.voter == PANEL,
        )
        for ballot in ballots
    ]
    return np.array(rows, dtype=float).reshape(-1, 9).T
