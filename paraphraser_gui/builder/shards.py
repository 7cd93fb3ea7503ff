"""Cut corpora into shards of sentences, and set some text aside."""

import bz2
import gzip
import hashlib
import lzma
from collections.abc import Callable, Iterator
from itertools import islice
from pathlib import Path
from typing import IO

from paraphraser_gui.errors import ParaphraserError
from paraphraser_gui.text.sentences import sentence_spans

BLOCK_LINES = 200
SET_ASIDE_EVERY = 50
SHARD_BYTES = 1_500_000

_OPENERS: dict[str, Callable[..., IO[str]]] = {".xz": lzma.open, ".gz": gzip.open, ".bz2": bz2.open}


def read_lines(path: Path) -> Iterator[str]:
    """The lines of a UTF-8 file, which may be compressed, without their line ends."""
    try:
        with _OPENERS.get(path.suffix, open)(path, "rt", encoding="utf-8-sig") as file:
            for line in file:
                yield line.rstrip("\n")
    except UnicodeDecodeError:
        raise ParaphraserError(f"{path} is not UTF-8 text") from None
    except (OSError, EOFError, lzma.LZMAError) as error:
        raise ParaphraserError(f"cannot read {path}: {getattr(error, 'strerror', None) or error}") from None


def corpus_lines(path: Path, *, set_aside: bool) -> Iterator[tuple[int, str]]:
    """Numbered lines: those of every fiftieth block of 200, or all the others."""
    for index, line in enumerate(read_lines(path)):
        if (index // BLOCK_LINES % SET_ASIDE_EVERY == SET_ASIDE_EVERY - 1) == set_aside:
            yield index + 1, line


def shards(path: Path, *, set_aside: bool = False, every: int = 1) -> Iterator[list[str]]:
    """Lists of sentences of about equal size. `every` samples one line in so many."""
    shard: list[str] = []
    size = 0
    for _, line in islice(corpus_lines(path, set_aside=set_aside), 0, None, every):
        shard += (line[start:end] for start, end in sentence_spans(line))
        size += len(line.encode())
        if size >= SHARD_BYTES:
            yield shard
            shard, size = [], 0
    if shard:
        yield shard


def digest(*parts: str) -> str:
    """A cache key: equal input finds its finished work again."""
    return hashlib.sha256("\n".join(parts).encode()).hexdigest()[:24]
