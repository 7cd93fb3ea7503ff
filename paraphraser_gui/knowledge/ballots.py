"""Votes, as the preference models read them."""

import json
import zlib
from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple, Protocol

from paraphraser_gui.knowledge.part import Part

PEOPLE = "people"
PANEL = "model panel"
# Noun compounds share one key, since their paraphrases are the same few verbs.
COMPOUNDS = "<compound>"


class Ballot(NamedTuple):
    """The votes on one item: what raters would write for one predicate in one place."""

    voter: str
    sense: str  # empty if the raters were not told a sense
    tone: str  # what they were asked for, such as "plain", if anything
    votes: Mapping[str, int]
    quorum: int  # the votes that show agreement: 2 for proposals, a majority for yes/no labels


class BallotBox(Protocol):
    def ballots(self, key: str) -> Sequence[Ballot]:
        """Those for one predicate or pattern."""

    def overall(self, word: str) -> tuple[int, int]:
        """The word's votes on items where raters agreed on it, and all its votes, whatever it replaced."""


class StoredBallots:
    def __init__(self, parts: Sequence[Part]) -> None:
        self._parts = parts
        self._cached_ballots = lru_cache(maxsize=5_000)(self._read_ballots)
        self._cached_overall = lru_cache(maxsize=20_000)(self._read_overall)

    def ballots(self, key: str) -> Sequence[Ballot]:
        return self._cached_ballots(key)

    def overall(self, word: str) -> tuple[int, int]:
        return self._cached_overall(word)

    def _read_ballots(self, key: str) -> list[Ballot]:
        found: list[Ballot] = []
        for part in self._parts:
            if row := part.row("SELECT ballots FROM pairwise WHERE key = ?", key):
                with part.reading():
                    found += (Ballot(*ballot) for ballot in json.loads(zlib.decompress(row[0])))
        return found

    def _read_overall(self, word: str) -> tuple[int, int]:
        rows = [row for part in self._parts for row in part.rows("SELECT agreed, votes FROM tail WHERE word = ?", word)]
        return sum(row[0] for row in rows), sum(row[1] for row in rows)
