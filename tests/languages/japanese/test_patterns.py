import pytest

from paraphraser_gui.knowledge.pack import Pack


def rewrites(japanese, text, name):
    sentence = japanese.analyse([text])[0]
    found = [each for phrase in japanese.phrases(sentence) for each in japanese.apply_patterns(sentence, phrase)]
    return [each.rewrite.edit.apply(text) for each in found if each.pattern == name]


@pytest.mark.parametrize("pattern", Pack.shipped("ja").patterns()["pattern"], ids=lambda pattern: pattern["name"])
def test_examples(japanese, pattern):
    for before, after in pattern["examples"]:
        assert after in rewrites(japanese, before, pattern["name"])
    for text in pattern.get("counterexamples", ()):
        assert rewrites(japanese, text, pattern["name"]) == []


def test_light_verb_keeps_other_arguments(japanese):
    text = "昨年度は新しい手法で調査を行いませんでした。"
    assert rewrites(japanese, text, "light-verb") == ["昨年度は新しい手法で調査しませんでした。"]
