"""How often the text uses its commonest predicates, against the usual rate."""

from collections.abc import Sequence

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QRect, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QKeyEvent, QPainter
from PySide6.QtWidgets import QListWidget, QListWidgetItem, QStyle, QStyledItemDelegate, QStyleOptionViewItem

from paraphraser_gui.text.remarks import Usage
from paraphraser_gui.ui import theme
from paraphraser_gui.ui.widgets import plain_tip

ROWS_SHOWN = 5


class UsageChart(QListWidget):
    visited = Signal(int)  # the row whose next use is wanted

    def __init__(self) -> None:
        super().__init__()
        self.rows: Sequence[Usage] = ()
        self.setAccessibleName(self.tr("Commonest predicates"))
        self.setAccessibleDescription(self.tr("Enter goes to the next use."))
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setItemDelegate(_Bars(self))
        self.itemClicked.connect(lambda: self.visited.emit(self.currentRow()))

    def show_usage(self, rows: Sequence[Usage]) -> None:
        rows = list(rows)
        if rows == self.rows:
            return
        self.rows = rows
        self.clear()
        for row in rows:
            words = self.tr("{word}: {count:,} uses, where {expected:,.1f} would be usual")
            spoken = words.format(word=row.word, count=row.count, expected=row.expected)
            item = QListWidgetItem(spoken, self)
            item.setToolTip(plain_tip(spoken))
        self.setFixedHeight(max(self.sizeHintForRow(0), 0) * min(len(rows), ROWS_SHOWN) + 2)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Space) and self.currentRow() >= 0:
            self.visited.emit(self.currentRow())
        else:
            super().keyPressEvent(event)


class _Bars(QStyledItemDelegate):
    def __init__(self, chart: UsageChart) -> None:
        super().__init__(chart)
        self._chart = chart

    def sizeHint(self, option: QStyleOptionViewItem, index: QModelIndex | QPersistentModelIndex) -> QSize:
        return QSize(0, self._chart.fontMetrics().height() + 2)

    def paint(
        self, painter: QPainter, option: QStyleOptionViewItem, index: QModelIndex | QPersistentModelIndex
    ) -> None:
        chart, rect = self._chart, option.rect.adjusted(8, 0, -8, 0)
        row, palette, metrics = chart.rows[index.row()], chart.palette(), chart.fontMetrics()
        chart.style().drawPrimitive(QStyle.PrimitiveElement.PE_PanelItemViewItem, option, painter, chart)
        label = QRect(rect.left(), rect.top(), rect.width() // 4, rect.height())
        painter.save()
        painter.setPen((palette.text() if row.overused else palette.placeholderText()).color())
        word = metrics.elidedText(row.word, Qt.TextElideMode.ElideRight, label.width() - 6)
        painter.drawText(label, Qt.AlignmentFlag.AlignVCenter, word)
        painter.drawText(rect, Qt.AlignmentFlag.AlignVCenter | Qt.AlignmentFlag.AlignRight, f"{row.count:,}")
        most = max(max(each.count, each.expected) for each in chart.rows)
        unit = (rect.width() - label.width() - metrics.horizontalAdvance(f"{most:,.0f}") - 12) / most
        middle = rect.center().y() + 1
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(theme.tint(palette, 1.0 if row.overused else 0.35))
        painter.drawRoundedRect(QRectF(label.right(), middle - 3, row.count * unit, 6), 3, 3)
        painter.fillRect(QRectF(round(label.right() + row.expected * unit), middle - 6, 1, 12), palette.text())
        painter.restore()
