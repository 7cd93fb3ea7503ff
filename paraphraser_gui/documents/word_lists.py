"""Own alternatives, banned words and frozen terms as CSV that a spreadsheet can open and save."""

import csv
import io
import json
import re
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

from paraphraser_gui.documents.text_file import decode_text, read_bytes
from paraphraser_gui.errors import ParaphraserError
from paraphraser_gui.knowledge.profile import ALTERNATIVE, BANNED, ENTRY_KINDS, FROZEN, Entry, Profile

MAX_ROWS = 20_000

_SEPARATORS = ",;\t|"
_ROWS_ABOVE_HEADER = 30
_DECLARED = re.compile(r'"?sep=(.)"?[,;\t]*(?=\r|\n|$)', re.IGNORECASE)
# A spreadsheet would run the first as a formula, and respell the others as a number, a date or a truth value.
_NOT_TEXT = re.compile(r"'*(?:[=+\-@＝＋－＠]|\d[\d.,:/%e+\- ]*$|(?:true|false)$)", re.IGNORECASE)
_COLUMNS = {
    **dict.fromkeys(("kind", "type", "種類"), "kind"),
    **dict.fromkeys(("phrase", "word", "term", "語句"), "phrase"),
    **dict.fromkeys(("alternative", "replacement", "言い換え"), "alternative"),
    **dict.fromkeys(("note", "notes", "comment", "メモ"), "note"),
}
_KINDS = {**{kind: kind for kind in ENTRY_KINDS}, "言い換え": ALTERNATIVE, "禁止": BANNED, "固定": FROZEN}

Row = tuple[int, list[str]]  # a line number and cells


def encode_word_lists(entries: Iterable[Entry]) -> bytes:
    table = io.StringIO()
    rows = ([f"'{cell}" if _NOT_TEXT.match(cell) else cell for cell in entry] for entry in entries)
    csv.writer(table).writerows([Entry._fields, *rows])
    return table.getvalue().encode("utf-8-sig")  # without a BOM, Excel assumes the system's code page


def encode_profile(profile: Profile) -> bytes:
    """The word lists and all else, as JSON."""
    return f"{json.dumps(profile.export(), ensure_ascii=False, indent=1)}\n".encode()


def read_word_lists(path: Path, kind: str | None = None) -> list[Entry]:
    """`kind` is for the rows that name none."""
    return decode_word_lists(read_bytes(path), str(path), kind)


def decode_word_lists(data: bytes, name: str, kind: str | None = None) -> list[Entry]:
    if data.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0")):
        raise ParaphraserError(f"{name} is a workbook; save it as CSV")
    text = decode_text(data, name)
    declared = _DECLARED.match(text)
    text = text[declared.end() :] if declared else text
    separator, columns, header_line = _layout(text, declared[1] if declared else _SEPARATORS, name, kind)
    entries: list[Entry] = []
    for count, (line, cells) in enumerate(_rows(text, separator, name)):
        if count > MAX_ROWS + _ROWS_ABOVE_HEADER:
            raise ParaphraserError(f"{name} has more than the limit of {MAX_ROWS:,} rows")
        if line > header_line and not (header_line and _header(cells) == columns):
            try:
                entries += _entries(cells, columns, kind)
            except ParaphraserError as error:
                raise ParaphraserError(f"{name}:{line}: {error}") from None
    return entries


def _layout(text: str, separators: str, name: str, kind: str | None) -> tuple[str, list[str], int]:
    """The separator, the columns, and the header's line, which is 0 if there is none."""
    lines = [line for line in io.StringIO(text[:100_000], newline=None) if line.strip()][:_ROWS_ABOVE_HEADER]
    top = "".join(io.StringIO(text[:100_000], newline=None).readlines()[: 10 * _ROWS_ABOVE_HEADER])
    tables = {
        separator: list(_rows(top, separator, name, strict=False))[:_ROWS_ABOVE_HEADER] for separator in separators
    }
    for separator, rows in tables.items():
        for place, (line, cells) in enumerate(rows):
            columns = _header(cells)
            named = [column for column in columns if column]
            # Further down a plain list, "word" is just a word.
            if "phrase" in named and (len(named) > 1 or (len(cells) == 1 and not place)):
                if len(named) > len(set(named)):
                    raise ParaphraserError(f"{name}:{line}: two columns have the same meaning")
                return separator, columns, line
    for separator, rows in tables.items():
        if rows and all(len(cells) > 1 and _folded(cells[0]) in _KINDS for _, cells in rows):
            return separator, list(Entry._fields), 0
    if not kind:
        raise ParaphraserError(
            f"{name} has no header; begin it with {','.join(Entry._fields)}, or say what kind it lists"
        )
    separator = max(separators, key=lambda separator: sum(separator in line for line in lines))
    return separator, ["phrase", "alternative", "note"] if kind == ALTERNATIVE else ["phrase", "note"], 0


def _rows(text: str, separator: str, name: str, *, strict: bool = True) -> Iterator[Row]:
    """Those that are not empty, without their empty last cells."""
    reader = csv.reader(io.StringIO(text, newline=""), delimiter=separator, skipinitialspace=True, strict=strict)
    line = 1
    try:
        for row in reader:
            cells = [cell.strip() for cell in row]
            while cells and not cells[-1]:
                cells.pop()
            if cells:
                yield line, cells
            line = reader.line_num + 1
    except csv.Error as error:
        raise ParaphraserError(
            f"{name}:{line}: a quotation mark is unmatched, or a cell is too long ({error})"
        ) from None


def _header(cells: Sequence[str]) -> list[str]:
    return [_COLUMNS.get(_folded(cell), "") for cell in cells]


def _folded(cell: str) -> str:
    return unicodedata.normalize("NFKC", cell).casefold().strip()


def _entries(cells: Sequence[str], columns: Sequence[str], default_kind: str | None) -> Iterator[Entry]:
    if len(cells) > len(columns):
        raise ParaphraserError(f"{len(cells)} cells for {len(columns)} columns; quote a cell that holds the separator")
    plain = (cell[1:] if cell.startswith("'") and _NOT_TEXT.match(cell) else cell for cell in cells)
    row = dict(zip(columns, plain, strict=False))
    kind, phrase, alternative, note = (row.get(column, "") for column in Entry._fields)
    kind = _KINDS.get(_folded(kind), kind) or default_kind or (ALTERNATIVE if alternative else "")
    if not kind:
        raise ParaphraserError(f"{phrase[:40]!r} has no alternative; say whether it is banned or frozen")
    if kind == BANNED and alternative:
        yield Entry(BANNED, phrase, note=note).checked()
        kind = ALTERNATIVE
    yield Entry(kind, phrase, alternative, note).checked()
