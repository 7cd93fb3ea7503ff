from paraphraser_gui.knowledge.pack import Pack
from paraphraser_gui.languages import load_language
from paraphraser_gui.learning.rewrites import swaps


def test_only_a_predicate_in_the_same_place_counts():
    pairs = [
        ("姉が本を購入した。", "姉が本を買った。"),
        ("やはり姉が本を購入した。", "結局、姉が本を買った。"),
        ("姉が本を購入した。", "姉が本を買わなかった。"),
        ("姉が本を購入した。", "空が青い。"),
    ]
    found = [(swap.after.predicate, swap.alone) for swap in swaps(load_language(Pack.shipped("ja")), pairs)]
    assert found == [(("買う",), True), (("買う",), False)]
