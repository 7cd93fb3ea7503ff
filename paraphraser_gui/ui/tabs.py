"""The open documents: opening, closing, and bringing them back at the next start."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from typing import cast

from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QTabBar, QTabWidget, QWidget

from paraphraser_gui import locations
from paraphraser_gui.documents.document import Document
from paraphraser_gui.documents.kinds import open_document
from paraphraser_gui.documents.text_file import TextFile, read_text
from paraphraser_gui.errors import ParaphraserError
from paraphraser_gui.ui.analysis import Mailbox
from paraphraser_gui.ui.dialogs import Dialogs
from paraphraser_gui.ui.recovery import Draft, abandoned_drafts
from paraphraser_gui.ui.settings import OpenFile, Settings
from paraphraser_gui.ui.tab import Tab
from paraphraser_gui.ui.widgets import flat_button, plain_caption, plain_tip


class Tabs(QTabWidget):
    added = Signal(object)  # the Tab, before it has its text
    closing = Signal(object)  # the Tab
    described = Signal()  # another tab is in front, or the one in front has a new name or state

    def __init__(self, window: QWidget, mailbox: Mailbox, settings: Settings) -> None:
        super().__init__()
        self._window = window
        self._mailbox = mailbox
        self._settings = settings
        self._dialogs = Dialogs(window, self)
        self._remembering = False
        self.setObjectName("documents")
        self.setDocumentMode(True)
        self.setMovable(True)
        self.setElideMode(Qt.TextElideMode.ElideMiddle)
        self.setUsesScrollButtons(True)
        bar = self.tabBar()
        bar.setAccessibleName(self.tr("Open documents"))
        bar.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        bar.setDrawBase(False)
        bar.setExpanding(False)
        bar.installEventFilter(self)
        self.currentChanged.connect(self._follow_front)

    @property
    def current(self) -> Tab:
        return cast(Tab, self.currentWidget())

    def all(self) -> list[Tab]:
        return [cast(Tab, self.widget(index)) for index in range(self.count())]

    def start(self, named: Sequence[Document], show_window: Callable[[], None]) -> None:
        """Open the named files in front of those of the last run. The window shows as soon as the front one is in."""
        remembered = self._settings.open_files()
        for document, draft in abandoned_drafts():
            self._add(document, draft)
        recovered = self.all()
        front = self._tab_for(named[0]) if named else self.all()[0] if recovered else None
        for file in sorted(remembered, key=lambda file: not file.in_front):
            front = front or self._restore(file)
        sample = locations.RESOURCES / self.tr("sample.txt")  # each language has its own
        front = front or self._add(
            Document() if self._settings.recent_files() else Document(TextFile(read_text(sample)))
        )
        self.setCurrentWidget(front)
        carets = {file.path: file.caret for file in remembered}
        self._place_caret(front, carets, named)
        show_window()
        others = [tab for file in remembered if (tab := self._restore(file))]
        for place, tab in enumerate(dict.fromkeys([*others, *recovered, *map(self._tab_for, named)])):
            self.tabBar().moveTab(self.indexOf(tab), place)
            if tab is not front:
                self._place_caret(tab, carets, named)
        self._remembering = True
        self._note_recent(document.path for document in named)
        self.remember()

    def show_document(self, document: Document) -> Tab:
        """Bring the file's tab to the front, or give it one."""
        blank = self.current if document.path and self.count() == 1 and self.current.is_blank else None
        tab = self._tab_for(document)
        self.setCurrentWidget(tab)
        if blank:
            self.close_tab(blank)
        self._note_recent([document.path])
        return tab

    def open(self, paths: Iterable[Path]) -> None:
        for path in paths:
            try:
                self.show_document(open_document(path))
            except ParaphraserError as error:
                self._dialogs.report(error)

    def ask_to_open(self) -> None:
        near = self.current.filing.document.path or next(iter(self._settings.recent_files()), None)
        self.open(self._dialogs.files_to_open(near))

    def turn(self, step: int) -> None:
        self.setCurrentIndex((self.currentIndex() + step) % self.count())

    def save_all(self) -> None:
        for tab in self._unsaved_in_turn():
            if not tab.filing.save():
                return

    def close_tab(self, tab: Tab) -> None:
        """The window closes with its last tab."""
        if self.count() == 1:
            if self._window.close():
                self._settings.set_open_files([])
            return
        tab.filing.check_disk()
        if tab.filing.is_modified:
            self.setCurrentWidget(tab)
        if tab.filing.may_close():
            self._note_recent([tab.filing.document.path])
            tab.filing.release()
            self.closing.emit(tab)
            self.removeTab(self.indexOf(tab))
            tab.dispose()
            self._describe()

    def release_all(self) -> bool:
        """Ask about each unsaved text. No draft goes until every answer is in."""
        front = self.current
        if not all(tab.filing.may_close() for tab in self._unsaved_in_turn()):
            return False
        self.setCurrentWidget(front)
        for tab in self.all():
            tab.filing.release()
        return True

    def remember(self) -> None:
        if self._remembering:
            tabs = ((tab, tab.filing.document.path) for tab in self.all())
            files = [OpenFile(path, tab.page.caret(), tab is self.current) for tab, path in tabs if path]
            self._settings.set_open_files(files)

    def secure(self) -> None:
        """The session may be about to end, with no further warning."""
        self.remember()
        for tab in self.all():
            tab.filing.secure()
        self._settings.flush()

    def stop(self) -> None:
        """Stop without asking. Unsaved text comes back at the next start."""
        self.remember()
        self._remembering = False
        for tab in self.all():
            tab.filing.abandon()
            tab.analysis.stop()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QMouseEvent) and event.type() == QEvent.Type.MouseButtonRelease:
            index = self.tabBar().tabAt(event.position().toPoint())
            if event.button() == Qt.MouseButton.MiddleButton and index >= 0:
                self.close_tab(self.all()[index])
        return False

    def _unsaved_in_turn(self) -> Iterator[Tab]:
        for tab in self.all():
            tab.filing.check_disk()
            if tab.filing.is_modified or tab.page.is_composing():
                self.setCurrentWidget(tab)
                yield tab

    def _tab_at(self, path: Path | None) -> Tab | None:
        return next((tab for tab in self.all() if path and tab.filing.document.is_at(path)), None)

    def _tab_for(self, document: Document) -> Tab:
        return self._tab_at(document.path) or self._add(document)

    def _restore(self, file: OpenFile) -> Tab | None:
        with suppress(ParaphraserError, OSError, ValueError):  # it has gone since, and stays among the recent files
            return self._tab_at(file.path) or (self._add(open_document(file.path)) if file.path.is_file() else None)
        return None

    def _place_caret(self, tab: Tab, carets: dict[Path, int], named: Sequence[Document]) -> None:
        path = tab.filing.document.path
        if path in carets and not any(document.is_at(path) for document in named):
            tab.page.open_at(carets[path])

    def _add(self, document: Document, recovered: Draft | None = None) -> Tab:
        tab = Tab(self._window, self._mailbox, self._settings, recovered or Draft())
        tab.filing.load(document, recovered=recovered is not None)
        self.added.emit(tab)
        close = flat_button("×", self.tr("Close"))
        close.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        close.clicked.connect(lambda: self.close_tab(tab))
        self.tabBar().setTabButton(self.addTab(tab, ""), QTabBar.ButtonPosition.RightSide, close)
        tab.described.connect(self._describe)
        tab.filing.document_changed.connect(lambda: self._follow_save(tab))
        self._describe()
        return tab

    def _follow_front(self) -> None:
        if self.count():
            self.current.setFocus()
            self.described.emit()
            self.remember()

    def _follow_save(self, tab: Tab) -> None:
        self._note_recent([tab.filing.document.path])
        self.remember()

    def _note_recent(self, paths: Iterable[Path | None]) -> None:
        self._settings.set_recent_files([*filter(None, paths), *self._settings.recent_files()])

    def _describe(self) -> None:
        names = [tab.filing.name for tab in self.all()]
        for index, (tab, name) in enumerate(zip(self.all(), names, strict=True)):
            path, unsaved = tab.filing.document.path, tab.filing.is_modified
            title = f"{name} — {path.parent.name}" if path and names.count(name) > 1 else name
            self.setTabText(index, plain_caption(title) + " •" * unsaved)
            self.setTabToolTip(index, plain_tip(str(path or name)))
            spoken = self.tr("{name}, not saved").format(name=title) if unsaved else title
            self.tabBar().setAccessibleTabName(index, spoken)
        self.described.emit()
