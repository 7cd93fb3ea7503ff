"""The author's own tail and pairwise tables, one pair for each sense, and what they do to a ranking."""

import math
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from paraphraser_gui.knowledge.profile import ACCEPT, KEEP, NEVER, Vote
from paraphraser_gui.models.preference import pairwise, wins

# A vote counts for this much of the next one, so that a taste can change.
FADE = 0.7
LATEST = 40  # older votes have faded away
DECISIVE = 1 + FADE + FADE**2  # three choices in a row
# A decisive choice leads the best other candidate by this, and has at least the second, as logits.
LEAD, LEAST_FOR_A_FAVOURITE = 1.0, 2.0
PAIRWISE_WEIGHT = 0.5
# Where a decisive "keep mine" leaves the best candidate: too doubtful to be marked.
QUIET = -0.5
SHIPPED_WEIGHT = 1.5  # in the author's votes


class Record(NamedTuple):
    """How one alternative has fared with the author."""

    chosen: int
    offered: int
    share: float  # of a decisive choice
    won: float  # the times that it was chosen, faded
    weight: float  # the times that it was on offer, likewise
    pairwise: float | None

    def lifted(self, logit: float, best: float) -> float:
        """Up to three choices close the gap to first place, however wide. Later ones only add to the lead."""
        share = self.share
        goal = max(best + LEAD, LEAST_FOR_A_FAVOURITE) + (logit - best) / 100  # two of one name keep their order
        contest = 0.0 if self.pairwise is None else PAIRWISE_WEIGHT * (self.pairwise - 0.5) * min(self.weight, 2) / 2
        return logit + min(share, 1) * (goal - logit) + max(share - 1, 0) + contest

    def blended(self, tail: float | None, pairwise: float | None) -> dict[str, float | None]:
        return {
            "tail": self._blend(tail, self.won / self.weight if self.weight else None),
            "pairwise": self._blend(pairwise, self.pairwise),
        }

    def _blend(self, shipped: float | None, own: float | None) -> float | None:
        if own is None:
            return shipped
        prior = 0.5 if shipped is None else shipped
        return (SHIPPED_WEIGHT * prior + self.weight * own) / (SHIPPED_WEIGHT + self.weight)


class SenseVotes:
    def __init__(self, votes: Sequence[Vote]) -> None:
        self.refused = {vote.name for vote in votes if vote.verdict == NEVER}
        self._choices = [vote for vote in votes if vote.verdict in (ACCEPT, KEEP)]
        self._chosen = Counter(vote.name for vote in self._choices)
        self._offered = Counter(name for vote in self._choices for name in (vote.name, *vote.rivals))
        self.kept = self._chosen[""]

    def records(self, names: Sequence[str]) -> dict[str, Record]:
        """For those that the author has been offered. The table's last column is the author's own wording."""
        names = [name for name in dict.fromkeys(names) if name and self._offered[name]]
        if not names:
            return {}
        latest = self._choices[-LATEST:]
        table = np.array([[_cell(vote, name) for name in (*names, "")] for vote in latest])
        # Beating the author's own wording says nothing about which alternative they prefer; losing to it does.
        table[table[:, -1] == 0, -1] = math.nan
        pairs = pairwise(wins(table, FADE ** np.arange(len(latest), dtype=float)[::-1])).tolist()
        accepts = [vote for vote in self._choices if vote.name][-LATEST:]
        settled = min(_faded([1.0] * len(accepts))[0] / DECISIVE, 1)
        records = {}
        for name, column, pair in zip(names, table.T.tolist(), pairs, strict=False):
            strength, chances = _faded([_cell(vote, name) for vote in accepts])
            # One that can seldom stand, but is taken whenever it can, is a favourite too.
            share = max(strength / DECISIVE, settled * strength / max(chances, 1))
            counts = self._chosen[name], self._offered[name]
            records[name] = Record(*counts, share, *_faded(column), None if math.isnan(pair) else pair)
        return records

    def quieting(self, best: float) -> float:
        """What "keep mine" adds to every logit. One of them does little, since it may be meant for one sentence."""
        strength, _ = _faded([_cell(vote, "") for vote in self._choices[-LATEST:]])
        return (strength / DECISIVE) ** 2 * (QUIET - max(best, 0))

    def reasons(self, record: Record | None) -> Iterator[str]:
        if record and record.chosen:
            yield f"Your votes: you chose it {times(record.chosen)} in this sense, out of {record.offered:,}."
        elif record:
            yield f"Your votes: you passed it over {times(record.offered)} in this sense."
        if self.kept:
            yield f"You kept your own wording {times(self.kept)} in this sense."


def times(count: int) -> str:
    return "once" if count == 1 else f"{count:,} times"


def _cell(vote: Vote, name: str) -> float:
    """NaN where it was not on offer."""
    return 1.0 if name == vote.name else 0.0 if not name or name in vote.rivals else math.nan


def _faded(column: Sequence[float]) -> tuple[float, float]:
    strength = weight = 0.0
    for cell in column:
        if not math.isnan(cell):
            strength, weight = FADE * strength + cell, FADE * weight + 1
    return strength, weight
