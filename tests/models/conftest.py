"""A corpus of five sentences and a WordNet of eight synsets, through the real builder."""

import numpy as np
import pytest

from paraphraser_gui.builder.build import Build
from paraphraser_gui.builder.corpus import evaluation_tables
from paraphraser_gui.builder.recipe import read_recipe
from paraphraser_gui.builder.thesaurus import write_thesaurus
from paraphraser_gui.builder.wordnet import WordNet
from paraphraser_gui.builder.writing import write_part
from paraphraser_gui.knowledge.counts import Counts
from paraphraser_gui.knowledge.pack import Pack
from paraphraser_gui.knowledge.part import Part, part_path
from paraphraser_gui.languages import load_language

CORPUS = "猫が魚を食べる。\n猫が魚を食べる。\n犬が肉を食べる。\n猫が水を飲む。\n犬が魚を焼く。\n"
HYPERNYMS = {
    "all": "",
    "animal": "all",
    "cat": "animal",
    "dog": "animal",
    "food": "all",
    "fish": "food",
    "meat": "food",
    "tuna": "fish",
}
NOUNS = {"猫": "cat", "犬": "dog", "魚": "fish", "肉": "meat", "鮪": "tuna"}
VECTORS = {
    "猫": [9, 1, 0, 0],
    "犬": [9, 0, 1, 0],
    "魚": [0, 9, 1, 0],
    "肉": [0, 6, 6, 0],
    "鮪": [0, 9, 0, 1],
    "水": [0, 0, 0, 9],
    "湯": [0, 1, 0, 9],
}


@pytest.fixture(scope="package")
def recipe(tmp_path_factory, write_recipe):
    folder = tmp_path_factory.mktemp("tiny")
    recipe = read_recipe(write_recipe(folder, corpus=CORPUS), folder / "cache")
    Build(recipe, folder / "pack", jobs=1).run()
    return recipe


@pytest.fixture(scope="package")
def language():
    return load_language(Pack.shipped("ja"))


@pytest.fixture(scope="package")
def tiny(recipe, language):
    pack = Pack("ja", [recipe.folder / "pack"])
    senses = {(noun, "n"): [synset] for noun, synset in NOUNS.items()}
    wordnet = WordNet(senses, {synset: [noun] for noun, synset in NOUNS.items()}, HYPERNYMS, {"@person": ["animal"]})
    vectors = {word: np.array(vector, np.float32) for word, vector in VECTORS.items()}
    with write_part(part_path(recipe.folder / "pack", "thesaurus"), recipe, []) as writer:
        write_thesaurus(writer, language, pack.counts, wordnet, vectors)
    return pack


@pytest.fixture(scope="package")
def mds_counts(recipe):
    return Counts([Part(evaluation_tables(recipe)[0])])


@pytest.fixture(scope="package")
def phrase(language):
    return lambda text: language.phrases(language.analyse([text])[0])[-1]
