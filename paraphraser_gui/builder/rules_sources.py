"""The versions that a recipe lists, aligned and parsed. Both steps are cached, so an interrupted build resumes."""

import json
import zlib
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import combinations, islice
from pathlib import Path
from typing import Any, NamedTuple

from paraphraser_gui.builder.recipe import Recipe
from paraphraser_gui.builder.shards import digest, file_digest
from paraphraser_gui.engine.toolkit import Toolkit
from paraphraser_gui.errors import ParaphraserError
from paraphraser_gui.evaluation.gold import read_pairs
from paraphraser_gui.learning.alignment import align
from paraphraser_gui.text.analysis import Sentence, Token
from paraphraser_gui.text.files import read_lines
from paraphraser_gui.text.passages import passages

PIECE_ROWS = 2_000
PAIR_FORMATS = ("pairs", "plain_pairs")
Row = Sequence[str]  # one passage, in each version


class Work(NamedTuple):
    name: str
    format: str  # "" for whole texts, "lines" where line N is the same in each, or one of PAIR_FORMATS
    paths: list[Path]


def works(recipe: Recipe) -> list[Work]:
    """Sources that share a name are versions of one work."""
    found: dict[str, Work] = {}
    for source in recipe.of("versions", "gold"):
        if source.role == "versions" or source.format in PAIR_FORMATS:
            found.setdefault(source.name, Work(source.name, source.format, [])).paths.extend(recipe.files(source))
    for work in found.values():
        if work.format not in ("", "lines", *PAIR_FORMATS):
            raise ParaphraserError(f"the format of {work.name} must be lines, {' or '.join(PAIR_FORMATS)}, or none")
        if work.format not in PAIR_FORMATS and len(work.paths) < 2:
            raise ParaphraserError(f"{work.name} needs at least two versions")
    return list(found.values())


def parsed_rows(toolkit: Toolkit, recipe: Recipe, work: Work) -> Iterator[list[list[Sentence]]]:
    """For each passage, the sentences of each version."""
    analyser, rows = file_digest([toolkit.pack.parts("analyser")[-1].path]), iter(_rows(recipe, work))
    while piece := list(islice(rows, PIECE_ROWS)):
        key = digest(analyser, json.dumps(piece))
        for row in cached(recipe, key, _parse, toolkit, piece):
            yield [
                [Sentence(text, recipe.language, tuple(map(Token._make, tokens))) for text, tokens in version]
                for version in row
            ]


def _rows(recipe: Recipe, work: Work) -> Iterable[Row]:
    if work.format in PAIR_FORMATS:
        return (pair for path in work.paths for pair in read_pairs(path))
    if work.format == "lines":
        return zip(*map(read_lines, work.paths), strict=False)
    return (row for pair in combinations(work.paths, 2) for row in cached(recipe, file_digest(pair), _align, *pair))


def _align(*paths: Path) -> list[Row]:
    a, b = ("\n\n".join(read_lines(path)) for path in paths)
    return [(a[slice(*pair.a)], b[slice(*pair.b)]) for pair in align(a, b)]


def _parse(toolkit: Toolkit, piece: Sequence[Row]) -> list[Any]:
    split = [[[passage.text for passage in passages(version)] for version in row] for row in piece]
    texts = list(dict.fromkeys(text for row in split for version in row for text in version))
    parses = dict(zip(texts, toolkit.language.analyse(texts), strict=True))
    return [[[(text, parses[text].tokens) for text in version] for version in row] for row in split]


def cached(recipe: Recipe, key: str, make: Callable[..., list[Any]], *arguments: object) -> list[Any]:
    path = recipe.cache / "versions" / key
    if not path.exists():
        path.parent.mkdir(parents=True, exist_ok=True)
        path.with_suffix(".part").write_bytes(zlib.compress(json.dumps(make(*arguments)).encode(), 1))
        path.with_suffix(".part").replace(path)
    found: list[Any] = json.loads(zlib.decompress(path.read_bytes()))
    return found
