"""What an unlucky author might run into."""

import os
import random
import shutil
import socket
import sys
from contextlib import contextmanager
from pathlib import Path

import pytest
from PySide6.QtCore import QMimeData, Qt
from PySide6.QtGui import QInputMethodEvent, QSessionManager
from PySide6.QtWidgets import QApplication, QMessageBox

from paraphraser_gui.documents import drafts
from paraphraser_gui.documents.document import Document
from paraphraser_gui.documents.kinds import open_document
from paraphraser_gui.documents.text_file import TextFile
from paraphraser_gui.documents.word import document as word_document

WORD_FILE = Path(__file__).parents[1] / "documents/word/libreoffice-en.docx"
needs_limits = pytest.mark.skipif(sys.platform == "win32", reason="needs a limit on file size")


@contextmanager
def full_disk():
    import resource

    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (0, limits[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)


def kept_texts():
    return [drafts.read(path).content.text for path in sorted(drafts.folder().glob("*.json"))]


@pytest.fixture
def draft(home):
    path = drafts.folder() / "a.json"
    drafts.write(path, Document(TextFile("only copy")))
    return path


@pytest.mark.parametrize(
    "lock",
    ["", "\0\0\0\0", "4242\npython\na-former-host-name\n", f"{os.getpid()}\n{{program}}\n{socket.gethostname()}\n"],
    ids=["empty", "zeroed by a power cut", "renamed computer", "process number used again"],
)
def test_no_lock_of_a_dead_editor_hides_its_draft(editor, draft, lock):
    draft.with_suffix(".lock").write_text(lock.format(program=Path(sys.executable).resolve().name))
    editor.start([])
    assert editor.tab.page.text() == "only copy"


@needs_limits
def test_a_draft_comes_back_on_a_full_disk(editor, draft, answer):
    with full_disk():
        editor.start([])
    assert editor.tab.page.text() == "only copy"
    answer("Discard")
    assert (editor.close(), kept_texts()) == (True, [])


@needs_limits
def test_a_draft_that_failed_is_told_of_after_each_save_and_tried_again_at_the_end(editor, open_text, press, qtbot):
    tab = open_text("a")
    for key in "X", "Y":
        press(tab, "Ctrl+S")
        with full_disk():
            press(tab, key)
            qtbot.waitUntil(lambda: tab.file_notice.isVisible() and "a crash" in tab.file_notice.label.text())
    editor.stop()
    assert kept_texts() == ["xya"]


def test_logging_out_keeps_the_last_key(editor, open_text, press, qapp):
    press(open_text("a"), "X")
    qapp.commitDataRequest.emit(qapp.findChild(QSessionManager))
    assert kept_texts() == ["xa"]
    press(editor.tab, "Y")  # the logout was called off
    editor.stop()
    assert kept_texts() == ["xya"]


def test_undo_does_not_make_the_text_of_a_deleted_file_look_saved(editor, open_text, press):
    tab = open_text("a")
    press(tab, "X")
    tab.filing.document.path.unlink()
    tab.filing.check_disk()
    press(tab, "Ctrl+Z")
    editor.stop()
    assert (tab.filing.is_modified, kept_texts()) == (True, ["a"])


@pytest.mark.parametrize("others", [0, 1])
def test_closing_asks_about_a_file_that_has_just_been_deleted(editor, open_text, answer, others):
    for _ in range(others):
        open_text("b", "b.txt")
    tab = open_text("a")
    tab.filing.document.path.unlink()
    answer("Save")
    editor.tabs.close_tab(tab)
    assert tab.filing.document.path.read_text() == "a"


@pytest.mark.parametrize("theirs", ["", "theirs", "\ufffe😀"])
def test_reloading_can_be_undone(open_text, press, theirs):
    tab = open_text("my\nbook")
    path = tab.filing.document.path
    path.write_bytes(theirs.encode())
    tab.filing.check_disk()
    tab.file_notice.button.click()
    assert (tab.page.text(), tab.mirror.lines, tab.filing.is_modified) == (theirs, [theirs], False)
    press(tab, "Ctrl+Z")
    assert (tab.page.text(), tab.filing.is_modified) == ("my\nbook", True)
    press(tab, "Ctrl+S")
    assert path.read_text() == "my\nbook"


def test_an_edit_that_lands_while_utf8_is_offered_is_saved(open_text, press, monkeypatch):
    tab = open_text("子どもが公園で走った。".encode("cp932"))
    tab.page.insertPlainText("😀")

    def agree(box):
        tab.page.insertPlainText("!")  # as does an alternative that was waiting for analysis
        box.defaultButton().click()

    monkeypatch.setattr(QMessageBox, "exec", agree)
    press(tab, "Ctrl+S")
    assert tab.filing.document.path.read_bytes().decode() == "😀!子どもが公園で走った。"


def test_a_word_file_whose_copy_can_have_no_name_says_so(editor, tmp_path, answer):
    editor.start([open_document(shutil.copy(WORD_FILE, tmp_path / f"{'a' * 245}.docx"))])
    editor.tab.page.insertPlainText("x")
    told = answer("OK")
    editor.tab.save()
    assert (told[0].startswith("cannot save"), editor.tab.filing.is_modified) == (True, True)


def test_a_change_made_while_a_word_file_is_put_together_is_not_overwritten(editor, tmp_path, answer, monkeypatch):
    copy, write = tmp_path / "a (edited).docx", word_document.write
    monkeypatch.setattr(word_document, "write", lambda *arguments: copy.write_text("theirs") and write(*arguments))
    editor.start([open_document(shutil.copy(WORD_FILE, tmp_path / "a.docx"))])
    editor.tab.page.insertPlainText("x")
    told = answer("OK")
    editor.tab.save()
    assert told[0].endswith("another program has just changed it")
    assert (copy.read_text(), editor.tab.filing.is_modified) == ("theirs", True)


def test_a_word_draft_torn_before_its_pins_can_be_saved(editor, start_editor, tmp_path):
    editor.start([open_document(shutil.copy(WORD_FILE, tmp_path / "a.docx"))])
    for words in "one ", "😀\ntwo ":
        editor.tab.page.insertPlainText(words)
        editor.tabs.secure()
    editor.stop()
    (draft,) = drafts.folder().glob("*.json")
    draft.write_bytes(draft.read_bytes().rpartition(b'ins"')[0])
    second = start_editor()
    second.start([])
    assert second.tab.filing.save()
    assert open_document(tmp_path / "a (edited).docx").content.text == editor.tab.page.text()


@pytest.mark.parametrize(
    "settings",
    [
        b"\0\xff\xfe[[[=",
        b'[General]\nopen_files="[[\\"a\\", 1e999, true]]"\n',
        b'[General]\nopen_files="[[\\"a\\\\u0000\\", 1, true]]"\n',
        b"[General]\ngeometry=@ByteArray(\\x1\\xd9)\ntypeface=@Variant(\\0\\0\\0\\x7f)\nside_width=@Rect(1 2)\n",
    ],
)
def test_damaged_settings_do_not_stand_in_the_way_of_recovery(start_editor, draft, home, settings):
    (home / "editor.ini").write_bytes(settings)
    editor = start_editor()
    editor.start([])
    assert editor.tab.page.text() == "only copy"


@pytest.mark.parametrize("kind", ["text", "word"])
@pytest.mark.parametrize("seed", range(2))
def test_after_any_edits_the_draft_or_the_file_holds_the_text(editor, tmp_path, qtbot, answer, kind, seed):
    chance, path = random.Random(seed), tmp_path / "a.txt"
    path.write_bytes("a😀b\r\n\r\nあ a\nlast a".encode())
    editor.start([open_document(path if kind == "text" else shutil.copy(WORD_FILE, tmp_path / "a.docx"))])
    tab, page = editor.tab, editor.tab.page
    answer("Cancel")

    def piece():
        return "".join(
            chance.choices(["a", "😀", "\n", "\r\n", "\u00a0", "\u2028", "あ", "\ufeff"], k=chance.randrange(4))
        )

    def paste():
        data = QMimeData()
        data.setText(piece())
        page.insertFromMimeData(data)

    def compose(committed):
        event = QInputMethodEvent("" if committed else "か", [])
        event.setCommitString(piece() * committed)
        QApplication.sendEvent(page, event)

    def select():
        page.move_caret(chance.randint(0, page.length()))
        for _ in range(chance.randrange(4)):
            qtbot.keyClick(page, Qt.Key.Key_Right, Qt.KeyboardModifier.ShiftModifier)

    def replace_all():
        tab.find_text(replacing=True)
        tab.finder.query.setText(chance.choice("a😀あ"))
        tab.finder.replacement.setText(chance.choice(["", "😀", "aa"]))
        tab.finder.replace_all()

    keys = [Qt.Key.Key_A, Qt.Key.Key_Return, Qt.Key.Key_Backspace, Qt.Key.Key_Delete]
    steps = [paste, select, select, replace_all, page.undo, page.undo, page.redo, page.cut, tab.save]
    steps += [lambda: qtbot.keyClick(page, chance.choice(keys)), lambda: (compose(False), compose(True))]
    for _ in range(30):
        for step in chance.choices(steps, k=3):
            step()
        editor.tabs.secure()
        copies = kept_texts() or [open_document(tab.filing.document.path).content.text]
        # A U+FEFF at the start of a file is read back as its BOM.
        assert [copy.replace("\r\n", "\n").lstrip("\ufeff") for copy in copies] == [page.text().lstrip("\ufeff")]
