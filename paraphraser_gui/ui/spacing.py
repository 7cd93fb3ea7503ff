"""Room between lines, which QPlainTextEdit has no setting for. Nor does it ever let go of a paragraph's layout."""

from PySide6.QtCore import QPointF, QRectF, QTimer
from PySide6.QtGui import QFont, QFontInfo, QTextBlock, QTextDocument
from PySide6.QtWidgets import QPlainTextDocumentLayout

# Qt lays a whole paragraph out again at each key. A longer one is slow enough without our help.
LONGEST_SPACED_PARAGRAPH = 20_000
LAID_OUT = 250  # paragraphs, at about 40 bytes a character


class SpacedLayout(QPlainTextDocumentLayout):
    def __init__(self, document: QTextDocument) -> None:
        super().__init__(document)
        self.spacing = 0.0
        self._pitch = self._baseline = 0
        # Positions: a block may be deleted, and a cursor that is made while Qt clears a document is left dangling.
        self._laid_out: list[int] = []
        document.contentsChange.connect(self._follow_edit)
        self._tidying = QTimer(self, singleShot=True, interval=0)
        self._tidying.timeout.connect(self._forget_oldest)

    def set_type(self, font: QFont, spacing: float) -> None:
        """`spacing` is the distance between lines, in times the size of the type."""
        size = QFontInfo(font).pixelSize()
        self.spacing = spacing
        self._pitch = round(size * spacing)
        self._baseline = round(self._pitch / 2 + size * 0.38)

    def blockBoundingRect(self, block: QTextBlock) -> QRectF:
        if block.isValid() and not block.layout().lineCount():
            self._laid_out.append(block.position())
            self._tidying.start()  # not now: Qt may be using any of them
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

    def _follow_edit(self, position: int, removed: int, added: int) -> None:
        self._laid_out = [start + added - removed if start > position else start for start in self._laid_out]

    def _forget_oldest(self) -> None:
        """Qt lays them out again when it needs them."""
        for block in map(self.document().findBlock, self._laid_out[:-LAID_OUT]):
            if block.isValid():
                block.layout().beginLayout()  # frees the glyphs too, which clearLayout does not
                block.layout().endLayout()
        del self._laid_out[:-LAID_OUT]
