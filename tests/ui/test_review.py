import os
import signal
from itertools import product

import pytest
from PySide6.QtCore import Qt

from paraphraser_gui.knowledge.profile import Profile
from paraphraser_gui.text.remarks import MESSAGES
from paraphraser_gui.ui.review.places import Edit, Places
from paraphraser_gui.ui.review.wording import Wording

TEXT = "😀市が調査を行いました。\n\n県が検討を行いました。\n\n<b>町</b>では、誰でも参加することができます。\n"
FIRST, SECOND, THIRD = "調査を行いました", "検討を行いました", "参加することができます"


def listed(panel):
    groups = ((rule, group) for rule, group in panel.list.groups.items() if not group.isHidden())
    return {rule: [group.child(row).text(0) for row in range(group.childCount())] for rule, group in groups}


@pytest.fixture
def finished(editor, qtbot):
    return lambda: qtbot.waitUntil(lambda: not editor.review.session.is_running, timeout=60_000)


@pytest.fixture
def review(editor, open_text, press, finished):
    def review(text=TEXT):
        tab = open_text(text)
        press(tab, "F7")
        finished()
        return tab, editor.review

    return review


def test_accepting_moves_on_and_one_undo_brings_the_remark_back(editor, review, press):
    tab, panel = review()
    assert (listed(panel), panel.summary.text()) == ({"wordy": [FIRST, SECOND, THIRD]}, "3 remarks")
    press(tab, "Down")
    assert panel.message.text() == f"“{FIRST}” can be said in fewer words."
    assert tab.page.caret() == 4
    press(tab, "1")
    assert (panel.list.currentItem().text(0), panel.is_up_to_date) == (SECOND, True)
    press(tab, "Down", "1")
    assert tab.page.text() == TEXT.replace(FIRST, "調査しました").replace(THIRD, "参加できます")
    press(tab, "Ctrl+Z")
    assert tab.page.text() == TEXT.replace(FIRST, "調査しました")
    assert listed(panel) == {"wordy": [SECOND, THIRD]}
    editor.votes.finish()
    assert [vote.verdict for vote in Profile().votes()] == ["accept"]


def test_edits_move_or_remove_remarks_also_while_the_review_runs(editor, open_text, press, finished):
    tab, panel = open_text(TEXT), editor.review
    press(tab, "F7", "Esc", "A", "B")
    finished()
    assert panel.state.text().startswith("Out of date")
    tab.page.move_caret(8)
    press(tab, "X")
    assert listed(panel) == {"wordy": [SECOND, THIRD]}
    panel.setFocus()
    press(tab, "Home", "Down", "1")
    assert tab.page.text() == "ab" + TEXT.replace("調査を", "調査xを").replace(SECOND, "検討しました")


def test_a_kept_remark_stays_away_and_quoted_speech_comes_on_request(review, press, finished):
    tab, panel = review(TEXT + "\n「会議で報告を行いました。」\n")
    press(tab, "Down", "0")
    tab.page.move_caret(0)
    press(tab, "Alt+K")
    assert listed(panel) == {"wordy": [THIRD]}
    panel.quoted.click()
    finished()
    assert listed(panel) == {"wordy": [THIRD, "報告を行いました"]}
    assert panel.list.currentItem().text(0) == THIRD


def test_a_remark_without_alternatives_and_the_empty_state(review, press):
    Profile().ban("ヌルポガ")
    tab, panel = review("ヌルポガが来た。")
    press(tab, "Down", "1", "Alt+Return")
    assert (listed(panel), tab.popup.isVisible()) == ({"banned": ["ヌルポガ"]}, False)
    panel.setFocus()
    press(tab, "0")
    assert (panel.hint.text(), panel.hint.isVisible()) == ("No remarks are left.", True)


def test_the_chart_goes_through_the_uses_of_a_word(review, press):
    tab, panel = review("犬が走った。猫も走る。馬は走らない。")
    assert [(row.word, row.count) for row in panel.chart.rows] == [("走る", 3)]
    panel.chart.setFocus(Qt.FocusReason.TabFocusReason)
    starts = []
    for _ in range(4):
        press(tab, "Home", "Return")
        starts.append(tab.page.selection()[0])
    assert starts == [2, 8, 13, 2]


def test_each_tab_has_its_own_review(editor, review, open_text, press, finished):
    first, panel = review()
    press(first, "Down", "Down")
    second = open_text("雨です。", "b.txt")
    finished()
    assert (listed(panel), panel.hint.text()) == ({}, "Nothing here needs changing.")
    press(second, "Ctrl+W")
    assert panel.list.currentItem().text(0) == SECOND


@pytest.mark.parametrize(("how", "said"), [("stop", "Stopped"), ("kill", "The review failed")])
def test_a_review_that_ends_early_says_so_and_can_start_again(editor, open_text, press, finished, how, said):
    tab, panel = open_text(TEXT), editor.review
    press(tab, "F7")
    if how == "stop":
        panel.run_button.click()
    else:
        os.kill(panel.errand.runner.process.pid, signal.SIGTERM)
    finished()
    assert panel.state.text().startswith(said)
    press(tab, "F7")
    finished()
    assert panel.list.total == 3


def test_every_rule_has_words_to_translate(qapp):
    assert {rule: Wording().template(rule) for rule in MESSAGES} == MESSAGES
    assert all(map(Wording().title, MESSAGES))


@pytest.mark.parametrize(
    ("edit", "span"),
    [
        (Edit(0, 1, 4), (8, 11)),
        (Edit(9, 0, 1), (5, 8)),
        (Edit(5, 0, 1), None),
        (Edit(8, 0, 1), None),
        (Edit(0, 20, 0), None),
        (Edit(3, 2, 1, spares_edges=True), (4, 7)),
        (Edit(8, 2, 1, spares_edges=True), (5, 8)),
        (Edit(7, 2, 1, spares_edges=True), None),
    ],
)
def test_places_follow_edits(edit, span):
    assert Places([(5, 8)], [edit]).next_after(-1) == span


def test_a_run_of_typing_moves_places_as_its_keys_would():
    spans = [(start, start + 2) for start in range(10)]
    edits = [Edit(*numbers) for numbers in product(range(3, 7), range(3), range(3))]
    for first, second in product(edits, edits):
        if joined := first.absorbing(second):
            apart, together = (
                [places.span(index) for index in range(len(spans)) if places.is_intact(index)]
                for places in (Places(spans, [first, second]), Places(spans, [joined]))
            )
            assert apart == together
    assert Edit(3, 0, 1).absorbing(Edit(4, 0, 1)) == Edit(3, 0, 2)


def test_a_correction_by_rule_cannot_be_turned_off_and_says_so(editor, review, press):
    tab, panel = review("朝は晴れました。昼は曇りました。夜は雨でした。風も吹きます。道は静かです。猫が鳴く。\n")
    press(tab, "Down")
    panel.offers.rejected.emit(panel.offers.rows[0].offer)
    editor.votes.finish()
    assert editor.status.currentMessage().startswith("This correction cannot be turned off")
    assert (listed(panel), Profile().votes(), editor.notice.isVisible()) == ({"mixed-style": ["鳴く"]}, [], False)
