"""Tail and pairwise preference among the paraphrases of noun compounds."""

import math
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache

import numpy as np

from paraphraser_gui.knowledge.compounds import Poll
from paraphraser_gui.models.preference import Array, Preference, pairwise, tail_counts, wins

QUORUM = 2


class Polls:
    """Votes as a table of compounds by paraphrases. Its last column is empty, and stands for any unknown one."""

    def __init__(self, polls: Sequence[Poll]) -> None:
        self.polls = polls
        self.names = list(dict.fromkeys(name for poll in polls for name in poll.votes))
        self._columns = {name: column for column, name in enumerate(self.names)}
        self._table = np.full((len(polls), len(self.names) + 1), -1, np.int16)
        for row, poll in enumerate(polls):
            self._table[row, self.columns(poll.votes)] = list(poll.votes.values())
        self._preferences = lru_cache(maxsize=500)(self._prefer)
        self.reasons = lru_cache(maxsize=500)(lambda name: tuple(self._reasons(name)))

    def columns(self, names: Iterable[str]) -> list[int]:
        return [self._columns.get(name, -1) for name in names]

    def votes(self, names: Sequence[str]) -> Array:
        """A row for each compound: -1 where nobody proposed the paraphrase, 0 where the votes were not recorded."""
        return self._table[:, self.columns(names)].astype(float)

    def commonest(self, count: int) -> list[str]:
        votes = np.maximum(self._table[:, :-1], 0).sum(axis=0)
        return [self.names[column] for column in np.argsort(-votes, kind="stable")[:count]]

    def preferences(self, names: Sequence[str]) -> list[Preference]:
        """For paraphrases that are shown together."""
        return self._preferences(tuple(names))

    def _prefer(self, names: tuple[str, ...]) -> list[Preference]:
        scores = zip(*(column.tolist() for column in tail_and_pairwise(self.votes(names))), strict=True)
        return [Preference(_known(tail), _known(pair), *[0] * 11) for tail, pair in scores]

    def _reasons(self, name: str) -> Iterator[str]:
        votes = self.votes([name])[:, 0]
        proposing = np.flatnonzero(votes >= 0).tolist()
        for voter in dict.fromkeys(self.polls[row].voter for row in proposing):
            rows = [row for row in proposing if self.polls[row].voter == voter]
            best = self.polls[max(rows, key=lambda row: votes[row])]
            share = f"{len(rows)} of {len(self.polls)} compounds"
            yield f"Votes from {voter} for it on {share}, such as {best.modifier} + {best.head}."


def tail_and_pairwise(table: Array) -> tuple[Array, Array]:
    """The paper's two preferences, from `Polls.votes`; NaN without evidence."""
    votes = np.maximum(table[(table > 0).any(axis=1)], 0)
    agreed, cast = tail_counts(votes, np.full(len(votes), QUORUM), np.ones(len(votes)))
    # A paraphrase that nobody ever proposed has met no rival.
    won = wins(np.where(cast > 0, votes, np.nan), np.ones(len(votes)))
    with np.errstate(invalid="ignore"):
        return agreed / cast, pairwise(won)


def _known(value: float) -> float | None:
    return None if math.isnan(value) else value
