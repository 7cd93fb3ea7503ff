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
