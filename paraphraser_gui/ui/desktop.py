"""Fitting in with the desktop: its input method, the files that it hands over, and errors with no terminal."""

import os
import sys
from collections.abc import Callable, Mapping
from pathlib import Path

from PySide6.QtCore import QEvent, QLibraryInfo, QObject, Qt
from PySide6.QtGui import QFileOpenEvent
from PySide6.QtWidgets import QMessageBox

from paraphraser_gui.ui import phrasebook


def reach_input_method() -> None:
    """Call before the application is made."""
    if sys.platform != "linux":
        return
    plugins = Path(QLibraryInfo.path(QLibraryInfo.LibraryPath.PluginsPath), "platforminputcontexts")
    if not any(plugins.glob("*fcitx*")):  # a distribution's own Qt may have one
        os.environ.update(input_method_settings(os.environ))


def input_method_settings(environment: Mapping[str, str]) -> dict[str, str]:
    """Qt's wheels have a plugin for IBus, and none for Fcitx or XIM. Fcitx 5 also answers as IBus's portal."""
    asked = environment.get("QT_IM_MODULES") or environment.get("QT_IM_MODULE", "")
    running = environment.get("XMODIFIERS", "").removeprefix("@im=")
    if asked not in ("", "xim"):
        modules = asked.split(";")
    elif running.startswith(("fcitx", "ibus")):
        modules = ["wayland", running, "compose"]
    else:
        return {}
    usable = ";".join(dict.fromkeys("ibus" if module.startswith("fcitx") else module for module in modules))
    settings = {} if usable == asked else {"QT_IM_MODULES": usable}
    if "ibus" in usable and any(name.startswith("fcitx") for name in (running, *modules)):
        settings["IBUS_USE_PORTAL"] = "1"  # without it, Qt's plugin wants IBus itself to be installed
    return settings


class OpenRequests(QObject):
    """macOS names the files to open in events, not in arguments. The first come before the window is ready."""

    def __init__(self, application: QObject) -> None:
        super().__init__(application)
        self._early: list[Path] = []
        self._open: Callable[[list[Path]], None] = self._early.extend
        if sys.platform == "darwin":  # a filter costs a call for every event
            application.installEventFilter(self)

    def deliver_to(self, open_files: Callable[[list[Path]], None]) -> None:
        self._open = open_files
        open_files(self._early)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QFileOpenEvent) and event.file():
            self._open([Path(event.file())])
            return True
        return False


def show_error(message: str) -> None:
    box = QMessageBox(QMessageBox.Icon.Warning, "Paraphraser", phrasebook.reason(message))
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.exec()
