"""The look-up window's alternatives, by phrase and sense, of which one is chosen."""

from collections.abc import Sequence

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QVBoxLayout, QWidget

from paraphraser_gui.text.suggestions import Finding
from paraphraser_gui.ui import theme
from paraphraser_gui.ui.marks import Excerpt, Mark, Offer
from paraphraser_gui.ui.offer_list import BarHeadings
from paraphraser_gui.ui.offer_row import OfferRow
from paraphraser_gui.ui.widgets import plain_label, scrolling


class Results(QWidget):
    chosen = Signal()
    clicked = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.rows: list[OfferRow] = []
        self._text = ""
        self._marks: list[Mark] = []
        self._index = 0
        self._area = scrolling(QWidget())
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.addWidget(self._area)

    @property
    def wording(self) -> str | None:
        """The whole text, as the chosen alternative leaves it."""
        return self.rows[self._index].offer.suggestion.apply(self._text) if self.rows else None

    def show_findings(self, text: str, findings: Sequence[Finding]) -> None:
        marks = Excerpt(text).marks(findings)
        # Most keys at the end of a sentence change no row, and making rows costs more than the answer does.
        is_same = marks == self._marks and not any(mark.text in (text, self._text) for mark in marks)
        self._text, self._marks = text, marks
        if is_same:
            self.choose(0)
        else:
            self._index = 0
            self.rebuild()

    def rebuild(self) -> None:
        body = QWidget()
        column = QVBoxLayout(body)
        column.setContentsMargins(8, 6, 8, 8)
        column.setSpacing(0)
        column.addWidget(BarHeadings())
        self.rows = []
        for mark in self._marks:
            if mark.text != self._text:
                heading = plain_label(" ".join(mark.text.split()), "part")
                heading.setFont(theme.text_font(theme.TYPE_SIZE))
                column.addWidget(heading)
            for sense, offers in _by_sense(mark.offers).items():
                if sense:
                    column.addWidget(plain_label(sense, "sense"))
                for offer in offers:
                    row = OfferRow(offer, len(self.rows) + 1, mark.text, False)
                    row.clicked.connect(self._click)
                    column.addWidget(row)
                    self.rows.append(row)
        column.addStretch(1)
        self._area.setWidget(body)
        self.choose(self._index)

    def step(self, by: int) -> None:
        if self.rows:
            self.choose((self._index + by) % len(self.rows))

    def choose(self, index: int) -> None:
        if self.rows:
            self.rows[self._index].set_selected(False)
            self._index = index
            self.rows[index].set_selected(True)
            if index:
                self._area.ensureWidgetVisible(self.rows[index], 0, 24)
            else:
                self._area.verticalScrollBar().setValue(0)  # with the headings above it
        self.chosen.emit()

    def _click(self, offer: Offer) -> None:
        self.choose(next(index for index, row in enumerate(self.rows) if row.offer is offer))
        self.clicked.emit()


def _by_sense(offers: Sequence[Offer]) -> dict[str, list[Offer]]:
    senses: dict[str, list[Offer]] = {}
    for offer in offers:
        senses.setdefault(offer.suggestion.sense, []).append(offer)
    return senses
