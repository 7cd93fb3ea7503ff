from contextlib import closing

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication, QInputMethodEvent, QKeySequence, QTextDocumentFragment
from PySide6.QtWidgets import QLabel, QSystemTrayIcon

from paraphraser_gui.engine.worker import Worker
from paraphraser_gui.ui import theme
from paraphraser_gui.ui.analysis import Mailbox
from paraphraser_gui.ui.lookup_instance import Request
from paraphraser_gui.ui.lookup_query import MAX_LENGTH, look_up
from paraphraser_gui.ui.lookup_tray import Tray
from paraphraser_gui.ui.lookup_window import LookupWindow
from paraphraser_gui.ui.settings import Settings

UNTOUCHED = "調査を行う"


@pytest.fixture(scope="module")
def real_worker(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("PARAPHRASER_HOME", str(tmp_path_factory.mktemp("home")))
        worker = Worker(look_up)
    with closing(worker):
        yield worker


@pytest.fixture
def clipboard(qapp):
    QGuiApplication.clipboard().setText(UNTOUCHED)
    yield QGuiApplication.clipboard()
    QGuiApplication.clipboard().clear()


@pytest.fixture
def window(qtbot, real_worker, clipboard):
    window = LookupWindow(Mailbox(real_worker))
    qtbot.addWidget(window, before_close_func=lambda _: window.field.clear())  # or an answer would outlive it
    window.summon(Request())
    qtbot.waitUntil(window.field.hasFocus)
    return window


@pytest.fixture
def keys(qtbot, window):
    """Types, and presses keys with no time for analysis between them; then waits for the answer."""

    def keys(text, *names):
        if text.isascii():
            qtbot.keyClicks(window.focusWidget(), text)
        else:
            compose(window, committed=text)
        for name in names:
            combination = QKeySequence(name)[0]
            qtbot.keyClick(window.focusWidget(), combination.key(), combination.keyboardModifiers())
        qtbot.waitUntil(lambda: not window.is_waiting, timeout=60_000)

    return keys


@pytest.fixture
def tray(window, monkeypatch):
    def tray(available):
        monkeypatch.setattr(QSystemTrayIcon, "isSystemTrayAvailable", lambda: available)
        return Tray(window, Settings())

    return tray


def compose(window, preedit="", committed=""):
    event = QInputMethodEvent(preedit, [])
    event.setCommitString(committed)
    QGuiApplication.sendEvent(window.field, event)


def wordings(window):
    return [row.offer.suggestion.apply(window.field.text()) for row in window.results.rows]


@pytest.mark.parametrize(
    ("text", "wanted"),
    [
        ("made a decision", "decided"),
        ("調査を行う", "調査する"),
        ("The board made a decision.", "The board decided."),
        ("😀𠮷田は調査を行いませんでした。", "😀𠮷田は調査しませんでした。"),
        ("At 10\u00a0am we made a decision.", "At 10\u00a0am we decided."),
    ],
)
def test_arrows_choose_and_enter_copies_the_whole_text(window, keys, clipboard, text, wanted):
    keys(text)
    assert clipboard.text() == UNTOUCHED
    keys("", *["Down"] * wordings(window).index(wanted), "Return")
    assert clipboard.text() == wanted
    assert (window.field.text(), window.status.text()) == (text, "Copied")


@pytest.mark.parametrize(
    ("names", "index"), [(["Return"], 0), (["Down", "Enter"], 1), (["Up", "Return"], -1), (["Ctrl+3"], 2)]
)
def test_keys_ahead_of_the_answer_work_on_that_answer(window, keys, clipboard, names, index):
    keys("run")
    keys(" a company", *names)
    assert clipboard.text() == wordings(window)[index]
    assert "manage a company" in wordings(window)


def test_a_phrase_is_shown_by_sense_and_a_sentence_by_phrase(window, keys):
    def headings(name):
        return [label.text() for label in window.results.findChildren(QLabel, name) if label.isVisible()]

    keys("かける")
    assert len(headings("sense")) == len(set(headings("sense"))) > 1
    keys("", "Ctrl+A")
    keys("We made a decision and bought a car.")
    assert headings("part")[0] == "made a decision"
    assert {"We decided and bought a car.", "We made a decision and purchased a car."} <= set(wordings(window))


def test_an_answer_to_text_that_has_gone_is_dropped(window, keys, qtbot):
    with qtbot.waitSignal(window._mailbox._arrived, timeout=60_000):
        keys("run", "Ctrl+A", "Backspace")
    qtbot.wait(20)
    assert not window.results.rows


def test_an_input_method_keeps_its_keys(window, keys, clipboard):
    keys("調査を行う")
    first = window.results.wording
    compose(window, "こと")
    keys("", "Down", "Return", "Ctrl+2", "Escape")
    assert (window.results.wording, clipboard.text(), window.isVisible()) == (first, UNTOUCHED, True)
    compose(window)
    keys("", "Return")
    assert clipboard.text() == first


def test_a_click_copies(window, keys, clipboard, qtbot):
    keys("run")
    qtbot.mouseClick(window.results.rows[1], Qt.MouseButton.LeftButton)
    assert clipboard.text() == wordings(window)[1]


@pytest.mark.parametrize("ask", [lambda w, keys: w.summon(Request(clipboard=True)), lambda w, keys: keys("", "Ctrl+V")])
def test_the_clipboard_is_read_only_when_asked(window, keys, ask):
    window.summon(Request())
    assert window.field.text() == ""
    ask(window, keys)
    keys("")
    assert "調査する" in wordings(window)


def test_a_pasted_line_break_is_kept(window, keys, clipboard):
    clipboard.setText("We made a decision.\nOK.")
    keys("", "Ctrl+V")
    assert "We decided.\nOK." in wordings(window)


@pytest.mark.parametrize(
    ("text", "message"), [("zzqx", "No alternatives"), ("あ" * (MAX_LENGTH + 1), "up to 600"), (" ", "Type")]
)
def test_with_no_alternatives_enter_copies_nothing(window, keys, clipboard, text, message):
    keys(text, "Down", "Return", "Ctrl+1")
    assert message in window.message.text()
    assert (window.message.isVisible(), clipboard.text()) == (True, UNTOUCHED)


def test_markup_stays_text(window, keys):
    keys("<b>We</b> made a decision &amp; left.")
    assert window.preview.text().startswith("<b>We</b> ")
    for label in window.findChildren(QLabel):
        if label.textFormat() != Qt.TextFormat.PlainText:
            assert "We" not in QTextDocumentFragment.fromHtml(label.text()).toPlainText()


def test_a_change_of_theme_keeps_the_choice(window, keys, qapp, qtbot):
    theme.apply(qapp, "light")
    keys("run", "Down")
    diff, chosen = window.results.rows[0].findChild(QLabel, "wording"), window.results.wording
    theme.apply(qapp, "dark")
    qtbot.waitUntil(lambda: qapp.palette().link().color().name() in diff.text())
    assert window.results.wording == chosen


def test_a_tone_holds_until_another_is_asked_for(window, keys):
    window.summon(Request("見る", tone="humble"))
    window.summon(Request())
    keys("")
    assert window.results.wording == "拝見する"


def test_without_a_tray_the_window_stays_after_copying_and_escape_ends_it(window, keys, tray, qtbot, clipboard):
    tray = tray(available=False)
    keys("run", "Return")
    assert window.isVisible() and not tray.stay.isVisible()
    with qtbot.waitSignal(tray.finished):
        keys(" a company", "Return", "Escape")
    assert clipboard.text().endswith(" a company")


@pytest.mark.parametrize("key", ["Return", "Escape"])
def test_in_a_tray_it_hides_and_comes_back(window, keys, tray, qtbot, key):
    tray = tray(available=True)
    with qtbot.assertNotEmitted(tray.finished):
        keys("run", key)
    assert not window.isVisible()
    tray.icon.activated.emit(QSystemTrayIcon.ActivationReason.Trigger)
    assert (window.isVisible(), window.field.selectedText()) == (True, "run")


def test_it_comes_back_when_the_tray_goes(window, keys, tray, monkeypatch):
    tray = tray(available=True)
    keys("", "Escape")
    monkeypatch.setattr(QSystemTrayIcon, "isSystemTrayAvailable", lambda: False)
    tray.check()
    assert window.isVisible()


def test_leaving_the_tray_is_remembered(keys, tray, qtbot):
    first = tray(available=True)
    first.stay.click()
    assert not tray(available=True).stay.isChecked()
    with qtbot.waitSignal(first.finished):
        keys("", "Escape")
