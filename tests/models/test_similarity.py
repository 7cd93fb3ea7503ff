from math import exp, log

from pytest import approx

from paraphraser_gui.models.similarity import Similarity, harmonic_mean


def test_mod_features_of_two_predicates(tiny, phrase):
    # 食べる: 猫 2, 魚 2, 犬 1, 肉 1. 焼く: 犬 1, 魚 1. Of all ten features, 魚 is three and 犬 two.
    measures = Similarity(tiny.counts).compare(phrase("食べる。"), phrase("焼く。")).mod
    assert measures.lin == approx((2 + 1 + 1 + 1) / (6 + 2))
    assert measures.sim == approx((2 / 6) * (1 / 2) / (3 / 10) + (1 / 6) * (1 / 2) / (2 / 10))
    pairs = [(2 / 6, 0), (2 / 6, 1 / 2), (1 / 6, 1 / 2), (1 / 6, 0)]
    assert measures.skew == approx(exp(-sum(s * log(s / (0.99 * t + 0.01 * s)) for s, t in pairs)))


def test_whole_phrases_come_before_their_predicates(tiny, phrase):
    # 魚を食べる: 猫 2, 魚 2. 魚を焼く: 犬 1, 魚 1.
    comparison = Similarity(tiny.counts).compare(phrase("魚を食べる。"), phrase("魚を焼く。"))
    assert (comparison.bow.lin, comparison.har.lin) == approx(((2 + 1) / (4 + 2),) * 2)


def test_an_unseen_phrase_backs_off_and_an_unseen_predicate_has_no_score(tiny, phrase):
    similarity = Similarity(tiny.counts)
    assert similarity.compare(phrase("肉を食べる。"), phrase("肉を焼く。")).bow.lin == approx(5 / 8)
    assert similarity.compare(phrase("肉を食べる。"), phrase("肉を煮る。")) is None


def test_harmonic_mean():
    assert (harmonic_mean(0.2, 0.6), harmonic_mean(0, 0.6)) == approx((0.3, 0))


def test_topicality(tiny):
    assert Similarity(tiny.counts).topicality(("飲む",), ("水",)) == approx(log(1 + (1 / 2) / (1 / 10)))
