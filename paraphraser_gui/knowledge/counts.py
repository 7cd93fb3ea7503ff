"""A pack's corpus counts. Those of installed packs add to the shipped ones."""

import json
from collections.abc import Iterable, Sequence
from functools import cached_property

import numpy as np

from paraphraser_gui.caching import remembered
from paraphraser_gui.knowledge.part import Part
from paraphraser_gui.knowledge.postings import EMPTY, Ids, Postings, add_postings, unpack_postings

UNKNOWN = -1


class Counts:
    def __init__(self, parts: Sequence[Part]) -> None:
        self._parts = parts
        with parts[0].reading():
            self.words = parts[0].asset("words").decode().split("\n")  # commonest first
        self._ids = dict(zip(self.words, range(len(self.words)), strict=True))
        self._renumberings = [self._adopt_words(part) for part in parts[1:]]
        self.postings = remembered(self._postings, apart=16_000)

    @cached_property
    def interpolation(self) -> list[list[float]]:
        with self._parts[0].reading():
            weights: list[list[float]] = json.loads(self._parts[0].asset("interpolation"))
        return weights

    def id(self, word: str) -> int:
        return self._ids.get(word, UNKNOWN)

    def ids(self, words: Iterable[str]) -> Ids:
        return np.array([self._ids.get(word, UNKNOWN) for word in words], dtype=np.int32)

    def count(self, table: str, key: str, word: str) -> float:
        return self.postings(table, key).count(self.id(word))

    def _adopt_words(self, part: Part) -> Ids:
        with part.reading():
            words = part.asset("words").decode().split("\n")
        for word in words:
            if self._ids.setdefault(word, len(self.words)) == len(self.words):
                self.words.append(word)
        return self.ids(words)

    def _postings(self, table: str, key: str) -> Postings:
        found = [_read(self._parts[0], table, key)]
        if not self._renumberings:
            return found[0]
        for part, renumbering in zip(self._parts[1:], self._renumberings, strict=True):
            if (own := _read(part, table, key)).total:
                with part.reading():
                    found.append(Postings(np.concatenate([renumbering[own.ids], own.steps]), own.total))
        return found[0] if len(found) == 1 else add_postings(found)


def _read(part: Part, table: str, key: str) -> Postings:
    for row in part.rows(f"SELECT postings, total FROM [{table}] WHERE key = ?", key):
        with part.reading():
            if not 0 < row[1] < 1 << 62:
                raise ValueError("a total is out of range")
            return unpack_postings(*row)
    return EMPTY
