from math import prod

from pytest import approx

from paraphraser_gui.models.grammaticality import ROOT, Grammaticality, cfds, fit_interpolation, mds


def test_cfds_joins_the_runs_that_mds_splits(phrase):
    tree = phrase("環境問題を調査しました。")
    assert cfds(tree) == [
        ("<ます た>", ROOT, ROOT),
        ("調査 為る", "<ます た>", ROOT),
        ("<を>", "調査 為る", "<ます た>"),
        ("問題", "<を>", "調査 為る"),
    ]
    assert [gram[0] for gram in mds(tree)] == ["<た>", "<ます>", "為る", "調査", "<を>", "問題", "環境"]


def test_cfds_probability(tiny, phrase):
    # Nothing is set aside from five lines, so the weights stay equal. The corpus has 30 nodes, of 11 kinds.
    nodes = [
        (1 / 11 + 5 / 30 + 5 / 5) / 3,  # the ending, under the root
        (1 / 11 + 3 / 30 + 3 / 5) / 3,  # 食べる
        (1 / 11 + 5 / 30 + 3 / 6 + 3 / 6) / 4,  # を
        (1 / 11 + 3 / 30 + 3 / 5 + 2 / 3) / 4,  # 魚
    ]
    assert Grammaticality(tiny.counts).probability(phrase("魚を食べる。")) == approx(prod(nodes) ** (1 / 4), rel=1e-4)


def test_mds_probability(mds_counts, phrase):
    # With no ending, the verb hangs from the root: 25 nodes, of 10 kinds.
    nodes = [
        (1 / 10 + 3 / 25 + 3 / 5) / 3,
        (1 / 10 + 5 / 25 + 3 / 6 + 3 / 6) / 4,
        (1 / 10 + 3 / 25 + 3 / 5 + 2 / 3) / 4,
    ]
    probability = Grammaticality(mds_counts, "mds", mds).probability(phrase("魚を食べる。"))
    assert probability == approx(prod(nodes) ** (1 / 3), rel=1e-4)


def test_one_round_of_em():
    # The first estimate explains 1/4 of one node and all of the other.
    assert fit_interpolation([[0.1, 0.3], [0.1, 0.0]], rounds=1)[1] == approx([0.625, 0.375])


def test_em_finds_the_likeliest_weights():
    # (0.1 + 0.2 w)(0.1 - 0.1 w) is greatest at w = 1/4.
    assert fit_interpolation([[0.1, 0.3], [0.1, 0.0]], rounds=200)[1] == approx([0.75, 0.25], abs=1e-4)
