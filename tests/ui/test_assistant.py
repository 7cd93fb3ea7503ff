from contextlib import closing

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QInputMethodEvent
from PySide6.QtWidgets import QApplication, QLabel, QScrollArea

from paraphraser_gui.documents.document import Document
from paraphraser_gui.documents.text_file import TextFile
from paraphraser_gui.engine.worker import Worker
from paraphraser_gui.ui.offer_row import Bar

FILLER = "Nothing here.\n" * 3000


def compose(tab, preedit="", commit=""):
    event = QInputMethodEvent(preedit, [])
    event.setCommitString(commit)
    QApplication.sendEvent(tab.page, event)


def spans(tab):
    return sorted((mark.start, mark.end) for mark in tab.analysis.marks)


@pytest.mark.parametrize("analysed", [True, False])
@pytest.mark.parametrize(
    ("text", "keys", "saved"),
    [
        ("She ran it.", "F8 Alt+Return 1", "She managed it."),
        ("ran and ran", "F8 Alt+Return 2", "led and ran"),
        ("ran and ran", "F8 Alt+Return 2 F8 Alt+Return 1", "led and managed"),
        ("𠮷田は😀と走った。", "F8 Alt+Return 1", "𠮷田は😀と駆けた。"),
        ("I made a quick plan.", "F8 Alt+Return 1", "I planned quickly."),
        ("I made a quick plan.", "F8 F8 Alt+Return Down Return", "I made a rapid plan."),
        ("quick", "Alt+Return Tab 3", "hasty"),
        ("quick", "Alt+Return 3", "quick"),
        ("ran", "Alt+Return Esc", "ran"),
        ("ran", "Alt+Return X 1", "x1ran"),
        ("sat", "Alt+Return 1", "perched"),
        ("door", "Alt+Return 1", "gate"),
        ("made a quick plan", "End Left Alt+Return 1", "planned quickly"),
        ("made a quick plan", "End Left Alt+Return Alt+Return 1", "made a quick scheme"),
        ("made a quick plan", "End Left Alt+Return Alt+Return Alt+Return 1", "planned quickly"),
        ("ran", "Alt+Return Alt+Return 2", "led"),
        ("調査を行う。走った。", "F8 Alt+Return 1 F8 Alt+Return 1", "調査を行う。駆けた。"),
        ("sat, ran", "F8 Alt+Return 2", "sat, led"),
        ("", "F8 Shift+F8 Alt+Return", ""),
        pytest.param(FILLER + "ran", "F8 Alt+Return 2", FILLER + "led", id="far below"),
        pytest.param("a ran\n" + FILLER + "ran.", "Shift+F8 Alt+Return 2", "a ran\n" + FILLER + "led.", id="wraps"),
    ],
)
def test_keys_mean_the_same_before_and_after_analysis(open_text, press, text, keys, saved, analysed):
    tab = open_text(text, analysed=analysed)
    press(tab, *keys.split(), "Ctrl+S")
    assert tab.filing.document.path.read_text(encoding="utf-8") == saved


def test_f8_visits_nested_phrases_and_the_caret_takes_the_smallest(open_text, press):
    tab = open_text("I made a quick plan and ran.")
    visited = []
    for key in ["F8"] * 4 + ["Shift+F8"] * 3:
        press(tab, key)
        visited.append(tab.window().panel.heading.text().split()[0])
    assert visited == ["made", "quick", "ran", "made", "ran", "quick", "made"]
    tab.page.move_caret(11)
    assert tab.window().panel.heading.text() == "quick"


def test_accepting_after_more_typing_is_one_undo_and_keeps_the_view(open_text, press, qtbot):
    tab = open_text(FILLER + "She ran it.\n" + FILLER)
    press(tab, "F8")
    qtbot.waitUntil(lambda: tab.analysis.is_fresh(tab.page.caret()))
    press(tab, "Home", "X", "Right", "Right", "Right", "Right")
    scroll = tab.page.verticalScrollBar().value()
    qtbot.waitUntil(tab.window().panel.offers.rows[0].isVisible)
    qtbot.mouseClick(tab.window().panel.offers.rows[0], Qt.MouseButton.LeftButton)
    assert tab.page.textCursor().block().text() == "xShe managed it."
    assert tab.page.verticalScrollBar().value() == scroll
    press(tab, "Y", "Ctrl+Z")
    assert tab.page.textCursor().block().text() == "xShe managed it."
    press(tab, "Ctrl+Z")
    assert tab.page.textCursor().block().text() == "xShe ran it."


def test_marks_move_with_edits_and_stale_answers_are_dropped(open_text, press, qtbot):
    tab = open_text("a ran, ran")
    replies = []
    tab.analysis.ask(0, 10, replies.append)
    press(tab, "X", "End", "S")
    assert spans(tab) == [(3, 6)]
    qtbot.waitUntil(lambda: tab.analysis.is_fresh(0))
    assert replies == []


def test_a_preedit_is_no_edit_and_the_underline_stays_on_its_word(open_text, press):
    tab = open_text("彼は走った。")
    (mark,) = tab.analysis.marks
    compose(tab, preedit="きのう")
    (composing,) = tab.page.rects((mark.start, mark.end))
    assert tab.analysis.is_fresh(0)
    assert not tab.window().isWindowModified()
    press(tab, "Alt+Return")
    assert not tab.popup.isVisible()
    compose(tab, commit="きのう")
    assert spans(tab) == [(5, 8)]
    assert list(tab.page.rects(*spans(tab))) == [composing]


def test_the_indent_after_a_hard_wrap_is_not_underlined(open_text):
    tab = open_text("gave\n  up")
    first, second = tab.page.rects(*spans(tab))
    assert second.left() > first.left()


def test_the_list_scrolls_only_if_the_window_is_too_small(open_text, press):
    tab = open_text("quick")
    press(tab, "Alt+Return")
    bar = tab.popup.findChild(QScrollArea).verticalScrollBar()
    assert not bar.isVisible()
    tab.window().resize(800, 160)
    press(tab, "Esc", "Alt+Return", "Tab")
    assert bar.isVisible()


def test_the_list_gives_way_to_the_input_method(open_text, press):
    tab = open_text("走った")
    press(tab, "Alt+Return")
    assert tab.popup.isVisible()
    compose(tab, preedit="１")
    assert not tab.popup.isVisible()
    compose(tab, commit="１")
    assert tab.page.text() == "１走った"


def test_the_panel_shows_scores_more_why_and_tone(open_text, qtbot):
    tab = open_text("quick")
    offers = tab.window().panel.offers
    assert [row.offer.after for row in offers.rows] == ["fast", "rapid"]
    assert [bar.value for bar in offers.rows[0].findChildren(Bar)] == [0.8, 0.5, None]
    offers.more.click()
    offers.why.click()
    assert offers.rows[2].findChild(QLabel, "why").text() == "quick: seen 3 times"
    tab.window().settings.set("tone", "formal")
    qtbot.waitUntil(lambda: offers.rows[0].offer.after == "FAST")


def test_a_row_keeps_nothing_of_the_alternative_that_it_showed_before(open_text, qtbot):
    tab = open_text("quick ran")
    offers = tab.window().panel.offers
    offers.more.click()
    offers.why.click()
    offers.why.click()
    qtbot.mousePress(row := offers.rows[0], Qt.MouseButton.LeftButton)
    tab.page.move_caret(7)
    qtbot.mouseRelease(row, Qt.MouseButton.LeftButton)
    assert tab.page.text() == "quick ran"
    shown = [label for label in offers.findChildren(QLabel) if label.isVisible()]
    assert [label.text() for label in shown if label.objectName() in ("digit", "why")] == ["1", "2"]
    assert [row.accessibleName() for row in offers.rows] == ["1 managed", "2 led"]


@pytest.mark.parametrize(
    "keys",
    [["Right"] * 6, ["F8", "F8"], ["X"], ["Del"] * 5, ["Down", "End", "S"], ["Return"], ["Alt+K"], ["X", "Ctrl+Z"]],
)
def test_repainting_only_what_changed_leaves_no_stale_mark(open_text, press, qtbot, keys):
    tab = open_text("ran gave\n  up\n\nquick and ran")
    page = tab.page
    page.setCursorWidth(0)
    for key in keys:
        press(tab, key)
        qtbot.wait(5)
    for _ in "before analysis", "after it":
        qtbot.wait(5)
        as_painted = tab.screen().grabWindow(tab.window().winId()).toImage()
        page.viewport().repaint()
        assert tab.screen().grabWindow(tab.window().winId()).toImage() == as_painted
        assert not as_painted.isNull()
        qtbot.waitUntil(lambda: tab.analysis.is_fresh(0))


def test_the_authors_text_is_never_markup(open_text):
    tab = open_text("<b>bold</b>")
    labels = [label for label in tab.window().findChildren(QLabel) if "<" in label.text()]
    (rich,) = (label for label in labels if label.textFormat() != Qt.TextFormat.PlainText)
    assert "i&gt;&amp;amp;" in rich.text()


def test_a_damaged_pack_is_one_line_and_editing_goes_on(open_text, press, qtbot):
    tab = open_text("DAMAGE ran", analysed=False)
    press(tab, "F8")
    assert tab.engine_notice.label.text() == "No suggestions: the pack is damaged"
    press(tab, "Del")
    qtbot.waitUntil(tab.engine_notice.isHidden)
    assert spans(tab) == [(6, 9)]


def test_a_long_text_is_analysed_only_where_it_is_seen(open_text):
    tab = open_text("She ran the shop.\n" * 60_000)
    assert 0 < len(tab.analysis.marks) < 100
    assert tab.page.document().findBlockByNumber(30_000).layout().lineCount() == 0


@pytest.mark.parametrize("text", ["The board made a decision.", "𠮷田は調査を行いませんでした。"])
def test_the_shipped_packs_answer(start_editor, press, qtbot, text):
    with closing(Worker()) as worker:
        window = start_editor(worker)
        window.start([Document(TextFile(text))])
        tab = window.tab
        qtbot.waitUntil(tab.window().isActiveWindow)
        press(tab, "F8", "Alt+Return")
        assert tab.engine_notice.label.text() == ""
        expected = tab.assistant.current.offers[0].suggestion.apply(text)
        press(tab, "1")
        assert tab.page.text() == expected != text
