"""Keep a long-lived worker small. Each cache has a bound of its own, but together they would hold too much."""

import gc
import mmap
import re
import sys
from contextlib import suppress
from functools import lru_cache
from pathlib import Path

# In Python's memory blocks, of about 110 bytes. Both languages take half of this before any cache fills.
BUDGET = 2_100_000
LEEWAY = 1.1  # how far a busy worker may exceed it
_CACHE = type(lru_cache(len))
_DICTIONARY = re.compile(rb"^(\w+)-(\w+) r--[sp] .*/dicdir/(?:sys\.dic|matrix\.bin)$", re.MULTILINE)


class Tidier:
    def __init__(self, budget: int = BUDGET) -> None:
        self._budget = budget

    def between_jobs(self) -> None:
        self._empty_caches_above(LEEWAY * self._budget)

    def when_idle(self) -> None:
        self._empty_caches_above(self._budget)
        _release_dictionary()

    def _empty_caches_above(self, blocks: float) -> None:
        """The assessed sentences are no such cache, so what is on screen stays quick."""
        if sys.getallocatedblocks() <= blocks:
            return
        for cache in [each for each in gc.get_objects() if type(each) is _CACHE]:
            if cache.cache_info().maxsize is not None:  # an unbounded one holds a singleton
                cache.cache_clear()
        # What is left may be large, as with a big profile. Then the caches must still have room.
        self._budget = max(self._budget, sys.getallocatedblocks() * 4 // 3)


def _release_dictionary() -> None:
    """MeCab maps 250 MB, and Linux counts most of it as ours after one screen. The pages stay in the disk cache."""
    if sys.platform == "linux":
        import ctypes

        with suppress(OSError):
            for addresses in _DICTIONARY.findall(Path("/proc/self/maps").read_bytes()):
                start, end = (int(address, 16) for address in addresses)
                ctypes.CDLL(None).madvise(ctypes.c_void_p(start), ctypes.c_size_t(end - start), mmap.MADV_DONTNEED)
