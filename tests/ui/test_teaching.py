import json

import pytest
from PySide6.QtCore import QPoint
from PySide6.QtGui import QContextMenuEvent, QKeySequence
from PySide6.QtWidgets import QAbstractButton, QApplication, QFileDialog, QMenu

from paraphraser_gui.engine.worker import Worker
from paraphraser_gui.knowledge.profile import Entry, Profile

DRAFT = "列車が駅に到着した。雨は<b>まだ</b>降っていた。社長が工場を訪問した。"
EDITED = "列車が駅に滑り込んだ。雨は<b>まだ</b>降っていた。社長が工場に行った。"


def no_button_is_down():
    return not any(isinstance(widget, QAbstractButton) and widget.isDown() for widget in QApplication.allWidgets())


@pytest.fixture
def type_in(qtbot):
    """Into whichever window is active. A list is text, and a string a key."""

    def type_in(*keys):
        for key in keys:
            if isinstance(key, list):
                qtbot.keyClicks(QApplication.focusWidget(), *key)
            else:
                combination = QKeySequence(key)[0]
                qtbot.keyClick(QApplication.focusWidget(), combination.key(), combination.keyboardModifiers())
            qtbot.waitUntil(no_button_is_down)  # a mnemonic holds one down for a moment

    return type_in


@pytest.fixture
def settle(editor, qapp):
    """Let a change reach the profile, and the lists be read again."""

    def settle():
        for _ in range(2):
            qapp.processEvents()
            editor.votes.finish()
        qapp.processEvents()

    return settle


@pytest.fixture
def choose(monkeypatch):
    def choose(*paths):
        names = list(map(str, paths))
        monkeypatch.setattr(QFileDialog, "getOpenFileNames", lambda *_: (names, ""))
        for method in "getOpenFileName", "getSaveFileName":
            monkeypatch.setattr(QFileDialog, method, lambda *_: (names[0], ""))

    return choose


@pytest.fixture
def compare(tmp_path, qtbot, type_in):
    def compare(editor, draft=DRAFT, edited=EDITED):
        dialog = editor.teaching.versions
        dialog.appear()
        qtbot.waitUntil(dialog.draft.hasFocus)
        for field, name, text in (dialog.draft, "draft.txt", draft), (dialog.edited, "edited.txt", edited):
            (tmp_path / name).write_text(text, "utf-8")
            field.setText(str(tmp_path / name))
        type_in("Return")
        qtbot.waitUntil(lambda: not dialog.errand.is_running, timeout=60_000)
        return dialog

    return compare


@pytest.fixture
def manager(editor, open_text, press, qtbot, settle):
    def manager():
        press(open_text("ran"), "Ctrl+Shift+P")
        qtbot.waitUntil(editor.teaching.profile.kinds.hasFocus)
        settle()
        return editor.teaching.profile

    return manager


def test_a_kept_rule_is_offered_at_once_and_a_dropped_one_leaves_no_trace(start_editor, compare, type_in, qtbot):
    worker = Worker()
    try:
        editor = start_editor(worker)
        editor.start([])
        editor.tab.page.setPlainText("バスが終点に到着しました。")
        dialog = compare(editor)
        assert dialog.rules.item(0).text() == "XがYに到着する → XがYに滑り込む"
        assert "列車が駅に滑り込んだ。" in dialog.evidence.view.toPlainText()
        dialog.changed_only.click()
        assert "雨は<b>まだ</b>降っていた。" in dialog.sentences.view.toPlainText()
        type_in("Down", "Space", "Alt+K")

        def offered():
            return [offer.after for mark in editor.tab.analysis.marks for offer in mark.offers]

        qtbot.waitUntil(lambda: any("滑り込みました" in wording for wording in offered()), timeout=30_000)
    finally:
        worker.close()
    assert [(learned.draft, learned.edited) for learned in Profile().rules()] == [
        ("列車が駅に到着した。", "列車が駅に滑り込んだ。")
    ]
    assert "工場".encode() not in Profile().path.read_bytes()


def test_evidence_can_be_left_out_and_a_pair_is_learned_once(editor, open_text, compare, type_in, settle):
    open_text("ran")
    dialog = compare(editor)
    type_in("Alt+S", "Alt+K")
    settle()
    assert [learned.draft for learned in Profile().rules()] == ["", ""]
    dialog.draft.setFocus()
    compare(editor).keep_button.click()
    settle()
    assert ("already learned" in dialog.status.text(), len(Profile().rules())) == (True, 2)


def test_unrelated_texts_give_a_message_and_no_rules(editor, open_text, compare):
    open_text("ran")
    dialog = compare(
        editor, DRAFT, "りんごは赤い果物です。秋になると店先に並びます。甘くておいしいので人気があります。"
    )
    assert "do not look like two versions" in dialog.status.text()
    assert (dialog.keep_button.isEnabled(), Profile().sources()) == (False, [])


def test_own_texts_are_counted_file_by_file(editor, open_text, choose, tmp_path, qtbot):
    open_text("犬が骨をかじった。", "a.txt")
    choose(tmp_path / "a.txt", tmp_path / "none.txt", tmp_path / "a.txt")
    dialog = editor.teaching.texts
    with qtbot.waitSignal(editor.votes.changed, timeout=60_000):
        dialog.choose_button.click()
    first, second, third = (dialog.files.item(row).text() for row in range(3))
    assert (first, "none.txt" in second, third) == ("a.txt: 2 collocations", True, "a.txt: already learned")


def test_entries_are_added_edited_and_deleted_from_the_keyboard(manager, type_in, settle):
    dialog = manager()
    type_in("Tab", ["make use of"], "Return", ["<b>use"], "Return")
    settle()
    assert (Profile().entries(), dialog.kinds.item(0).text()) == (
        [Entry("alternative", "make use of", "<b>use")],
        "Own alternatives  (1)",
    )
    type_in(["same"], "Tab", ["same"], "Return")
    settle()
    assert ("differs" in dialog.status.text(), dialog.form.alternative.text()) == (True, "same")
    type_in("Tab", "Tab", "Tab", "Tab", "Right", "F2", ["employ"], "Return")
    settle()
    assert Profile().entries() == [Entry("alternative", "make use of", "employ")]
    dialog.table.setFocus()
    type_in("Del")
    settle()
    assert (Profile().entries(), dialog.model.rowCount()) == ([], 0)


def test_import_export_and_reset(manager, type_in, settle, choose, answer, tmp_path):
    dialog = manager()
    (tmp_path / "in.csv").write_bytes("=禁止語\r\nutilize\r\n".encode("cp932"))
    type_in("Down")
    for key, name in ("Alt+I", "in.csv"), ("Alt+E", "out.csv"), ("Alt+X", "all.json"):
        choose(tmp_path / name)
        type_in(key)
        settle()
    assert [entry.phrase for entry in dialog.model.items] == ["utilize", "=禁止語"]
    assert "banned,'=禁止語" in (tmp_path / "out.csv").read_text("utf-8")
    assert len(json.loads((tmp_path / "all.json").read_bytes())["entries"]) == 2
    for label, left in ("Cancel", 2), ("Delete Everything", 0):
        answer(label)
        type_in("Alt+R")
        settle()
        assert len(Profile().entries()) == dialog.model.rowCount() == left


def test_deleting_a_source_undoes_it(manager, type_in, settle, answer):
    for name in "one.txt", "two.txt":
        Profile().learn("text", name, name)
    dialog = manager()
    answer("Delete")
    type_in("End")
    dialog.search.setText("ONE")
    dialog.table.setFocus()
    type_in("Ctrl+A", "Del")
    settle()
    assert [source.name for source in Profile().sources()] == ["two.txt"]


@pytest.mark.parametrize(
    ("text", "span", "command", "typed", "entry"),
    [
        ("😀 We utilize it.", (8, 8), "Ban", "", Entry("banned", "utilize")),
        ("新しいサーバーです。", (4, 4), "Freeze", "", Entry("frozen", "サーバー")),
        ("the deep\nweb site", (4, 12), "Freeze", "", Entry("frozen", "deep web")),
        ("a big dog", (9, 9), "Alternative", "hound", Entry("alternative", "dog", "hound")),
    ],
)
def test_the_context_menu_adds_the_word_at_the_caret(
    editor, open_text, qtbot, type_in, settle, text, span, command, typed, entry
):
    page = open_text(text).page
    page.move_caret(*span)
    QApplication.sendEvent(page.viewport(), QContextMenuEvent(QContextMenuEvent.Reason.Keyboard, QPoint(), QPoint()))
    menu = page.findChild(QMenu)
    action = next(action for action in menu.actions() if command in action.text())
    menu.close()
    action.trigger()
    qtbot.waitUntil(editor.teaching.entry.isActiveWindow)
    type_in([typed], "Return")
    settle()
    assert (Profile().entries(), editor.teaching.entry.isVisible()) == ([entry], False)
