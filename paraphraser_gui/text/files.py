"""Read data files: lines, possibly compressed, and tab-separated tables."""

import bz2
import csv
import gzip
import lzma
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import IO

from paraphraser_gui.errors import ParaphraserError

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


def read_table(path: Path, columns: Sequence[str]) -> Iterator[tuple[str, dict[str, str]]]:
    """Each row with its place, as file:line. Empty cells at the end of a row may be left off."""
    rows = csv.reader(read_lines(path), delimiter="\t", quoting=csv.QUOTE_NONE)
    header: list[str] = []
    for row in rows:
        cells = [cell.strip() for cell in row]
        while cells and not cells[-1]:
            cells.pop()
        if not cells:
            continue
        place = f"{path}:{rows.line_num}"
        if not header:
            header = [cell.lower() for cell in cells]
            if not set(columns) <= set(header):
                raise ParaphraserError(f"{place}: expected a tab-separated header with {', '.join(columns)}")
        elif len(cells) > len(header):
            raise ParaphraserError(f"{place}: {len(cells)} columns, but the header has {len(header)}")
        else:
            yield place, dict.fromkeys(header, "") | dict(zip(header, cells, strict=False))
