import math

import numpy as np
import pytest

from paraphraser_gui.builder.compounds_examples import Spelled, labelled_examples, labelled_verdicts, read_examples
from paraphraser_gui.builder.compounds_training import train_link_network
from paraphraser_gui.evaluation.gold import Item
from paraphraser_gui.knowledge.pack import Pack
from paraphraser_gui.languages import load_language
from paraphraser_gui.languages.english.compounds_network import LinkNetwork, Traits


@pytest.fixture(scope="module")
def language():
    return load_language(Pack.shipped("en"))


@pytest.mark.parametrize(
    ("text", "rewrites", "expected"),
    [
        ("They saw the town wall", "wall of the town", {"of", "of the _"}),
        ("They test water purity", "the purity of water", {"of", "of _", "wants the"}),
        (
            "They saw storm damage",
            "damage from storms | caused by a storm",
            {"from", "from _s", "caused by", "caused by a _"},
        ),
        ("They found a hat shop", "shop that sells hats", {"that sell", "that sell _s"}),
        ("They hired immigrant cooks", "cooks who are immigrants", {"that be", "that be ="}),
        ("They changed the budget review process", "process for reviewing the budget", {"for", "for -ing"}),
        ("They study the corneal healing process", "process of corneal healing", {"of", "of _", "inner word"}),
        ("They saw the town wall", "-", {"no rewrite"}),
        # Rewrites of a shape that the program cannot make.
        ("They met the city bus driver", "bus driver for the city", {"no rewrite"}),
        ("They saw the very old town wall", "wall of the very old town", {"no rewrite", "inner word"}),
    ],
)
def test_an_example_s_labels(language, text, rewrites, expected):
    ((_, labels),) = labelled_examples(language, [Spelled(f"{text}.", len(text), rewrites)])
    assert {label for label, value in labels.items() if value > 0} == expected


def test_a_rewrite_with_other_nouns_is_skipped(language):
    assert not list(labelled_examples(language, [Spelled("They saw the town wall.", 22, "ramparts of the city")]))


def test_a_verdict_s_labels(language):
    item = Item("", "Town walls fell.", 0, 1, {"Walls of towns": (2, 2), "Walls for the town": (1, 2)})
    ((_, labels),) = labelled_verdicts(language, [item])
    assert labels == {"accepted": 1, "accepted with of": 1, "accepted with for": 0.5}


def test_examples_are_read_by_place_or_in_brackets(tmp_path):
    files = {
        "corpus.txt": "One.\nThe town wall fell.\n",
        "examples.tsv": "corpus\tline\tend\trewrites\nours\t2\t13\twall of the town\n",
        "sentences.tsv": "sentence\trewrites\nThe [town wall] fell.\twall of the town\n",
    }
    for name, text in files.items():
        (tmp_path / name).write_text(text, "utf-8")
    corpus, *paths = (tmp_path / name for name in files)
    assert read_examples(paths, {"ours": corpus}) == [Spelled("The town wall fell.", 13, "wall of the town")] * 2


def test_the_network_learns_from_names_and_numbers():
    def traits(name, number):
        return Traits(frozenset([name]), np.full(8, number, np.float32))

    cases = [(name, number) for name in ("steel", "town") for number in (-1, 1)] * 1000
    examples = [(traits(*case), {"made of": 1} if case[0] == "steel" else {"the": math.nan}) for case in cases]
    examples += [(traits("steel", 1), {"made of": 1, "the": 1})] * 20
    verdicts = [(traits(*case), {"accepted": 1.0 * (case[1] > 0)}) for case in cases]
    network = LinkNetwork(train_link_network(examples, verdicts))
    steel, town = network.logits(traits("steel", -1)), network.logits(traits("town", 1))
    assert [each[label] > 0 for each in (steel, town) for label in ("made of", "accepted")] == [
        True,
        False,
        False,
        True,
    ]
