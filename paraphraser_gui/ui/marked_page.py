"""A page with underlines.

They are painted, not set as formats. So they cost no layout and no pass over the document, and leave the input
method's own underline alone.
"""

from collections.abc import Iterator, Sequence
from typing import cast

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QTextLine

from paraphraser_gui.ui import theme
from paraphraser_gui.ui.marks import Mark
from paraphraser_gui.ui.page import Page


class MarkedPage(Page):
    def __init__(self) -> None:
        super().__init__()
        self._underlined: list[Mark] = []
        self._current: Mark | None = None

    def show_marks(self, marks: Sequence[Mark], current: Mark | None) -> None:
        underlined = [mark for mark in marks if mark.underlined]
        if (underlined, current) != (self._underlined, self._current):
            self._underlined, self._current = underlined, current
            self.viewport().update()

    def rects(self, mark: Mark) -> Iterator[QRectF]:
        """Where `mark` is in the viewport: one rectangle for each line that it is on."""
        size = self.fontInfo().pixelSize()
        block = self.document().findBlock(mark.start)
        while block.isValid() and block.position() < mark.end:
            origin = self.blockBoundingGeometry(block).translated(self.contentOffset()).topLeft()
            layout = block.layout()
            start, end = max(mark.start - block.position(), 0), mark.end - block.position()
            if block.position() > mark.start:  # a hard wrap: the indent is no part of the phrase
                start = len(block.text()) - len(block.text().lstrip(" \t>＞"))
            if preedit := layout.preeditAreaText():  # in the layout, but not in the document
                units = len(preedit.encode("utf_16_le", "surrogatepass")) // 2
                start += units if start >= layout.preeditAreaPosition() else 0
                end += units if end > layout.preeditAreaPosition() else 0
            for index in range(layout.lineForTextPosition(start).lineNumber(), layout.lineCount()):
                line = layout.lineAt(index)
                if line.textStart() >= end:
                    break
                left, right = _x(line, start), _x(line, end)
                rect = QRectF(left, line.y() + line.ascent() - size * 1.05, right - left, size * 1.4)
                yield rect.normalized().translated(origin)
            block = block.next()

    def paintEvent(self, event: QPaintEvent) -> None:
        first, last = self.visible_range()
        with QPainter(self.viewport()) as painter:
            for mark in self._underlined:
                if mark.end >= first and mark.start <= last:
                    for rect in (rect for rect in self.rects(mark) if rect.center().y() > 0):
                        line = QRectF(rect.left() + 1, round(rect.bottom()) - 1, rect.width() - 2, 1)
                        painter.fillRect(line.toRect(), theme.tint(self.palette(), 0.55))
            if (current := self._current) and current.end >= first and current.start <= last:
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                painter.setPen(Qt.PenStyle.NoPen)
                painter.setBrush(theme.tint(self.palette(), 0.16))
                for rect in self.rects(current):
                    painter.drawRoundedRect(rect.adjusted(-1, 0, 1, 0), 3, 3)
        super().paintEvent(event)


def _x(line: QTextLine, position: int) -> float:
    on_line = min(max(position, line.textStart()), line.textStart() + line.textLength())
    return cast(tuple[float, int], line.cursorToX(on_line))[0]
