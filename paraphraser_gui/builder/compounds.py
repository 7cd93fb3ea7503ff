"""The compounds part: the compound lexicon, usage counts, votes and fitted models."""

import json
import zlib
from contextlib import closing
from pathlib import Path
from typing import Any

from paraphraser_gui.builder import compounds_fitting as fitting
from paraphraser_gui.builder.compounds_lexicon import files_of, read_lexicon, read_polls
from paraphraser_gui.builder.progress import announce
from paraphraser_gui.builder.recipe import Recipe
from paraphraser_gui.builder.shards import digest, file_digest
from paraphraser_gui.builder.writing import PartWriter
from paraphraser_gui.engine.compounds import features
from paraphraser_gui.engine.compounds.unpacker import Unpacker
from paraphraser_gui.engine.toolkit import Toolkit
from paraphraser_gui.evaluation.labels import read_labels
from paraphraser_gui.knowledge.compounds import CompoundKnowledge
from paraphraser_gui.knowledge.pack import Pack
from paraphraser_gui.knowledge.part import Part


def write_compounds(writer: PartWriter, recipe: Recipe, pack: Pack) -> None:
    toolkit, paths = Toolkit(pack), recipe.paths("compounds")
    assets = read_lexicon(paths) | {"polls": read_polls(recipe, toolkit.language)}
    writer.assets({name: _encoded(value) for name, value in assets.items()})
    rows = ((noun, zlib.compress(_encoded(counts), 9)) for noun, counts in sorted(_usage(recipe, pack).items()))
    writer.table("usage", {"noun": str, "data": bytes}, rows)
    with closing(Part(writer.path)) as part:
        pack.compounds = CompoundKnowledge(lambda: [part], lambda: pack.thesaurus)
        unpacker = Unpacker(toolkit)
        labels = [label for path in files_of("labels", paths) for label in read_labels(path)]
        weights = fitting.fit_weights(list(fitting.labelled_rows(unpacker, labels, recipe.corpora())))
        trees = _trees(unpacker, recipe.cache)
    writer.assets({"weights": _encoded(weights), "trees": trees})


def _usage(recipe: Recipe, pack: Pack) -> dict[str, dict[str, int]]:
    if recipe.language == "ja":
        from paraphraser_gui.builder import compounds_japanese

        return compounds_japanese.noun_usage(recipe)
    from paraphraser_gui.builder.compounds_english import noun_usage

    return noun_usage(recipe, pack)


def _trees(unpacker: Unpacker, cache: Path) -> bytes:
    """Cached, since they do not depend on the lexicon, which changes most often."""
    pack = unpacker.toolkit.pack
    inputs = [part.path for name in ("analyser", "corpus", "thesaurus") for part in pack.parts(name)]
    version = file_digest([*inputs, Path(features.__file__), Path(fitting.__file__)])
    path = cache / f"compound-trees-{digest(version, repr(unpacker.polls.polls))}.json"
    if not path.exists():
        announce("Fitting the ranker of compounds")
        described = features.ParaphraseFeatures(unpacker.toolkit, unpacker.evidence, unpacker.polls)
        rows = fitting.ranking_rows(described, unpacker.polls)
        cache.mkdir(parents=True, exist_ok=True)
        path.write_bytes(_encoded(rows and fitting.fit_trees(*rows)))
    return path.read_bytes()


def _encoded(value: Any) -> bytes:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":")).encode()
