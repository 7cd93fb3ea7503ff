"""The remarks that stand, grouped by rule. Only the rows on screen cost any Python."""

import re
from bisect import bisect_left
from collections.abc import Iterable
from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, QModelIndex, QPersistentModelIndex, QRect, QSignalBlocker, QSize, Qt, Signal
from PySide6.QtGui import QFont, QFontMetrics, QKeyEvent, QPainter
from PySide6.QtWidgets import QStyle, QStyledItemDelegate, QStyleOptionViewItem, QTreeWidget, QTreeWidgetItem

from paraphraser_gui.text.remarks import MESSAGES
from paraphraser_gui.ui.review.wording import Wording

if TYPE_CHECKING:
    from paraphraser_gui.ui.review.session import Session

NUMBER = Qt.ItemDataRole.UserRole
COUNT = NUMBER + 1
ONE_BY_ONE = 200  # when more rows go at once, their group is filled afresh
_MIDDLE = Qt.AlignmentFlag.AlignVCenter | Qt.TextFlag.TextSingleLine
_CUT_WORD = re.compile("^…[!-~]* ")
_SPACE = re.compile(r"[\s\ufffc]+")


class RemarkList(QTreeWidget):
    chosen = Signal()  # by the author, and not because a row has gone
    digit_pressed = Signal(int)

    def __init__(self) -> None:
        super().__init__()
        self.session: Session | None = None
        self._wording = Wording(self)
        self._numbers: dict[str, list[int]] = {rule: [] for rule in MESSAGES}  # of each group's rows
        self.groups = {rule: QTreeWidgetItem(self, [self._wording.title(rule)]) for rule in MESSAGES}
        self.setAccessibleName(self.tr("Remarks"))
        self.setHeaderHidden(True)
        self.setIndentation(0)
        self.setUniformRowHeights(True)
        self.setExpandsOnDoubleClick(False)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setItemDelegate(_Rows(self))
        self.currentItemChanged.connect(self.chosen)
        self.itemClicked.connect(self._click)
        self.show_session(None)

    @property
    def number(self) -> int | None:
        """That of the selected remark."""
        item = self.currentItem()
        return item.data(0, NUMBER) if item else None

    @property
    def total(self) -> int:
        return sum(map(len, self._numbers.values()))

    def show_session(self, session: "Session | None") -> None:
        self.session = session
        with QSignalBlocker(self):
            self.setCurrentIndex(QModelIndex())
            for rule, group in self.groups.items():
                group.takeChildren()
                self._numbers[rule] = []
                self._label(rule)
        if session:
            self.update_rows(range(len(session.entries)))
            if session.current is not None:
                self.select(session.current)

    def update_rows(self, numbers: Iterable[int]) -> None:
        """If the selected row goes, the one after it is selected."""
        session = self.session
        assert session
        by_rule: dict[str, list[int]] = {}
        for number in sorted(numbers):
            by_rule.setdefault(session.entries[number].remark.rule, []).append(number)
        selected, scroll = self.number, self.verticalScrollBar().value()
        with QSignalBlocker(self):
            for rule, changed in by_rule.items():
                self._update_group(session, rule, changed)
        if selected is not None and not (selected == self.number and session.stands(selected)):
            self.verticalScrollBar().setValue(scroll)
            self.select(selected)

    def select(self, number: int) -> None:
        """That remark, or else the next in the list, or else the last."""
        assert self.session
        own = self.session.entries[number].remark.rule
        rules = [rule for rule in MESSAGES if self._numbers[rule] or rule == own]
        row = bisect_left(self._numbers[own], number)
        later = [(own, row)] * (row < len(self._numbers[own])) + [(rule, 0) for rule in rules[rules.index(own) + 1 :]]
        last = [(rule, len(self._numbers[rule]) - 1) for rule in reversed(rules) if self._numbers[rule]]
        with QSignalBlocker(self):
            self.setCurrentIndex(QModelIndex())
            for rule, row in [*later, *last][:1]:
                self.groups[rule].setExpanded(True)
                self.setCurrentIndex(self.model().index(row, 0, self.indexFromItem(self.groups[rule])))

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.ShortcutOverride and isinstance(event, QKeyEvent) and _keeps(event):
            event.accept()  # here it means the selected remark, wherever the caret is
            return True
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        item, key = self.currentItem(), event.key()
        digit = 0 if _keeps(event) else key - Qt.Key.Key_0
        if 0 <= digit <= 9:
            if not event.isAutoRepeat():  # or a held key would work through remarks unseen
                self.digit_pressed.emit(digit)
        elif key in (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Space) and item and self.number is None:
            self._click(item)
        elif key == Qt.Key.Key_Down and not item and (first := self.itemAt(0, 0)):
            self.setCurrentItem(self.itemBelow(first) or first)
        elif key == Qt.Key.Key_Left and item and (group := item.parent()):
            self.setCurrentItem(group)
        else:
            super().keyPressEvent(event)

    def _click(self, item: QTreeWidgetItem) -> None:
        if item.parent():
            self.chosen.emit()
        else:
            item.setExpanded(not item.isExpanded())

    def _update_group(self, session: "Session", rule: str, changed: list[int]) -> None:
        group, shown = self.groups[rule], self._numbers[rule]
        was_empty = not shown
        if shown and changed[0] <= shown[-1] and len(changed) > ONE_BY_ONE:
            changed = sorted({*shown, *changed})
            group.takeChildren()
            shown.clear()
        if not shown or changed[0] > shown[-1]:
            standing = list(filter(session.stands, changed))
            shown += standing
            group.addChildren([_item(session, number) for number in standing])
        else:
            for number in changed:
                row = bisect_left(shown, number)
                is_shown = shown[row : row + 1] == [number]
                if is_shown and not session.stands(number):
                    del shown[row]
                    group.takeChild(row)
                elif session.stands(number) and not is_shown:
                    shown.insert(row, number)
                    group.insertChild(row, _item(session, number))
        self._label(rule)
        if was_empty:
            group.setExpanded(True)

    def _label(self, rule: str) -> None:
        group, count = self.groups[rule], len(self._numbers[rule])
        group.setData(0, COUNT, count)
        group.setData(0, Qt.ItemDataRole.AccessibleTextRole, f"{group.text(0)}: {count}")
        if group.isHidden() != (not count):
            group.setHidden(not count)


def _keeps(event: QKeyEvent) -> bool:
    return (event.key(), event.modifiers()) == (Qt.Key.Key_K, Qt.KeyboardModifier.AltModifier)


def _item(session: "Session", number: int) -> QTreeWidgetItem:
    item = QTreeWidgetItem([session.entries[number].mark.text])
    item.setData(0, NUMBER, number)
    return item


class _Rows(QStyledItemDelegate):
    """A group's title and count, or a phrase within its sentence."""

    def __init__(self, view: RemarkList) -> None:
        super().__init__(view)
        self._view = view

    def sizeHint(self, option: QStyleOptionViewItem, index: QModelIndex | QPersistentModelIndex) -> QSize:
        return QSize(0, self._view.fontMetrics().height() + 8)

    def paint(
        self, painter: QPainter, option: QStyleOptionViewItem, index: QModelIndex | QPersistentModelIndex
    ) -> None:
        view, rect = self._view, option.rect.adjusted(22, 0, -8, 0)
        view.style().drawPrimitive(QStyle.PrimitiveElement.PE_PanelItemViewItem, option, painter, view)
        if (number := index.data(NUMBER)) is None:
            arrow = "▾" if view.isExpanded(index) else "▸"
            self._draw(painter, option.rect.adjusted(8, 0, 0, 0), arrow, quiet=True)
            painter.drawText(rect, _MIDDLE | Qt.AlignmentFlag.AlignRight, f"{index.data(COUNT):,}")
            self._draw(painter, rect, index.data(), bold=True)
        elif view.session and number < len(view.session.entries):
            entry = view.session.entries[number]
            before = _SPACE.sub(" ", entry.before).lstrip()
            lead = view.fontMetrics().elidedText(before, Qt.TextElideMode.ElideLeft, rect.width() // 3)
            self._draw(painter, rect, _CUT_WORD.sub("…", lead), quiet=True)
            self._draw(painter, rect, entry.mark.text)
            self._draw(painter, rect, entry.after, quiet=True)

    def _draw(self, painter: QPainter, rect: QRect, text: str, *, quiet: bool = False, bold: bool = False) -> None:
        """Takes what it has drawn off the left of `rect`."""
        font, palette = self._view.font(), self._view.palette()
        font.setWeight(QFont.Weight.DemiBold if bold else QFont.Weight.Normal)
        metrics = QFontMetrics(font)
        shown = metrics.elidedText(_SPACE.sub(" ", text), Qt.TextElideMode.ElideRight, max(rect.width(), 0))
        painter.setFont(font)
        painter.setPen((palette.placeholderText() if quiet else palette.text() if bold else palette.link()).color())
        painter.drawText(rect, _MIDDLE, shown)
        rect.setLeft(rect.left() + metrics.horizontalAdvance(shown))
