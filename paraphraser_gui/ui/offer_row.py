"""One alternative: its digit, its diff, its register and note, and its three bars."""

from PySide6.QtCore import QEvent, QRectF, Qt, Signal
from PySide6.QtGui import QEnterEvent, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QApplication, QFrame, QGridLayout, QWidget

from paraphraser_gui.ui import phrasebook, theme
from paraphraser_gui.ui.diff import diff_html
from paraphraser_gui.ui.marks import Offer
from paraphraser_gui.ui.widgets import plain_label

BAR_WIDTH = 50


class Bar(QWidget):
    """A score from 0 to 1, or a dash for no evidence."""

    def __init__(self, name: str, value: float | None, opacity: float) -> None:
        super().__init__()
        self.value = value
        self._opacity = opacity
        self.setFixedSize(BAR_WIDTH, 26)
        self.setToolTip(f"{name}: " + (self.tr("no evidence") if value is None else f"{value:.0%}"))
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

    def __init__(self, offer: Offer, number: int, phrase: str, explain: bool) -> None:
        super().__init__()
        self.offer = offer
        self._pressed = False
        suggestion, palette = offer.suggestion, QApplication.palette()
        tags = [phrasebook.translated("tag", tag) for tag in suggestion.tags]
        self.setObjectName("offer")
        self.setAccessibleName(f"{number} {offer.after}")
        self.setAccessibleDescription(" · ".join(filter(None, (suggestion.sense, *tags, suggestion.note))))
        self.setCursor(Qt.CursorShape.PointingHandCursor)

        digit = plain_label(str(number) if number <= 9 else "", "digit", wrap=False)
        digit.setFixedSize(14, 26)
        wording = plain_label(name="wording")
        wording.setTextFormat(Qt.TextFormat.RichText)
        wording.setTextInteractionFlags(Qt.TextInteractionFlag.NoTextInteraction)
        colours = palette.placeholderText().color().name(), palette.link().color().name()
        wording.setText(diff_html(offer.before, offer.after, phrase, *colours))
        wording.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        wording.setFont(theme.text_font(theme.TYPE_SIZE - 1))
        bars = [
            Bar(self.tr("overall"), suggestion.score, 1.0),
            Bar(self.tr("tail"), suggestion.scores.get("tail"), 0.55),
            Bar(self.tr("pairwise"), suggestion.scores.get("pairwise"), 0.55),
        ]

        grid = QGridLayout(self)
        grid.setContentsMargins(8, 4, 4, 5)
        grid.setSpacing(0)
        grid.setColumnStretch(1, 1)
        grid.setColumnMinimumWidth(0, 20)
        grid.setColumnMinimumWidth(2, 8)
        grid.addWidget(digit, 0, 0, Qt.AlignmentFlag.AlignTop)
        grid.addWidget(wording, 0, 1)
        for column, bar in enumerate(bars, 3):
            grid.addWidget(bar, 0, column, Qt.AlignmentFlag.AlignTop)
        if remarks := " · ".join(filter(None, (*tags, suggestion.note))):
            grid.addWidget(plain_label(remarks, "quiet"), 1, 1, 1, 5)
        if explain:
            reasons = [phrasebook.translated("why", line) for line in suggestion.why]
            for row, reason in enumerate(reasons or [self.tr("No further evidence.")], 2):
                grid.addWidget(plain_label(reason, "why"), row, 1, 1, 5)

    def set_selected(self, selected: bool) -> None:
        self.setProperty("selected", selected)
        self.style().unpolish(self)
        self.style().polish(self)
        self.update()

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
