"""The running look-up: its window, worker and tray."""

import os
import signal
import sys
from contextlib import closing

from PySide6.QtCore import QSettings
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QApplication

from paraphraser_gui import locations
from paraphraser_gui.engine.worker import Worker
from paraphraser_gui.errors import ParaphraserError
from paraphraser_gui.ui import theme
from paraphraser_gui.ui.analysis import Mailbox
from paraphraser_gui.ui.lookup_instance import Instance, Request
from paraphraser_gui.ui.lookup_query import Query, look_up
from paraphraser_gui.ui.lookup_tray import Tray
from paraphraser_gui.ui.lookup_window import LookupWindow

_ONE_OF_EACH_LANGUAGE = "make a decision", "調査を行う"


def serve(instance: Instance, request: Request) -> int:
    if sys.platform == "linux" and not any(map(os.environ.get, ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"))):
        raise ParaphraserError("the window needs a display; without one, use `paraphraser lookup PHRASE`")
    with closing(Worker(look_up)) as worker:
        application = QApplication(["paraphraser"])
        application.setApplicationName("Paraphraser")
        application.setStyle("Fusion")
        application.setWindowIcon(QIcon(str(locations.RESOURCES / "icon.svg")))
        application.setQuitOnLastWindowClosed(False)
        settings = QSettings(str(locations.user_data() / "editor.ini"), QSettings.Format.IniFormat)
        theme.apply(application, str(settings.value("appearance", "system")))
        for number in signal.SIGINT, signal.SIGTERM:
            signal.signal(number, lambda received, _: application.exit(128 + received))
        window = LookupWindow(Mailbox(worker))
        Tray(window, settings).finished.connect(application.exit)
        instance.requested.connect(window.summon)
        instance.listen()
        window.summon(request)
        if not window.is_waiting:  # load the languages while the author finds the keyboard
            for phrase in _ONE_OF_EACH_LANGUAGE:
                worker.submit(phrase, Query(phrase, (0, len(phrase))), lambda _: None)
        return application.exec()
