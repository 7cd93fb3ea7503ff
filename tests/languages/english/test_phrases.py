import pytest


@pytest.mark.parametrize(
    ("text", "predicate", "arguments", "ending"),
    [
        ("The board *carried out a review.", "carry out", "subj:board obj:review", "-ed"),
        ("The plan has been *approved by the mayor.", "approve", "obj:plan subj:mayor", "have be -en"),
        ("She did not *run to the door.", "run", "subj:@person to_:door", "do not"),
        ("The letters that we *wrote were lost.", "write", "subj:@person obj:letter", "-ed"),
        ("The farmer wants to *sell the land.", "sell", "subj:farmer obj:land", "to"),
        ("The dog barked and *chased the cat.", "chase", "subj:dog obj:cat", "-ed"),
        ("They *analysed the colours in 1990.", "analyze", "obj:color in:@time", "-ed"),
        ("He *moved to Paris.", "move", "subj:@person to_:@place", "-ed"),
        ("The road is *narrower now.", "narrow", "subj:road", "be -er"),
        ("It was the most *difficult task.", "difficult", "subj:task", "-est"),
        ("She is a well-*known author.", "well-known", "obj:author", "-en"),
        ("*Use \ufffc in the morning.", "use", "in:morning", ""),
    ],
)
def test_phrase(find, text, predicate, arguments, ending):
    _, phrase = find(text)
    assert " ".join(phrase.predicate) == predicate
    assert {f"{argument.slot}:{argument.noun}" for argument in phrase.arguments} == set(arguments.split())
    assert " ".join(phrase.ending) == ending


@pytest.mark.parametrize(
    "text",
    [
        "She *has left.",
        "It *is a cat.",
        "We *have to leave.",
        "It is *going to rain.",
        "He has *got a car.",
        "It failed *due to rain.",
        "They visited the *United Kingdom.",
        "It is a *long-term plan.",
        "*According to him, it works.",
        "It is her best-*known song.",
        "We read “*Mapping the Seabed” in class.",
        "Council Approves *New Budget",
        "Come as early as *possible.",
        "*Let us begin.",
    ],
)
def test_no_phrase(find, text):
    assert find(text)[1] is None


@pytest.mark.parametrize("text", ["", " ", " a\t b ", "\ufffc\ufffc's ran \ud800", "n't", "😀 made", "a-b-"])
def test_odd_text_keeps_its_offsets(english, text):
    (sentence,) = english.analyse([text])
    assert sentence.text == text
    assert all(text[token.start : token.end] == token.text for token in sentence.tokens)
    for reading in [sentence, *english.readings(text)]:
        for phrase in english.phrases(reading):
            english.matches(reading, phrase)
            english.apply_patterns(reading, phrase)


@pytest.mark.parametrize(
    ("words", "lemmas"),
    [
        ("carry _ out", ("carry", "out")),
        ("Organise", ("organize",)),
        ("companies", ("company",)),
        ("found", ("found",)),
    ],
)
def test_lemmas(english, words, lemmas):
    assert english.lemmas(words) == lemmas
