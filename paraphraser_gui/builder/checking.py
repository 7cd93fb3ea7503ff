"""`kb check`: validate a recipe's lexicon and patterns, and run their own examples."""

import re
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from paraphraser_gui.builder.lexicon import read_patterns, write_lexicon
from paraphraser_gui.builder.recipe import Recipe
from paraphraser_gui.builder.stand_ins import write_stand_ins
from paraphraser_gui.builder.votes import PANEL_COLUMNS
from paraphraser_gui.builder.writing import write_part
from paraphraser_gui.knowledge.pack import Pack, shipped_folder
from paraphraser_gui.knowledge.part import part_path
from paraphraser_gui.knowledge.senses import CLASSES, COLUMNS, FORMS, NEAR, Sense, parse_sense
from paraphraser_gui.languages import load_language
from paraphraser_gui.languages.protocol import Language
from paraphraser_gui.text.files import read_table

# Frames are soft evidence and the parser is not perfect, so a few examples may go unrecognised.
LEAST_EXAMPLES_MATCHED = 0.9


class Check:
    def __init__(self, recipe: Recipe) -> None:
        self._recipe = recipe
        self._senses: dict[str, tuple[str, Sense]] = {}
        self._unmatched: list[str] = []
        self._tally: Counter[str] = Counter()

    def faults(self) -> Iterator[str]:
        recipe, shipped = self._recipe, Pack.shipped(self._recipe.language)
        malformed = list(self._read(load_language(shipped)))
        yield from malformed
        if malformed:
            return
        yield from self._votes()
        with TemporaryDirectory() as folder:
            with write_part(part_path(Path(folder), "lexicon"), recipe, []) as writer:
                write_lexicon(writer, load_language(shipped), recipe.paths("lexicon"), recipe.paths("patterns"))
                write_stand_ins(writer, recipe.paths("nouns"))
            is_shipped = (recipe.folder / "pack").resolve() == shipped_folder(recipe.language).resolve()
            pack = Pack(recipe.language, [*shipped.folders, Path(folder)], newest_only=is_shipped)
            language = load_language(pack)
            yield from self._examples(language)
            for pattern in read_patterns(recipe.paths("patterns")).get("pattern", []):
                yield from self._pattern(language, pattern)
            pack.close()

    def summary(self) -> str:
        predicates = {sense.predicate for _, sense in self._senses.values()}
        return (
            f"{self._recipe.name} ({self._recipe.language}): {len(predicates):,} entries, "
            f"{len(self._senses):,} senses, {len(self._unmatched):,} of them not found in their own example; "
            f"{self._tally['patterns']} patterns, {self._tally['examples']} of their examples run"
        )

    def _read(self, language: Language) -> Iterator[str]:
        for place, row in (found for path in self._recipe.paths("lexicon") for found in read_table(path, COLUMNS)):
            try:
                sense = parse_sense(row)
            except ValueError as error:
                yield f"{place}: {error}"
                continue
            if sense.key in self._senses:
                yield f"{place}: {sense.key} is also at {self._senses[sense.key][0]}"
            self._senses[sense.key] = place, sense
            yield from (f"{place}: {fault}" for fault in _sense_faults(sense, language.slots))

    def _votes(self) -> Iterator[str]:
        for place, row in (found for path in self._recipe.paths("panel") for found in read_table(path, PANEL_COLUMNS)):
            if self._senses and f"{row['predicate']}#{row['sense']}" not in self._senses:
                yield f"{place}: the lexicon has no sense {row['sense']} of {row['predicate']}"

    def _examples(self, language: Language) -> Iterator[str]:
        # A use that is to be left alone may well be no phrase at all.
        entries = [(place, sense) for place, sense in self._senses.values() if sense.alternatives]
        for (place, sense), sentence in zip(
            entries, language.analyse([sense.example for _, sense in entries]), strict=True
        ):
            found = (
                match.sense.key for phrase in language.phrases(sentence) for match in language.matches(sentence, phrase)
            )
            if sense.key not in found:
                self._unmatched.append(f"{place}: {sense.key} is not found in its example")
        if len(self._unmatched) > (1 - LEAST_EXAMPLES_MATCHED) * len(entries):
            yield from self._unmatched

    def _pattern(self, language: Language, pattern: dict[str, Any]) -> Iterator[str]:
        name = pattern.get("name")
        if missing := {"name", "gloss", "prior", "examples"} - {key for key, value in pattern.items() if value}:
            yield f"pattern {name}: lacks {', '.join(sorted(missing))}"
            return
        self._tally["patterns"] += 1
        for before, after in [*pattern["examples"], *((text, None) for text in pattern.get("counterexamples", []))]:
            self._tally["examples"] += 1
            (sentence,) = language.analyse([before])
            try:
                rewrites = [
                    found
                    for phrase in language.phrases(sentence)
                    for found in language.apply_patterns(sentence, phrase)
                ]
            except (AttributeError, LookupError, TypeError, ValueError, re.error) as error:
                yield f"pattern {name}: cannot be applied ({error!r})"
                return
            results = [found.rewrite.edit.apply(before) for found in rewrites if found.pattern == name]
            if results if after is None else after not in results:
                yield f"pattern {name}: {before} gives {' or '.join(results) or 'nothing'}, not {after or 'nothing'}"


def _sense_faults(sense: Sense, slots: frozenset[str]) -> Iterator[str]:
    if not sense.gloss or not sense.example or not all(sense.spellings):
        yield "the predicate, gloss and example cannot be empty"
    used = {*sense.cues, *(slot for frame in sense.frames for slot in frame)}
    nouns = {noun for cues in sense.cues.values() for noun in cues}
    for alternative in sense.alternatives:
        used |= alternative.requires | alternative.excludes | {old for old, _ in alternative.moves}
        nouns |= set(alternative.only)
    yield from (f"unknown slot {slot!r}" for slot in sorted(used - slots - FORMS - {NEAR}))
    yield from (f"unknown class {noun!r}" for noun in sorted(nouns - CLASSES) if noun.startswith("@"))
    words = Counter([*sense.spellings, *(alternative.lemma for alternative in sense.alternatives)])
    yield from (f"{word!r} is listed twice" for word, times in words.items() if times > 1)
