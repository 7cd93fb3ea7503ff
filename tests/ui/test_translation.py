"""If one of these fails after a change of wording, follow "Translating" in docs/interface.md."""

import ast
import re
from pathlib import Path
from string import Formatter
from xml.etree import ElementTree

import pytest
from PySide6.QtWidgets import QMenu, QMessageBox

from paraphraser_gui import ui
from paraphraser_gui.ui import translation
from paraphraser_gui.ui.settings import Settings

MESSAGES = {
    (context.findtext("name"), message.findtext("source")): message.find("translation")
    for context in ElementTree.parse(translation.FOLDER / "paraphraser_ja.ts").iter("context")
    for message in context.iter("message")
}


def marked_strings(node, context=""):
    """Read apart from lupdate, which overlooks a call inside an f-string."""
    if isinstance(node, ast.Call) and ast.unparse(node.func) == "self.tr":
        yield context, ast.literal_eval(node.args[0])
    elif isinstance(node, ast.Call) and ast.unparse(node.func) == "QT_TRANSLATE_NOOP":
        yield tuple(map(ast.literal_eval, node.args))
    for child in ast.iter_child_nodes(node):
        yield from marked_strings(child, node.name if isinstance(node, ast.ClassDef) else context)


def placeholders(text):
    return {(name, form) for _, name, form, _ in Formatter().parse(text) if name is not None}


def mnemonics(text):
    return re.findall(r"&(\w)", text.upper())


def test_the_catalogue_has_exactly_the_strings_of_the_source():
    trees = (ast.parse(path.read_text("utf-8")) for path in Path(ui.__file__).parent.rglob("*.py"))
    assert {found for tree in trees for found in marked_strings(tree)} == set(MESSAGES)


def test_each_string_is_finished_and_keeps_its_placeholders_and_mnemonic():
    for (_, source), translated in MESSAGES.items():
        assert translated.text and not translated.get("type"), source
        assert (placeholders(translated.text), mnemonics(translated.text)) == (placeholders(source), mnemonics(source))


def test_the_compiled_catalogue_is_up_to_date(qapp):
    compiled = translation.catalogue("ja")
    assert {key: compiled.translate(*key) for key in MESSAGES} == {key: each.text for key, each in MESSAGES.items()}


@pytest.mark.parametrize(
    ("choice", "preferred", "expected"),
    [
        ("system", ["ja-JP", "ja", "en"], "ja"),
        ("system", ["en-GB", "ja-JP"], "en"),
        ("system", ["fr-FR", "ja-Jpan-JP"], "ja"),
        ("system", ["C"], "en"),
        ("en", ["ja-JP"], "en"),
        ("ja", ["en-US"], "ja"),
    ],
)
def test_the_language_follows_the_system_unless_one_is_chosen(choice, preferred, expected):
    assert translation.language_for(choice, preferred) == expected


def test_the_window_is_in_japanese(japanese, editor):
    editor.start([])
    titles = [action.text() for action in editor.menuBar().actions()]
    assert titles == ["ファイル(&F)", "編集(&E)", "言い換え(&P)", "学習(&L)", "表示(&V)"]
    assert (editor.status.marking.text(), editor.tab.page.accessibleName()) == ("すべての表現", "本文")
    assert editor.tab.page.text().startswith("港の図書館")
    box = QMessageBox(QMessageBox.Icon.NoIcon, "", "", QMessageBox.StandardButton.Cancel)
    assert box.buttons()[0].text().startswith("キャンセル")


def test_no_menu_has_one_mnemonic_twice(editor):
    for menu in editor.menuBar(), *editor.findChildren(QMenu):
        letters = [letter for action in menu.actions() for letter in mnemonics(action.text())]
        assert len(letters) == len(set(letters)), letters


def test_a_choice_of_language_is_kept_and_acknowledged_in_that_language(editor):
    editor.start([])
    choices = editor.menus.view.actions()[-1].menu().actions()
    for action, code, words in (choices[2], "ja", "表示言語は"), (choices[1], "en", "The language will"):
        action.trigger()
        assert Settings().choice("language") == code
        assert editor.notice.label.text().startswith(words)
