"""The counts under one key, packed into one BLOB."""

import zlib
from bisect import bisect_left
from collections.abc import Iterable, Sequence

import numpy as np
from numpy.typing import NDArray

# Counts are weighted by genre, and stored as whole numbers of this fraction of a sighting.
STEPS_PER_SIGHTING = 4


class Postings:
    __slots__ = ("_counts", "_ids", "counts", "ids", "total")

    def __init__(self, ids: NDArray[np.int64], counts: NDArray[np.float64], total: float) -> None:
        self.ids = ids  # ascending
        self.counts = counts
        self.total = total  # includes the counts too small to keep
        # A single number is read several times faster through a memoryview than through numpy.
        self._ids: Sequence[int] = ids.data
        self._counts: Sequence[float] = counts.data

    def count(self, word_id: int) -> float:
        index = bisect_left(self._ids, word_id)
        return self._counts[index] if index < len(self._ids) and self._ids[index] == word_id else 0.0

    def counts_of(self, word_ids: NDArray[np.int64]) -> NDArray[np.float64]:
        if not self._ids:
            return np.zeros(len(word_ids))
        index = self.ids[:-1].searchsorted(word_ids)
        found: NDArray[np.float64] = self.counts[index] * (self.ids[index] == word_ids)
        return found

    def among(self, word_ids: Iterable[int]) -> list[tuple[int, float]]:
        """Those of a few words that it has, in their order, each with its count."""
        ids, last = self._ids, len(self._ids) - 1
        if last < 0:
            return []
        return [(word, self._counts[at]) for word in word_ids if ids[at := bisect_left(ids, word, 0, last)] == word]


EMPTY = Postings(np.zeros(0, np.int64), np.zeros(0), 0.0)


def pack_postings(ids: list[int], steps: list[int]) -> bytes:
    """Gaps between ids, then counts, with like bytes together: mostly zeros, which deflate well."""
    numbers = np.array([np.diff(ids, prepend=0), steps], dtype="<u4")
    return zlib.compress(numbers.view(np.uint8).reshape(-1, 4).T.tobytes(), 9, wbits=-15)


def unpack_postings(blob: bytes, total_steps: int) -> Postings:
    planes = np.frombuffer(zlib.decompress(blob, wbits=-15), np.uint8).reshape(4, -1)
    numbers = np.frombuffer(planes.tobytes("F"), "<u4").reshape(2, -1)
    ids = np.add.accumulate(numbers[0], dtype=np.int64)
    return Postings(ids, numbers[1] / STEPS_PER_SIGHTING, total_steps / STEPS_PER_SIGHTING)


def add_postings(several: list[Postings]) -> Postings:
    ids, index = np.unique(np.concatenate([postings.ids for postings in several]), return_inverse=True)
    counts = np.bincount(index, np.concatenate([postings.counts for postings in several]))
    return Postings(ids, counts.astype(np.float64), sum(postings.total for postings in several))
