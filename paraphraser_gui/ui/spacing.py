"""Room between lines, which QPlainTextEdit has no setting for."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QFontInfo, QTextBlock
from PySide6.QtWidgets import QPlainTextDocumentLayout

LINE_SPACING = 1.85  # times the size of the type
# Qt lays a whole paragraph out again at each key. A longer one is slow enough without our help.
LONGEST_SPACED_PARAGRAPH = 20_000


class SpacedLayout(QPlainTextDocumentLayout):
    def blockBoundingRect(self, block: QTextBlock) -> QRectF:
        rect = super().blockBoundingRect(block)
        if rect.isNull() or block.length() > LONGEST_SPACED_PARAGRAPH:
            return rect
        layout = block.layout()
        size = QFontInfo(self.document().defaultFont()).pixelSize()
        pitch = round(size * LINE_SPACING)
        if layout.lineAt(0).y() == 0:  # Qt has just laid it out
            baseline = round(pitch / 2 + size * 0.38)
            for index in range(layout.lineCount()):
                line = layout.lineAt(index)
                line.setPosition(QPointF(line.x(), max(1, index * pitch + baseline - line.ascent())))
        rect.setHeight(layout.lineCount() * pitch)
        return rect
