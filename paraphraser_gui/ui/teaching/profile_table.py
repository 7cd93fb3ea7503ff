"""One kind of thing in the profile, as rows of plain text."""

from collections.abc import Sequence
from datetime import datetime
from pathlib import Path
from typing import Any

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QObject, QPersistentModelIndex, Qt, Signal

from paraphraser_gui.knowledge.profile import (
    ACCEPT,
    ALTERNATIVE,
    BANNED,
    ENTRY_KINDS,
    FROZEN,
    KEEP,
    NEVER,
    PAIR,
    PAIR_JOINT,
    Entry,
    Item,
    LearnedRule,
    Profile,
    Source,
    Vote,
)
from paraphraser_gui.learning.evidence import readable
from paraphraser_gui.ui.widgets import plain_tip

Index = QModelIndex | QPersistentModelIndex
VOTE, RULE, SOURCE = "vote", "rule", "source"
KINDS = (*ENTRY_KINDS, VOTE, RULE, SOURCE)
_TOP = QModelIndex()
_Role = Qt.ItemDataRole


def everything(profile: Profile) -> dict[str, Sequence[Item]]:
    """By kind, the newest first; rules in the order in which they were learned, and so by source."""
    entries = profile.entries()[::-1]
    lists: dict[str, Sequence[Item]] = {kind: [each for each in entries if each.kind == kind] for kind in ENTRY_KINDS}
    return lists | {VOTE: profile.votes()[::-1], RULE: profile.rules(), SOURCE: profile.sources()[::-1]}


class ProfileTable(QAbstractTableModel):
    entry_edited = Signal(object, object)  # the Entry as it was, and as it is to be

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.kind = ALTERNATIVE
        self.items: list[Item] = []
        self._verdicts = {ACCEPT: self.tr("Accepted"), KEEP: self.tr("Kept mine"), NEVER: self.tr("Never")}
        phrase, alternative, note, day = self.tr("Phrase"), self.tr("Alternative"), self.tr("Note"), self.tr("Date")
        self._headings = {
            ALTERNATIVE: [phrase, alternative, note],
            BANNED: [self.tr("Word"), note],
            FROZEN: [self.tr("Term"), note],
            VOTE: [phrase, self.tr("Sense"), self.tr("Vote"), alternative, day],
            RULE: [self.tr("Rule"), self.tr("Source"), self.tr("Evidence")],
            SOURCE: [self.tr("Source"), self.tr("Taught"), day],
        }

    def show_items(self, kind: str, items: Sequence[Item], sought: str) -> None:
        sought = sought.strip().casefold()
        found = [item for item in items if not sought or sought in "\n".join(self._cells(item)).casefold()]
        if (kind, found) != (self.kind, self.items):
            self.beginResetModel()
            self.kind, self.items = kind, found
            self.endResetModel()

    def rowCount(self, parent: Index = _TOP) -> int:
        return 0 if parent.isValid() else len(self.items)

    def columnCount(self, parent: Index = _TOP) -> int:
        return len(self._headings[self.kind])

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = _Role.DisplayRole) -> str | None:
        is_heading = orientation == Qt.Orientation.Horizontal and role == _Role.DisplayRole
        return self._headings[self.kind][section] if is_heading and section < self.columnCount() else None

    def flags(self, index: Index) -> Qt.ItemFlag:
        return super().flags(index) | (Qt.ItemFlag.ItemIsEditable if self.kind in ENTRY_KINDS else Qt.ItemFlag(0))

    def data(self, index: Index, role: int = _Role.DisplayRole) -> str | None:
        if role not in (_Role.DisplayRole, _Role.EditRole, _Role.ToolTipRole) or not index.isValid():
            return None
        item = self.items[index.row()]
        text = self._cells(item)[index.column()]
        if role != _Role.ToolTipRole:
            return text
        return plain_tip(item.name if isinstance(item, Source) else text) if text else None

    def setData(self, index: Index, value: Any, role: int = _Role.EditRole) -> bool:
        """The row changes once the profile has."""
        entry = self.items[index.row()]
        if isinstance(entry, Entry) and value != self.data(index):
            self.entry_edited.emit(entry, entry._replace(**{_fields(entry)[index.column()]: str(value)}))
        return False

    def _cells(self, item: Item) -> list[str]:
        if isinstance(item, Entry):
            return [getattr(item, name) for name in _fields(item)]
        if isinstance(item, Vote):
            return [item.phrase, item.sense, self._verdicts.get(item.verdict, ""), item.alternative, _day(item.time)]
        if isinstance(item, LearnedRule):
            evidence = " ".join(f"{item.draft} → {item.edited}".split()) if item.draft else ""
            return [readable(item.rule), _file_names(item.rule.origin), evidence]
        taught = self.tr("Rules: {count:,}") if item.kind == PAIR else self.tr("Collocations: {count:,}")
        return [_file_names(item.name), taught.format(count=item.rules + item.collocations), _day(item.time)]


def _fields(entry: Entry) -> list[str]:
    return ["phrase", "alternative", "note"] if entry.kind == ALTERNATIVE else ["phrase", "note"]


def _file_names(source: str) -> str:
    return PAIR_JOINT.join(Path(path).name for path in source.split(PAIR_JOINT))


def _day(time: str) -> str:
    try:
        return f"{datetime.fromisoformat(time).astimezone():%Y-%m-%d}"
    except (ValueError, OSError):
        return time
