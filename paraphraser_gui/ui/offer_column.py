"""Rows of alternatives under their headings. They are reused: making and styling one takes a millisecond."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QLabel, QVBoxLayout, QWidget

from paraphraser_gui.ui import theme
from paraphraser_gui.ui.marks import Offer
from paraphraser_gui.ui.offer_row import OfferRow
from paraphraser_gui.ui.widgets import plain_label, show_text


class Listed(NamedTuple):
    offer: Offer
    number: int
    phrase: str
    # The headings above it, if it is the first under them.
    sense: str = ""
    part: str = ""


class _Slot(NamedTuple):
    part: QLabel
    sense: QLabel
    row: OfferRow


class OfferColumn(QWidget):
    clicked = Signal(object)  # the Offer
    pointed_at = Signal(object)  # the Offer under the mouse, or None

    def __init__(self) -> None:
        super().__init__()
        self.rows: list[OfferRow] = []  # those on show
        self._slots: list[_Slot] = []
        self._column = QVBoxLayout(self)
        self._column.setContentsMargins(0, 0, 0, 0)
        self._column.setSpacing(0)

    def fill(self, listing: Sequence[Listed], explain: bool = False) -> None:
        self._column.setEnabled(False)  # or each widget that is shown would lay out all the others
        while len(self._slots) < len(listing):
            self._add_slot()
        for slot, listed in zip(self._slots, listing, strict=False):
            show_text(slot.part, listed.part)
            show_text(slot.sense, listed.sense)
            slot.row.fill(listed.offer, listed.number, listed.phrase, explain)
            slot.row.show()
        for slot in self._slots[len(listing) : len(self.rows)]:
            for widget in slot:
                widget.hide()
        self.rows = [slot.row for slot in self._slots[: len(listing)]]
        self._column.setEnabled(True)
        self._column.invalidate()
        self.updateGeometry()

    def select(self, index: int) -> None:
        for position, slot in enumerate(self._slots):
            slot.row.set_selected(position == index)

    def _add_slot(self) -> None:
        slot = _Slot(plain_label(name="part"), plain_label(name="sense"), OfferRow())
        slot.part.setFont(theme.text_font(theme.TYPE_SIZE))
        slot.row.clicked.connect(self.clicked)
        slot.row.pointed_at.connect(self.pointed_at)
        for widget in slot:
            self._column.addWidget(widget)
        self._slots.append(slot)
