import random

import pytest
from PySide6.QtGui import QInputMethodEvent
from PySide6.QtWidgets import QApplication

from paraphraser_gui.documents import drafts
from paraphraser_gui.documents.counts import count
from paraphraser_gui.documents.outline import Outline

PIECES = ["\n", "\n\n", "# h", "```", "a b", "😀", "走", "===", "---", "<!--", "-->", "\u2028", "\0", "k: v", ""]


@pytest.mark.parametrize("seed", range(5))
def test_lines_counts_outline_and_draft_follow_any_edits(editor, open_text, home, seed):
    chance = random.Random(seed)
    tab = open_text("# a\r\n\r\nb\r\n", "a.md", analysed=False)
    page, mirror = tab.page, tab.mirror

    def compose():
        event = QInputMethodEvent(chance.choice(["", "か"]), [])
        event.setCommitString(chance.choice(PIECES))
        QApplication.sendEvent(page, event)
        QApplication.sendEvent(page, QInputMethodEvent())

    def insert():
        page.insertPlainText("".join(chance.choices(PIECES, k=3)))

    for _ in range(400):
        stops = [len(page.text()[:end].encode("utf_16_le")) // 2 for end in range(len(page.text()) + 1)]
        index = chance.randrange(len(stops))
        page.move_caret(stops[index], anchor=stops[max(index - chance.choice([0, 0, 0, 2, 12]), 0)])
        chance.choice([insert, insert, insert, compose, page.undo, page.redo])()
        if chance.random() < 0.5:
            mirror.catch_up()
            lines = page.text().split("\n")
            assert (mirror.lines, mirror.counts, mirror.headings()) == (lines, count(lines), Outline(lines).headings)
    insert()
    editor.stop()
    (draft,) = home.glob("recovery/*.json")
    assert drafts.read(draft).content.text == page.text().replace("\n", "\r\n")
