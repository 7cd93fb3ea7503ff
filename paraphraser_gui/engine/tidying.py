"""Hand back the pages of MeCab's dictionary. It maps 250 MB, and Linux counts each page that was ever read as ours.

They are one more cache, which gets the room that the others leave. The disk cache keeps them, so they return quickly.
"""

import mmap
import re
import sys
from contextlib import suppress
from pathlib import Path

BUDGET = 256 << 20  # resident bytes, for the whole process
LEAST_ROOM = 32 << 20  # however large the rest is: about ten sentences' worth

_DICTIONARY = re.compile(rb"^(\w+)-(\w+) r--[sp] .*/dicdir/(?:sys\.dic|matrix\.bin)$", re.MULTILINE)
_mapped_without_it = 0


def keep_to_budget() -> None:
    resident, mapped = _sizes()
    if resident > BUDGET and mapped - _mapped_without_it > LEAST_ROOM:
        release_dictionary()


def release_dictionary() -> None:
    global _mapped_without_it
    if sys.platform == "linux":
        import ctypes

        with suppress(OSError):
            for addresses in _DICTIONARY.findall(Path("/proc/self/maps").read_bytes()):
                start, end = (int(address, 16) for address in addresses)
                ctypes.CDLL(None).madvise(ctypes.c_void_p(start), ctypes.c_size_t(end - start), mmap.MADV_DONTNEED)
        _, _mapped_without_it = _sizes()


def _sizes() -> tuple[int, int]:
    """The resident bytes, and those of them that are mapped from files. Zeros where the system does not tell."""
    if sys.platform == "linux":
        with suppress(OSError):
            _, resident, mapped, *_ = Path("/proc/self/statm").read_bytes().split()
            return int(resident) * mmap.PAGESIZE, int(mapped) * mmap.PAGESIZE
    return 0, 0
