"""Long work as the interface sees it: signals, a bar, and a way to stop."""

from collections.abc import Callable
from contextlib import suppress

from PySide6.QtCore import QObject, Qt, QTimer, Signal
from PySide6.QtWidgets import QProgressBar

from paraphraser_gui.engine.errand import IDLE_SECONDS, Kind, Runner
from paraphraser_gui.ui import phrasebook

STEPS = 1000


class Errand(QObject):
    """Runs one task at a time. After `cancel`, nothing more is heard of it."""

    running_changed = Signal(bool)
    progress = Signal(float)  # 0 to 1
    part = Signal(object)
    done = Signal(object)
    failed = Signal(str)  # one line
    _arrived = Signal(object)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.runner: Runner | None = None
        self._ticket: object | None = None
        self._idle = QTimer(self, singleShot=True, interval=IDLE_SECONDS * 1000)
        self._idle.timeout.connect(self.close)
        self._arrived.connect(self._deliver, Qt.ConnectionType.QueuedConnection)

    @property
    def is_running(self) -> bool:
        return self._ticket is not None

    def start(self, task: Callable[..., object], *arguments: object) -> None:
        if self.is_running or (self.runner and not self.runner.process.is_alive()):
            self.close()
        ticket = self._ticket = object()

        def listen(kind: Kind, value: object) -> None:
            with suppress(RuntimeError):  # the window has gone
                if ticket is self._ticket:
                    self._arrived.emit(lambda: self._tell(ticket, kind, value))

        self._idle.stop()
        self.running_changed.emit(True)
        try:
            self.runner = self.runner or Runner()
        except OSError as error:
            self._tell(ticket, "failed", f"cannot start a process: {error.strerror}")
        else:
            self.runner.run(task, arguments, listen)

    def cancel(self) -> None:
        if self.is_running:
            self.close()

    def close(self) -> None:
        was_running, self._ticket = self.is_running, None
        if self.runner:
            self.runner.close()
            self.runner = None
        if was_running:
            self.running_changed.emit(False)

    def _deliver(self, delivery: Callable[[], None]) -> None:
        delivery()

    def _tell(self, ticket: object, kind: Kind, value: object) -> None:
        if ticket is not self._ticket:
            return
        if kind in ("done", "failed"):
            self._ticket = None
            self._idle.start()
            self.running_changed.emit(False)
        getattr(self, kind).emit(phrasebook.reason(value) if kind == "failed" else value)


class ErrandBar(QProgressBar):
    """A thin line, seen only while the errand runs."""

    def __init__(self, errand: Errand) -> None:
        super().__init__()
        self.setRange(0, STEPS)
        self.setTextVisible(False)
        self.setAccessibleName(self.tr("Progress"))
        policy = self.sizePolicy()
        policy.setRetainSizeWhenHidden(True)
        self.setSizePolicy(policy)
        self.hide()
        errand.running_changed.connect(self._begin_or_end)
        errand.progress.connect(self._advance)

    def _begin_or_end(self, running: bool) -> None:
        self._advance(0)
        self.setVisible(running)

    def _advance(self, share: float) -> None:
        self.setValue(round(share * STEPS))
