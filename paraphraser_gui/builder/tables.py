"""Read the tab-separated files that a recipe lists."""

import csv
from collections.abc import Iterator, Sequence
from pathlib import Path

from paraphraser_gui.builder.shards import read_lines
from paraphraser_gui.errors import ParaphraserError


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
