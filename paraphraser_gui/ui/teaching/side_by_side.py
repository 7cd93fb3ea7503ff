"""Aligned sentences in two columns, with their differences marked, a page at a time."""

import html
from collections.abc import Sequence

from PySide6.QtCore import QEvent, Qt
from PySide6.QtWidgets import QTextBrowser, QVBoxLayout, QWidget

from paraphraser_gui.ui.teaching.tasks import Compared
from paraphraser_gui.ui.widgets import flat_button, plain_label, row_of

PAGE = 40


class SideBySide(QWidget):
    def __init__(self, name: str) -> None:
        super().__init__()
        self._pairs: Sequence[Compared] = ()
        self._first = 0
        self.view = QTextBrowser()
        self.view.setAccessibleName(name)
        self.view.setTabChangesFocus(True)
        self.view.setTextInteractionFlags(
            Qt.TextInteractionFlag.TextSelectableByMouse | Qt.TextInteractionFlag.TextSelectableByKeyboard
        )
        self.previous = flat_button(self.tr("Previous page"))
        self.next = flat_button(self.tr("Next page"))
        self.previous.clicked.connect(lambda: self._turn(-PAGE))
        self.next.clicked.connect(lambda: self._turn(PAGE))
        self._place = plain_label(name="quiet", wrap=False)
        self._pager = row_of(self._place, None, self.previous, self.next)
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.addWidget(self.view, 1)
        column.addWidget(self._pager)

    def show_pairs(self, pairs: Sequence[Compared]) -> None:
        self._pairs, self._first = pairs, 0
        self._fill()

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.PaletteChange:
            self._fill()
        super().changeEvent(event)

    def _turn(self, step: int) -> None:
        self._first = (self._first + step) % (len(self._pairs) + -len(self._pairs) % PAGE)
        self._fill()

    def _fill(self) -> None:
        shown, palette = self._pairs[self._first : self._first + PAGE], self.palette()
        quiet, link, rule = (
            brush.color().name() for brush in (palette.placeholderText(), palette.link(), palette.mid())
        )
        self.view.document().setDefaultStyleSheet(
            f"td, th {{ padding: 7px 10px; border-bottom: 1px solid {rule}; }}"
            f"th {{ color: {quiet}; }} s {{ color: {quiet}; }} b {{ color: {link}; }}"
        )
        heads = (
            f'<th width="50%" align="left">{html.escape(head)}</th>' for head in (self.tr("Draft"), self.tr("Edited"))
        )
        rows = "".join(map(_row, shown))
        table = f'<table width="100%" style="border-collapse:collapse"><tr>{"".join(heads)}</tr>{rows}</table>'
        self.view.setHtml(table if shown else "")
        place = self.tr("{first:,} to {last:,} of {count:,}")
        self._place.setText(place.format(first=self._first + 1, last=self._first + len(shown), count=len(self._pairs)))
        self._pager.setVisible(len(self._pairs) > PAGE)


def _row(pair: Compared) -> str:
    draft, edited, done = "", "", 0
    for start, end, added in pair.edits:
        same = html.escape(pair.draft[done:start])
        draft += f"{same}<s>{html.escape(pair.draft[start:end])}</s>"
        edited += f"{same}<b>{html.escape(added)}</b>"
        done = end
    rest = html.escape(pair.draft[done:])
    return f"<tr><td>{draft}{rest}</td><td>{edited}{rest}</td></tr>"
