"""The alternatives of one phrase, grouped by sense. The panel and the list at the caret both show this."""

from collections.abc import Iterator

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QContextMenuEvent
from PySide6.QtWidgets import QHBoxLayout, QMenu, QVBoxLayout, QWidget

from paraphraser_gui.ui.marks import Mark, Offer
from paraphraser_gui.ui.offer_column import Listed, OfferColumn
from paraphraser_gui.ui.offer_row import BAR_WIDTH, OfferRow
from paraphraser_gui.ui.widgets import flat_button, plain_label


class OfferList(QWidget):
    accepted = Signal(object)  # the Offer
    rejected = Signal(object)  # the Offer that is never to be suggested
    pointed_at = Signal(object)  # the Offer under the mouse, or None
    rebuilt = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.more = flat_button(self.tr("More"))
        self.why = flat_button(self.tr("Why"))
        self.keep = flat_button(self.tr("Keep mine"))
        self._mark: Mark | None = None
        self._body = OfferColumn()
        self._body.clicked.connect(self.accepted)
        self._body.pointed_at.connect(self.pointed_at)

        buttons = QHBoxLayout()
        buttons.setContentsMargins(20, 6, 0, 0)
        for button in self.more, self.why:
            button.setCheckable(True)
            button.clicked.connect(self.rebuild)
            buttons.addWidget(button)
        buttons.addStretch()
        buttons.addWidget(self.keep)
        column = QVBoxLayout(self)
        column.setContentsMargins(8, 8, 8, 8)
        column.setSpacing(0)
        column.addWidget(BarHeadings())
        column.addWidget(self._body)
        column.addLayout(buttons)
        column.addStretch(1)

    @property
    def rows(self) -> list[OfferRow]:
        return self._body.rows

    def show_mark(self, mark: Mark | None) -> None:
        self._mark = mark
        self.more.setChecked(False)
        self.rebuild()

    def rebuild(self) -> None:
        if mark := self._mark:
            self.more.setVisible(mark.has_likely_offer and any(offer.suggestion.weak for offer in mark.offers))
        self._body.fill(list(self._listing(mark)) if mark else (), self.why.isChecked())
        self.rebuilt.emit()

    def select(self, index: int) -> None:
        self._body.select(index)

    def numbered(self, number: int) -> Offer | None:
        """The offer with this digit, if it is on show."""
        offers = self._mark.offers[number - 1 : number] if self._mark else ()
        return next((row.offer for row in self.rows if row.offer in offers), None)

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        if offer := next((row.offer for row in self.rows if row.underMouse() and row.offer.takes_votes), None):
            menu = QMenu(self)
            menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
            menu.addAction(self.tr("&Never Suggest This")).triggered.connect(lambda: self.rejected.emit(offer))
            menu.popup(event.globalPos())

    def _listing(self, mark: Mark) -> Iterator[Listed]:
        for (weak, sense), offers in self._groups(mark).items():
            heading = " · ".join(filter(None, (self.tr("Less likely") if weak else "", sense)))
            for number, offer in offers:
                yield Listed(offer, number, mark.text, heading)
                heading = ""

    def _groups(self, mark: Mark) -> dict[tuple[bool, str], list[tuple[int, Offer]]]:
        """An offer's number is its rank, whichever group it falls in."""
        groups: dict[tuple[bool, str], list[tuple[int, Offer]]] = {}
        for number, offer in enumerate(mark.offers, 1):
            suggestion = offer.suggestion
            if not suggestion.weak or self.more.isChecked() or not mark.has_likely_offer:
                groups.setdefault((suggestion.weak, suggestion.sense), []).append((number, offer))
        return groups


class BarHeadings(QWidget):
    def __init__(self) -> None:
        super().__init__()
        row = QHBoxLayout(self)
        row.setSpacing(0)
        row.setContentsMargins(0, 0, 4, 0)
        row.addStretch()
        for name, meaning in (
            (self.tr("overall"), self.tr("The estimated chance that it suits this sentence")),
            (self.tr("tail"), self.tr("The share of its votes on which voters agreed")),
            (self.tr("pairwise"), self.tr("How often voters preferred it to the others here")),
        ):
            label = plain_label(name, "column", wrap=False)
            label.setToolTip(meaning)
            label.setFixedWidth(BAR_WIDTH)
            label.setAlignment(Qt.AlignmentFlag.AlignLeft)
            row.addWidget(label)
