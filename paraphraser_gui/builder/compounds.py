"""The compounds part: the compound lexicon, usage counts, votes and fitted models."""

import json
import zlib
from typing import Any

from paraphraser_gui.builder.compounds_lexicon import read_lexicon, read_polls
from paraphraser_gui.builder.recipe import Recipe
from paraphraser_gui.builder.writing import PartWriter
from paraphraser_gui.knowledge.pack import Pack
from paraphraser_gui.languages import load_language


def write_compounds(writer: PartWriter, recipe: Recipe, pack: Pack) -> None:
    paths = recipe.paths("compounds")
    usage = _usage(recipe, pack)
    rows = ((noun, zlib.compress(_encoded(counts), 9)) for noun, counts in sorted(usage.items()))
    writer.table("usage", {"noun": str, "data": bytes}, rows)
    assets = {**read_lexicon(paths), "polls": read_polls(recipe, load_language(pack)), "weights": None, "trees": None}
    writer.assets({name: _encoded(value) for name, value in assets.items()})


def _usage(recipe: Recipe, pack: Pack) -> dict[str, dict[str, int]]:
    if recipe.language != "en":
        return {}
    from paraphraser_gui.builder.compounds_english import count_usage, pruned

    return pruned(count_usage(recipe, pack))


def _encoded(value: Any) -> bytes:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":")).encode()
