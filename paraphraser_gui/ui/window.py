"""The editor's window: the parts, and the wires between them and the tab in front."""

from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QEventLoop, QSize, Qt, QTimer
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QApplication, QMainWindow, QSplitter, QTabWidget, QVBoxLayout, QWidget

from paraphraser_gui.documents.document import Document
from paraphraser_gui.engine.worker import Worker
from paraphraser_gui.ui import theme, translation
from paraphraser_gui.ui.analysis import Mailbox
from paraphraser_gui.ui.errand import Errand
from paraphraser_gui.ui.menus import Menus
from paraphraser_gui.ui.page import local_files
from paraphraser_gui.ui.panel import Panel
from paraphraser_gui.ui.review.panel import ReviewPanel
from paraphraser_gui.ui.settings import Settings
from paraphraser_gui.ui.status import Status
from paraphraser_gui.ui.tab import Tab
from paraphraser_gui.ui.tabs import Tabs
from paraphraser_gui.ui.teaching.commands import Teaching
from paraphraser_gui.ui.votes import Votes
from paraphraser_gui.ui.widgets import Notice

if TYPE_CHECKING:
    from paraphraser_gui.ui.outline_view import OutlineView

SETTLE_MS = 120


class Window(QMainWindow):
    def __init__(self, application: QApplication, worker: Worker) -> None:
        super().__init__()
        self._application = application
        self.settings = Settings()
        theme.apply(application, self.settings.choice("appearance"))
        self.mailbox = Mailbox(worker)
        self.tabs = Tabs(self, self.mailbox, self.settings)
        self.votes = Votes(self)
        self.notice = Notice()
        self.panel = Panel()
        self.review = ReviewPanel(self.tabs, self.settings, self.votes)
        self.side = QTabWidget()
        self.outline: OutlineView | None = None
        self.status = Status()
        self._splitter = QSplitter(Qt.Orientation.Horizontal)
        self._settled = QTimer(self, singleShot=True, interval=SETTLE_MS)
        self._lay_out()
        self.menus = Menus(self)
        self.teaching = Teaching(self)

        self._settled.timeout.connect(self._show_facts)
        self.tabs.added.connect(self._wire)
        self.tabs.described.connect(self._describe)
        self.settings.changed.connect(self._follow_setting)
        self.votes.changed.connect(self._reconsider)
        self.votes.notice.connect(self.notice.say)
        self.mailbox.notice.connect(self.notice.explain)
        offers = self.panel.offers
        offers.accepted.connect(lambda offer: self.tab.assistant.accept(offer))
        offers.rejected.connect(lambda offer: self.tab.assistant.reject(offer))
        offers.pointed_at.connect(lambda offer: self.tab.assistant.preview(offer))
        offers.keep.clicked.connect(lambda: self.tab.assistant.keep())
        application.commitDataRequest.connect(self.tabs.secure, Qt.ConnectionType.DirectConnection)
        application.styleHints().colorSchemeChanged.connect(self._apply_theme)

    @property
    def tab(self) -> Tab:
        """The one in front."""
        return self.tabs.current

    def start(self, documents: Sequence[Document]) -> None:
        self.tabs.start(documents, self._appear)
        self._show_facts()

    def stop(self) -> None:
        """Stop without asking. Unsaved text comes back at the next start."""
        self.tabs.stop()
        for errand in self.findChildren(Errand):
            errand.close()
        self.votes.finish()
        self.settings.set("geometry", self.saveGeometry())
        self.settings.flush()

    def go_to_outline(self) -> None:
        """Show it and move there; from there, hide it."""
        is_there = self.outline is not None and self.outline.hasFocus()
        self.settings.set("outline", "hidden" if is_there else "shown")
        (self.outline if self.outline and not is_there else self.tab).setFocus()

    def go_to_review(self) -> None:
        """Show it, bring it up to date and move there. From one that is up to date, go back to the alternatives."""
        if self.review.isAncestorOf(self.focusWidget()) and self.review.is_up_to_date:
            self.side.setCurrentWidget(self.panel)
            self.tab.setFocus()
            return
        self.settings.set("side_panel", "shown")
        self.side.setCurrentWidget(self.review)
        self.review.review()
        self.review.setFocus()

    def focus_next_part(self) -> None:
        tab = self.tab
        parts: list[QWidget | None] = [
            tab.page,
            self.notice,
            tab.file_notice,
            tab.engine_notice,
            tab.edit_notice,
            tab.finder,
        ]
        parts += [self.side.currentWidget(), self.outline]
        shown = [part for part in parts if part and part.isVisible()]
        focused = self.focusWidget()
        index = next((i for i, part in enumerate(shown) if part is focused or part.isAncestorOf(focused)), -1)
        following = shown[(index + 1) % len(shown)]
        (following if (following.focusProxy() or following).isVisible() else self.outline or tab).setFocus()

    def toggle_full_screen(self) -> None:
        self.setWindowState(self.windowState() ^ Qt.WindowState.WindowFullScreen)

    def closeEvent(self, event: QCloseEvent) -> None:
        event.ignore()  # it comes accepted, so an exception would close the window
        event.setAccepted(self.tabs.release_all())
        if event.isAccepted():
            self.stop()

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if local_files(event.mimeData()):
            event.setDropAction(Qt.DropAction.CopyAction)  # after a move, the file manager would delete the file
            event.accept()

    def dropEvent(self, event: QDropEvent) -> None:
        event.setDropAction(Qt.DropAction.CopyAction)
        event.accept()
        self.tabs.open(local_files(event.mimeData()))

    def _lay_out(self) -> None:
        self.side.setDocumentMode(True)
        self.side.setObjectName("side")
        self.side.tabBar().setDrawBase(False)
        self.side.tabBar().setExpanding(False)
        self.side.tabBar().setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.side.addTab(self.panel, self.tr("Alternatives"))
        self.side.addTab(self.review, self.tr("Review"))
        splitter = self._splitter
        splitter.addWidget(self.tabs)
        splitter.addWidget(self.side)
        splitter.setHandleWidth(1)
        splitter.setChildrenCollapsible(False)
        splitter.setStretchFactor(0, 1)
        centre = QWidget()
        column = QVBoxLayout(centre)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(0)
        column.addWidget(self.notice)
        column.addWidget(splitter, 1)
        self.setCentralWidget(centre)
        self.setStatusBar(self.status)
        self.setAcceptDrops(True)
        if not self.restoreGeometry(self.settings.layout("geometry")):
            self.resize(self.screen().availableSize().boundedTo(QSize(1200, 780)))
        self._show_parts()
        splitter.splitterMoved.connect(self._remember_widths)

    def _appear(self) -> None:
        self.show()
        self.activateWindow()
        self.tab.setFocus()
        self._application.processEvents(QEventLoop.ProcessEventsFlag.ExcludeUserInputEvents)

    def _wire(self, tab: Tab) -> None:
        tab.message.connect(self.status.say)
        tab.page.menu_requested.connect(self.teaching.show_context_menu)
        tab.assistant.current_changed.connect(self._show_alternatives)
        tab.assistant.accepted.connect(partial(self.votes.accept, tab.page))
        tab.assistant.rejected.connect(self.votes.never)
        tab.assistant.kept.connect(self.votes.keep)
        tab.mirror.changed.connect(self._show_facts)
        for signal in tab.page.cursorPositionChanged, tab.page.selectionChanged:
            signal.connect(self._settled.start)

    def _reconsider(self) -> None:
        self.tab.analysis.reconsider()  # the others do when they come to the front

    def _describe(self) -> None:
        filing = self.tab.filing
        name = filing.name.replace("[*]", "[*][*]")  # Qt's placeholder for the sign of unsaved changes
        self.setWindowTitle(f"{name}[*] — Paraphraser")
        self.setWindowModified(filing.is_modified)
        self.menus.show_format()
        self._show_alternatives()
        self._settled.start()

    def _show_alternatives(self) -> None:
        if self.tabs.count():
            self.panel.show_mark(self.tab.assistant.current)

    def _show_facts(self) -> None:
        if not self.tabs.count():
            return
        self.status.count(self.tab.mirror.counts, self.tab.mirror.selected_counts())
        if self.outline and self.outline.isVisible():
            self.outline.show_tab(self.tab)

    def _follow_setting(self, name: str) -> None:
        if name == "appearance":
            self._apply_theme()
        elif name == "language":
            self.notice.say(translation.restart_notice(self.settings.choice(name)))
        elif name == "word_edits":
            self.menus.show_format()
        elif name in ("side_panel", "outline"):
            self._show_parts()
            self._show_facts()

    def _show_parts(self) -> None:
        self.side.setHidden(self.settings.choice("side_panel") == "hidden")
        wanted = self.settings.choice("outline") == "shown"
        if wanted and not self.outline:
            from paraphraser_gui.ui.outline_view import OutlineView

            self.outline = OutlineView()
            self._splitter.insertWidget(0, self.outline)
        if self.outline:
            self.outline.setVisible(wanted)
        self._share_width()

    def _share_width(self) -> None:
        outline = [self.settings.number("outline_width")] if self.outline else []
        side = self.settings.number("side_width")
        taken = side * (not self.side.isHidden()) + sum(outline) * bool(self.outline and not self.outline.isHidden())
        self._splitter.setSizes([*outline, max(self.width() - taken, 1), side])

    def _remember_widths(self) -> None:
        for name, part in ("outline_width", self.outline), ("side_width", self.side):
            if part and part.isVisible():
                self.settings.set(name, part.width())

    def _apply_theme(self) -> None:
        theme.apply(self._application, self.settings.choice("appearance"))
        for tab in self.tabs.all():
            tab.follow_settings()  # a new style sheet gives each widget its first font again
