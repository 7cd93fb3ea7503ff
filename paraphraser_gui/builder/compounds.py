"""The compounds part: the compound lexicon, usage counts, votes and fitted models."""

import json
import zlib
from collections.abc import Iterator
from contextlib import closing, contextmanager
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
from paraphraser_gui.errors import ParaphraserError
from paraphraser_gui.evaluation.labels import Label, judged_items, read_labels
from paraphraser_gui.knowledge.compounds import CompoundKnowledge
from paraphraser_gui.knowledge.pack import Pack
from paraphraser_gui.knowledge.part import Part

# A network trained on fewer would be worse than the shipped one, which it replaces.
LEAST_EXAMPLES = 10_000


def write_compounds(writer: PartWriter, recipe: Recipe, pack: Pack) -> None:
    toolkit, paths = Toolkit(pack), recipe.paths("compounds")
    assets = read_lexicon(paths) | {"polls": read_polls(recipe, toolkit.language)}
    writer.assets({name: _encoded(value) for name, value in assets.items()})
    rows = ((noun, zlib.compress(_encoded(counts), 9)) for noun, counts in sorted(_usage(recipe, pack).items()))
    writer.table("usage", {"noun": str, "data": bytes}, rows)
    if recipe.language == "en" and files_of("examples", paths) + files_of("sentences", paths):
        with _so_far(writer, pack):
            network = _network(recipe, pack)
        writer.assets({"network": network})
    with _so_far(writer, pack):
        unpacker = Unpacker(Toolkit(pack))
        labels = _labels("labels", paths)
        weights = fitting.fit_weights(list(fitting.labelled_rows(unpacker, labels, recipe.corpora())))
        trees = _trees(unpacker, recipe.cache)
    writer.assets({"weights": _encoded(weights), "trees": trees})


@contextmanager
def _so_far(writer: PartWriter, pack: Pack) -> Iterator[None]:
    """Lets the pack read what has been written."""
    with closing(Part(writer.path)) as part:
        pack.compounds = CompoundKnowledge(lambda: [part], lambda: pack.thesaurus)
        yield


def _network(recipe: Recipe, pack: Pack) -> bytes:
    """Cached, for a change of the labels alone."""
    from paraphraser_gui.builder import compounds_examples, compounds_training
    from paraphraser_gui.languages.english import English, compounds, compounds_network, compounds_traits

    paths = recipe.paths("compounds")
    modules = (compounds_examples, compounds_training, compounds, compounds_network, compounds_traits)
    code = [Path(str(module.__file__)) for module in modules]
    inputs = [*_foundations(pack), *code, *(path for path in paths if path not in files_of("labels", paths))]
    path = recipe.cache / f"compound-network-{file_digest(inputs)}.npz"
    if not path.exists():
        announce("Training the network of links")
        language, spelled = English(pack), compounds_examples.read_examples(paths, recipe.corpora())
        examples = list(compounds_examples.labelled_examples(language, spelled))
        if len(examples) < LEAST_EXAMPLES:
            raise ParaphraserError(f"a network of links needs {LEAST_EXAMPLES:,} examples, and {len(examples):,} serve")
        judged = judged_items(_labels("verdicts", paths), recipe.corpora())
        verdicts = list(compounds_examples.labelled_verdicts(language, judged))
        recipe.cache.mkdir(parents=True, exist_ok=True)
        path.write_bytes(compounds_training.train_link_network(examples, verdicts))
    return path.read_bytes()


def _labels(kind: str, paths: list[Path]) -> list[Label]:
    return [label for path in files_of(kind, paths) for label in read_labels(path)]


def _foundations(pack: Pack) -> list[Path]:
    return [part.path for name in ("analyser", "corpus", "thesaurus") for part in pack.parts(name)]


def _usage(recipe: Recipe, pack: Pack) -> dict[str, dict[str, int]]:
    if recipe.language == "ja":
        from paraphraser_gui.builder import compounds_japanese

        return compounds_japanese.noun_usage(recipe)
    from paraphraser_gui.builder.compounds_english import noun_usage

    return noun_usage(recipe, pack)


def _trees(unpacker: Unpacker, cache: Path) -> bytes:
    """Cached, since they do not depend on the lexicon, which changes most often."""
    version = file_digest([*_foundations(unpacker.toolkit.pack), Path(features.__file__), Path(fitting.__file__)])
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
