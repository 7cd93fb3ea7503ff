import subprocess
import sys

import pytest
from PySide6.QtWidgets import QFileDialog

from paraphraser_gui.documents.document import Document
from paraphraser_gui.errors import ParaphraserError
from paraphraser_gui.ui.app import run

CRASH = """
import os, time
from PySide6.QtWidgets import QApplication
from paraphraser_gui.documents import drafts
from paraphraser_gui.documents.document import Document
from paraphraser_gui.engine.worker import Worker
from paraphraser_gui.ui.app import Editor
application = QApplication([])
editor = Editor(application, Worker(len))
editor.show(Document()).page.insertPlainText("only copy")
while not list(drafts.folder().glob("*.json")):
    application.processEvents()
    time.sleep(0.01)
os._exit(1)
"""


def drafts_in(home):
    return list(home.glob("recovery/*.json"))


@pytest.mark.parametrize(
    ("data", "described"),
    [
        ("10\u00a0kg\u2028a\0b\u00ad\ufffc\n".encode(), "UTF-8 · LF"),
        ("\ufeffa\r\nb\rc\nd\u2029e\ufdd0f\r\n".encode(), "UTF-8 BOM · CRLF + CR + LF"),
        ("\ufeff😀\r\n".encode("utf_16_be"), "UTF-16 BE BOM · CRLF"),
        ("今日は朝から雨が降っている。\r\n".encode("cp932"), "Shift_JIS (CP932) · CRLF"),
    ],
)
def test_only_the_edit_changes_the_file(open_text, press, data, described):
    window = open_text(data)
    assert (window.windowTitle(), window.page.caret()) == ("a.txt[*] — Paraphraser", 0)
    assert window.status.format.text() == described
    press(window, "Ctrl+End", "X", "Ctrl+S")
    document = window.filing.document
    assert document.path.read_bytes() == data + "x".encode(document.content.encoding)
    assert not window.isWindowModified()


@pytest.mark.parametrize(("button", "encoding", "verb"), [("Save as UTF-8", "utf-8", "𠮟"), ("Cancel", "cp932", "走")])
def test_utf8_is_offered_for_a_character_that_the_encoding_lacks(open_text, press, answer, button, encoding, verb):
    window = open_text("子どもが公園で走った。".encode("cp932"))
    answer(button)
    press(window, "F8", "Alt+Return", "2", "Ctrl+S")
    assert window.filing.document.path.read_bytes() == f"子どもが公園で{verb}った。".encode(encoding)


@pytest.mark.parametrize(("button", "closed", "saved"), [("Save", 1, "xa"), ("Discard", 1, "a"), ("Cancel", 0, "a")])
def test_closing_asks_first(open_text, press, answer, tmp_path, button, closed, saved):
    window = open_text("a")
    answer(button)
    press(window, "X")
    assert window.close() == closed
    assert (tmp_path / "a.txt").read_text() == saved


@pytest.mark.parametrize(("button", "saved"), [("Overwrite", "xa"), ("Cancel", "theirs")])
def test_a_change_by_another_program_is_noticed(open_text, press, answer, tmp_path, button, saved):
    window = open_text("a")
    (tmp_path / "a.txt").write_text("theirs")
    window.filing.check_disk()
    assert window.file_notice.label.text() == "Another program has changed a.txt."
    answer(button)
    press(window, "X", "Ctrl+S")
    assert (tmp_path / "a.txt").read_text() == saved


def test_a_failed_save_is_told_and_the_text_stays_unsaved(editor, answer, monkeypatch, tmp_path):
    window = editor.show(Document())
    window.page.insertPlainText("new")
    told = answer("OK")
    for name, saved in ("missing/b.md", False), ("b.md", True):
        monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *_, name=name: (str(tmp_path / name), ""))
        assert window.filing.save() is saved
        assert window.isWindowModified() is not saved
    assert told[0].startswith("cannot save")
    assert window.analysis.markdown


def test_reopen_with_encoding(open_text):
    window = open_text("é😀".encode())
    assert window.status.characters.text() == "2 characters"
    window.filing.reopen("cp1252")
    assert window.page.text() == "Ã©ðŸ˜€"


def test_each_file_has_one_window(editor, open_text):
    first, second = open_text("a"), open_text("b", "b.txt")
    assert editor.show(Document.open(first.filing.document.path)) is first
    assert editor.windows == [first, second]


def test_untitled_text_survives_a_crash(editor, answer, home):
    subprocess.run([sys.executable, "-c", CRASH], timeout=60)
    editor.start([])
    (window,) = editor.windows
    assert (window.page.text(), window.isWindowModified()) == ("only copy", True)
    answer("Discard")
    window.close()
    assert drafts_in(home) == []


def test_a_running_editor_keeps_its_draft(editor, start_editor, open_text, press, qtbot, home):
    window = open_text("a\r\n")
    document = window.filing.document
    press(window, "X")
    qtbot.waitUntil(lambda: bool(drafts_in(home)))
    second = start_editor()
    second.start([document])
    assert [window.page.text() for window in second.windows] == ["a\n"]

    editor.abandon()
    third = start_editor()
    third.start([document])
    (recovered,) = third.windows
    assert recovered.filing.save()
    assert document.path.read_bytes() == b"xa\r\n"


@pytest.mark.parametrize("content", ['{"format": 99}', "{", "[]"])
def test_an_unknown_draft_is_left_alone_and_the_sample_opens(editor, home, content):
    (home / "recovery").mkdir(parents=True)
    (home / "recovery/a.json").write_text(content)
    editor.start([])
    assert editor.windows[0].page.text().startswith("The Harbour Library")
    assert editor.windows[0].close()
    assert drafts_in(home) == [home / "recovery/a.json"]


def test_a_missing_file_stops_the_start(tmp_path):
    with pytest.raises(ParaphraserError, match="cannot read"):
        run([tmp_path / "missing.txt"])
