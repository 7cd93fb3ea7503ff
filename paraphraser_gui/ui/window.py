"""One document's window: the parts, and the wires between them."""

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QCloseEvent, QResizeEvent
from PySide6.QtWidgets import QMainWindow, QSplitter, QVBoxLayout, QWidget

from paraphraser_gui.documents.text_file import is_markdown
from paraphraser_gui.ui.analysis import Analysis, Mailbox
from paraphraser_gui.ui.assistant import Assistant
from paraphraser_gui.ui.dialogs import Dialogs
from paraphraser_gui.ui.filing import Filing
from paraphraser_gui.ui.marked_page import MarkedPage
from paraphraser_gui.ui.panel import Panel
from paraphraser_gui.ui.popup import Popup
from paraphraser_gui.ui.recovery import Draft
from paraphraser_gui.ui.status import Status
from paraphraser_gui.ui.widgets import Notice


class Window(QMainWindow):
    closed = Signal(object)  # this window

    def __init__(self, mailbox: Mailbox, draft: Draft) -> None:
        super().__init__()
        self.page = MarkedPage()
        self.panel = Panel()
        self.status = Status()
        self.file_notice = Notice()
        self.engine_notice = Notice()
        self._lay_out()
        self.popup = Popup(self.page, self)
        self.dialogs = Dialogs(self)
        self.filing = Filing(self.page, self.file_notice, self.dialogs, draft)
        self.analysis = Analysis(self.page, mailbox)
        self.assistant = Assistant(self.page, self.analysis, self.popup)

        self.page.modificationChanged.connect(self.setWindowModified)
        self.filing.document_changed.connect(self._describe_document)
        self.filing.text_copied.connect(self.status.count)
        self.analysis.trouble.connect(self._report_trouble)
        self.assistant.current_changed.connect(self.panel.show_mark)
        self.assistant.message.connect(self.status.say)
        self.panel.offers.accepted.connect(self.assistant.accept)
        self.status.tone.currentIndexChanged.connect(lambda: self.analysis.set_tone(self.status.tone.currentData()))
        self._describe_document()
        self.page.setFocus()

    def save(self) -> None:
        """Save now, and again after an alternative that was accepted but is still on its way."""
        self._save_now()
        if self.assistant.is_waiting and self.filing.document.path:
            self.assistant.then(self._save_now)

    def closeEvent(self, event: QCloseEvent) -> None:
        event.setAccepted(self.filing.release())
        if event.isAccepted():
            self.analysis.stop()
            self.closed.emit(self)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.analysis.schedule()

    def _lay_out(self) -> None:
        splitter = QSplitter(Qt.Orientation.Horizontal)
        splitter.addWidget(self.page)
        splitter.addWidget(self.panel)
        splitter.setHandleWidth(1)
        splitter.setCollapsible(0, False)
        splitter.setStretchFactor(0, 1)
        splitter.setSizes([720, 460])
        centre = QWidget()
        column = QVBoxLayout(centre)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(0)
        column.addWidget(self.file_notice)
        column.addWidget(self.engine_notice)
        column.addWidget(splitter, 1)
        self.setCentralWidget(centre)
        self.setStatusBar(self.status)
        self.resize(self.screen().availableSize().boundedTo(QSize(1180, 760)))

    def _save_now(self) -> None:
        if self.filing.save():
            self.status.say(self.tr("Saved."))

    def _describe_document(self) -> None:
        document = self.filing.document
        name = self.filing.name.replace("[*]", "[*][*]")  # Qt's placeholder for the sign of unsaved changes
        self.setWindowTitle(f"{name}[*] — Paraphraser")
        self.setWindowModified(self.filing.is_modified)
        self.status.describe(document.content)
        markdown = document.path is not None and is_markdown(document.path)
        if markdown != self.analysis.markdown:
            self.analysis.markdown = markdown
            self.analysis.invalidate()

    def _report_trouble(self, reason: str) -> None:
        self.engine_notice.say(reason and self.tr("No suggestions: {reason}").format(reason=reason))
