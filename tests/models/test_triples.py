from math import log

import pytest
from pytest import approx

from paraphraser_gui.engine.toolkit import Toolkit
from paraphraser_gui.knowledge.pack import Pack
from paraphraser_gui.models.slippage import Neighbours
from paraphraser_gui.models.triples import PartialTriples, association, bayes

# Eight synsets: "fish" has one hyponym, "food" three and "animal" two.
FISH, FOOD, ANIMAL = (1 - log(size) / log(8) for size in (2, 4, 3))
TUNA_TO_FISH = 1 - (1 + FISH - 2 * FISH) / 2


@pytest.fixture
def neighbours(tiny):
    return Neighbours(tiny.thesaurus, {})


@pytest.fixture
def triples(tiny, neighbours):
    return PartialTriples(tiny.counts, neighbours)


@pytest.mark.parametrize(
    ("first", "second", "similarity"),
    [
        ("猫", "猫", 1),
        ("猫", "犬", 1 - (1 + 1 - 2 * ANIMAL) / 2),
        ("鮪", "魚", 5 / 6),
        ("魚", "肉", 1 - (FISH + 1 - 2 * FOOD) / 2),
        ("猫", "肉", 0),
    ],
)
def test_seco(neighbours, first, second, similarity):
    assert neighbours.seco(first)[neighbours.common_nouns.index(second)] == approx(similarity)


def test_stand_ins_come_from_wordnet_then_the_head_then_vectors(neighbours):
    assert neighbours.nearest("鮪") == approx({"魚": TUNA_TO_FISH})
    assert neighbours.nearest("焼豚肉") == {"肉": 0.75}
    assert list(neighbours.nearest("湯")) == ["水"]
    assert neighbours.nearest("宇宙") == {}


def test_classes(neighbours):
    assert (neighbours.classes("猫"), neighbours.classes("魚")) == ({"@person"}, set())


def test_bayes_and_association(triples, phrase):
    eats = phrase("猫が魚を食べる。")
    evidence = triples.of_arguments(eats.predicate, eats.arguments)
    assert {item.noun: (item.seen, item.total) for item in evidence} == {"猫": (2, 3), "魚": (2, 3)}
    # P(Comp|Para) = 4/6, P(Para) = 6/10 and P(Comp) = 6/10, over the ten partial triples.
    assert bayes(evidence) == approx((4 / 6) * (6 / 10) / (6 / 10))
    assert association(evidence) == approx(log((2 + 0.5) / (3 * 3 / 5 + 0.5)))


def test_slippage_to_the_nearest_noun(triples, phrase):
    eats = phrase("鮪を食べる。")
    (evidence,) = triples.of_arguments(eats.predicate, eats.arguments)
    assert (evidence.seen, evidence.slippage.noun, evidence.slippage.via) == (0, "鮪", "魚")
    assert (evidence.smoothed, evidence.expected) == approx((2 * TUNA_TO_FISH, 3 * TUNA_TO_FISH * 3 / 5))


def test_slippage_as_published(triples):
    assert triples.slip_as_published(["食べる"], "<を>", "鮪") == ("魚", approx(2 * TUNA_TO_FISH))


def test_an_unknown_noun_gives_no_evidence(triples, phrase):
    eats = phrase("宇宙を食べる。")
    assert triples.of_arguments(eats.predicate, eats.arguments) == []


def test_a_compound_is_two_partial_triples(triples):
    evidence = triples.of_compound("<が> 食べる <を>", "犬", "魚")  # never seen together with this verb
    assert [(item.noun, item.seen) for item in evidence] == [("犬", 1), ("魚", 2)]
    assert bayes(evidence) == approx((1 + 2) / (2 + 3))


@pytest.mark.parametrize(
    ("language", "noun", "stand_in"),
    [
        ("en", "zorbectomy", "surgery"),
        ("en", "glacierboat", "boat"),
        ("en", "gadgetism", "doctrine"),
        ("en", "recommitment", "commitment"),
        ("ja", "試乗者", "人"),
        ("ja", "滞在地", "場所"),
        ("ja", "来シーズン", "シーズン"),
    ],
)
def test_a_coined_term_slips_by_its_ending(language, noun, stand_in):
    assert next(iter(Toolkit(Pack.shipped(language)).neighbours.nearest(noun))) == stand_in
