"""A recipe: what a pack is made from (docs/packs.md)."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any

from paraphraser_gui.builder.shards import digest
from paraphraser_gui.errors import ParaphraserError
from paraphraser_gui.knowledge.download import download, is_url
from paraphraser_gui.knowledge.installing import PACK_NAME
from paraphraser_gui.knowledge.pack import LANGUAGES
from paraphraser_gui.text.files import read_toml

# What the project or team writes lies beside the recipe; everything else, in the sources folder.
OWN_ROLES = (
    "lexicon",
    "patterns",
    "nouns",
    "panel",
    "labels",
    "sample",
    "stand_ins",
    "compounds",
    "compound_sample",
    "rule_labels",
    "judged_rules",
)
ROLES = (
    *OWN_ROLES,
    "corpus",
    "gold",
    "versions",
    "treebanks",
    "teacher",
    "wordnet",
    "translated_wordnet",
    "vectors",
    "test_treebank",
    "unimorph",
)
_FOLDER_ROLES = ("teacher", "wordnet", "vectors")


@dataclass(frozen=True, slots=True)
class Source:
    role: str
    name: str
    location: str
    credit: str
    licence: str
    weight: float = 1.0
    format: str = ""
    sha256: str = ""


@dataclass(frozen=True, slots=True)
class Recipe:
    name: str
    language: str
    sources: tuple[Source, ...]
    folder: Path
    sources_folder: Path
    cache: Path
    may_fetch: bool = False  # only a build uses the network

    def of(self, *roles: str) -> list[Source]:
        return [source for source in self.sources if source.role in roles]

    def paths(self, *roles: str) -> list[Path]:
        return [path for source in self.of(*roles) for path in self.files(source)]

    def corpora(self) -> dict[str, Path]:
        """Each corpus file, by the name that labels use."""
        return {path.name.partition(".")[0]: path for path in self.paths("corpus")}

    def files(self, source: Source) -> list[Path]:
        """The source's files, fetched first if it is a URL."""
        if is_url(source.location):
            suffix = Path(source.location.partition("?")[0]).suffix
            path = self.cache / "downloads" / (digest(source.location, source.sha256) + suffix)
            if not path.exists():
                if not self.may_fetch:
                    raise ParaphraserError(f"{source.location} has not been fetched yet; run kb build first")
                download(source.location, path, source.sha256)
            return [path]
        path = (self.folder if source.role in OWN_ROLES else self.sources_folder) / source.location
        if not path.exists():
            raise ParaphraserError(f"the {source.role} source {source.name!r} is not at {path}")
        if path.is_dir() and source.role not in _FOLDER_ROLES:
            inside = (file for file in path.rglob("*") if file.is_file())
            return sorted(file for file in inside if not any(p.startswith(".") for p in file.relative_to(path).parts))
        return [path]


def read_recipe(path: Path, cache: Path, sources_folder: Path | None = None) -> Recipe:
    table = read_toml(path)
    name, language = table.pop("name", ""), table.pop("language", "")
    if not isinstance(name, str) or not PACK_NAME.fullmatch(name):
        raise ParaphraserError(f"{path}: give a name of letters, digits and hyphens")
    if language not in LANGUAGES:
        raise ParaphraserError(f"{path}: the language must be one of {', '.join(LANGUAGES)}")
    for role, entries in table.items():
        if role not in ROLES or not isinstance(entries, list):
            raise ParaphraserError(
                f"{path}: {role!r} is not one of the sections {', '.join(f'[[{r}]]' for r in ROLES)}"
            )
    sources = tuple(_source(path, role, entry) for role, entries in table.items() for entry in entries)
    if not sources:
        raise ParaphraserError(f"{path}: the recipe lists no source")
    return Recipe(name, language, sources, path.parent, sources_folder or path.parent, cache / language)


def _source(recipe: Path, role: str, entry: Any) -> Source:
    required, optional = {"path", "credit", "licence"}, {"name", "weight", "format", "sha256"}
    if not isinstance(entry, dict) or not required <= entry.keys() <= required | optional:
        raise ParaphraserError(
            f"{recipe}: each [[{role}]] has path, credit and licence, and may have {', '.join(sorted(optional))}"
        )
    weight = entry.pop("weight", 1)
    if not isinstance(weight, int | float) or not 0.25 <= weight <= 100:
        raise ParaphraserError(f"{recipe}: the weight of {entry['path']} must be a number from 0.25 to 100")
    fields = {key: str(value) for key, value in entry.items()}
    location = fields.pop("path")
    name = fields.pop("name", Path(location).name.partition(".")[0] or location)
    if (role, fields.get("format")) == ("gold", "semeval"):  # these votes make another part than the rest
        role = "compound_votes"
    return Source(role, name, location, weight=weight, **fields)
