"""Keeps a tab's unsaved text in a draft. A lock tells the draft of a running editor from that of a dead one."""

import os
import time
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from PySide6.QtCore import QLockFile, QObject, Signal

from paraphraser_gui.documents import drafts
from paraphraser_gui.documents.document import Document
from paraphraser_gui.documents.splices import Splice
from paraphraser_gui.errors import ParaphraserError
from paraphraser_gui.ui.background import Background


class Draft(QObject):
    failed = Signal(str)

    def __init__(self) -> None:
        super().__init__()
        self._path: Path | None = None
        self._lock: QLockFile | None = None
        self._failing = False
        self._journal = drafts.Journal(Document(), [""])
        self._writer = Background()

    def claim(self, path: Path) -> bool:
        """False if a running editor holds it. On a full or read-only disk it is claimed without a lock."""
        lock = QLockFile(str(path.with_suffix(".lock")))
        lock.setStaleLockTime(0)  # never stale by age
        # Qt takes a lock file that is empty, or names another host or a reused process number, for a live one.
        # Removing it asks the system instead, and fails while its editor runs.
        if not lock.tryLock(0) and lock.removeStaleLockFile():
            lock.tryLock(0)
        if lock.error() == QLockFile.LockError.LockFailedError and os.access(path.parent, os.W_OK):
            return False
        self._path, self._lock = path, lock
        return True

    def begin(self, document: Document, lines: list[str]) -> None:
        """The splices that follow are edits of this."""
        self._writer.run(setattr, self, "_journal", drafts.Journal(document, lines.copy()))

    def add(self, splice: Splice, locate: drafts.Locator | None = None) -> None:
        self._writer.run(lambda: self._journal.add(splice, locate))

    def keep(self) -> None:
        self._writer.run(self._write)

    def discard(self) -> None:
        self._writer.run(self._remove)

    def flush(self) -> None:
        """Wait until it is written. If that fails, there is one more try."""
        self._writer.finish()
        if self._failing:
            self._write()

    def close(self) -> None:
        """Finish writing, and leave the draft, if there is one, to the next start."""
        self.flush()
        if self._lock:
            self._lock.unlock()

    def _write(self) -> None:
        try:
            folder = drafts.folder()
            if not self._path:
                self.claim(folder / f"{time.time_ns()}-{os.urandom(4).hex()}.json")
            if not (self._path and self._lock):
                raise ParaphraserError(f"cannot write in {folder}")
            if not self._lock.isLocked():
                self._lock.tryLock(0)
            self._journal.write(self._path)
            self._failing = False
        except ParaphraserError as error:
            if not self._failing:
                self.failed.emit(str(error))
            self._failing = True

    def _remove(self) -> None:
        self._journal.forget_draft()
        self._failing = False  # saving has cleared the warning, so the next failure needs its own
        if self._path and self._lock:
            drafts.remove(self._path)
            self._lock.unlock()
            self._path = self._lock = None


def abandoned_drafts() -> Iterator[tuple[Document, Draft]]:
    """Claims the drafts that no running editor holds, oldest first."""
    with suppress(ParaphraserError):
        for path in sorted(drafts.folder().glob("*.json")):
            draft = Draft()
            document = drafts.read(path) if draft.claim(path) else None
            if document and not document.matches_file():
                yield document, draft
                continue
            if document:  # the editor stopped just after saving it
                draft.discard()
            draft.close()
