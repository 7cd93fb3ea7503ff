import pytest

from paraphraser_gui.languages.english.morphology import indefinite_article


@pytest.mark.parametrize(
    "words", ["an hour", "a unit", "an unimportant", "a useful", "an unusual", "a one-off", "an MP", "a European"]
)
def test_the_article_follows_sound(words):
    article, word = words.split()
    assert indefinite_article(word) == article


@pytest.mark.parametrize(
    ("text", "token", "lemma", "expected"),
    [
        ("The kids left.", 1, "child", "The children left."),
        ("A mistake was made.", 1, "error", "An error was made."),
        ("Opinions differ widely.", 0, "point of view", "Points of view differ widely."),
        ("We got a tip.", 3, "advice", None),
        ("He left quickly.", 2, "promptly", "He left promptly."),
    ],
)
def test_substitute_word(english, text, token, lemma, expected):
    edit = english.substitute_word(english.analyse([text])[0], token, lemma)
    assert (edit and edit.apply(text)) == expected


@pytest.mark.parametrize(
    ("document", "spelling"),
    [("the colour we organize", "uk"), ("the color of the center", "us"), ("the Labour vote surprised us", "")],
)
def test_spelling(english, document, spelling):
    assert english.spelling(document) == spelling


@pytest.mark.parametrize(
    ("replacement", "original", "expected"),
    [
        ("Analyzed", "Studied", "Analysed"),
        ("traveled", "went", "travelled"),
        ("favor color", "like color", "favour color"),
    ],
)
def test_respell_only_new_words(english, replacement, original, expected):
    assert english.respell(replacement, original, "uk") == expected


def test_readings_cover_each_part_of_speech(english):
    assert {reading.tokens[0].pos for reading in english.readings("light")} >= {"VERB", "ADJ", "NOUN"}
