"""The running editor: its windows, their shared worker, and the author's view settings."""

import os
import signal
import sys
from collections.abc import Sequence
from contextlib import closing
from pathlib import Path

from PySide6.QtCore import QObject, QSettings
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QApplication

from paraphraser_gui import locations
from paraphraser_gui.documents.document import Document
from paraphraser_gui.documents.text_file import TextFile, read_text
from paraphraser_gui.engine.worker import Worker
from paraphraser_gui.errors import ParaphraserError
from paraphraser_gui.ui import theme
from paraphraser_gui.ui.analysis import Mailbox
from paraphraser_gui.ui.menus import Menus
from paraphraser_gui.ui.recovery import Draft, abandoned_drafts
from paraphraser_gui.ui.window import Window


def run(files: Sequence[Path]) -> int:
    """Edit `files` until the last window closes. One that cannot be read raises before any window opens."""
    documents = [Document.open(path) for path in files]
    if sys.platform == "linux" and not any(map(os.environ.get, ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"))):
        raise ParaphraserError("the editor needs a display; without one, use `paraphraser suggest FILE`")
    with closing(Worker()) as worker:
        application = QApplication(["paraphraser"])
        application.setApplicationName("Paraphraser")
        application.setStyle("Fusion")
        application.setWindowIcon(QIcon(str(locations.RESOURCES / "icon.svg")))
        editor = Editor(application, worker)
        for number in signal.SIGINT, signal.SIGTERM:
            signal.signal(number, lambda received, _: application.exit(128 + received))
        editor.start(documents)
        status = application.exec()
        editor.abandon()
        return status


class Editor(QObject):
    def __init__(self, application: QApplication, worker: Worker) -> None:
        super().__init__()
        self.windows: list[Window] = []
        self._application = application
        self._mailbox = Mailbox(worker)
        self._settings = QSettings(str(locations.user_data() / "editor.ini"), QSettings.Format.IniFormat)
        self._apply_theme()
        application.styleHints().colorSchemeChanged.connect(self._apply_theme)

    @property
    def appearance(self) -> str:
        return str(self._settings.value("appearance", "system"))

    def start(self, documents: Sequence[Document]) -> None:
        for document, draft in abandoned_drafts():
            self.show(document, draft)
        for document in reversed(documents):  # the first ends up in front
            self.show(document)
        if not self.windows:
            self.show(Document(TextFile(read_text(locations.RESOURCES / "sample.txt"))))

    def show(self, document: Document, recovered: Draft | None = None) -> Window:
        """Bring the file's window to the front, or give it one."""
        window = None if recovered else self._window_of(document.path)
        if window is None:
            window = Window(self._mailbox, recovered or Draft())
            Menus(window, self)
            window.page.set_type_size(self._type_size())
            window.filing.load(document, recovered=recovered is not None)
            window.closed.connect(self._forget)
            self.windows.append(window)
        window.show()
        window.raise_()
        window.activateWindow()
        return window

    def ask_to_open(self, asking: Window) -> None:
        for path in asking.dialogs.files_to_open(asking.filing.document.path):
            try:
                self.show(Document.open(path))
            except ParaphraserError as error:
                asking.dialogs.report(str(error))

    def quit(self) -> None:
        for window in self.windows[::-1]:
            if not window.close():
                return

    def abandon(self) -> None:
        """Stop without asking. Unsaved text comes back at the next start."""
        for window in list(self.windows):
            window.filing.abandon()
            window.analysis.stop()
            window.hide()
            self._forget(window)

    def set_appearance(self, appearance: str) -> None:
        self._settings.setValue("appearance", appearance)
        self._apply_theme()

    def change_type_size(self, step: int) -> None:
        self._settings.setValue("type_size", self._type_size() + step)
        for window in self.windows:
            window.page.set_type_size(self._type_size())
            window.analysis.schedule()

    def _type_size(self) -> int:
        stored = str(self._settings.value("type_size"))
        return min(max(int(stored), 8), 40) if stored.isdecimal() else theme.TYPE_SIZE

    def _apply_theme(self) -> None:
        theme.apply(self._application, self.appearance)

    def _window_of(self, path: Path | None) -> Window | None:
        return next((window for window in self.windows if path and window.filing.document.is_at(path)), None)

    def _forget(self, window: Window) -> None:
        self.windows.remove(window)
        window.deleteLater()
