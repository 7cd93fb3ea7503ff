import random
import shutil
import zipfile
from pathlib import Path

import pytest
from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDropEvent, QInputMethodEvent
from PySide6.QtWidgets import QFileDialog

from paraphraser_gui.documents import word
from paraphraser_gui.documents.kinds import open_document
from paraphraser_gui.documents.word import guard, reading
from paraphraser_gui.engine.worker import Job, analyse
from paraphraser_gui.ui.marks import units
from paraphraser_gui.ui.phrasebook.reasons import REASONS

SAMPLES = Path(__file__).parents[1] / "documents" / "word"
SPACE = 'xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main"'
RUN = '<w:r><w:t xml:space="preserve">{}</w:t></w:r>'.format
CELL = "<w:tc><w:p>{}</w:p></w:tc>".format
RUBY = f"<w:r><w:ruby><w:rt>{RUN('はし')}</w:rt><w:rubyBase>{RUN('走')}</w:rubyBase></w:ruby></w:r>"
BODY = (
    f'<w:p>{RUN("😀 She ran on ")}<w:fldSimple w:instr="DATE">{RUN("Monday")}</w:fldSimple>{RUN(" only.")}</w:p>'
    f"<w:tbl><w:tr>{CELL(RUN('one'))}{CELL(RUN('two'))}</w:tr></w:tbl><w:p>{RUBY}{RUN('った')}</w:p>"
)
TEXT = "😀 She ran on Monday only.\none\ntwo\n走った"


def at(words):
    return units(TEXT[: TEXT.index(words)])


@pytest.fixture
def path(tmp_path):
    link = '<Relationship Type="urn:x/officeDocument" Target="/word/document.xml"/>'
    with zipfile.ZipFile(path := tmp_path / "a.docx", "w") as archive:
        archive.writestr("_rels/.rels", f'<Relationships xmlns="urn:relationships">{link}</Relationships>')
        archive.writestr("word/document.xml", f"<w:document {SPACE}><w:body>{BODY}</w:body></w:document>")
    return path


@pytest.fixture
def tab(editor, path, qtbot):
    editor.start([open_document(path)])
    qtbot.waitUntil(editor.tab.page.hasFocus)
    return editor.tab


def drop(page, position, text):
    data = QMimeData()
    data.setText(text)
    point = QPointF(page.rect_at(position).center())
    page.dropEvent(QDropEvent(point, Qt.DropAction.CopyAction, data, Qt.MouseButton.LeftButton, Qt.KeyboardModifier(0)))


def compose(page, text):
    page.inputMethodEvent(QInputMethodEvent(text, []))
    event = QInputMethodEvent()
    event.setCommitString(text)
    page.inputMethodEvent(event)


def test_saving_tracks_changes_in_a_new_file_and_says_where(editor, tab, path, press):
    original, taken = path.read_bytes(), path.with_name("a (edited).docx")
    taken.write_text("someone's")
    press(tab, "Ctrl+S")
    assert editor.status.currentMessage() == "There are no changes to save."
    press(tab, "F8", "Alt+Return", "2", "Ctrl+S")
    saved = path.with_name("a (edited 2).docx")
    assert str(saved) in tab.file_notice.label.text()
    assert [text.rstrip() for text in word.versions(saved)] == [TEXT, TEXT.replace("ran", "led")]
    editor.settings.set("word_edits", "plain")
    press(tab, "Ctrl+S")
    assert b"<w:ins" not in zipfile.ZipFile(saved).read("word/document.xml")
    assert (editor.status.format.text(), tab.filing.is_modified) == ("Word · plain edits", False)
    assert (path.read_bytes(), taken.read_text()) == (original, "someone's")
    assert len(list(path.parent.glob("*.docx"))) == 3


@pytest.mark.parametrize(
    ("start", "end", "key", "reason"),
    [
        ("nday", "nday", "X", "field"),
        ("nday", "nday", "Return", "field"),
        ("nday", "nday", "Shift+Return", "field"),
        ("nday", "nday", "Ctrl+V", "field"),
        (" only", " only", "Backspace", "field"),
        (" only", " only", "Ctrl+Backspace", "field"),
        ("Monday", "Monday", "Del", "field"),
        ("Monday", "Monday", "Ctrl+Del", "field"),
        ("two", "two", "Backspace", "table cell"),
        ("ne\n", "wo", "Ctrl+X", "table cell"),
        ("ne\n", "wo", "X", "table cell"),
        ("った", "った", "Backspace", "ruby"),
        ("nday", "nday", "drop", "field"),
        ("ne\n", "wo", "compose", "table cell"),
    ],
)
def test_an_edit_that_cannot_be_carried_back_is_refused_at_once(tab, press, qapp, start, end, key, reason):
    qapp.clipboard().setText("x")
    tab.page.move_caret(at(end), anchor=at(start))
    if key == "drop":
        drop(tab.page, at(start), "x")
    elif key == "compose":
        compose(tab.page, "あ")
    else:
        press(tab, key)
    assert (tab.page.text(), tab.page.document().isUndoAvailable(), tab.page.is_composing()) == (TEXT, False, False)
    assert tab.edit_notice.isVisible()
    assert reason in tab.edit_notice.label.text()


def test_every_reason_has_words_to_translate():
    given = [value for value in vars(reading).values() if isinstance(value, str) and value.startswith("it ")]
    assert {*given, guard.SPLITS_A_CONTROL, guard.unwritable("\ufffc")} <= set(REASONS)


def test_a_dropped_word_file_opens_and_its_tracked_changes_teach(editor, tab, path, qtbot, press):
    tab.page.replace_all([(at("ran on"), at(" Monday"))], "sprinted on")
    press(tab, "Ctrl+S")
    data = QMimeData()
    data.setUrls([QUrl.fromLocalFile(path)])
    copy, button, keys = Qt.DropAction.CopyAction, Qt.MouseButton.LeftButton, Qt.KeyboardModifier(0)
    editor.dropEvent(QDropEvent(QPointF(), copy, data, button, keys))
    assert (editor.tabs.count(), editor.tab.page.text()) == (2, TEXT)
    dialog = editor.teaching.versions
    dialog.draft.setText(str(tab.filing.document.path))
    with qtbot.waitSignal(dialog.errand.done, timeout=60_000):
        dialog.compare_button.click()
    assert ["sprint" in proposal.readable for proposal in dialog.comparison.proposals] == [True]


@pytest.mark.parametrize("only_worth_changing", [False, True])
def test_each_paragraph_is_prose_however_it_starts(only_worth_changing):
    text = "```\n市が調査を行いました。\n"
    job = Job(text, (0, len(text)), only_worth_changing=only_worth_changing, paragraphs=True)
    assert [finding.text for finding in analyse(job)] == ["調査を行いました"]


def test_replacing_all_leaves_out_what_is_fixed(tab, press, qtbot):
    press(tab, "Ctrl+H")
    qtbot.keyClicks(tab.finder.query, "on")
    tab.finder.replacement.setFocus()
    press(tab, "X", "Ctrl+Return")
    assert tab.page.text() == "😀 She ran x Monday xly.\nxe\ntwo\n走った"
    assert (tab.finder.tally.text(), tab.edit_notice.isVisible()) == ("3 of 4 replaced", True)


@pytest.mark.parametrize(("wording", "end"), [("走りました", "走りました"), ("駆けた", "走った")])
def test_an_alternative_may_change_only_what_follows_a_ruby(tab, wording, end):
    assert tab.page.replace(at("走"), at("走") + 3, "走った", wording) == (wording == end)
    assert tab.page.text().endswith(end)


@pytest.mark.parametrize(("where", "keys", "cell"), [("\ntwo", "Return X", 0), ("two", "X Return", 1)])
def test_a_crash_keeps_the_text_and_its_cells(editor, start_editor, tab, path, press, where, keys, cell):
    press(tab, "A")
    tab.mirror.catch_up()
    tab.page.move_caret(at(where) + 1)
    press(tab, *keys.split())
    editor.stop()
    again = start_editor()
    again.start([])
    assert again.tab.page.text() == "a" + TEXT.replace("two", "x\ntwo")
    assert again.tab.filing.save()
    cells = zipfile.ZipFile(path.with_name("a (edited).docx")).read("word/document.xml").split(b"<w:tc>")[1:]
    assert b">x<" in cells[cell]


def rewrite(path, body):
    with zipfile.ZipFile(path) as archive:
        parts = {name: archive.read(name) for name in archive.namelist()}
    parts["word/document.xml"] = f"<w:document {SPACE}><w:body>{body}</w:body></w:document>"
    with zipfile.ZipFile(path, "w") as archive:
        for name, data in parts.items():
            archive.writestr(name, data)


@pytest.mark.parametrize("saved", [False, True])
@pytest.mark.parametrize(
    ("theirs", "fits"), [(BODY.replace("two", "three"), True), (BODY.replace("Monday", "Friday"), False)]
)
def test_reloading_can_be_undone(editor, start_editor, tab, press, answer, monkeypatch, saved, theirs, fits):
    tab.page.move_caret(at("one"))
    press(tab, "X", *["Ctrl+S"] * saved)
    mine, path = tab.page.text(), tab.filing.document.path
    rewrite(path, theirs)
    tab.filing.check_disk()
    answer("Discard")
    tab.file_notice.button.click()
    reloaded = open_document(path).content.text
    assert (tab.page.text(), tab.filing.is_modified) == (reloaded, False)
    for key, text in ("Ctrl+Z", mine), ("Ctrl+Z", TEXT), ("Ctrl+Shift+Z", mine), ("Ctrl+Shift+Z", reloaded):
        press(tab, key)
        assert (tab.page.text(), tab.filing.is_modified) == (text, text != reloaded)
    assert tab.page.fence.fixed_in(0, at("only"))
    press(tab, "Ctrl+Z")
    editor.stop()
    (recovered := start_editor()).start([])
    assert recovered.tab.page.text() == mine
    answer("Save as Text…")
    monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *_: (str(path.with_suffix(".txt")), ""))
    assert recovered.tab.filing.save()
    kept = recovered.tab.filing.document.path
    assert (kept.suffix, open_document(kept).content.text) == (".docx" if fits else ".txt", mine)


def test_a_word_file_comes_back_at_the_next_start(editor, start_editor, tab):
    editor.stop()
    again = start_editor()
    again.start([])
    assert (again.tab.page.text(), again.status.format.text()) == (TEXT, "Word · tracked changes")


def test_saving_as_text_drops_the_fence_and_there_is_no_way_back(tab, path, press, monkeypatch, answer):
    original, said = path.read_bytes(), answer("OK")
    for name in "a.txt", "b.docx":
        monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *_, name=name: (str(path.with_name(name)), ""))
        press(tab, "Ctrl+Shift+S")
    assert (path.with_name("a.txt").read_text("utf-8"), tab.page.fence, path.read_bytes()) == (TEXT, None, original)
    assert "only a Word file" in said[0]


@pytest.mark.parametrize("language", ["en", "ja"])
@pytest.mark.parametrize("seed", range(3))
def test_whatever_the_page_allows_can_be_saved(editor, tmp_path, qtbot, qapp, press, language, seed):
    editor.start([open_document(Path(shutil.copy(SAMPLES / f"libreoffice-{language}.docx", tmp_path)))])
    tab, page, dice = editor.tab, editor.tab.page, random.Random(seed)
    qtbot.waitUntil(page.hasFocus)
    keys = [
        "X",
        "Return",
        "Tab",
        "Backspace",
        "Del",
        "Ctrl+Backspace",
        "Ctrl+Del",
        "Ctrl+K",
        "Ctrl+X",
        "Ctrl+V",
        "Ctrl+Z",
        "Ctrl+Z",
        "Ctrl+Shift+Z",
    ]
    for _ in range(150):
        page.move_caret(dice.randrange(page.length() + 1))
        press(tab, *["Shift+Right"] * dice.choice([0, 0, 1, 5]))
        qapp.clipboard().setText(dice.choice(["😀", "a\r\nb", "\ufffc"]))
        others = {
            "drop": lambda: drop(page, page.caret(), "d\ne"),
            "compose": lambda: compose(page, "語"),
            "all": lambda: page.replace_all([(1, 1), (page.length() - 1, page.length() - 1)], "z\n"),
        }
        key = dice.choice([*keys, *others])
        others[key]() if key in others else press(tab, key)
        assert page.fence.pins(page.text()), key
    assert tab.filing.save()
    assert open_document(tab.filing.document.path).content.text == page.text()
