import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtWidgets import QApplication

from paraphraser_gui.ui import theme
from paraphraser_gui.ui.diff import diff_html
from paraphraser_gui.ui.spacing import LAID_OUT


def test_copy_and_paste_change_no_character(open_text, press):
    text = "10\u00a0kg\u2028😀\n"
    tab = open_text(text)
    press(tab, "Ctrl+A", "Ctrl+C", "Ctrl+End", "Ctrl+V", "Shift+Return")
    assert QApplication.clipboard().text() == text
    assert tab.page.text() == text * 2 + "\n"


def test_a_span_that_has_changed_is_not_replaced(open_text):
    page = open_text("She sat.").page
    assert not page.replace(4, 7, "ran", "led")
    page.move_caret(8)
    assert page.replace(4, 7, "sat", "perched")
    assert (page.text(), page.caret()) == ("She perched.", 12)


@pytest.mark.parametrize(("words", "spaced"), [(100, True), (20_000, False)])
def test_lines_are_spaced_except_in_a_huge_paragraph(open_text, words, spaced):
    page = open_text("word " * words).page
    layout = page.document().firstBlock().layout()
    pitch = layout.lineAt(2).y() - layout.lineAt(1).y()
    assert (pitch == round(page.fontInfo().pixelSize() * page.line_spacing)) is spaced


def test_a_click_between_lines_keeps_its_column(open_text, qtbot):
    page = open_text("word " * 100).page
    for y in range(0, 80, 2):
        qtbot.mouseClick(page.viewport(), Qt.MouseButton.LeftButton, pos=QPoint(150, y))
        assert abs(page.cursorRect().x() - 150) < 15


def test_japanese_families_are_named(open_text):
    assert {"Noto Serif CJK JP", "Yu Mincho", "Hiragino Mincho ProN"} <= set(
        open_text("直す 骨").page.font().families()
    )
    assert "Noto Sans CJK JP" in QApplication.font().families()


@pytest.mark.parametrize("dark", [False, True])
def test_all_text_has_enough_contrast(qapp, dark):
    def luminance(brush):
        linear = [((value + 0.055) / 1.055) ** 2.4 for value in brush.color().getRgbF()[:3]]
        return 0.05 + 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]

    palette = theme.make_palette(dark)
    for ink in map(luminance, (palette.text(), palette.placeholderText(), palette.link())):
        for paper in map(luminance, (palette.base(), palette.window(), palette.alternateBase())):
            assert max(ink, paper) / min(ink, paper) >= 4.5


@pytest.mark.parametrize(
    ("before", "after", "phrase", "shown"),
    [
        ("ran", "led", "ran", "<b>led</b>"),
        ("a big", "an ample", "big", "<s>a big</s>&thinsp;<b>an ample</b>"),
        ("was running", "was ruling", "was running", "was <s>running</s>&thinsp;<b>ruling</b>"),
        ("点検を行います", "点検します", "点検を行います", "点検<s>を行い</s>&thinsp;<b>し</b>ます"),
    ],
)
def test_diff(before, after, phrase, shown):
    assert diff_html(before, after, phrase, "", "").replace(' style="color:"', "") == shown


def test_reloading_keeps_the_caret_but_not_inside_a_character(open_text):
    tab = open_text("abcdef")
    tab.page.move_caret(3)
    tab.filing.document.path.write_text("ab😀c", "utf-8")
    tab.filing.reopen()
    assert tab.page.caret() == 2


def test_saving_and_changing_tabs_lay_nothing_out_again(editor, open_text, press, monkeypatch):
    tab = open_text("line\n" * 500)
    monkeypatch.setattr(tab.page, "setFont", None)
    press(tab, "Ctrl+End", "X", "Ctrl+S")
    editor.settings.set("tone", "formal")
    assert tab.page.visible_range()[1] == tab.page.length()


def test_reading_through_a_book_keeps_few_paragraphs_laid_out(open_text, qapp, qtbot):
    page = open_text("A line that wraps. " * 20 + "\nword" * 1500).page
    first_screen = page.rect_at(300), page.visible_range()
    for position in range(0, page.length(), 50):
        page.move_caret(position)
        qapp.processEvents()
    blocks = list(map(page.document().findBlockByNumber, range(page.blockCount())))
    qtbot.waitUntil(lambda: sum(block.layout().lineCount() > 0 for block in blocks) <= LAID_OUT)
    page.move_caret(0)
    assert (page.rect_at(300), page.visible_range()) == first_screen


@pytest.mark.parametrize("text", ["\ufeffab", "\ufffeab", "\ufeff", "\ufeff\ufeff😀", "\ufffe😀"])
def test_what_starts_like_a_bom_is_cut_found_and_replaced_as_it_is(open_text, press, text):
    tab = open_text(f"ab {text}", analysed=False)
    tab.page.move_caret(tab.page.length(), anchor=3)
    press(tab, "Ctrl+X", "Ctrl+V")
    assert tab.page.text() == f"ab {text}"
    tab.page.move_caret(tab.page.length(), anchor=3)
    tab.find_text(replacing=True)
    tab.finder.replace_all()
    assert tab.page.text() == "ab "
    tab.page.replace_all([(0, 2)], text)
    assert tab.page.text() == f"{text} "
    tab.page.setPlainText(text)
    assert tab.page.text() == text
