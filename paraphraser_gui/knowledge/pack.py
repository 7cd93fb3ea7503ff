"""A language's knowledge: the shipped pack, with any installed ones laid over it."""

import json
import zlib
from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property, lru_cache
from pathlib import Path
from typing import TYPE_CHECKING, Any

from paraphraser_gui import locations
from paraphraser_gui.errors import ParaphraserError
from paraphraser_gui.knowledge.ballots import StoredBallots
from paraphraser_gui.knowledge.compounds import CompoundKnowledge
from paraphraser_gui.knowledge.part import OPTIONAL_PARTS, Part, part_path
from paraphraser_gui.knowledge.senses import COLUMNS, Sense, parse_sense

if TYPE_CHECKING:
    from paraphraser_gui.knowledge.counts import Counts
    from paraphraser_gui.knowledge.thesaurus import Thesaurus

LANGUAGES = ("ja", "en")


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
        self.senses = lru_cache(maxsize=10_000)(self._senses)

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
        query = "SELECT 1 FROM sqlite_master WHERE name = 'stand_ins'"
        return [part for part in reversed(self.parts("lexicon")) if part.row(query)]

    def count(self, predicate: tuple[str, ...]) -> int:
        """How often the corpus has the predicate."""
        if not any(part_path(folder, "corpus").exists() for folder in self.folders):
            return 0
        return round(self.counts.count("triples", "", " ".join(predicate)))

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
        senses: list[Sense] = []
        for part in self.parts("lexicon"):
            with part.reading():
                rows = part.rows("SELECT senses FROM keys JOIN entries ON id = entry WHERE key = ? ORDER BY id", key)
                own = [
                    parse_sense(dict(zip(COLUMNS, row, strict=True)))
                    for (blob,) in rows
                    for row in json.loads(zlib.decompress(blob))
                ]
            if part is not self.parts("lexicon")[0]:
                own = [replace(sense, is_installed=True) for sense in own]
            replaced = {sense.predicate for sense in own}
            senses = [sense for sense in senses if sense.predicate not in replaced] + own
        return tuple(senses)


def merge_patterns(merged: dict[str, Any], more: dict[str, Any]) -> None:
    """Lists are joined and tables merged, key by key. A list of numbers is one setting, and is replaced."""
    for name, value in more.items():
        if isinstance(value, list) and not (value and isinstance(value[0], int | float)):
            merged[name] = merged.get(name, []) + value
        elif isinstance(value, dict):
            merge_patterns(merged.setdefault(name, {}), value)
        else:
            merged[name] = value
