"""A page with underlines and search highlights.

They are painted, not set as formats. So they cost no layout and no pass over the document, and leave the input
method's own underline alone.
"""

import re
from collections.abc import Iterator, Sequence
from typing import cast

from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QBrush, QColor, QPainter, QPaintEvent, QTextLine

from paraphraser_gui.ui import theme
from paraphraser_gui.ui.marks import Excerpt, Mark, units
from paraphraser_gui.ui.page import Page

Span = tuple[int, int]
Underline = tuple[int, int, str]  # with the kind of its phrase
MATCH_REACH = 500  # a match may start or end this far off the screen


class MarkedPage(Page):
    _remarked = Signal()

    def __init__(self) -> None:
        super().__init__()
        self._underlined: set[Underline] = set()
        self._current: Span | None = None
        self._sought: re.Pattern[str] | None = None
        self._on_screen: set[Underline] = set()  # as last drawn, and moved with the text since
        self.edited.connect(self._move_with_text)
        # Queued, since an edit is reported before the text is laid out again.
        self._remarked.connect(self._repaint_changes, Qt.ConnectionType.QueuedConnection)

    def show_marks(self, marks: Sequence[Mark], current: Span | None) -> None:
        self._underlined = {(mark.start, mark.end, mark.finding.kind) for mark in marks if mark.underlined}
        self._current = current
        self._remarked.emit()

    def show_matches(self, pattern: re.Pattern[str] | None) -> None:
        self._sought = pattern
        self.viewport().update()

    def rects(self, span: Span, origins: dict[int, QPointF] | None = None) -> Iterator[QRectF]:
        """Where `span` is in the viewport: one rectangle for each of its lines in a visible paragraph."""
        origins = self._origins(self.viewport().rect().toRectF()) if origins is None else origins
        size = self.fontInfo().pixelSize()
        block = self.document().findBlock(span[0])
        while block.isValid() and (position := block.position()) < span[1]:
            if (origin := origins.get(position)) is not None:
                layout = block.layout()
                start, end = span[0] - position, span[1] - position
                if start < 0:  # a hard wrap: the indent is no part of the phrase
                    start = len(block.text()) - len(block.text().lstrip(" \t>＞"))
                if preedit := layout.preeditAreaText():  # in the layout, but not in the document
                    start += units(preedit) if start >= layout.preeditAreaPosition() else 0
                    end += units(preedit) if end > layout.preeditAreaPosition() else 0
                for index in range(layout.lineForTextPosition(start).lineNumber(), layout.lineCount()):
                    line = layout.lineAt(index)
                    if line.textStart() >= end:
                        break
                    left, right = _x(line, start), _x(line, end)
                    rect = QRectF(left, line.y() + line.ascent() - size * 1.05, right - left, size * 1.4)
                    yield rect.normalized().translated(origin)
            block = block.next()

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._underlined or self._current or self._sought:
            origins = self._origins(event.rect().toRectF())
            with QPainter(self.viewport()) as painter:
                if origins:
                    self._paint_underlines(painter, origins)
                    self._paint_highlights(painter, origins)
        super().paintEvent(event)

    def _move_with_text(self, position: int, removed: int, added: int) -> None:
        """Qt repaints the text that has moved, and with it the marks."""

        def moved(place: int) -> int:
            return place if place <= position else max(place + added - removed, position)

        self._on_screen = {(moved(start), moved(end), kind) for start, end, kind in self._on_screen}

    def _repaint_changes(self) -> None:
        """Only the lines on which a mark has come or gone: the whole page takes several times as long."""
        wanted = self._underlined | ({(*self._current, "current")} if self._current else set())
        changed, self._on_screen = wanted ^ self._on_screen, wanted
        viewport = self.viewport()
        origins = self._origins(viewport.rect().toRectF()) if changed else {}
        for start, end, _ in changed:
            for rect in self.rects((start, end), origins):
                viewport.update(0, int(rect.top()) - 1, viewport.width(), int(rect.height()) + 4)

    def _origins(self, area: QRectF) -> dict[int, QPointF]:
        """The corner of each paragraph that reaches into `area`, by its position."""
        origins = {}
        block, corner = self.firstVisibleBlock(), self.contentOffset()
        while block.isValid() and corner.y() <= area.bottom():
            below = corner + QPointF(0, self.blockBoundingRect(block).height())
            if below.y() >= area.top():
                origins[block.position()] = corner
            block, corner = block.next(), below
        return origins

    def _paint_underlines(self, painter: QPainter, origins: dict[int, QPointF]) -> None:
        first, last = min(origins), max(origins) + self.document().findBlock(max(origins)).length()
        solid, quiet = theme.tint(self.palette(), 0.55), self.palette().placeholderText().color()
        quiet.setAlphaF(0.75)
        scale = self.devicePixelRatioF()
        thickness = round(scale) / scale  # whole pixels of the screen, or at 150% some lines are twice as thick
        for start, end, kind in sorted(self._underlined):
            if end >= first and start <= last:
                for rect in self.rects((start, end), origins):
                    if rect.center().y() <= 0:
                        continue
                    line = QRectF(rect.left() + 1, round(rect.bottom()) - 1, rect.width() - 2, thickness)
                    if kind == "compound":
                        for x in range(round(line.left()), round(line.right()), 4):
                            painter.fillRect(QRectF(x, line.top(), thickness, thickness), quiet)
                    else:
                        painter.fillRect(line, solid)

    def _paint_highlights(self, painter: QPainter, origins: dict[int, QPointF]) -> None:
        highlights: list[tuple[Span, QColor]] = []
        if self._sought:
            first, last = self.visible_range()
            start = max(first - MATCH_REACH, min(origins))
            found = Excerpt(self.text_between(start, last + MATCH_REACH), start).matches(self._sought)
            highlights += [(span, theme.marker(self.palette())) for span in found]
        if self._current:
            highlights.append((self._current, theme.tint(self.palette(), 0.16)))
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(Qt.PenStyle.NoPen)
        for span, colour in highlights:
            painter.setBrush(QBrush(colour))
            for rect in self.rects(span, origins):
                painter.drawRoundedRect(rect.adjusted(-1, 0, 1, 0), 3, 3)


def _x(line: QTextLine, position: int) -> float:
    on_line = min(max(position, line.textStart()), line.textStart() + line.textLength())
    return cast(tuple[float, int], line.cursorToX(on_line))[0]
