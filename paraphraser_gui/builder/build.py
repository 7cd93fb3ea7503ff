"""`kb build`: make the parts that a recipe has sources for, and that are out of date."""

import importlib
import os
import shutil
from collections.abc import Callable, Collection
from contextlib import closing
from dataclasses import dataclass, field, replace
from pathlib import Path

from paraphraser_gui.builder.counting import Reader, count_corpora, executor_for, parse_corpora
from paraphraser_gui.builder.progress import announce
from paraphraser_gui.builder.recipe import Recipe
from paraphraser_gui.builder.shards import digest, file_digest
from paraphraser_gui.builder.writing import PartWriter, write_part
from paraphraser_gui.errors import ParaphraserError
from paraphraser_gui.knowledge import checksums
from paraphraser_gui.knowledge.pack import Pack, shipped_folder
from paraphraser_gui.knowledge.part import LARGE_PARTS, PARTS, Part, part_path
from paraphraser_gui.languages import load_language

_PACKAGE = Path(__file__).parent.parent
_MODULES = {"ja": "japanese", "en": "english"}
# The sources that each part is made from. It is built if the recipe has one of the first group.
_ROLES = {
    "analyser": (("treebanks", "teacher"), ()),
    "corpus": (("corpus",), ("teacher",)),
    "thesaurus": (("wordnet",), ("translated_wordnet", "vectors")),
    "lexicon": (("lexicon", "patterns", "nouns"), ()),
    "ranking": (("panel", "gold", "labels"), ()),
    "compounds": (("compounds", "compound_votes"), ("corpus", "wordnet")),
    "rules": (("versions",), ("gold", "rule_labels", "wordnet", "translated_wordnet")),
}


@dataclass
class Build:
    recipe: Recipe
    output: Path
    scheduler: str | None = None
    jobs: int = field(default_factory=lambda: os.cpu_count() or 1)
    every: int = 1

    def __post_init__(self) -> None:
        self.recipe = replace(self.recipe, may_fetch=True)

    @property
    def _staging(self) -> Path:
        return self.output.with_name(f".{self.output.name}.part")

    def run(self, only: Collection[str] = ()) -> list[str]:
        """The names of the parts that were built. Those in `only` are built even if they are up to date."""
        steps: dict[str, Callable[[PartWriter, Pack], None]] = {
            "analyser": self._analyser,
            "corpus": self._corpus,
            "thesaurus": self._thesaurus,
            "lexicon": self._lexicon,
            "ranking": self._ranking,
            "compounds": self._compounds,
            "rules": self._rules,
        }
        built = []
        for name in (name for name in PARTS if name in (only or PARTS) and self.recipe.of(*_ROLES[name][0])):
            sources = self.recipe.of(*_ROLES[name][0], *_ROLES[name][1])
            fingerprint, staged = self._fingerprint(name), part_path(self._staging, name)
            if not only and _fingerprint_of(part_path(self.output, name)) == fingerprint:
                staged.unlink(missing_ok=True)
                continue
            if only or _fingerprint_of(staged) != fingerprint:
                announce(f"Building the {name}")
                # Each part sees the newest of those before it.
                folders = [shipped_folder(self.recipe.language), self.output, self._staging]
                pack = Pack(self.recipe.language, folders, newest_only=True)
                with closing(pack), write_part(staged, self.recipe, sources, fingerprint) as writer:
                    steps[name](writer, pack)
            built.append(name)
        self.output.mkdir(parents=True, exist_ok=True)
        for name in built:
            path = part_path(self.output, name)
            path.with_suffix(checksums.SUFFIX).unlink(missing_ok=True)
            part_path(self._staging, name).replace(path)
            if name in LARGE_PARTS:
                checksums.record_checksum(path)
        shutil.rmtree(self._staging, ignore_errors=True)
        return built

    def _fingerprint(self, name: str) -> str:
        """Of the part's sources, and of those that the parts it reads were made from."""
        inputs = {
            "corpus": ("analyser", name),
            "thesaurus": ("corpus", name),
            "ranking": PARTS[: PARTS.index(name) + 1],
            "compounds": ("analyser", "corpus", "thesaurus", name),
            "rules": (*PARTS[: PARTS.index("ranking") + 1], name),
        }.get(name, (name,))
        roles = [role for part in inputs for group in _ROLES[part] for role in group]
        sample = str(self.every) if "corpus" in inputs else ""
        described = (repr(source) for source in self.recipe.of(*roles))
        return digest(self.recipe.name, sample, *described, file_digest(self.recipe.paths(*roles)))

    def _analyser(self, writer: PartWriter, pack: Pack) -> None:
        for teacher in self.recipe.paths("teacher"):
            with executor_for(None, self.jobs) as (executor, width):
                parse_corpora(self.recipe, teacher.resolve(), executor, width)
        module = importlib.import_module(f"paraphraser_gui.builder.{_MODULES[self.recipe.language]}")
        inputs = {role: self.recipe.paths(role) for role in ("treebanks", "teacher", "wordnet")}
        writer.assets(module.build_assets(inputs | {"corpora": self.recipe.paths("corpus")}, self.recipe.cache))

    def _corpus(self, writer: PartWriter, pack: Pack) -> None:
        from paraphraser_gui.builder.corpus import write_corpus

        analyser, teachers = pack.parts("analyser")[-1].path, self.recipe.paths("teacher")
        own = () if analyser.parent == shipped_folder(pack.language) else (analyser.parent.resolve(),)
        reader = Reader(pack.language, own, teachers[0].resolve() if teachers else None, self.recipe.cache / "parses")
        code = (_PACKAGE / folder for folder in ("learning", "models", f"languages/{_MODULES[pack.language]}"))
        version = file_digest([analyser, *teachers, *code])
        with executor_for(self.scheduler, self.jobs) as (executor, width):
            counted = count_corpora(self.recipe, reader, version, executor, width, self.every)
        write_corpus(writer, self.recipe, reader, counted, self.jobs)

    def _thesaurus(self, writer: PartWriter, pack: Pack) -> None:
        from paraphraser_gui.builder.thesaurus import read_vectors, write_thesaurus
        from paraphraser_gui.builder.wordnet import read_wordnet

        if not (models := self.recipe.paths("vectors")):
            raise ParaphraserError("a recipe with [[wordnet]] needs [[vectors]] too")
        wordnet = read_wordnet(self.recipe.paths("wordnet")[0], self.recipe.paths("translated_wordnet"))
        write_thesaurus(writer, load_language(pack), pack.counts, wordnet, read_vectors(models[0]))

    def _lexicon(self, writer: PartWriter, pack: Pack) -> None:
        from paraphraser_gui.builder.lexicon import write_analyses, write_lexicon
        from paraphraser_gui.builder.stand_ins import write_stand_ins

        language, lexicon = load_language(pack), self.recipe.paths("lexicon")
        write_lexicon(writer, language, lexicon, self.recipe.paths("patterns"))
        if self.recipe.of(*_ROLES["analyser"][0]):  # a pack that is laid over another has no use for them
            write_analyses(writer, language, lexicon, pack.counts)
        write_stand_ins(writer, self.recipe.paths("nouns"))

    def _ranking(self, writer: PartWriter, pack: Pack) -> None:
        from paraphraser_gui.builder.ranking import write_ranking

        write_ranking(writer, self.recipe, pack)

    def _compounds(self, writer: PartWriter, pack: Pack) -> None:
        from paraphraser_gui.builder.compounds import write_compounds

        write_compounds(writer, self.recipe, pack)

    def _rules(self, writer: PartWriter, pack: Pack) -> None:
        from paraphraser_gui.builder.rules import write_rules

        write_rules(writer, self.recipe, pack)


def _fingerprint_of(path: Path) -> str | None:
    try:
        with closing(Part(path)) as part:
            part.verify()
            return part.meta.get("fingerprint")
    except ParaphraserError:
        return None
