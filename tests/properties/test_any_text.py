"""On any text nothing raises, offsets are right, and edits stay in their place."""

import re
from itertools import pairwise

from hypothesis import given
from hypothesis import strategies as st

from paraphraser_gui.errors import ParaphraserError
from paraphraser_gui.knowledge.profile import Profile
from paraphraser_gui.learning import versions
from paraphraser_gui.learning.alignment import align
from paraphraser_gui.learning.own_texts import keep_rules, learn_text
from paraphraser_gui.text.passages import passages
from paraphraser_gui.text.suggestions import TONES

from .strategies import edited, marked_up, phrases, seeded, texts

LANGS = st.sampled_from(["auto", "auto", "auto", "ja", "en"])
LINE_BREAK = re.compile("\r\n|[\r\n\u2028\u2029]")


def assert_sound(text, findings, markdown):
    extents = [passage.extent for passage in passages(text, markdown=markdown)]
    for finding in findings:
        assert finding.text == text[finding.start : finding.end] != ""
        ((first, last),) = [(a, b) for a, b in extents if a <= finding.start and finding.end <= b]
        for suggestion in finding.suggestions:
            original = text[suggestion.start : suggestion.end]
            # A line break may move past the space beside the sentence.
            assert max(first - 1, 0) <= suggestion.start <= suggestion.end <= last + 1
            assert suggestion.replacement != original
            assert LINE_BREAK.findall(suggestion.replacement) == LINE_BREAK.findall(original)
            assert suggestion.replacement.count("\ufffc") <= original.count("\ufffc")
            assert 0 <= suggestion.score <= 1


@seeded(200)
@given(texts, st.booleans())
def test_sentences_are_in_order_and_apart(text, markdown):
    edges = [0, *(edge for passage in passages(text, markdown=markdown) for edge in passage.extent), len(text)]
    assert edges == sorted(edges)


@seeded(80)
@given(texts, LANGS, st.sampled_from(TONES), st.booleans())
def test_suggest_and_check(engine, text, lang, tone, markdown):
    options = {"lang": lang, "tone": tone, "markdown": markdown, "all": True}
    assert_sound(text, engine.suggest(text, **options), markdown)
    assert_sound(text, engine.review(text, quoted=markdown, **options).remarks, markdown)


@seeded(60)
@given(marked_up())
def test_no_edit_touches_markup(engine, document):
    text, markup = document
    for finding in (*engine.suggest(text, all=True, markdown=True), *engine.check(text, all=True, markdown=True)):
        for suggestion in finding.suggestions:
            assert markup.isdisjoint(range(suggestion.start, suggestion.end))


@seeded(40)
@given(texts, st.integers(0, 60))
def test_a_word(engine, text, offset):
    word = engine.suggest_word(text, min(offset, len(text)))
    assert_sound(text, [word] if word else [], markdown=False)


@seeded(80)
@given(phrases, LANGS)
def test_lookup(engine, phrase, lang):
    finding = engine.lookup(phrase, lang=lang, all=True)
    assert finding.text == phrase
    assert all(0 <= each.start <= each.end <= len(phrase) for each in finding.suggestions)


@seeded(60)
@given(phrases, st.lists(phrases, min_size=1, max_size=3), LANGS)
def test_rank(engine, phrase, candidates, lang):
    try:
        ranked = engine.rank(phrase, candidates, lang=lang).suggestions
    except ParaphraserError as error:
        assert "cannot be empty" in str(error)
    else:
        assert sorted(each.replacement for each in ranked) == sorted(candidates)
        assert all(better.score >= worse.score for better, worse in pairwise(ranked))


@seeded(30)
@given(texts, st.data())
def test_align_and_learn(engine, draft, data):
    other = data.draw(edited(st.just(draft.replace("行った", "実施した").replace("show", "display"))))
    pairs = align(draft, other)
    for text, spans in (draft, [pair.a for pair in pairs]), (other, [pair.b for pair in pairs]):
        edges = [0, *(edge for span in spans for edge in span), len(text)]
        assert edges == sorted(edges)
    profile = Profile()
    try:
        learn_text(profile, draft, "draft", engine.toolkit)
        lesson = versions.learn_pair(draft, other, "pair", toolkit_for=engine.toolkit)
        keep_rules(profile, draft, other, "pair", lesson.rules, evidence=True)
    except ParaphraserError as error:
        assert re.search("no prose|too few of their sentences", str(error))
