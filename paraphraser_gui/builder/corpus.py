"""The corpus part: count tables and their interpolation weights."""

import json
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing
from pathlib import Path

from paraphraser_gui.builder.aggregation import FEATURE_TABLES, Aggregate, aggregate
from paraphraser_gui.builder.counting import Reader
from paraphraser_gui.builder.progress import announce
from paraphraser_gui.builder.recipe import Recipe
from paraphraser_gui.builder.shards import shards
from paraphraser_gui.builder.writing import PartWriter, write_part
from paraphraser_gui.errors import ParaphraserError
from paraphraser_gui.knowledge.counts import Counts
from paraphraser_gui.knowledge.part import Part, part_path
from paraphraser_gui.models.grammaticality import Gram, Tree, cfds, estimates, fit_interpolation, mds
from paraphraser_gui.text.analysis import Phrase

EM_SENTENCES_PER_FILE = 500
_COLUMNS = {"key": str, "total": int, "postings": bytes}


def evaluation_tables(recipe: Recipe) -> tuple[Path, Path]:
    """MDS counts and whole triples. They only serve the evaluation, so they stay in the cache."""
    return part_path(recipe.cache / recipe.name, "mds"), recipe.cache / recipe.name / "whole.parquet"


def write_corpus(
    writer: PartWriter, recipe: Recipe, reader: Reader, counted: Sequence[tuple[Path, float]], threads: int
) -> None:
    held_out = list(_held_out_phrases(recipe, reader))
    mds_path, whole_path = evaluation_tables(recipe)
    with aggregate(counted, recipe.cache, threads) as totals:
        with write_part(mds_path, recipe, recipe.of("corpus")) as mds_writer:
            _write_tree_model(mds_writer, totals, "mds", mds, held_out)
        totals.save_whole_triples(whole_path)
        _write_tree_model(writer, totals, "triples", cfds, held_out)
        announce("Adding up compounds")
        writer.table("compounds", _COLUMNS, totals.gram_rows("compounds"))
        for table in FEATURE_TABLES:
            announce(f"Adding up {table}")
            writer.table(table, _COLUMNS, totals.feature_rows(table))


def _write_tree_model(
    writer: PartWriter, totals: Aggregate, table: str, grams: Callable[[Tree], list[Gram]], held_out: list[Phrase]
) -> None:
    announce(f"Adding up {table}")
    words = totals.vocabulary(table)
    if not words:
        raise ParaphraserError("the corpora hold no predicate phrase in the recipe's language")
    writer.assets({"words": "\n".join(words).encode()})
    writer.table(table, _COLUMNS, totals.gram_rows(table))
    with closing(Part(writer.path)) as part:
        counts = Counts([part])
        weights = fit_interpolation(estimates(counts, table, gram) for phrase in held_out for gram in grams(phrase))
    writer.assets({"interpolation": json.dumps(weights).encode()})


def _held_out_phrases(recipe: Recipe, reader: Reader) -> Iterator[Phrase]:
    for path in recipe.paths("corpus"):
        for sentence in reader.analyse(next(shards(path, set_aside=True), [])[:EM_SENTENCES_PER_FILE]):
            yield from reader.language.phrases(sentence)
