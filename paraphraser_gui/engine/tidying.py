"""Hand back the pages of MeCab's dictionary. It maps 250 MB, and Linux counts each page that was ever read as ours.

The pages stay in the disk cache, so reading them again is quick.
"""

import mmap
import re
import sys
from contextlib import suppress
from pathlib import Path

ALLOWANCE = 64 << 20  # bytes: about fifty sentences' worth

_DICTIONARY = re.compile(rb"^(\w+)-(\w+) r--[sp] .*/dicdir/(?:sys\.dic|matrix\.bin)$", re.MULTILINE)
_mapped_without_it = 0


def release_dictionary(allowance: int = ALLOWANCE) -> None:
    """If more than the allowance has been mapped in since the last time."""
    global _mapped_without_it
    if sys.platform == "linux":
        with suppress(OSError):
            if _mapped() - _mapped_without_it > allowance:
                import ctypes

                for addresses in _DICTIONARY.findall(Path("/proc/self/maps").read_bytes()):
                    start, end = (int(address, 16) for address in addresses)
                    ctypes.CDLL(None).madvise(ctypes.c_void_p(start), ctypes.c_size_t(end - start), mmap.MADV_DONTNEED)
                _mapped_without_it = _mapped()


def _mapped() -> int:
    """The resident bytes of all mapped files."""
    return int(Path("/proc/self/statm").read_bytes().split()[2]) * mmap.PAGESIZE
