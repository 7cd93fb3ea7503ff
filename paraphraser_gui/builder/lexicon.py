"""The lexicon part: senses and patterns, from text."""

import json
import zlib
from collections.abc import Callable, Iterable, Iterator
from itertools import chain
from pathlib import Path
from typing import Any

from paraphraser_gui.builder.writing import PartWriter
from paraphraser_gui.errors import ParaphraserError
from paraphraser_gui.knowledge.counts import UNKNOWN, Counts
from paraphraser_gui.knowledge.pack import merge_patterns
from paraphraser_gui.knowledge.senses import COLUMNS, Sense, parse_sense
from paraphraser_gui.languages.protocol import Language
from paraphraser_gui.text.files import read_table, read_toml


def _are_texts(value: object) -> bool:
    return isinstance(value, list) and all(isinstance(each, str) for each in value)


def _are_pairs(value: object) -> bool:
    return isinstance(value, list) and all(_are_texts(each) and len(each) == 2 for each in value)


# Those that every language's patterns share. `kb check` finds faults in the others by running the examples.
_PATTERN_FIELDS: dict[str, tuple[Callable[[Any], bool], str]] = {
    **dict.fromkeys(("name", "gloss", "note"), (lambda value: isinstance(value, str), "text")),
    **dict.fromkeys(("tags", "counterexamples"), (_are_texts, "a list of texts")),
    "prior": (lambda value: type(value) in (int, float) and 0 < value <= 1, "a number above 0, and at most 1"),
    "examples": (_are_pairs, "a list of [before, after] pairs"),
}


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
        tables = read_toml(path)
        if not isinstance(listed := tables.get("pattern", []), list) or not all(type(each) is dict for each in listed):
            raise ParaphraserError(f"{path}: each pattern is a [[pattern]] table")
        for pattern in listed:
            for key, (is_sound, expected) in _PATTERN_FIELDS.items():
                if key in pattern and not is_sound(pattern[key]):
                    raise ParaphraserError(f"{path}: the {key} of the pattern {pattern.get('name')} must be {expected}")
        try:
            merge_patterns(patterns, tables)
        except (TypeError, AttributeError):
            raise ParaphraserError(f"{path} gives a name another kind of value than an earlier file does") from None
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


def write_analyses(writer: PartWriter, language: Language, lexicon: Iterable[Path], counts: Counts) -> None:
    """Spares each run the analysis of the lexicon's own words. A cue that the corpus has is used as it is written."""
    forms: set[str] = set()
    for _, _, sense in read_senses(lexicon):
        forms.update(sense.spellings, (each.lemma for each in sense.alternatives))
        cues = chain(*sense.cues.values(), *(each.only for each in sense.alternatives))
        forms.update(cue for cue in cues if counts.id(cue) == UNKNOWN)
    if rows := [(words, analysis) for words in sorted(forms) if (analysis := language.stored_analysis(words))]:
        writer.table("analyses", {"words": str, "analysis": str}, rows)
