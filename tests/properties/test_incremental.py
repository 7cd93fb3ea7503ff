"""Analysis of a range, or after other analyses, equals analysis from scratch."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from paraphraser_gui import Paraphraser
from paraphraser_gui.knowledge.pack import LANGUAGES
from paraphraser_gui.text import blocks
from paraphraser_gui.text.passages import passages

from .strategies import breaks, edited, joined, line_starts, marked_up, seeded, sentences, texts

long_texts = st.builds(
    str.__mul__, joined(st.one_of(texts, sentences, line_starts, breaks), max_size=4), st.integers(1, 30)
)
places = st.floats(0, 1)


def read(text, **options):
    return [(passage.extent, passage.text) for passage in passages(text, **options)]


def touching(found, start, end):
    return [(extent, text) for extent, text in found if extent[0] <= end and start <= extent[1]]


@seeded(60)
@given(long_texts, places, st.integers(0, 50), st.booleans())
def test_a_range_has_the_sentences_of_the_whole(text, place, length, markdown):
    within = (start := int(place * len(text))), start + length
    found, whole = read(text, markdown=markdown, within=within), read(text, markdown=markdown)
    assert touching(found, *within) == touching(whole, *within)


@seeded(40)
@given(marked_up(), st.integers(10, 40), st.booleans())
def test_cutting_a_text_changes_no_sentence(document, times, markdown):
    text = (document[0] + "\n\n") * times
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(blocks, "STEP", len(text) + 1)
        uncut = read(text, markdown=markdown)
    assert read(text, markdown=markdown) == uncut


@seeded(30)
@given(texts, st.data(), places, st.booleans())
def test_a_range_after_edits_has_the_findings_of_a_fresh_engine(engine, text, data, place, markdown):
    engine.suggest(text, markdown=markdown)
    text = data.draw(edited(st.just(text)))
    caret = int(place * len(text))
    fresh = Paraphraser([engine.toolkit(code) for code in LANGUAGES]).suggest(text, all=True, markdown=markdown)
    near = [extent for extent, _ in touching(read(text, markdown=markdown), caret, caret)]
    expected = [each for each in fresh if any(start <= each.start < end for start, end in near)]
    at_caret = [each for each in fresh if each.start <= caret <= each.end]
    assert list(engine.stream_at(text, (caret, caret), all=True, markdown=markdown)) == at_caret
    assert engine.suggest(text, all=True, markdown=markdown, within=(caret, caret)) == expected
    assert engine.suggest(text, all=True, markdown=markdown) == fresh
