import sys

import pytest
from PySide6.QtWidgets import QFileDialog

from paraphraser_gui.documents.document import Document
from paraphraser_gui.errors import ParaphraserError
from paraphraser_gui.ui.app import run


def drafts_in(home):
    return list(home.glob("recovery/*.json"))


@pytest.mark.parametrize(
    ("data", "described"),
    [
        ("10\u00a0kg\u2028a\0b\u00ad\ufffc\n".encode(), "UTF-8 · LF"),
        ("\ufeffa\r\nb\rc\nd\u2029e\ufdd0f\r\n".encode(), "UTF-8 BOM · CRLF + CR + LF"),
        ("\ufeff\ufeffa\n".encode(), "UTF-8 BOM · LF"),
        ("\ufffea\n".encode(), "UTF-8 · LF"),
        ("\ufeff😀\r\n".encode("utf_16_be"), "UTF-16 BE BOM · CRLF"),
        ("今日は朝から雨が降っている。\r\n".encode("cp932"), "Shift_JIS (CP932) · CRLF"),
    ],
)
def test_only_the_edit_changes_the_file(open_text, press, data, described):
    tab = open_text(data)
    assert (tab.window().windowTitle(), tab.page.caret()) == ("a.txt[*] — Paraphraser", 0)
    assert tab.window().status.format.text() == described
    press(tab, "Ctrl+End", "X", "Ctrl+S")
    document = tab.filing.document
    assert document.path.read_bytes() == data + "x".encode(document.content.encoding)
    assert not tab.window().isWindowModified()


@pytest.mark.parametrize(("button", "encoding", "verb"), [("Save as UTF-8", "utf-8", "𠮟"), ("Cancel", "cp932", "走")])
def test_utf8_is_offered_for_a_character_that_the_encoding_lacks(open_text, press, answer, button, encoding, verb):
    tab = open_text("子どもが公園で走った。".encode("cp932"))
    answer(button)
    press(tab, "F8", "Alt+Return", "2", "Ctrl+S")
    assert tab.filing.document.path.read_bytes() == f"子どもが公園で{verb}った。".encode(encoding)


@pytest.mark.parametrize(("button", "closed", "saved"), [("Save", 1, "xa"), ("Discard", 1, "a"), ("Cancel", 0, "a")])
def test_closing_asks_first(open_text, press, answer, tmp_path, button, closed, saved):
    tab = open_text("a")
    answer(button)
    press(tab, "X")
    assert tab.window().close() == closed
    assert (tmp_path / "a.txt").read_text() == saved


@pytest.mark.parametrize(("button", "saved"), [("Overwrite", "xa"), ("Cancel", "theirs")])
def test_a_change_by_another_program_is_noticed(open_text, press, answer, tmp_path, button, saved):
    tab = open_text("a")
    (tmp_path / "a.txt").write_text("theirs")
    tab.filing.check_disk()
    assert tab.file_notice.label.text() == "Another program has changed a.txt."
    answer(button)
    press(tab, "X", "Ctrl+S")
    assert (tmp_path / "a.txt").read_text() == saved


def test_a_failed_save_is_told_and_the_text_stays_unsaved(editor, answer, monkeypatch, tmp_path):
    editor.start([Document()])
    tab = editor.tab
    tab.page.insertPlainText("new")
    told = answer("OK")
    for name, saved in ("missing/b.md", False), ("b.md", True):
        monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *_, name=name: (str(tmp_path / name), ""))
        assert tab.filing.save() is saved
        assert tab.window().isWindowModified() is not saved
    assert told[0].startswith("cannot save")
    assert tab.analysis.markdown


@pytest.mark.parametrize(("button", "kept"), [("Replace", "a"), ("Cancel", "theirs")])
def test_save_as_asks_before_replacing_a_file(open_text, answer, monkeypatch, tmp_path, button, kept):
    (tmp_path / "b.txt").write_text("theirs")
    chosen = iter([str(tmp_path / "b.txt"), ""])
    monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *_: (next(chosen), ""))
    asked = answer(button)
    open_text("a").filing.save_as()
    assert (asked, (tmp_path / "b.txt").read_text()) == (["b.txt already exists. Replace it?"], kept)


def test_edits_that_reopening_discards_come_back_with_undo(open_text, press, answer):
    tab = open_text("ran", analysed=False)
    press(tab, "X")
    mine = tab.page.text()
    answer("Discard")
    tab.filing.reopen("cp1252")
    assert tab.page.text() == "ran"
    press(tab, "Ctrl+Z")
    assert (tab.page.text(), tab.filing.is_modified) == (mine, True)


def test_reopen_with_encoding(open_text):
    tab = open_text("é😀".encode())
    assert tab.window().status.counts.text() == "1 word · 2 characters"
    tab.filing.reopen("cp1252")
    assert tab.page.text() == "Ã©ðŸ˜€"


def test_a_running_editor_keeps_its_draft(editor, start_editor, open_text, press, qtbot, home):
    tab = open_text("a\r\n")
    document = tab.filing.document
    press(tab, "X")
    qtbot.waitUntil(lambda: bool(drafts_in(home)))
    second = start_editor()
    second.start([document])
    assert [tab.page.text() for tab in second.tabs.all()] == ["a\n"]

    editor.stop()
    third = start_editor()
    third.start([document])
    (recovered,) = third.tabs.all()
    assert recovered.filing.save()
    assert document.path.read_bytes() == b"xa\r\n"


def test_untitled_text_comes_back_until_it_is_discarded(editor, start_editor, answer, home):
    editor.start([Document()])
    editor.tab.page.insertPlainText("only copy")
    editor.stop()
    second = start_editor()
    second.start([])
    assert (second.tab.page.text(), second.isWindowModified()) == ("only copy", True)
    answer("Discard")
    second.close()
    assert drafts_in(home) == []


def test_a_read_only_file_is_kept_and_the_reason_is_told(open_text, press, answer, monkeypatch):
    tab = open_text("a")
    tab.filing.document.path.chmod(0o444)
    monkeypatch.setattr("os.access", lambda *_: False)  # root may write anything
    told = answer("OK")
    press(tab, "X", "Ctrl+S")
    assert "read-only" in told[0]
    assert (tab.filing.document.path.read_text(), tab.filing.is_modified) == ("a", True)


@pytest.mark.skipif(sys.platform == "win32", reason="needs a limit on file size")
def test_a_full_disk_keeps_the_file_and_says_why(open_text, press, answer, qtbot):
    import resource

    tab = open_text("a" * 5000)
    told = answer("OK")
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (2000, limits[1]))
    try:
        press(tab, "X", "Ctrl+S")
        qtbot.waitUntil(lambda: "would not survive a crash" in tab.file_notice.label.text())
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
    assert told[0].endswith("File too large")
    assert (tab.filing.document.path.read_text(), tab.filing.is_modified) == ("a" * 5000, True)


@pytest.mark.parametrize("content", ['{"format": 99}', "{", "[]"])
def test_an_unknown_draft_is_left_alone_and_the_sample_opens(editor, home, content):
    (home / "recovery").mkdir(parents=True)
    (home / "recovery/a.json").write_text(content)
    editor.start([])
    assert editor.tab.page.text().startswith("A Library by the Sea")
    assert editor.close()
    assert drafts_in(home) == [home / "recovery/a.json"]


def test_a_missing_file_stops_the_start(tmp_path):
    with pytest.raises(ParaphraserError, match="cannot read"):
        run([tmp_path / "missing.txt"])
