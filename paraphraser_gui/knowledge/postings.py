"""The counts under one key, packed into one BLOB."""

import zlib
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

# Counts are weighted by genre, and stored as whole numbers of this fraction of a sighting.
STEPS_PER_SIGHTING = 4


@dataclass(frozen=True, slots=True, eq=False)
class Postings:
    ids: NDArray[np.int64]  # ascending
    counts: NDArray[np.float64]
    total: float  # includes the counts too small to keep

    def count(self, word_id: int) -> float:
        index = self.ids.searchsorted(word_id)
        return float(self.counts[index]) if index < len(self.ids) and self.ids[index] == word_id else 0.0

    def counts_of(self, word_ids: NDArray[np.int64]) -> NDArray[np.float64]:
        if not len(self.ids):
            return np.zeros(len(word_ids))
        index = self.ids.searchsorted(word_ids)
        found: NDArray[np.float64] = self.counts.take(index, mode="clip")
        found[self.ids.take(index, mode="clip") != word_ids] = 0
        return found


EMPTY = Postings(np.zeros(0, np.int64), np.zeros(0), 0.0)


def pack_postings(ids: list[int], steps: list[int]) -> bytes:
    """Gaps between ids, then counts, with like bytes together: mostly zeros, which deflate well."""
    numbers = np.array([np.diff(ids, prepend=0), steps], dtype="<u4")
    return zlib.compress(numbers.view(np.uint8).reshape(-1, 4).T.tobytes(), 9, wbits=-15)


def unpack_postings(blob: bytes, total_steps: int) -> Postings:
    planes = np.frombuffer(zlib.decompress(blob, wbits=-15), np.uint8).reshape(4, -1)
    gaps, steps = planes.T.copy().view("<u4").reshape(2, -1)
    return Postings(gaps.cumsum(dtype=np.int64), steps / STEPS_PER_SIGHTING, total_steps / STEPS_PER_SIGHTING)


def add_postings(several: list[Postings]) -> Postings:
    ids, index = np.unique(np.concatenate([postings.ids for postings in several]), return_inverse=True)
    counts = np.bincount(index, np.concatenate([postings.counts for postings in several]))
    return Postings(ids, counts.astype(np.float64), sum(postings.total for postings in several))
