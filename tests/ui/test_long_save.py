import shutil
import threading
from pathlib import Path

import pytest

from paraphraser_gui.documents import drafts
from paraphraser_gui.documents.kinds import open_document
from paraphraser_gui.documents.word import document
from paraphraser_gui.errors import ParaphraserError
from paraphraser_gui.ui import filing


@pytest.fixture
def saving(editor, tmp_path, press, qtbot, monkeypatch):
    """A tab whose first letter, x, is being saved. The save ends once the event is set."""
    allowed, write = threading.Event(), document.write_atomically
    monkeypatch.setattr(filing, "LONG", 0)
    monkeypatch.setattr(document, "write_atomically", lambda *arguments: allowed.wait(60) and write(*arguments))
    path = shutil.copy(Path(__file__).parents[1] / "documents/word/libreoffice-en.docx", tmp_path / "a.docx")
    editor.start([open_document(path)])
    qtbot.waitUntil(editor.tab.page.hasFocus)
    press(editor.tab, "X", "Ctrl+S")
    assert editor.tab.filing.is_saving
    yield editor.tab, allowed
    allowed.set()


def saved_text(tab):
    return open_document(tab.filing.document.path).content.text


@pytest.mark.parametrize(
    ("keys", "start", "modified"),
    [((), "x", False), (("Y",), "x", True), (("Ctrl+Z",), "x", True), (("Y", "Ctrl+S"), "xy", False)],
)
def test_typing_goes_on_during_a_save(saving, press, qtbot, keys, start, modified):
    tab, allowed = saving
    rest = tab.page.text()[1:]
    press(tab, *keys)
    allowed.set()
    qtbot.waitUntil(lambda: not tab.filing.is_saving, timeout=60_000)
    assert (tab.filing.name, saved_text(tab), tab.filing.is_modified) == ("a (edited).docx", start + rest, modified)
    tab.filing.abandon()
    kept = [drafts.read(path) for path in drafts.folder().glob("*.json")]
    assert [(each.path.name, each.content.text) for each in kept] == [("a (edited).docx", tab.page.text())] * modified


def test_closing_waits_for_the_save_and_asks_about_what_came_after(saving, editor, press, answer):
    tab, allowed = saving
    press(tab, "Y")
    asked = answer("Save")
    allowed.set()
    assert editor.close()
    assert (len(asked), saved_text(tab)[:2]) == (1, "xy")


def test_a_failure_is_reported_and_the_text_stays_unsaved(saving, answer, press, qtbot, monkeypatch):
    def refuse(*_):
        raise ParaphraserError("the disk is full")

    tab, allowed = saving
    allowed.set()
    qtbot.waitUntil(lambda: not tab.filing.is_saving, timeout=60_000)
    monkeypatch.setattr(document, "write_atomically", refuse)
    asked = answer("OK")
    press(tab, "Y", "Ctrl+S")
    qtbot.waitUntil(lambda: asked == ["the disk is full"], timeout=60_000)
    assert (tab.filing.is_modified, tab.filing.is_saving) == (True, False)


def test_undoing_what_was_saved_leaves_the_text_unsaved(saving, press, qtbot):
    tab, allowed = saving
    press(tab, "Y")
    allowed.set()
    qtbot.waitUntil(lambda: not tab.filing.is_saving, timeout=60_000)
    while tab.page.document().isUndoAvailable():
        tab.page.undo()
    assert (saved_text(tab), tab.filing.is_modified) == ("x" + tab.page.text(), True)
