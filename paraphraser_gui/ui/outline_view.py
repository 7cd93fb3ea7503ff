"""The headings of the document in front, to move about in it."""

from bisect import bisect_right

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QFrame, QListWidget, QListWidgetItem, QVBoxLayout

from paraphraser_gui.documents.outline import Heading
from paraphraser_gui.documents.sequences import shared_ends
from paraphraser_gui.ui.tab import Tab
from paraphraser_gui.ui.widgets import plain_label, plain_tip


class OutlineView(QFrame):
    def __init__(self) -> None:
        super().__init__()
        self.list = QListWidget()
        self._hint = plain_label(
            self.tr("The headings of a Markdown file appear here: lines that start with #."), "hint"
        )
        self._tab: Tab | None = None
        self._headings: list[Heading] = []
        self.setObjectName("outline")
        self.setMinimumWidth(150)
        self.setFocusProxy(self.list)
        self.list.setAccessibleName(self.tr("Outline"))
        self.list.setUniformItemSizes(True)
        self.list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.list.itemClicked.connect(self._go_to_selected)
        column = QVBoxLayout(self)
        column.setContentsMargins(6, 0, 4, 6)
        column.setSpacing(0)
        column.addWidget(plain_label(self.tr("Outline"), "title"))
        column.addWidget(self._hint)
        column.addWidget(self.list, 1)

    def show_tab(self, tab: Tab) -> None:
        headings = tab.mirror.headings() if tab.filing.document.is_markdown else []
        if headings is not self._headings:
            self._relabel(headings)
        self._tab, self._headings = tab, headings
        self._hint.setVisible(not headings)
        if not self.list.hasFocus():
            line = tab.page.textCursor().blockNumber()
            self.list.setCurrentRow(bisect_right(headings, line, key=lambda heading: heading.line) - 1)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self._go_to_selected()
        elif event.key() == Qt.Key.Key_Escape and self._tab:
            self._tab.setFocus()
        else:
            super().keyPressEvent(event)

    def _relabel(self, headings: list[Heading]) -> None:
        old, new = ([heading[1:] for heading in each] for each in (self._headings, headings))
        head, tail = shared_ends(old, new)
        self.list.model().removeRows(head, len(old) - head - tail)
        for row in range(head, len(new) - tail):
            _, level, title = headings[row]
            item = QListWidgetItem("\u2003" * (level - 1) + title)
            item.setToolTip(plain_tip(title))
            self.list.insertItem(row, item)

    def _go_to_selected(self) -> None:
        if self._tab and 0 <= (row := self.list.currentRow()) < len(self._headings):
            page = self._tab.page
            block = page.document().findBlockByNumber(self._headings[row].line)
            page.move_caret(block.position())
            page.verticalScrollBar().setValue(block.firstLineNumber())
            page.setFocus()
