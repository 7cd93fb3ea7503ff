"""The counts under one key, packed into one BLOB."""

import zlib
from array import array
from bisect import bisect_left
from collections.abc import Iterable

import numpy as np
from numpy.typing import NDArray

# Counts are weighted by genre, and stored as whole numbers of this fraction of a sighting.
STEPS_PER_SIGHTING = 4
_INT = np.dtype(np.int32)
_PLACE_VALUES = 256 ** np.arange(4, dtype=_INT)

Ids = NDArray[np.int32]


class Postings:
    """A long run holds tens of thousands of these, so each is one buffer."""

    __slots__ = ("_numbers", "size", "total")

    def __init__(self, numbers: Ids, total: float) -> None:
        """`numbers` holds the ids, ascending, and then each one's count in steps."""
        # It is smaller than numpy's array, and gives a single number several times faster.
        self._numbers = array("i", numbers.tobytes())
        self.size = len(numbers) // 2
        self.total = total  # includes the counts too small to keep

    @property
    def ids(self) -> Ids:
        return np.frombuffer(self._numbers, _INT, self.size)

    @property
    def steps(self) -> Ids:
        return np.frombuffer(self._numbers, _INT)[self.size :]

    @property
    def counts(self) -> NDArray[np.float64]:
        return self.steps / STEPS_PER_SIGHTING

    def count(self, word_id: int) -> float:
        numbers, size = self._numbers, self.size
        index = bisect_left(numbers, word_id, 0, size)
        return numbers[size + index] / STEPS_PER_SIGHTING if index < size and numbers[index] == word_id else 0.0

    def counts_of(self, word_ids: Ids) -> NDArray[np.float64]:
        if not self.size:
            return np.zeros(len(word_ids))
        numbers = np.frombuffer(self._numbers, _INT)
        index = numbers[: self.size - 1].searchsorted(word_ids)
        found: NDArray[np.float64] = numbers[self.size :][index] * (numbers[index] == word_ids) / STEPS_PER_SIGHTING
        return found

    def among(self, word_ids: Iterable[int]) -> list[tuple[int, float]]:
        """Those of a few words that it has, in their order, each with its count."""
        numbers, size = self._numbers, self.size
        return [
            (word, numbers[size + index] / STEPS_PER_SIGHTING)
            for word in (word_ids if size else ())
            if numbers[index := bisect_left(numbers, word, 0, size - 1)] == word
        ]


EMPTY = Postings(np.zeros(0, np.int32), 0.0)


def pack_postings(ids: list[int], steps: list[int]) -> bytes:
    """Gaps between ids, then counts, with like bytes together: mostly zeros, which deflate well."""
    numbers = np.array([np.diff(ids, prepend=0), steps], dtype="<u4")
    return zlib.compress(numbers.view(np.uint8).reshape(-1, 4).T.tobytes(), 9, wbits=-15)


def unpack_postings(blob: bytes, total_steps: int) -> Postings:
    planes = np.frombuffer(zlib.decompress(blob, wbits=-15), np.uint8).reshape(4, -1)
    numbers = _PLACE_VALUES.dot(planes)
    gaps = numbers.reshape(2, -1)[0]
    np.add.accumulate(gaps, out=gaps)
    return Postings(numbers, total_steps / STEPS_PER_SIGHTING)


def add_postings(several: list[Postings]) -> Postings:
    """Their ids may be in any order."""
    ids, index = np.unique(np.concatenate([postings.ids for postings in several]), return_inverse=True)
    steps = np.bincount(index, np.concatenate([postings.steps for postings in several]))
    return Postings(np.concatenate([ids, steps]).astype(np.int32), sum(postings.total for postings in several))
