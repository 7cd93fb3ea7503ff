import pytest

from paraphraser_gui.knowledge.pack import Pack


@pytest.mark.parametrize("key", ["take", "run", "aware", "light"])
def test_an_outline_agrees_with_its_sense(key):
    pack = Pack.shipped("en")
    expected = [
        (sense.spellings, sense.is_adjective, sense.frames, [each.lemma for each in sense.alternatives])
        for sense in pack.senses(key)
    ]
    assert expected
    assert [(*each[:3], each.alternatives) for each in pack.outlines(key)] == expected
