"""Room between lines, which QPlainTextEdit has no setting for."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QFont, QFontInfo, QTextBlock, QTextDocument
from PySide6.QtWidgets import QPlainTextDocumentLayout

# Qt lays a whole paragraph out again at each key. A longer one is slow enough without our help.
LONGEST_SPACED_PARAGRAPH = 20_000


class SpacedLayout(QPlainTextDocumentLayout):
    def __init__(self, document: QTextDocument) -> None:
        super().__init__(document)
        self.spacing = 0.0
        self._pitch = self._baseline = 0

    def set_type(self, font: QFont, spacing: float) -> None:
        """`spacing` is the distance between lines, in times the size of the type."""
        size = QFontInfo(font).pixelSize()
        self.spacing = spacing
        self._pitch = round(size * spacing)
        self._baseline = round(self._pitch / 2 + size * 0.38)

    def blockBoundingRect(self, block: QTextBlock) -> QRectF:
        rect = super().blockBoundingRect(block)
        if not self._pitch or rect.isNull() or block.length() > LONGEST_SPACED_PARAGRAPH:
            return rect
        layout = block.layout()
        lines = layout.lineCount()
        if layout.lineAt(0).y() == 0:  # Qt has just laid it out
            for index in range(lines):
                line = layout.lineAt(index)
                line.setPosition(QPointF(line.x(), max(1, index * self._pitch + self._baseline - line.ascent())))
        rect.setHeight(lines * self._pitch)
        return rect
