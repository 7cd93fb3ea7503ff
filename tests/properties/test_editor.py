"""The real window, worker and engine."""

from contextlib import closing
from itertools import count

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st
from PySide6.QtCore import QEvent

from paraphraser_gui.documents.document import Document
from paraphraser_gui.engine.worker import Worker
from paraphraser_gui.ui.marks import Excerpt
from paraphraser_gui.ui.window import Window

from .strategies import noise, seeded, sentences, texts

_numbers = count()


def encodable(text):
    return text.encode(errors="replace").decode()


documents = st.builds(lambda first, rest: encodable(first + rest), sentences, texts)
suffixes = st.sampled_from([".txt", ".md"])


@pytest.fixture(scope="module")
def worker(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("PARAPHRASER_HOME", str(tmp_path_factory.mktemp("home")))
        with closing(Worker()) as worker:
            yield worker


@pytest.fixture
def editor(qapp, worker, home):
    editor = Window(qapp, worker)
    editor.start([])
    yield editor
    editor.stop()
    editor.hide()
    editor.deleteLater()
    qapp.sendPostedEvents(None, QEvent.Type.DeferredDelete)


@pytest.fixture
def open_text(editor, tmp_path):
    def open_text(text, suffix):
        path = tmp_path / f"{next(_numbers)}{suffix}"
        path.write_bytes(text.encode("utf-8-sig"))
        assume(sum(character < " " and character not in "\t\r\n" for character in text) < 3)  # or it is binary
        editor.tabs.open([path])
        return editor.tab, path

    return open_text


@pytest.fixture
def marks(qtbot):
    def marks(tab):
        tab.page.move_caret(0)
        tab.analysis.refresh()
        qtbot.waitUntil(lambda: tab.analysis.is_fresh(0), timeout=60_000)
        return tab.analysis.marks

    return marks


@seeded(12)
@given(documents, suffixes, st.integers(0, 20), st.integers(0, 8))
def test_accepting_changes_one_span_and_undo_restores_the_bytes(open_text, marks, text, suffix, place, rank):
    tab, path = open_text(text, suffix)
    assume(found := marks(tab))
    data, shown, mark = path.read_bytes(), tab.page.text(), found[place % len(found)]
    offer = mark.offers[rank % len(mark.offers)]
    tab.assistant.go_to(mark)
    tab.assistant.accept(offer)
    assert tab.page.text() == offer.suggestion.apply(shown) != shown
    tab.page.undo()
    assert tab.filing.save()
    assert path.read_bytes() == data


@seeded(12)
@given(documents, suffixes, st.lists(st.tuples(st.floats(0, 1), st.integers(0, 4), noise | sentences), max_size=4))
def test_marks_after_edits_are_those_of_a_text_just_opened(open_text, marks, text, suffix, edits):
    tab, _ = open_text(text, suffix)
    marks(tab)
    for place, length, typed in edits:
        excerpt = Excerpt(tab.page.text())
        start = int(place * len(excerpt.text))
        span = excerpt.position(start), excerpt.position(min(start + length, len(excerpt.text)))
        tab.page.replace_all([span], encodable(typed))
        assert all(tab.page.text_between(mark.start, mark.end) == mark.text for mark in tab.analysis.marks)
    after = marks(tab)
    assert tab.filing.save()
    assert after == marks(open_text(Document.open(tab.filing.document.path).content.text, suffix)[0])
