"""One alternative: its digit, its diff, its register and note, and its three bars."""

from itertools import zip_longest

from PySide6.QtCore import QEvent, QRectF, Qt, Signal
from PySide6.QtGui import QEnterEvent, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QApplication, QFrame, QGridLayout, QLabel, QWidget

from paraphraser_gui.ui import phrasebook, theme
from paraphraser_gui.ui.diff import diff_html
from paraphraser_gui.ui.marks import Offer
from paraphraser_gui.ui.widgets import plain_label, show_text

BAR_WIDTH = 50


class Bar(QWidget):
    """A score from 0 to 1, or a dash for no evidence."""

    def __init__(self, name: str, opacity: float) -> None:
        super().__init__()
        self.value: float | None = None
        self._name, self._opacity = name, opacity
        self.setFixedSize(BAR_WIDTH, 26)

    def show_value(self, value: float | None) -> None:
        if value != self.value:
            self.value = value
            self.update()
        self.setToolTip(f"{self._name}: " + (self.tr("no evidence") if value is None else f"{value:.0%}"))
        self.setAccessibleName(self.toolTip())

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            if self.value is None:
                painter.fillRect(0, self.height() // 2, 10, 1, self.palette().placeholderText())
                return
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            for share, opacity in (1.0, 0.14), (self.value, self._opacity):
                painter.setBrush(theme.tint(self.palette(), opacity))
                painter.drawRoundedRect(QRectF(0, self.height() / 2 - 3, (BAR_WIDTH - 8) * share, 6), 3, 3)


class OfferRow(QFrame):
    clicked = Signal(object)  # the Offer
    pointed_at = Signal(object)  # the Offer, then None

    offer: Offer

    def __init__(self) -> None:
        super().__init__()
        self._pressed = False
        self.setObjectName("offer")
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self._digit = plain_label(name="digit", wrap=False)
        self._digit.setFixedSize(14, 26)
        self._wording = plain_label(name="wording")
        self._wording.setTextFormat(Qt.TextFormat.RichText)
        self._wording.setTextInteractionFlags(Qt.TextInteractionFlag.NoTextInteraction)
        self._wording.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self._wording.setFont(theme.text_font(theme.TYPE_SIZE - 1))
        self._bars = Bar(self.tr("overall"), 1.0), Bar(self.tr("tail"), 0.55), Bar(self.tr("pairwise"), 0.55)
        self._remarks = plain_label(name="quiet")
        self._reasons: list[QLabel] = []

        grid = self._grid = QGridLayout(self)
        grid.setContentsMargins(8, 4, 4, 5)
        grid.setSpacing(0)
        grid.setColumnStretch(1, 1)
        grid.setColumnMinimumWidth(0, 20)
        grid.setColumnMinimumWidth(2, 8)
        grid.addWidget(self._digit, 0, 0, Qt.AlignmentFlag.AlignTop)
        grid.addWidget(self._wording, 0, 1)
        for column, bar in enumerate(self._bars, 3):
            grid.addWidget(bar, 0, column, Qt.AlignmentFlag.AlignTop)
        grid.addWidget(self._remarks, 1, 1, 1, 5)

    def fill(self, offer: Offer, number: int, phrase: str, explain: bool) -> None:
        self.offer = offer
        self._pressed = False  # a click that began on another alternative does not accept this one
        self.setMouseTracking(True)
        suggestion, palette = offer.suggestion, QApplication.palette()
        tags = [phrasebook.translated("tag", tag) for tag in suggestion.tags]
        self.setAccessibleName(f"{number} {offer.after}")
        self.setAccessibleDescription(" · ".join(filter(None, (suggestion.sense, *tags, suggestion.note))))
        self._digit.setText(str(number) if number <= 9 else "")
        colours = palette.placeholderText().color().name(), palette.link().color().name()
        self._wording.setText(diff_html(offer.before, offer.after, phrase, *colours))
        values = suggestion.score, suggestion.scores.get("tail"), suggestion.scores.get("pairwise")
        for bar, value in zip(self._bars, values, strict=True):
            bar.show_value(value)
        show_text(self._remarks, " · ".join(filter(None, (*tags, suggestion.note))))
        reasons = [phrasebook.translated("why", line) for line in suggestion.why] if explain else []
        self._show_reasons(reasons or [self.tr("No further evidence.")] * explain)
        self.updateGeometry()

    def set_selected(self, selected: bool) -> None:
        if selected != bool(self.property("selected")):
            self.setProperty("selected", selected)
            self.style().unpolish(self)
            self.style().polish(self)
            self.update()

    def _show_reasons(self, reasons: list[str]) -> None:
        while len(self._reasons) < len(reasons):
            self._reasons.append(plain_label(name="why"))
            self._grid.addWidget(self._reasons[-1], 1 + len(self._reasons), 1, 1, 5)
        for label, reason in zip_longest(self._reasons, reasons):
            show_text(label, reason or "")

    def enterEvent(self, event: QEnterEvent) -> None:
        # A row that appears under a resting mouse has not been pointed at.
        self.setMouseTracking(True)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self.hasMouseTracking():
            self.setMouseTracking(False)
            self.pointed_at.emit(self.offer)

    def leaveEvent(self, event: QEvent) -> None:
        self.pointed_at.emit(None)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._pressed = event.button() == Qt.MouseButton.LeftButton

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self._pressed = False  # the first click accepted another row, which this one has replaced

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if self._pressed and self.rect().contains(event.position().toPoint()):
            self.clicked.emit(self.offer)
