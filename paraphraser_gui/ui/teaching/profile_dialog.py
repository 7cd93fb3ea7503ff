"""Your profile: all that was learned, to list, edit, delete, export and reset."""

from collections.abc import Callable, Sequence
from pathlib import Path

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QAbstractItemView, QHeaderView, QListWidget, QTableView, QVBoxLayout, QWidget

from paraphraser_gui.documents.atomic import write_atomically
from paraphraser_gui.documents.word_lists import encode_profile, encode_word_lists, read_word_lists
from paraphraser_gui.errors import ParaphraserError
from paraphraser_gui.knowledge.profile import ALTERNATIVE, BANNED, ENTRY_KINDS, FROZEN, Entry, Item, Profile
from paraphraser_gui.ui.clerk import Clerk
from paraphraser_gui.ui.teaching.entry_form import EntryForm
from paraphraser_gui.ui.teaching.frame import Frame, button, field
from paraphraser_gui.ui.teaching.profile_table import KINDS, RULE, SOURCE, VOTE, ProfileTable, everything
from paraphraser_gui.ui.widgets import plain_label, row_of


class ProfileDialog(Frame):
    def __init__(self, window: QWidget, clerk: Clerk) -> None:
        super().__init__(window, clerk, 940, 560)
        self._items: dict[str, Sequence[Item]] = dict.fromkeys(KINDS, ())
        self.kinds = QListWidget()
        self.about = plain_label(name="quiet")
        self.search = field(self.tr("Search"))
        self.model = ProfileTable(self)
        self.table = QTableView()
        self.form = EntryForm(clerk)
        self.delete_button = button(self.tr("&Delete"), self._delete)
        self.import_button = button(self.tr("&Import CSV…"), self._import)
        self.export_button = button(self.tr("&Export CSV…"), self._export_lists)
        self.export_all_button = button(self.tr("E&xport Everything…"), self._export_everything)
        self.reset_button = button(self.tr("&Reset…"), self._reset)
        self.setWindowTitle(self.tr("Your Profile"))
        self._lay_out()

        self.kinds.currentRowChanged.connect(self._show_kind)
        self.search.textChanged.connect(self._show_items)
        self.model.entry_edited.connect(self._replace)
        self.table.selectionModel().selectionChanged.connect(self._enable_delete)
        self.form.added.connect(self.say)
        self.form.refused.connect(self.say)
        QShortcut(QKeySequence.StandardKey.Delete, self.table, self._delete, context=Qt.ShortcutContext.WidgetShortcut)
        clerk.changed.connect(self._reload)
        self.kinds.setCurrentRow(0)

    @property
    def kind(self) -> str:
        return KINDS[self.kinds.currentRow()]

    def event(self, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.Show, QEvent.Type.WindowActivate):  # another program may have changed it
            self._reload()
        return super().event(event)

    def _reload(self) -> None:
        if self.isVisible():
            self._clerk.read(everything, self._show_profile, self.say)

    def _show_profile(self, items: dict[str, Sequence[Item]]) -> None:
        self._items = items
        self._show_items()

    def _show_kind(self) -> None:
        abouts = {
            VOTE: self.tr("Your choices among alternatives. Each counts only for the sense in which you made it."),
            RULE: self.tr("Rewordings learned from two versions of a text."),
            SOURCE: self.tr("The files that were learned from. Deleting one undoes all that it taught."),
        }
        self.about.setText(abouts.get(self.kind) or self.form.explanation(self.kind))
        self.form.setVisible(self.kind in ENTRY_KINDS)
        self.form.begin(self.kind)
        self.search.clear()
        self._show_items()

    def _show_items(self) -> None:
        titles = {
            ALTERNATIVE: self.tr("Own alternatives"),
            BANNED: self.tr("Banned words"),
            FROZEN: self.tr("Frozen terms"),
            VOTE: self.tr("Votes"),
            RULE: self.tr("Rules"),
            SOURCE: self.tr("Sources"),
        }
        for row, kind in enumerate(KINDS):
            count = len(self._items[kind])
            self.kinds.item(row).setText(f"{titles[kind]}  ({count:,})" if count else titles[kind])
        self.table.setAccessibleName(titles[self.kind])
        current, same_kind = self.table.currentIndex(), self.model.kind == self.kind
        row, column = current.row(), current.column()
        self.model.show_items(self.kind, self._items[self.kind], self.search.text())
        if same_kind and row >= 0 and not self.table.currentIndex().isValid():
            self.table.setCurrentIndex(self.model.index(min(row, len(self.model.items) - 1), column))
        self._editing_hint.setVisible(self.kind in ENTRY_KINDS and bool(self.model.items))
        self._enable_delete()

    def _selected(self) -> list[Item]:
        spans = self.table.selectionModel().selection()
        rows = {
            row for index in range(spans.count()) for row in range(spans.at(index).top(), spans.at(index).bottom() + 1)
        }
        return [self.model.items[row] for row in sorted(rows)]

    def _enable_delete(self) -> None:
        self.delete_button.setEnabled(self.table.selectionModel().hasSelection())

    def _change(self, work: Callable[[Profile], object], message: str) -> None:
        self._clerk.change(work, lambda count: self.say(message.format(count=count)), self.say)

    def _delete(self) -> None:
        if not (items := self._selected()):
            return
        if self.kind == SOURCE:
            question = self.tr("Forget all that the selected sources taught?")
        else:
            question = self.tr("Delete these {count:,} items?").format(count=len(items)) if len(items) > 1 else ""
        if not question or self._dialogs.confirm(question, self.tr("&Delete")):
            self._change(lambda profile: profile.delete(*items), self.tr("Deleted: {count:,}"))

    def _replace(self, old: Entry, new: Entry) -> None:
        self._change(lambda profile: profile.revise(old, new), self.tr("Changed."))

    def _reset(self) -> None:
        question = self.tr("Delete all your votes, word lists, rules and sources? This cannot be undone.")
        if self._dialogs.confirm(question, self.tr("&Delete Everything")):
            self._change(Profile.reset, self.tr("The profile is empty."))

    def _import(self) -> None:
        """A file with no column of kinds goes to the list on show."""
        kind = self.kind if self.kind in ENTRY_KINDS else None
        if path := self._dialogs.file_to_open(self.tr("Import"), None, self._filter("csv")):
            self._change(lambda profile: profile.add(*read_word_lists(path, kind)), self.tr("Added: {count:,}"))

    def _export_lists(self) -> None:
        self._export(self.tr("Word lists"), "csv", lambda profile: encode_word_lists(profile.entries()))

    def _export_everything(self) -> None:
        self._export(self.tr("Profile"), "json", encode_profile)

    def _export(self, stem: str, suffix: str, encode: Callable[[Profile], bytes]) -> None:
        if not (path := self._dialogs.file_to_save(Path(f"{stem}.{suffix}"), self._filter(suffix))):
            return

        def write(profile: Profile) -> None:
            if path.resolve() == profile.path.resolve():
                raise ParaphraserError(f"{path} is the profile itself")
            write_atomically(path, encode(profile))

        self._clerk.read(write, lambda _: self.say(self.tr("Exported to {path}").format(path=path)), self.say)

    def _filter(self, suffix: str) -> str:
        return f"{suffix.upper()} (*.{suffix})"

    def _lay_out(self) -> None:
        self.kinds.addItems([""] * len(KINDS))
        self.kinds.setObjectName("kinds")
        self.kinds.setAccessibleName(self.tr("What was learned"))
        self.kinds.setFixedWidth(190)
        self.kinds.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        table, triggers = self.table, QAbstractItemView.EditTrigger
        table.setModel(self.model)
        table.setSelectionBehavior(QAbstractItemView.SelectionBehavior.SelectRows)
        table.setEditTriggers(triggers.DoubleClicked | triggers.EditKeyPressed)
        table.setTabKeyNavigation(False)
        table.setShowGrid(False)
        table.setWordWrap(False)
        table.verticalHeader().hide()
        table.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        table.horizontalHeader().setDefaultAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter)
        table.horizontalHeader().setSectionsClickable(False)
        table.horizontalHeader().setHighlightSections(False)
        self._editing_hint = plain_label(self.tr("F2 or a double click edits a cell."), "quiet", wrap=False)
        self.search.setMaximumWidth(240)
        page = QWidget()
        column = QVBoxLayout(page)
        column.setContentsMargins(8, 4, 0, 0)
        column.setSpacing(8)
        for widget in (
            self.about,
            self.form,
            table,
            row_of(self.search, None, self._editing_hint, self.delete_button, spacing=12),
        ):
            column.addWidget(widget)
        self._column.addWidget(row_of(self.kinds, page), 1)
        self._column.addWidget(self.status)
        files = self.import_button, self.export_button, self.export_all_button
        self._column.addWidget(row_of(*files, self.reset_button, None, button(self.tr("Close"), self.reject)))
