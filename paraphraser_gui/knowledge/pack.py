"""A language's knowledge: the shipped pack, with any installed ones laid over it."""

import json
import zlib
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

from paraphraser_gui import locations
from paraphraser_gui.caching import remembered
from paraphraser_gui.errors import ParaphraserError
from paraphraser_gui.knowledge.ballots import StoredBallots
from paraphraser_gui.knowledge.compounds import CompoundKnowledge
from paraphraser_gui.knowledge.part import OPTIONAL_PARTS, Part, part_path
from paraphraser_gui.knowledge.senses import COLUMNS, Outline, Sense, parse_outline, parse_sense, spellings_of

if TYPE_CHECKING:
    from paraphraser_gui.knowledge.counts import Counts
    from paraphraser_gui.knowledge.thesaurus import Thesaurus

LANGUAGES = ("ja", "en")

T = TypeVar("T")


def shipped_folder(language: str) -> Path:
    return locations.KB / language / "pack"


def installed_root(language: str) -> Path:
    return locations.user_data() / "packs" / language


def installed_folders(language: str) -> list[Path]:
    return sorted(folder for folder in installed_root(language).glob("[!.]*") if folder.is_dir())


class Pack:
    """Later folders add their senses, patterns, counts and votes, and replace whatever else they hold."""

    def __init__(self, language: str, folders: Sequence[Path], *, newest_only: bool = False) -> None:
        self.language = language
        self.folders = folders
        self._layers = slice(-1 if newest_only else 0, None)
        self._parts: dict[str, list[Part]] = {}
        self.senses = remembered(self._senses)
        self.outlines = remembered(self._outlines)

    @classmethod
    def shipped(cls, language: str) -> "Pack":
        return cls(language, [shipped_folder(language)])

    @classmethod
    def with_installed(cls, language: str) -> "Pack":
        return cls(language, [shipped_folder(language), *installed_folders(language)])

    def parts(self, name: str) -> list[Part]:
        if name not in self._parts:
            paths = [part_path(folder, name) for folder in self.folders]
            present = [path for path in paths if path.exists()][self._layers]
            parts = [Part(path) for path in (present if present or name in OPTIONAL_PARTS else paths[:1])]
            for part in parts:
                if part.language != self.language:
                    raise ParaphraserError(f"{part.path} is a pack for {part.language!r}, not {self.language!r}")
            self._parts[name] = parts
        return self._parts[name]

    def close(self) -> None:
        for parts in self._parts.values():
            for part in parts:
                part.close()

    def asset(self, name: str) -> bytes:
        """One of the analyser's tables or models."""
        return self.parts("analyser")[-1].asset(name)

    def patterns(self) -> dict[str, Any]:
        merged: dict[str, Any] = {}
        for part in self.parts("lexicon"):
            with part.reading():
                merge_patterns(merged, json.loads(part.asset("patterns")))
        return merged

    def stand_in(self, noun: str) -> str:
        """The common noun that a pack names for a rare one, if any does."""
        rows = (part.row("SELECT stand_in FROM stand_ins WHERE noun = ?", noun) for part in self._with_stand_ins)
        return next((str(row[0]) for row in rows if row), "")

    @cached_property
    def _with_stand_ins(self) -> list[Part]:
        return [part for part in reversed(self.parts("lexicon")) if part.has_table("stand_ins")]

    def analysis(self, words: str, decode: Callable[[str], T]) -> T | None:
        """What the language made of one of the lexicon's dictionary forms when the pack was built."""
        for part in self._with_analyses:
            if row := part.row("SELECT analysis FROM analyses WHERE words = ?", words):
                with part.reading():
                    return decode(row[0])
        return None

    @cached_property
    def _with_analyses(self) -> list[Part]:
        """Only the lowest layer is sure to have been built by this release."""
        lowest = self.parts("lexicon")[:1] if self._has_part("lexicon") else []
        return [part for part in lowest if part.has_table("analyses")]

    def _has_part(self, name: str) -> bool:
        """While a pack is being built, it may not."""
        return any(part_path(folder, name).exists() for folder in self.folders)

    def count(self, predicate: tuple[str, ...]) -> int:
        """How often the corpus has the predicate."""
        return round(self.counts.count("triples", "", " ".join(predicate))) if self._has_corpus else 0

    @cached_property
    def _has_corpus(self) -> bool:
        return self._has_part("corpus")

    @cached_property
    def counts(self) -> "Counts":
        from paraphraser_gui.knowledge.counts import Counts

        return Counts(self.parts("corpus"))

    @cached_property
    def thesaurus(self) -> "Thesaurus":
        from paraphraser_gui.knowledge.thesaurus import Thesaurus

        return Thesaurus(self.parts("thesaurus")[-1])

    @cached_property
    def ballots(self) -> StoredBallots:
        return StoredBallots(self.parts("ranking"))

    @cached_property
    def compounds(self) -> CompoundKnowledge:
        return CompoundKnowledge(lambda: self.parts("compounds"), lambda: self.thesaurus)

    def weights(self, model: str) -> dict[str, float]:
        """The fitted weights of the ranker or the sense chooser."""
        query = "SELECT feature, weight FROM weights WHERE model = ?"
        layers = [part.typed((str, float), query, model) for part in self.parts("ranking")]
        return dict(next(filter(None, reversed(layers)), []))

    def _senses(self, key: str) -> tuple[Sense, ...]:
        shipped = self.parts("lexicon")[0]
        found = self._filed(key, parse_sense)
        return tuple([sense if part is shipped else replace(sense, is_installed=True) for part, sense in found])

    def _outlines(self, key: str) -> tuple[Outline, ...]:
        return tuple([outline for _, outline in self._filed(key, parse_outline)])

    def _filed(self, key: str, parse: Callable[[dict[str, str]], T]) -> list[tuple[Part, T]]:
        """A layer's senses of a predicate replace those of the layers below it."""
        found: list[tuple[str, Part, T]] = []
        for part in self.parts("lexicon"):
            with part.reading():
                blobs = part.rows("SELECT senses FROM keys JOIN entries ON id = entry WHERE key = ? ORDER BY id", key)
                cells = (row for (blob,) in blobs for row in json.loads(zlib.decompress(blob).decode()))
                rows = [dict(zip(COLUMNS, row, strict=True)) for row in cells]
                own = [(spellings_of(row)[0], part, parse(row)) for row in rows]
            replaced = {predicate for predicate, _, _ in own}
            found = [each for each in found if each[0] not in replaced] + own
        return [each[1:] for each in found]


def merge_patterns(merged: dict[str, Any], more: dict[str, Any]) -> None:
    """Lists are joined and tables merged, key by key. A list of numbers is one setting, and is replaced."""
    for name, value in more.items():
        if isinstance(value, list) and not (value and isinstance(value[0], int | float)):
            merged[name] = merged.get(name, []) + value
        elif isinstance(value, dict):
            merge_patterns(merged.setdefault(name, {}), value)
        else:
            merged[name] = value
