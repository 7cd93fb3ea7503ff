"""The lexicon part: senses and patterns, from text."""

import json
import tomllib
import zlib
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

from paraphraser_gui.builder.writing import PartWriter
from paraphraser_gui.errors import ParaphraserError
from paraphraser_gui.knowledge.pack import merge_patterns
from paraphraser_gui.knowledge.senses import COLUMNS, Sense, parse_sense
from paraphraser_gui.languages.protocol import Language
from paraphraser_gui.text.files import read_lines, read_table


def read_senses(paths: Iterable[Path]) -> Iterator[tuple[str, dict[str, str], Sense]]:
    """Each row's place, cells and sense."""
    for path in paths:
        for place, row in read_table(path, COLUMNS):
            try:
                yield place, row, parse_sense(row)
            except ValueError as error:
                raise ParaphraserError(f"{place}: {error}") from None


def read_patterns(paths: Iterable[Path]) -> dict[str, Any]:
    patterns: dict[str, Any] = {}
    for path in paths:
        try:
            merge_patterns(patterns, tomllib.loads("\n".join(read_lines(path))))
        except tomllib.TOMLDecodeError as error:
            raise ParaphraserError(f"{path}: {error}") from None
    return patterns


def write_lexicon(writer: PartWriter, language: Language, lexicon: Iterable[Path], patterns: Iterable[Path]) -> None:
    # Senses with the same spellings and class share their keys, and deflate better together.
    entries: dict[tuple[str, ...], list[list[str]]] = {}
    keys: dict[tuple[str, ...], set[str]] = {}
    for _, row, sense in read_senses(lexicon):
        entry = (*sense.spellings, sense.label[0])
        entries.setdefault(entry, []).append([row[column] for column in COLUMNS])
        keys.setdefault(entry, set()).update(language.lexicon_keys(sense))
    blobs = (zlib.compress(json.dumps(rows, ensure_ascii=False).encode(), 9) for rows in entries.values())
    writer.table("entries", {"id": int, "senses": bytes}, enumerate(blobs))
    filed = sorted((key, number) for number, entry in enumerate(entries) for key in keys[entry])
    writer.table("keys", {"key": str, "entry": int}, filed, key=2)
    writer.assets({"patterns": json.dumps(read_patterns(patterns), ensure_ascii=False).encode()})
