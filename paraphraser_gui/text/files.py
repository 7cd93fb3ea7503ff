"""Read data files: lines, possibly compressed, and tab-separated tables."""

import bz2
import gzip
import lzma
import zlib
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import IO, Any

from paraphraser_gui.errors import ParaphraserError

MAX_LINE_LENGTH = 10_000_000

_OPENERS: dict[str, Callable[..., IO[str]]] = {".xz": lzma.open, ".gz": gzip.open, ".bz2": bz2.open}


def read_lines(path: Path) -> Iterator[str]:
    """The lines of a UTF-8 file, which may be compressed, without their line ends."""
    try:
        with _OPENERS.get(path.suffix, open)(path, "rt", encoding="utf-8-sig") as file:
            while line := file.readline(MAX_LINE_LENGTH + 1):
                if len(line := line.rstrip("\n")) > MAX_LINE_LENGTH:
                    raise ParaphraserError(f"{path} has a line longer than the limit of {MAX_LINE_LENGTH:,} characters")
                yield line
    except UnicodeDecodeError:
        raise ParaphraserError(f"{path} is not UTF-8 text") from None
    except (OSError, EOFError, lzma.LZMAError, zlib.error) as error:
        raise ParaphraserError(f"cannot read {path}: {getattr(error, 'strerror', None) or error}") from None


def read_toml(path: Path) -> dict[str, Any]:
    import tomllib

    try:
        return tomllib.loads("\n".join(read_lines(path)))
    except (ValueError, RecursionError) as error:
        raise ParaphraserError(f"{path}: {error}") from None


def read_table(path: Path, columns: Sequence[str]) -> Iterator[tuple[str, dict[str, str]]]:
    """Each row with its place, as file:line. Empty cells at the end of a row may be left off."""
    header: list[str] = []
    for number, line in enumerate(read_lines(path), 1):
        cells = [cell.strip() for cell in line.split("\t")]
        while cells and not cells[-1]:
            cells.pop()
        if not cells:
            continue
        place = f"{path}:{number}"
        if not header:
            header = [cell.lower() for cell in cells]
            if not set(columns) <= set(header):
                raise ParaphraserError(f"{place}: expected a tab-separated header with {', '.join(columns)}")
        elif len(cells) > len(header):
            raise ParaphraserError(f"{place}: {len(cells)} columns, but the header has {len(header)}")
        else:
            yield place, dict.fromkeys(header, "") | dict(zip(header, cells, strict=False))
