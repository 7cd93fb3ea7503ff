import sys

import pytest
from PySide6.QtCore import QMimeData, QPoint, QPointF, Qt, QUrl
from PySide6.QtGui import QAction, QDragEnterEvent, QDropEvent, QTextDocumentFragment
from PySide6.QtWidgets import QAbstractButton, QApplication, QLabel, QLineEdit, QListWidget, QMenu, QPlainTextEdit

from paraphraser_gui.documents.document import Document
from paraphraser_gui.ui import theme


def names(window):
    return [tab.filing.name for tab in window.tabs.all()]


def test_each_file_has_one_tab_and_keys_go_to_the_one_in_front(editor, open_text, press):
    first, second = open_text("ran"), open_text("quick", "b.txt")
    editor.tabs.open([first.filing.document.path])
    assert (editor.tabs.all(), editor.windowTitle()) == ([first, second], "a.txt[*] — Paraphraser")
    assert editor.panel.heading.text() == "ran"
    press(first, "Ctrl+Tab")
    assert (editor.windowTitle(), editor.panel.heading.text()) == ("b.txt[*] — Paraphraser", "quick")
    press(second, "F8", "Alt+Return", "1")
    assert editor.tabs.tabText(1) == "b.txt •"
    press(second, "Ctrl+S", "Ctrl+W")
    assert (names(editor), first.filing.document.path.with_name("b.txt").read_text()) == (["a.txt"], "fast")
    press(first, "Ctrl+W")
    assert not editor.isVisible()


def test_open_files_come_back_with_their_carets_behind_the_named_ones(editor, start_editor, open_text, tmp_path):
    for name in "a.txt", "gone.txt", "b.txt", "c.txt":
        open_text("line\n" * 500, name, analysed=False).page.move_caret(2000)
    editor.tabs.setCurrentIndex(2)
    assert editor.close()
    (tmp_path / "gone.txt").unlink()

    second = start_editor()
    second.start([])
    assert (names(second), second.tab.filing.name) == (["a.txt", "b.txt", "c.txt"], "b.txt")
    assert [tab.page.caret() for tab in second.tabs.all()] == [2000] * 3
    assert second.tab.page.visible_range()[0] < 2000 < second.tab.page.visible_range()[1]
    assert second.close()

    third = start_editor()
    third.start([Document.open(tmp_path / "c.txt")])
    assert (third.tab.filing.name, [tab.page.caret() for tab in third.tabs.all()]) == ("c.txt", [2000, 2000, 0])
    assert third.settings.recent_files()[0] == tmp_path / "c.txt"


def test_cancelling_a_quit_keeps_every_draft(editor, open_text, press, monkeypatch, qtbot, home):
    for name in "a.txt", "b.txt":
        press(open_text("a", name), "X")
    answers = iter([False, None])
    monkeypatch.setattr("paraphraser_gui.ui.dialogs.Dialogs.save_changes", lambda *_: next(answers))
    assert not editor.close()
    editor.stop()
    assert len(list(home.glob("recovery/*.json"))) == 2


def test_a_file_dropped_on_the_page_opens_in_place_of_the_sample(editor, tmp_path):
    editor.start([])
    (tmp_path / "章.md").write_text("text")
    data = QMimeData()
    data.setUrls([QUrl.fromLocalFile(tmp_path / "章.md")])
    point = editor.tab.page.viewport().mapTo(editor, QPoint(20, 20))
    details = Qt.DropAction.CopyAction, data, Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier
    QApplication.sendEvent(editor.windowHandle(), QDragEnterEvent(QPointF(point), *details))
    QApplication.sendEvent(editor.windowHandle(), QDropEvent(QPointF(point), *details))
    assert (names(editor), editor.tab.page.text()) == (["章.md"], "text")


@pytest.mark.skipif(sys.platform == "win32", reason="no such file names")
def test_markup_in_a_name_or_heading_shows_as_text(editor, open_text, press, monkeypatch):
    name = "<b>R&D [*].md"
    tab = open_text("# <i>Q&amp;A", name)
    press(tab, "X", "Backspace", "Ctrl+Shift+O")
    editor.menus.recent.aboutToShow.emit()
    heading = editor.outline.list.item(0)
    assert editor.windowHandle().title() == f"{name}* — Paraphraser"
    assert editor.tabs.tabText(0) == "<b>R&&D [*].md •"
    assert editor.menus.recent.actions()[0].text().startswith("&1  <b>R&&D [*].md")
    assert QTextDocumentFragment.fromHtml(editor.tabs.tabToolTip(0)).toPlainText().endswith(name)
    assert QTextDocumentFragment.fromHtml(heading.toolTip()).toPlainText() == heading.text() == "<i>Q&amp;A"
    boxes = []
    monkeypatch.setattr("PySide6.QtWidgets.QMessageBox.exec", lambda box: boxes.append((box.textFormat(), box.text())))
    assert not editor.close()
    assert boxes == [(Qt.TextFormat.PlainText, f"Save the changes to {name}?")]
    tab.filing.document.path.unlink()
    tab.filing.check_disk()
    assert all(
        label.textFormat() == Qt.TextFormat.PlainText for label in editor.findChildren(QLabel) if name in label.text()
    )


def test_the_outline_follows_edits_and_moves_the_caret(editor, open_text, press, qtbot):
    tab = open_text("# One\n\ntext\n\n## 😀二\n", "a.md")
    press(tab, "Ctrl+Shift+O", "Down", "Return")
    assert (tab.page.hasFocus(), tab.page.textCursor().blockNumber()) == (True, 4)
    tab.page.insertPlainText("# New\n")
    rows = editor.outline.list
    qtbot.waitUntil(lambda: [rows.item(row).text().strip() for row in range(rows.count())] == ["One", "New", "😀二"])


def test_counts_of_the_text_and_of_the_selection(editor, open_text, qtbot):
    tab = open_text("one two\n走った\n" * 3000)
    qtbot.waitUntil(lambda: editor.status.counts.text() == "15,000 words · 30,000 characters")
    tab.page.insertPlainText("a ")
    tab.page.move_caret(5, anchor=0)
    qtbot.waitUntil(lambda: editor.status.counts.text() == "2 of 15,001 words · 5 of 30,002 characters")
    tab.page.move_caret(2, anchor=tab.page.length())
    qtbot.waitUntil(lambda: editor.status.counts.text() == "15,000 of 15,001 words · 30,000 of 30,002 characters")


def test_settings_reach_every_tab_and_the_next_start(editor, start_editor, open_text, press):
    first, second = open_text("a"), open_text("b", "b.txt")
    press(second, "Ctrl+=", "Ctrl+=", "F9")
    for name, value in ("typeface", "mono"), ("line_spacing", "tight"), ("appearance", "dark"):
        editor.settings.set(name, value)
    font = first.page.font()
    editor.close()
    later = start_editor()
    later.start([])
    assert (font.pointSize(), font.families()[0], first.page.line_spacing) == (15, "Menlo", 1.55)
    assert (later.tab.page.font(), later.tab.page.line_spacing) == (font, 1.55)
    assert later.side.isHidden()
    assert QApplication.palette().base() == theme.make_palette(dark=True).base()


def test_damaged_settings_read_as_the_defaults(start_editor, home):
    home.mkdir()
    (home / "editor.ini").write_bytes(b"[General]\ntype_size=x\ntone=a,b\nopen_files=[[1]]\ngeometry=7\n\xff[")
    editor = start_editor()
    editor.start([])
    assert (editor.tab.page.font().pointSize(), editor.status.tone.text()) == (theme.TYPE_SIZE, "Any Tone")


def test_every_control_has_a_name_and_no_key_has_two_commands(editor, open_text, press):
    press(open_text("ran", "a.md"), "Ctrl+H", "Ctrl+Shift+O")
    for kind in QLineEdit, QListWidget, QPlainTextEdit:
        assert all(widget.accessibleName() for widget in editor.findChildren(kind))
    buttons = (button for button in editor.findChildren(QAbstractButton) if button.isVisible())
    assert all(button.accessibleName() or button.text()[0].isalpha() for button in buttons)
    keys = [key.toString() for action in editor.findChildren(QAction) for key in action.shortcuts()]
    assert [key for key in keys if keys.count(key) > 1] == []
    for menu in editor.findChildren(QMenu):
        mnemonics = [action.text().partition("&")[2][:1].lower() for action in menu.actions() if "&" in action.text()]
        assert len(mnemonics) == len(set(mnemonics)), menu.title()


def test_f6_visits_each_part(editor, open_text, press):
    tab = open_text("ran")
    tab.file_notice.say("Changed.", "Reload")
    press(tab, "Ctrl+F")
    visited = []
    for _ in range(4):
        press(tab, "F6")
        visited.append(editor.focusWidget())
    assert visited == [editor.panel.offers.why, tab.page, tab.file_notice.button, tab.finder.query]


def test_a_japanese_text_is_counted_in_characters_alone(open_text, editor, qtbot):
    open_text("町は調査を行った。", analysed=False)
    qtbot.waitUntil(lambda: editor.status.counts.text() == "9 characters")
