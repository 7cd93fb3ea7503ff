"""The list at the caret. It is part of the window and never has the focus, so it takes no key from an input method."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QHideEvent, QKeyEvent
from PySide6.QtWidgets import QFrame, QVBoxLayout, QWidget

from paraphraser_gui.ui.marks import Mark, Offer
from paraphraser_gui.ui.offer_list import OfferList
from paraphraser_gui.ui.page import Page
from paraphraser_gui.ui.widgets import announce, plain_label, scrolling

WIDTH = 520
GAP = 6
_STEPS: dict[int, int] = {Qt.Key.Key_Up: -1, Qt.Key.Key_Down: 1}
_ENTER = (Qt.Key.Key_Return, Qt.Key.Key_Enter)

_COMMAND = Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.AltModifier | Qt.KeyboardModifier.MetaModifier


def is_for_list(event: QKeyEvent) -> bool:
    key = event.key()
    if key == Qt.Key.Key_Delete:
        return bool(event.modifiers() & Qt.KeyboardModifier.ShiftModifier)
    known = Qt.Key.Key_0 <= key <= Qt.Key.Key_9 or key in (*_STEPS, *_ENTER, Qt.Key.Key_Tab, Qt.Key.Key_Escape)
    return known and not event.modifiers() & _COMMAND


def leaves_list_open(key: int) -> bool:
    return key in (*_STEPS, Qt.Key.Key_Tab)


class Popup(QFrame):
    highlighted = Signal(object)  # the Offer, or None when the list closes

    def __init__(self, page: Page, window: QWidget) -> None:
        super().__init__(window)
        self.offers = OfferList()
        self._page = page
        self._selected = 0
        self._reach = 0  # the position up to which a preview may go
        self._area = scrolling(self.offers)
        self.setObjectName("popup")
        self.setAttribute(Qt.WidgetAttribute.WA_NoMousePropagation)
        column = QVBoxLayout(self)
        column.setContentsMargins(2, 2, 2, 2)
        column.setSpacing(0)
        column.addWidget(self._area)
        self._keys = plain_label(self.tr("1–9 accept · ↑↓ preview · 0 keep mine · Shift+Del never suggest"), "keys")
        column.addWidget(self._keys)
        self.setAccessibleName(self.tr("Alternatives"))
        self.offers.rebuilt.connect(self._place)
        self.hide()

    def open(self, mark: Mark) -> None:
        self._reach = mark.start + max(len(offer.after) for offer in mark.offers)
        self.show()
        self.raise_()
        self.offers.show_mark(mark)

    @property
    def selected(self) -> Offer:
        return self.offers.rows[self._selected].offer

    def hideEvent(self, event: QHideEvent) -> None:
        self.highlighted.emit(None)

    def press(self, key: int) -> None:
        if not self.isVisible():
            return
        if key == Qt.Key.Key_Escape:
            self.hide()
        elif key == Qt.Key.Key_Tab:
            self.offers.more.click()
        elif key in _STEPS:
            self._select((self._selected + _STEPS[key]) % len(self.offers.rows))
            self._area.ensureWidgetVisible(self.offers.rows[self._selected], 0, 0)
        elif key in _ENTER:
            self.offers.accepted.emit(self.selected)
        elif key == Qt.Key.Key_0:
            self.offers.keep.click()
        elif key == Qt.Key.Key_Delete:
            self.offers.rejected.emit(self.selected)
        elif offer := self.offers.numbered(key - Qt.Key.Key_0):
            self.offers.accepted.emit(offer)

    def _select(self, index: int) -> None:
        self._selected = index
        self.offers.select(index)
        self.highlighted.emit(self.selected)
        row = self.offers.rows[index]
        announce(self, f"{row.accessibleName()}. {row.accessibleDescription()}")

    def _place(self) -> None:
        """Below the phrase, or above it if it does not fit and there is more room there."""
        self._select(0)
        window, caret = self.window(), self._page.cursorRect()
        paragraph = self._page.textCursor().block()
        last_line = self._page.rect_at(min(self._reach, paragraph.position() + paragraph.length() - 1))
        caret.setBottom(max(caret.bottom(), last_line.bottom()))
        caret.moveTopLeft(self._page.viewport().mapTo(window, caret.topLeft()))
        width = min(WIDTH, window.width() - 2 * GAP)
        wanted = self.offers.heightForWidth(width - 6) + self._keys.heightForWidth(width - 6) + 8
        below, above = window.height() - caret.bottom() - 2 * GAP, caret.top() - 2 * GAP
        opens_below = wanted <= below or below >= above
        height = min(wanted, below if opens_below else above)
        # A scroll bar that is left on narrows the rows, which then wrap and need it.
        policy = Qt.ScrollBarPolicy.ScrollBarAlwaysOn if height < wanted else Qt.ScrollBarPolicy.ScrollBarAlwaysOff
        self._area.setVerticalScrollBarPolicy(policy)
        page_edge = self._page.mapTo(window, self._page.rect().topRight()).x()
        left = max(GAP, min(caret.left() - 40, page_edge - width - 3 * GAP))
        self.setGeometry(left, caret.bottom() + GAP if opens_below else caret.top() - GAP - height, width, height)
