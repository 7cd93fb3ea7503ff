"""The widget that the author types in. It keeps every character as it is, and reports real edits only."""

from collections.abc import Sequence
from pathlib import Path

from PySide6.QtCore import QEvent, QMimeData, QPoint, QPointF, QRect, Qt, Signal
from PySide6.QtGui import (
    QContextMenuEvent,
    QDragEnterEvent,
    QFont,
    QInputMethodEvent,
    QKeyEvent,
    QKeySequence,
    QMouseEvent,
    QResizeEvent,
    QShowEvent,
    QTextCursor,
    QTextDocument,
    QWheelEvent,
)
from PySide6.QtWidgets import QFrame, QPlainTextEdit

from paraphraser_gui.ui.marks import Excerpt
from paraphraser_gui.ui.spacing import SpacedLayout

MARGIN = 32
WHEEL_STEP = 120
_TAKEN_FOR_BOM = "\ufeff", "\ufffe"  # by PySide, at the start of a string: it drops one, or swaps every byte


def local_files(data: QMimeData) -> list[Path]:
    return [Path(url.toLocalFile()) for url in data.urls() if url.isLocalFile()]


def verbatim(text: str) -> str:
    """What to give Qt, for it to hold `text`. PySide uses up one BOM."""
    return f"\ufeff{text}" if text.startswith(_TAKEN_FOR_BOM) else text


class Page(QPlainTextEdit):
    edited = Signal(int, int, int)  # position, units removed, units added
    menu_requested = Signal(object)  # the QContextMenuEvent
    zoom_requested = Signal(int)  # steps

    def __init__(self) -> None:
        super().__init__()
        self._in_input_method = False
        self._column_ems = 0
        self._wheel_angle = 0
        self._centre_when_shown = False
        document = QTextDocument(self)
        self._layout = SpacedLayout(document)
        document.setDocumentLayout(self._layout)
        self.setDocument(document)
        document.contentsChange.connect(self._report_edit)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setAccessibleName(self.tr("Text"))
        self.setCursorWidth(2)

    def setPlainText(self, text: str) -> None:
        super().setPlainText(verbatim(text))

    def text(self) -> str:
        """Unlike `toPlainText`, this keeps no-break spaces and U+2028."""
        return self.document().toRawText().replace("\u2029", "\n")

    def text_between(self, start: int, end: int) -> str:
        return self._select(start, end).selectedText().replace("\u2029", "\n")

    def length(self) -> int:
        return self.document().characterCount() - 1

    def caret(self) -> int:
        return self.textCursor().position()

    def selection(self) -> tuple[int, int]:
        cursor = self.textCursor()
        return cursor.selectionStart(), cursor.selectionEnd()

    def move_caret(self, position: int, anchor: int | None = None) -> None:
        first, last = self.visible_range()
        position = self._between_characters(position)
        self.setTextCursor(self._select(position if anchor is None else anchor, position))
        if not first <= position <= last:
            self.centerCursor()

    def open_at(self, position: int) -> None:
        """Put the caret there, and in the middle of the view once the page has its size."""
        position = self._between_characters(position)
        self.setTextCursor(self._select(position, position))
        self._centre_when_shown = position > 0

    def rect_at(self, position: int) -> QRect:
        """Where the caret would be, in the viewport."""
        return self.cursorRect(self._select(position, position))

    def position_at(self, point: QPoint) -> int:
        return self.cursorForPosition(QPoint(point.x(), self._nearest_line(point.y()))).position()

    def visible_range(self) -> tuple[int, int]:
        corners = QPoint(0, 0), self.viewport().rect().bottomRight()
        first, last = (self.cursorForPosition(corner).position() for corner in corners)
        return first, max(first, last)

    def replace(self, start: int, end: int, expected: str, replacement: str) -> bool:
        """One step of undo, which leaves the view where it is. Does nothing unless the span holds `expected`."""
        if self.text_between(start, end) != expected:
            return False
        self.replace_all([(start, end)], replacement)
        return True

    def replace_all(self, spans: Sequence[tuple[int, int]], replacement: str) -> int:
        """One step of undo. `spans` are in the order of the text, and there is at least one. Returns how many."""
        scroll = self.verticalScrollBar().value()
        cursor = self._select(*spans[-1])
        cursor.beginEditBlock()
        for start, end in reversed(spans):
            cursor.setPosition(start)
            cursor.setPosition(end, QTextCursor.MoveMode.KeepAnchor)
            cursor.insertText(verbatim(replacement))
        # Ending on a deletion stops Qt from merging what is typed next into this step.
        cursor.insertText(" ")
        cursor.deletePreviousChar()
        cursor.endEditBlock()
        self.verticalScrollBar().setValue(scroll)
        return len(spans)

    def set_modified(self, modified: bool) -> None:
        """Once it is set, no undo clears it. Qt forgets which step was saved only if the flag changes."""
        self.document().setModified(False)
        self.document().setModified(modified)

    def is_composing(self) -> bool:
        return bool(self.textCursor().block().layout().preeditAreaText())

    @property
    def line_spacing(self) -> float:
        return self._layout.spacing

    def set_type(self, font: QFont, line_spacing: float, column_ems: int) -> None:
        """A column of 0 ems fills the width."""
        self._column_ems = column_ems
        if (font, line_spacing) != (self.font(), self.line_spacing):
            self._layout.set_type(font, line_spacing)
            self.setFont(font)
            self.document().setDefaultFont(font)  # lays the text out again, also if only the spacing is new
            self.setTabStopDistance(2 * self.fontInfo().pixelSize())
        self._centre_column()

    def createMimeDataFromSelection(self) -> QMimeData:
        data = super().createMimeDataFromSelection()
        data.text()  # Qt fills it in at the first read, with ordinary spaces for no-break ones
        data.clear()
        data.setText(verbatim(self.text_between(*self.selection())))
        return data

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QWheelEvent):  # over a margin, where Qt would ignore it
            self.wheelEvent(event)
            return True
        return super().event(event)

    def wheelEvent(self, event: QWheelEvent) -> None:
        if not event.modifiers() & Qt.KeyboardModifier.ControlModifier:
            super().wheelEvent(event)
            return
        self._wheel_angle += event.angleDelta().y()  # a touchpad sends many small angles
        if steps := int(self._wheel_angle / WHEEL_STEP):
            self._wheel_angle = 0
            self.zoom_requested.emit(steps)

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        self.menu_requested.emit(event)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if local_files(event.mimeData()):
            event.ignore()  # the window opens them
        else:
            super().dragEnterEvent(event)

    def inputMethodEvent(self, event: QInputMethodEvent) -> None:
        # Qt reports the whole paragraph as changed, even if only the preedit did.
        cursor, length = self.textCursor(), self.length()
        selected = cursor.selectionEnd() - cursor.selectionStart()
        position = cursor.selectionStart() + event.replacementStart()
        self._in_input_method = True
        super().inputMethodEvent(event)
        self._in_input_method = False
        growth = self.length() - length
        if growth or event.commitString():
            removed = selected + event.replacementLength()
            self.edited.emit(position, removed, removed + growth)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.matches(QKeySequence.StandardKey.InsertLineSeparator):
            self.insertPlainText("\n")  # Qt would insert U+2028
        else:
            super().keyPressEvent(event)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        super().mousePressEvent(self._on_a_line(event))

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        super().mouseMoveEvent(self._on_a_line(event))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        super().mouseReleaseEvent(self._on_a_line(event))

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        super().mouseDoubleClickEvent(self._on_a_line(event))

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        if self._centre_when_shown:
            self._centre_when_shown = False
            self.centerCursor()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._centre_column()
        super().resizeEvent(event)

    def _on_a_line(self, event: QMouseEvent) -> QMouseEvent:
        point = QPointF(event.position().x(), self._nearest_line(int(event.position().y())))
        return QMouseEvent(
            event.type(), point, event.globalPosition(), event.button(), event.buttons(), event.modifiers()
        )

    def _nearest_line(self, y: int) -> int:
        """Qt takes a click between two lines for one at the end of the first. This moves it to the nearer line."""
        reach = self.fontInfo().pixelSize() // 2
        carets = (self.cursorRect(self.cursorForPosition(QPoint(0, y + shift))) for shift in (0, -reach, reach))
        nearest = min((caret.center().y() for caret in carets), key=lambda middle: abs(middle - y))
        return nearest if abs(nearest - y) <= 3 * reach else y

    def _centre_column(self) -> None:
        column = self._column_ems * self.fontInfo().pixelSize() or self.width()
        side = max(MARGIN, (self.width() - column) // 2)
        if side != self.viewportMargins().left():
            self.setViewportMargins(side, MARGIN, side, 0)

    def _between_characters(self, position: int) -> int:
        """A position remembered from an older text may fall between the halves of an emoji."""
        position = min(max(position, 0), self.length())
        block = self.document().findBlock(position)
        excerpt = Excerpt(block.text(), block.position())
        return excerpt.position(excerpt.offset(position))

    def _select(self, start: int, end: int) -> QTextCursor:
        cursor = QTextCursor(self.document())
        cursor.setPosition(min(max(start, 0), self.length()))
        cursor.setPosition(min(max(end, 0), self.length()), QTextCursor.MoveMode.KeepAnchor)
        return cursor

    def _report_edit(self, position: int, removed: int, added: int) -> None:
        if not self._in_input_method:
            self.edited.emit(position, removed, added)
