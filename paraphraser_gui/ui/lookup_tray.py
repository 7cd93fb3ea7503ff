"""Keeps the look-up window in the tray, where there is one. Without one, closing the window ends the program."""

from PySide6.QtCore import QObject, Qt, QTimer, Signal
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QCheckBox, QMenu, QSystemTrayIcon

from paraphraser_gui import locations
from paraphraser_gui.ui.lookup_instance import Request
from paraphraser_gui.ui.lookup_window import LookupWindow
from paraphraser_gui.ui.settings import Settings

_WATCH_MS = 2000


class Tray(QObject):
    finished = Signal()

    def __init__(self, window: LookupWindow, settings: Settings) -> None:
        super().__init__(window)
        self._window = window
        self._settings = settings
        self.stay = QCheckBox(self.tr("Stay in the &tray"))
        self.stay.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.stay.setChecked(settings.choice("lookup_tray") == "on")
        self.stay.toggled.connect(self._remember)
        window.options.addWidget(self.stay)
        window.closed.connect(self._after_closing)
        window.copied.connect(self._after_copying)

        self.menu = QMenu(window)
        self.menu.addAction(self.tr("Quick look-up"), lambda: window.summon(Request()))
        self.menu.addAction(self.tr("Look up the clipboard"), lambda: window.summon(Request(clipboard=True)))
        self.menu.addSeparator()
        self.menu.addAction(self.tr("Quit"), self.finished.emit)
        self.icon = QSystemTrayIcon(QIcon(str(locations.RESOURCES / "icon.svg")), self)
        self.icon.setToolTip("Paraphraser")
        self.icon.setContextMenu(self.menu)
        self.icon.activated.connect(self._activate)
        # Qt has no signal for a tray that comes or goes.
        self._watch = QTimer(self, interval=_WATCH_MS)
        self._watch.timeout.connect(self.check)
        self._watch.start()
        self._holding = False
        self.check()

    def check(self) -> None:
        available = QSystemTrayIcon.isSystemTrayAvailable()
        held, self._holding = self._holding, available and self.stay.isChecked()
        self.stay.setVisible(available)
        self.icon.setVisible(self._holding)
        if held and not self._holding:
            self._window.show()

    def _remember(self, stay: bool) -> None:
        self._settings.set("lookup_tray", "on" if stay else "off")
        self.check()

    def _activate(self, reason: QSystemTrayIcon.ActivationReason) -> None:
        if reason == QSystemTrayIcon.ActivationReason.Trigger:
            self._window.summon(Request())

    def _after_copying(self) -> None:
        if self._holding:
            self._window.hide()

    def _after_closing(self) -> None:
        if not (self._holding and QSystemTrayIcon.isSystemTrayAvailable()):
            self.finished.emit()
