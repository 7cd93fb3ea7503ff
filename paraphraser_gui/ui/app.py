"""Starts the editor. Qt is imported last, so that the worker loads a language in the meantime."""

import gc
import os
import signal
import sys
from collections.abc import Sequence
from contextlib import closing
from pathlib import Path
from typing import TYPE_CHECKING

from paraphraser_gui import locations
from paraphraser_gui.documents.document import Document
from paraphraser_gui.documents.kinds import open_document
from paraphraser_gui.engine.worker import Worker
from paraphraser_gui.errors import ParaphraserError

if TYPE_CHECKING:
    from PySide6.QtWidgets import QApplication

OPENING = 150  # characters; enough to load their language, and no more, since the first underlines wait for it


def run(files: Sequence[Path]) -> int:
    """Edit `files` until the window closes. One that cannot be read raises before it opens."""
    documents = [open_document(path) for path in files]
    require_display("the editor", "suggest FILE")
    with closing(Worker()) as worker:
        opening = documents[0].content.text[:OPENING] if documents else ""
        worker.warm_up(opening)
        return _edit(documents, worker)


def has_display() -> bool:
    return sys.platform != "linux" or any(map(os.environ.get, ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")))


def require_display(what: str, instead: str) -> None:
    if not has_display():
        raise ParaphraserError(f"{what} needs a display; without one, use `paraphraser {instead}`")


def create_application() -> "QApplication":
    """For the editor and the look-up window alike."""
    from PySide6.QtWidgets import QApplication

    from paraphraser_gui.ui import translation
    from paraphraser_gui.ui.desktop import reach_input_method
    from paraphraser_gui.ui.settings import Settings

    reach_input_method()
    application = QApplication(["paraphraser"])
    application.setDesktopFileName("paraphraser")
    application.setApplicationName("Paraphraser")
    application.setStyle("Fusion")
    translation.install(application, Settings().choice("language"))
    return application


def show_failure(message: str) -> None:
    """Why the program cannot start."""
    if not has_display():
        return
    from PySide6.QtWidgets import QApplication

    from paraphraser_gui.ui.desktop import show_error

    if not QApplication.instance():
        create_application()
    show_error(message)


def run_application(application: "QApplication") -> int:
    from PySide6.QtGui import QIcon

    application.setWindowIcon(QIcon(str(locations.RESOURCES / "icon.svg")))
    endings = [signal.SIGINT, signal.SIGTERM]
    if sys.platform != "win32" and signal.getsignal(signal.SIGHUP) != signal.SIG_IGN:  # as it is under nohup
        endings.append(signal.SIGHUP)
    for number in endings:
        signal.signal(number, lambda received, _: application.exit(128 + received))
    return application.exec()


def _edit(documents: Sequence[Document], worker: Worker) -> int:
    gc.disable()  # what the start allocates stays for good, so no collection need look at it, now or between keys
    from paraphraser_gui.ui.desktop import OpenRequests
    from paraphraser_gui.ui.window import Window

    application = create_application()
    requests = OpenRequests(application)
    window = Window(application, worker)
    gc.freeze()
    gc.enable()
    window.start(documents)
    requests.deliver_to(window.tabs.open)
    status = run_application(application)
    window.stop()
    return status
