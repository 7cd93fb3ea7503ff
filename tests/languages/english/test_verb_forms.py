import pytest

from paraphraser_gui import Paraphraser


@pytest.mark.parametrize(
    ("text", "verb", "expected"),
    [
        ("He passed out and hit his head.", "hit", "struck"),
        ("Could you send over the slides and set up a call?", "set", "arrange"),
    ],
)
def test_a_verb_spelled_alike_in_every_tense_follows_the_first(text, verb, expected):
    (finding,) = [each for each in Paraphraser(profile=False).suggest(text) if each.text.startswith(verb)]
    assert expected in [suggestion.replacement for suggestion in finding.suggestions]


@pytest.mark.parametrize(
    ("lemma", "tag", "form"), [("mimic", "VBD", "mimicked"), ("panic", "VBG", "panicking"), ("sync", "VBD", "synced")]
)
def test_a_final_c_stays_hard(english, lemma, tag, form):
    assert english.morphology.inflect(lemma, tag) == form
