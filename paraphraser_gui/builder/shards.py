"""Cut corpora into shards of sentences, and set some text aside."""

import hashlib
from collections.abc import Iterable, Iterator
from pathlib import Path

from paraphraser_gui.knowledge.checksums import sha256_of
from paraphraser_gui.text.files import read_lines
from paraphraser_gui.text.sentences import sentence_spans

BLOCK_LINES = 200
SET_ASIDE_EVERY = 50
SHARD_BYTES = 1_500_000


def corpus_lines(path: Path, *, set_aside: bool) -> Iterator[tuple[int, str]]:
    """Numbered lines: those of every fiftieth block of 200, or all the others."""
    for index, line in enumerate(read_lines(path)):
        if (index // BLOCK_LINES % SET_ASIDE_EVERY == SET_ASIDE_EVERY - 1) == set_aside:
            yield index + 1, line


def shards(path: Path, *, set_aside: bool = False) -> Iterator[list[str]]:
    """Lists of sentences of about equal size."""
    shard: list[str] = []
    size = 0
    for _, line in corpus_lines(path, set_aside=set_aside):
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


def file_digest(paths: Iterable[Path]) -> str:
    """The same for the content of files and folders."""
    hashes = []
    for path in paths:
        for file in sorted(path.rglob("*")) if path.is_dir() else [path]:
            if file.is_file() and file.suffix != ".pyc":
                hashes.append(sha256_of(file))
    return digest(*hashes)
