import pytest


@pytest.mark.parametrize(
    ("text", "query", "replacement", "options", "result"),
    [
        ("Cat cat scatter", "cat", "dog", "", "dog dog sdogter"),
        ("Cat cat scatter", "cat", "dog", "match_case whole_words", "Cat dog scatter"),
        ("𠮷田は😀と走った。\n😀走った", "走った", "🏃", "", "𠮷田は😀と🏃。\n😀🏃"),
        ("😀😀a😀", "😀", "", "", "a"),
        ("猫とcatを見た", "cat", "犬", "whole_words", "猫と犬を見た"),
        ("a.b axb", "a.b", r"\1 a.b", "", r"\1 a.b axb"),
        ("10\u00a0kg 10 kg", "10 kg", "x", "", "10\u00a0kg x"),
        ("abc", "z", "y", "", "abc"),
    ],
)
def test_replace_all_is_one_undo(open_text, press, text, query, replacement, options, result):
    tab = open_text(text, analysed=False)
    press(tab, "Ctrl+H")
    tab.finder.query.setText(query)
    tab.finder.replacement.setText(replacement)
    for option in options.split():
        getattr(tab.finder, option).click()
    press(tab, "Tab", "Ctrl+Return", "Esc")
    assert (tab.page.text(), tab.finder.isVisible()) == (result, False)
    press(tab, "Ctrl+Z")
    assert (tab.page.text(), tab.filing.is_modified) == (text, False)


def test_finding_wraps_round_and_follows_edits(open_text, press):
    tab = open_text("😀 ab ab", analysed=False)
    press(tab, "Ctrl+F", "A", "B")
    seen = []
    for key in "Return", "Return", "Return", "Shift+Return":
        press(tab, key)
        seen.append((tab.page.selection()[0], tab.finder.tally.text()))
    assert seen == [(3, "1 of 2"), (6, "2 of 2"), (3, "1 of 2"), (6, "2 of 2")]
    press(tab, "Esc", "Home", "X", "F3")
    assert tab.page.selection() == (4, 6)


def test_replacing_one_by_one_passes_over_the_replacement(open_text, press):
    tab = open_text("a a", analysed=False)
    press(tab, "Ctrl+H", "A", "Return", "Tab", "A", "A", "Return", "Return")
    assert tab.page.text() == "aa aa"
