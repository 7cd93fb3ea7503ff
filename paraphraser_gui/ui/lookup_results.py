"""The look-up window's alternatives, by phrase and sense, of which one is chosen."""

from collections.abc import Iterator, Sequence
from itertools import count

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QVBoxLayout, QWidget

from paraphraser_gui.text.suggestions import Finding
from paraphraser_gui.ui.marks import Excerpt, Mark, Offer
from paraphraser_gui.ui.offer_column import Listed, OfferColumn
from paraphraser_gui.ui.offer_list import BarHeadings
from paraphraser_gui.ui.offer_row import OfferRow
from paraphraser_gui.ui.widgets import column_of, scrolling


class Results(QWidget):
    chosen = Signal()
    clicked = Signal()

    def __init__(self) -> None:
        super().__init__()
        self._text = ""
        self._marks: list[Mark] = []
        self._index = 0
        self._offers = OfferColumn()
        self._offers.clicked.connect(self._click)
        body = column_of(BarHeadings(), self._offers, None)
        body.setContentsMargins(8, 6, 8, 8)
        self._area = scrolling(body)
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.addWidget(self._area)

    @property
    def rows(self) -> list[OfferRow]:
        return self._offers.rows

    @property
    def wording(self) -> str | None:
        """The whole text, as the chosen alternative leaves it."""
        return self.rows[self._index].offer.suggestion.apply(self._text) if self.rows else None

    def show_findings(self, text: str, findings: Sequence[Finding]) -> None:
        marks = Excerpt(text).marks(findings)
        # Most keys at the end of a sentence change no row.
        is_same = marks == self._marks and not any(mark.text in (text, self._text) for mark in marks)
        self._text, self._marks = text, marks
        if is_same:
            self.choose(0)
        else:
            self._index = 0
            self.rebuild()

    def rebuild(self) -> None:
        self._offers.fill(list(self._listing()))
        self.choose(self._index)

    def step(self, by: int) -> None:
        if self.rows:
            self.choose((self._index + by) % len(self.rows))

    def choose(self, index: int) -> None:
        if self.rows:
            self._index = index
            self._offers.select(index)
            if index:
                self._area.ensureWidgetVisible(self.rows[index], 0, 24)
            else:
                self._area.verticalScrollBar().setValue(0)  # with the headings above it
        self.chosen.emit()

    def _listing(self) -> Iterator[Listed]:
        numbers = count(1)
        for mark in self._marks:
            part = "" if mark.text == self._text else " ".join(mark.text.split())
            for sense, offers in _by_sense(mark.offers).items():
                for offer in offers:
                    yield Listed(offer, next(numbers), mark.text, sense, part)
                    sense = part = ""

    def _click(self, offer: Offer) -> None:
        self.choose(next(index for index, row in enumerate(self.rows) if row.offer is offer))
        self.clicked.emit()


def _by_sense(offers: Sequence[Offer]) -> dict[str, list[Offer]]:
    senses: dict[str, list[Offer]] = {}
    for offer in offers:
        senses.setdefault(offer.suggestion.sense, []).append(offer)
    return senses
