"""A pack's WordNet and word vectors."""

from collections.abc import Iterable, Sequence
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from paraphraser_gui.caching import remembered
from paraphraser_gui.knowledge.part import Part

Vector = NDArray[np.float32]
DIMENSIONS = 112
_NO_ROW = -1


class Thesaurus:
    """Noun synsets form a tree, numbered in preorder: `s` lies under `a` if `a <= s < a + sizes[a]`."""

    def __init__(self, part: Part) -> None:
        self._part = part
        self._entry = remembered(self._read_entry)

    @cached_property
    def parents(self) -> Sequence[int]:
        """Each synset's hypernym. The root, 0, is its own."""
        return (np.arange(len(self.sizes), dtype=np.int32) - self._numbers("parent gaps")).data

    @cached_property
    def sizes(self) -> NDArray[np.int32]:
        """Each synset's number of hyponyms, itself included."""
        return self._numbers("sizes")

    @cached_property
    def common_nouns(self) -> list[str]:
        """The nouns that can stand in for others."""
        with self._part.reading():
            return self._part.asset("common nouns").decode().split("\n")

    @cached_property
    def common_vectors(self) -> Vector:
        with self._part.reading():
            return self._vectors[self._numbers("common vectors")]

    @cached_property
    def common_senses(self) -> NDArray[np.int32]:
        """Two rows: synsets, ascending, and the index of a common noun in each."""
        return self._numbers("common senses").reshape(2, -1)

    @cached_property
    def _vectors(self) -> Vector:
        """Each of unit length, and then a row of zeros."""
        with self._part.reading():
            stored = np.frombuffer(self._part.asset("vectors") + bytes(DIMENSIONS), np.int8)
            vectors = stored.reshape(-1, DIMENSIONS).astype(np.float32)
        vectors /= np.sqrt(np.maximum(np.vecdot(vectors, vectors), 1))[:, None]
        vectors.flags.writeable = False
        return vectors

    @cached_property
    def classes(self) -> dict[str, list[int]]:
        """The top synsets of @person and its kin."""
        return {name: self._numbers(name).tolist() for name in self._part.assets() if name.startswith("@")}

    def synsets(self, noun: str) -> tuple[int, ...]:
        return self._entry(noun)[0]

    def vector(self, word: str) -> Vector | None:
        """Of unit length."""
        row = self._entry(word)[1]
        return None if row == _NO_ROW else self._vectors[row]

    def vectors(self, words: Iterable[str]) -> Vector:
        """A row each, of unit length; zeros for a word without a vector."""
        return self._vectors.take([row for _, row in map(self._entry, words)], axis=0)

    def synonyms(self, word: str, pos: str) -> list[tuple[str, int]]:
        """Each with the rank of the word's sense that it shares."""
        rows = self._part.typed((str,), "SELECT synonyms FROM synonyms WHERE key = ?", f"{word}\t{pos}")
        senses = rows[0][0].split(";") if rows else []
        return [(synonym, rank) for rank, sense in enumerate(senses) for synonym in sense.split(",") if synonym]

    def _numbers(self, name: str) -> NDArray[np.int32]:
        with self._part.reading():
            return np.frombuffer(self._part.asset(name), "<i4")

    def _read_entry(self, word: str) -> tuple[tuple[int, ...], int]:
        """Its synsets, and its row among the vectors."""
        synsets, row = self._part.row("SELECT synsets, vector FROM words WHERE word = ?", word) or (b"", None)
        with self._part.reading():
            row = _NO_ROW if row is None else range(len(self._vectors) - 1)[row]
            return tuple(np.frombuffer(synsets, "<i4").tolist()), row
