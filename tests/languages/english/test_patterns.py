import pytest

from paraphraser_gui.knowledge.pack import Pack

PATTERNS = Pack.shipped("en").patterns()["pattern"]


def rewritten(english, text, name):
    (sentence,) = english.analyse([text])
    found = [each for phrase in english.phrases(sentence) for each in english.apply_patterns(sentence, phrase)]
    return [each.rewrite.edit.apply(text) for each in found if each.pattern == name]


@pytest.mark.parametrize(("name", "before", "after"), [(p["name"], *pair) for p in PATTERNS for pair in p["examples"]])
def test_example(english, name, before, after):
    assert after in rewritten(english, before, name)


@pytest.mark.parametrize(("name", "text"), [(p["name"], t) for p in PATTERNS for t in p.get("counterexamples", ())])
def test_counterexample(english, name, text):
    assert rewritten(english, text, name) == []


@pytest.mark.parametrize("text", ["The machines aren’t able to cope.", "The machines are not able to cope."])
def test_negation_survives_a_modal(english, text):
    assert rewritten(english, text, "able-to") == ["The machines cannot cope."]
