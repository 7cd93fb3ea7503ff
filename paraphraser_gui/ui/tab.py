"""One open document: its page, and all that follows that page."""

from typing import TYPE_CHECKING

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QGuiApplication, QKeyEvent, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QVBoxLayout, QWidget

from paraphraser_gui.ui import phrasebook, theme
from paraphraser_gui.ui.analysis import Analysis, Mailbox
from paraphraser_gui.ui.assistant import Assistant
from paraphraser_gui.ui.dialogs import Dialogs
from paraphraser_gui.ui.fenced_page import FencedPage
from paraphraser_gui.ui.filing import Filing
from paraphraser_gui.ui.mirror import Mirror
from paraphraser_gui.ui.popup import Popup
from paraphraser_gui.ui.recovery import Draft
from paraphraser_gui.ui.settings import COLUMN_EMS, LINE_SPACINGS, Settings
from paraphraser_gui.ui.widgets import Notice

if TYPE_CHECKING:
    from paraphraser_gui.ui.finder import Finder


class Tab(QWidget):
    message = Signal(str)
    described = Signal()  # its name, its format or whether it is saved has changed

    def __init__(self, window: QWidget, mailbox: Mailbox, settings: Settings, draft: Draft) -> None:
        super().__init__()
        self._settings = settings
        self.page = FencedPage()
        self.file_notice = Notice()
        self.engine_notice = Notice()
        self.edit_notice = Notice()  # below the text, which would otherwise jump at a refused key
        self.popup = Popup(self.page, window)
        self.finder: Finder | None = None
        self.mirror = Mirror(self.page)
        self.filing = Filing(self.page, self.mirror, self.file_notice, Dialogs(window, self), draft, settings)
        self.analysis = Analysis(self.page, mailbox)
        self.assistant = Assistant(self.page, self.analysis, self.popup)

        column = self._column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(0)
        column.addWidget(self.file_notice)
        column.addWidget(self.engine_notice)
        column.addWidget(self.page, 1)
        column.addWidget(self.edit_notice)
        self.setFocusProxy(self.page)

        self.page.modificationChanged.connect(self.described)
        self.page.edited.connect(self.edit_notice.hide)
        self.page.refused.connect(self.edit_notice.say)
        self.page.zoom_requested.connect(settings.zoom)
        self.filing.document_changed.connect(self._follow_document)
        self.filing.saved.connect(self._report_saved)
        self.analysis.trouble.connect(self._report_trouble)
        self.assistant.message.connect(self.message)
        settings.changed.connect(self.follow_settings)
        self.follow_settings()

    @property
    def is_blank(self) -> bool:
        """Nothing would be lost if a file took its place."""
        return not (self.filing.document.path or self.filing.is_modified or self.page.document().isRedoAvailable())

    def save(self) -> None:
        """Save now, and again after an alternative that was accepted but is still on its way."""
        self._save_now()
        if self.assistant.is_waiting and self.filing.document.path:
            self.assistant.then(self._save_now)

    def open_list(self) -> None:
        self.page.setFocus()  # the list's keys come through the page
        self.assistant.open_list()

    def find_text(self, replacing: bool) -> None:
        if not self.finder:
            from paraphraser_gui.ui.finder import Finder

            self.finder = Finder(self.page)
            self._column.addWidget(self.finder)
        self.finder.open(replacing)

    def find_again(self, forwards: bool) -> None:
        if self.finder and self.finder.query.text():
            (self.finder.find_next if forwards else self.finder.find_previous)()
        else:
            self.find_text(replacing=False)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape and self.finder:
            self.finder.dismiss()
        else:
            super().keyPressEvent(event)

    def follow_settings(self) -> None:
        settings = self._settings
        font = theme.text_font(settings.number("type_size"), settings.typeface)
        spacing, column = LINE_SPACINGS[settings.choice("line_spacing")], COLUMN_EMS[settings.choice("line_length")]
        self.page.set_type(font, spacing, column)
        self.analysis.configure(settings.choice("tone"), settings.choice("marking"))
        self.analysis.schedule()

    def dispose(self) -> None:
        self.analysis.stop()
        self.popup.hide()
        self.popup.deleteLater()
        self.deleteLater()

    def showEvent(self, event: QShowEvent) -> None:
        self.analysis.reconsider()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.analysis.schedule()

    def _save_now(self) -> None:
        QGuiApplication.inputMethod().commit()
        if self.filing.has_nothing_to_write:
            self.message.emit(self.tr("There are no changes to save."))
        elif not self.filing.save(wait=False) and self.filing.is_saving:
            self.message.emit(self.tr("Saving. You can go on writing."))

    def _report_saved(self) -> None:
        self.message.emit(self.tr("Saved."))

    def _follow_document(self) -> None:
        kind = self.filing.document.is_markdown, self.page.fence is not None
        if kind != (self.analysis.markdown, self.analysis.paragraphs):
            self.analysis.markdown, self.analysis.paragraphs = kind
            self.analysis.invalidate()
        self.described.emit()

    def _report_trouble(self, reason: str) -> None:
        self.engine_notice.say(reason and self.tr("No suggestions: {reason}").format(reason=phrasebook.reason(reason)))
