"""A page that, for a Word file, asks before each edit whether saving could carry it back."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QMimeData, Qt, QTimer, Signal
from PySide6.QtGui import (
    QDragLeaveEvent,
    QDropEvent,
    QGuiApplication,
    QInputMethodEvent,
    QKeyEvent,
    QKeySequence,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QTextCursor,
)

from paraphraser_gui.documents.line_ends import unify
from paraphraser_gui.documents.sequences import shared_ends
from paraphraser_gui.ui import phrasebook
from paraphraser_gui.ui.fence import Change, Fence
from paraphraser_gui.ui.marked_page import MarkedPage
from paraphraser_gui.ui.marks import units

_Key = QKeySequence.StandardKey
_Move = QTextCursor.MoveOperation
_KEEP = QTextCursor.MoveMode.KeepAnchor


class FencedPage(MarkedPage):
    refused = Signal(str)  # why

    def __init__(self) -> None:
        super().__init__()
        self.fence: Fence | None = None
        self._allowed: Sequence[Change] = ()  # being made now
        self.edited.connect(self._follow_edit)

    def replace(self, start: int, end: int, expected: str, replacement: str) -> bool:
        if self.fence and self.text_between(start, end) == expected:
            change = self._narrowed(Change(start, end, replacement))
            return self._attempt([change], partial(super().replace_all, [change[:2]], change.text))
        return super().replace(start, end, expected, replacement)

    def replace_all(self, spans: Sequence[tuple[int, int]], replacement: str) -> int:
        """Leaves out the spans that are refused."""
        if not self.fence:
            return super().replace_all(spans, replacement)
        changes = [Change(*span, replacement) for span in spans]
        reasons = list(map(self.fence.refusal, changes))
        if allowed := [change for change, reason in zip(changes, reasons, strict=True) if not reason]:
            self._attempt(allowed, partial(super().replace_all, [change[:2] for change in allowed], replacement))
        if reason := next(filter(None, reasons), None):
            self._refuse(reason)
        return len(allowed)

    def cut(self) -> None:
        if self.textCursor().hasSelection():
            self._attempt([Change(*self.selection())], super().cut)

    def insertFromMimeData(self, source: QMimeData) -> None:
        paste = partial(super().insertFromMimeData, source)
        if self._allowed or not source.text():  # a drop has been asked about
            paste()
        else:
            self._attempt([Change(*self.selection(), unify(source.text()))], paste)

    def dropEvent(self, event: QDropEvent) -> None:
        position, (start, end) = self.cursorForPosition(event.position().toPoint()).position(), self.selection()
        changes = [Change(position, position, unify(event.mimeData().text()))]
        if event.dropAction() == Qt.DropAction.MoveAction and event.source() in (self, self.viewport()):
            changes = [] if start <= position <= end else sorted([*changes, Change(start, end)])
        if not self._attempt(changes, partial(super().dropEvent, event)):
            self.dragLeaveEvent(QDragLeaveEvent())
            event.setDropAction(Qt.DropAction.IgnoreAction)  # or its source would delete the text
            event.ignore()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        change = self.fence and self._change_by(event)
        self._attempt([change] if change else [], partial(super().keyPressEvent, event))

    def inputMethodEvent(self, event: QInputMethodEvent) -> None:
        start, end = self.selection()
        changes = []
        if event.commitString() or event.preeditString() or event.replacementLength():
            first = start + event.replacementStart()
            last = first + event.replacementLength() + end - start
            changes = [Change(first, last, unify(event.commitString()))]
        if not self._attempt(changes, partial(super().inputMethodEvent, event)):
            super().inputMethodEvent(QInputMethodEvent())  # clears the preedit
            QTimer.singleShot(0, QGuiApplication.inputMethod().reset)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        cursor = self.textCursor()
        may_drag = event.button() == Qt.MouseButton.LeftButton and cursor.hasSelection()
        extends = event.modifiers() & Qt.KeyboardModifier.ShiftModifier
        if self.fence and may_drag and not extends and self.fence.refusal(Change(*self.selection())):
            cursor.clearSelection()  # Qt would delete it, unasked, after a drag to another program
            self.setTextCursor(cursor)
        super().mousePressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.fence:
            first, last = self.visible_range()
            origins = self._origins(event.rect().toRectF())
            with QPainter(self.viewport()) as painter:
                painter.setOpacity(0.6)
                for start, end in self.fence.fixed_in(first, last + 1):
                    for rect in self.rects((max(start, first), min(end, last + 1)), origins):
                        rect.setWidth(max(rect.width(), 4))  # Qt gives an image or the edge of a cell no width
                        painter.fillRect(rect, self.palette().mid())
        super().paintEvent(event)

    def _attempt(self, changes: Sequence[Change], make: Callable[[], object]) -> bool:
        """`changes` are what `make` is about to do, in the order of the text."""
        if not (fence := self.fence):
            make()
            return True
        if reason := next(filter(None, map(fence.refusal, changes)), None):
            self._refuse(reason)
            return False
        if len(changes) > 1:
            fence.remember()
        self._allowed = changes
        try:
            make()
        finally:
            self._allowed = ()
        if len(changes) > 1:
            fence.remember()
        return True

    def _refuse(self, reason: str) -> None:
        words = self.tr("A Word file cannot take this edit: {reason}.")
        self.refused.emit(words.format(reason=phrasebook.reason(reason)))

    def _follow_edit(self, position: int, removed: int, added: int) -> None:
        if not self.fence:
            return
        # Qt's report may take in more than has changed.
        if self._allowed and sum(change.growth for change in self._allowed) == added - removed:
            for start, end, text in reversed(self._allowed):
                self.fence.follow(start, end - start, units(text))
        else:
            self.fence.follow(position, removed, added)

    def _narrowed(self, change: Change) -> Change:
        """Only what differs, so that an ending can change after a word with ruby."""
        old, new = self.text_between(change.start, change.end), change.text
        if self.fence and not self.fence.refusal(change):
            return change
        head, tail = shared_ends(old, new)
        start, end = change.start + units(old[:head]), change.end - units(old[len(old) - tail :])
        return Change(start, end, new[head : len(new) - tail])

    def _change_by(self, event: QKeyEvent) -> Change | None:
        """What Qt does for this key. Pasting is asked about when it happens."""
        cursor = self.textCursor()
        if event.matches(_Key.InsertParagraphSeparator) or event.matches(_Key.InsertLineSeparator):
            return Change(*self.selection(), "\n")
        if event.matches(_Key.DeleteCompleteLine):
            cursor.select(QTextCursor.SelectionType.LineUnderCursor)
        elif event.matches(_Key.DeleteEndOfLine):
            is_last = cursor.positionInBlock() == cursor.block().length() - 2
            cursor.movePosition(_Move.Right if is_last else _Move.EndOfBlock, _KEEP)
        elif move := _deleting_move(event):
            if not cursor.hasSelection():
                cursor.movePosition(move, _KEEP)
        elif not event.matches(_Key.Cut):
            return Change(*self.selection(), event.text()) if _is_typing(event) else None
        return Change(cursor.selectionStart(), cursor.selectionEnd()) if cursor.hasSelection() else None


def _deleting_move(event: QKeyEvent) -> _Move | None:
    moves = {
        _Key.DeleteStartOfWord: _Move.PreviousWord,
        _Key.DeleteEndOfWord: _Move.NextWord,
        _Key.Delete: _Move.NextCharacter,
        _Key.Backspace: _Move.PreviousCharacter,
    }
    otherwise = _Move.PreviousCharacter if event.key() == Qt.Key.Key_Backspace else None
    return next((move for key, move in moves.items() if event.matches(key)), otherwise)


def _is_typing(event: QKeyEvent) -> bool:
    modifiers = event.modifiers() & ~Qt.KeyboardModifier.ShiftModifier
    return modifiers != Qt.KeyboardModifier.ControlModifier and (event.text() >= " " or event.text() == "\t")
