import os
import signal
import sqlite3
from contextlib import closing

import pytest

from paraphraser_gui.documents import drafts
from paraphraser_gui.documents.document import Document
from paraphraser_gui.documents.text_file import TextFile
from paraphraser_gui.engine.worker import CONTEXT, Worker
from paraphraser_gui.knowledge.profile import Profile
from paraphraser_gui.ui.preview import Sheet


def underlined(tab):
    return sorted(mark.text for mark in tab.analysis.marks if mark.underlined)


@pytest.mark.parametrize(
    ("keys", "text", "votes"),
    [
        ("2", "led", [("accept", "led")]),
        ("2 Ctrl+Z", "ran", []),
        ("2 X Ctrl+Z", "led", [("accept", "led")]),
        ("2 Ctrl+Z Home Alt+Return 1", "managed", [("accept", "managed")]),
        ("0", "ran", [("keep", "")]),
        ("Esc Alt+K Alt+K", "ran", [("keep", "")]),
        ("Down Shift+Del", "ran", [("never", "led")]),
        ("Alt+Shift+K Alt+Return 1", "led", [("never", "managed"), ("accept", "led")]),
        ("Down Esc", "ran", []),
        ("Del", "an", []),
    ],
)
def test_choices_are_votes(editor, open_text, press, keys, text, votes):
    tab = open_text("ran")
    press(tab, "Alt+Return", *keys.split())
    editor.votes.finish()
    assert (tab.page.text(), [(vote.verdict, vote.alternative) for vote in Profile().votes()]) == (text, votes)


def test_typing_goes_on_while_the_profile_is_locked(editor, open_text, press):
    Profile().ban("word")
    tab = open_text("ran")
    with closing(sqlite3.connect(Profile().path, isolation_level=None)) as other:
        other.execute("BEGIN IMMEDIATE")
        press(tab, "Alt+Return", "2", "X")
        assert tab.page.text() == "ledx"
    editor.votes.finish()
    assert len(Profile().votes()) == 1


def test_a_damaged_profile_is_told(editor, open_text, press, qtbot, home):
    tab = open_text("ran")
    home.mkdir(exist_ok=True)
    Profile().path.write_bytes(b"not a database" * 100)
    press(tab, "Alt+Return", "1")
    qtbot.waitUntil(editor.notice.isVisible)
    assert "damaged" in editor.notice.label.text()


def test_a_kept_phrase_stays_unmarked_and_f8_passes_it(open_text, press, qtbot):
    tab = open_text("a ran, quick")
    press(tab, "F8", "Alt+K", "Home", "X")
    qtbot.waitUntil(lambda: tab.analysis.is_fresh(0))
    press(tab, "F8")
    assert (underlined(tab), tab.assistant.current.text) == (["quick"], "quick")


def test_a_preview_is_no_part_of_the_text_its_undo_its_file_or_its_draft(editor, open_text, press, home):
    tab = open_text("😀 She ran it.")
    press(tab, "X", "F8", "Alt+Return", "Down")
    sheet = tab.page.findChild(Sheet)
    assert (sheet.isVisible(), sheet.text()) == (True, "x😀 She led it.")
    assert sheet.mapToGlobal(sheet.rect_at(5).topLeft()) == tab.page.viewport().mapToGlobal(
        tab.page.rect_at(5).topLeft()
    )
    tab.filing.abandon()
    assert [drafts.read(path).content.text for path in home.glob("recovery/*.json")] == ["x😀 She ran it."]
    press(tab, "Ctrl+S", "Esc")
    assert (sheet.isVisible(), tab.filing.document.path.read_text("utf-8")) == (False, "x😀 She ran it.")
    press(tab, "Ctrl+Z")
    assert tab.page.text() == "😀 She ran it."


def test_with_marks_off_the_list_still_opens(editor, open_text, press, qtbot):
    tab = open_text("ran quick")
    press(tab, "Ctrl+1")
    assert (underlined(tab), editor.status.marking.text()) == ([], "No Marks")
    press(tab, "Alt+Return", "2")
    press(tab, "Ctrl+3")
    assert tab.page.text() == "led quick"
    qtbot.waitUntil(lambda: underlined(tab) == ["quick"])


def test_only_what_is_worth_changing_is_marked(start_editor, press, qtbot):
    text = "😀駅まで歩いた。\n\n" + "。\n\n" * 2000 + "本を読んだ。設定を変更しました。"
    with closing(Worker()) as worker:
        editor = start_editor(worker)
        editor.start([Document(TextFile(text))])
        tab = editor.tab
        qtbot.waitUntil(tab.page.hasFocus)
        press(tab, "Ctrl+2", "F8")
        assert (
            tab.page.text_between(tab.assistant.current.start, tab.assistant.current.end) == tab.assistant.current.text
        )
        assert tab.page.caret() > text.index("設定")
        assert editor.panel.remark.isVisible()
        press(tab, "Alt+Return", "1")
        assert tab.page.text() != text
        assert tab.page.text().startswith(text[: text.index("設定")])


def test_killing_the_worker_costs_a_moment(open_text, press, worker, qtbot):
    tab = open_text("a ran")
    os.kill(worker.pid, signal.SIGTERM)
    press(tab, "X", "F8", "Alt+Return", "2")
    assert (tab.page.text(), tab.engine_notice.isVisible()) == ("xa led", False)


def test_a_key_in_a_long_text_reads_and_sends_only_its_surroundings(open_text, press, worker, qtbot, monkeypatch):
    tab = open_text("She ran the shop.\n\n" * 20_000 + "```\n" + "code\n\n" * 5000, "a.md")
    page = tab.page
    page.move_caret(page.length())
    qtbot.waitUntil(lambda: tab.analysis.is_fresh(page.caret()))
    jobs, submit = [], worker.submit
    monkeypatch.setattr(worker, "submit", lambda key, job, reply: (jobs.append(job), submit(key, job, reply)))
    monkeypatch.setattr(page, "text", None)
    press(tab, "X")
    qtbot.waitUntil(lambda: tab.analysis.is_fresh(page.caret()) and tab.mirror.lines[-1] == "x")
    assert len(jobs[-1].text) < 4 * CONTEXT
    assert "```" in jobs[-1].text  # or the code would be taken for prose


def test_the_engine_tells_of_a_damaged_profile_and_follows_votes(start_editor, press, qtbot, home):
    home.mkdir()
    Profile().path.write_bytes(b"not a database" * 100)
    with closing(Worker()) as worker:
        worker.warm_up("準備に時間をかけた。")
        editor = start_editor(worker)
        editor.start([Document(TextFile("準備に時間をかけた。"))])
        tab = editor.tab
        qtbot.waitUntil(lambda: bool(tab.analysis.marks) and editor.notice.isVisible(), timeout=60_000)
        press(tab, "F8", "Alt+Return")
        first = tab.popup.selected.after
        with qtbot.waitSignal(editor.votes.changed):
            press(tab, "Shift+Del")
        qtbot.waitUntil(lambda: tab.analysis.is_fresh(0))
        assert first not in [offer.after for mark in tab.analysis.marks for offer in mark.offers]
