"""Saves a document on a thread. Writing a book back into its Word file takes seconds."""

import sys
from pathlib import Path

from PySide6.QtCore import QObject, Signal

from paraphraser_gui.documents.document import Document
from paraphraser_gui.errors import ParaphraserError
from paraphraser_gui.ui.background import Background

LONG = 30_000  # characters; a shorter text is saved before a key could miss it
# A key takes the GIL many times, and each time waits this long for it. Python's own interval is 5 ms.
SWITCH_SECONDS = 0.0002


class LongSave(QObject):
    finished = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.path: Path | None = None  # from `start` until `outcome`
        self._outcome: Document | ParaphraserError | None = None
        self._writer = Background()

    def start(self, document: Document, path: Path) -> None:
        sys.setswitchinterval(SWITCH_SECONDS)
        self.path, self._outcome = path, None
        self._writer.run(self._write, document, path)

    def outcome(self) -> Document | ParaphraserError | None:
        """Waits for it, and gives it once."""
        self._writer.finish()
        outcome, self._outcome, self.path = self._outcome, None, None
        return outcome

    @property
    def has_outcome(self) -> bool:
        return self._outcome is not None

    def _write(self, document: Document, path: Path) -> None:
        outcome: Document | ParaphraserError = ParaphraserError("the work stopped unexpectedly")
        try:
            outcome = document.save(path)
        except ParaphraserError as error:
            outcome = error
        finally:
            self._outcome = outcome
            self.finished.emit()
