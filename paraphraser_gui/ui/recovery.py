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
        lock = QLockFile(str(path.with_suffix(".lock")))
        lock.setStaleLockTime(0)  # stale only if its process is gone
        if not lock.tryLock(0):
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

    def close(self) -> None:
        """Finish writing, and leave the draft, if there is one, to the next start."""
        self._writer.finish()
        if self._lock:
            self._lock.unlock()

    def _write(self) -> None:
        try:
            folder = drafts.folder()
            if not self._path:
                self.claim(folder / f"{time.time_ns()}-{os.urandom(4).hex()}.json")
            if not self._path:
                raise ParaphraserError(f"cannot write in {folder}")
            self._journal.write(self._path)
            self._failing = False
        except ParaphraserError as error:
            if not self._failing:
                self.failed.emit(str(error))
            self._failing = True

    def _remove(self) -> None:
        self._journal.forget_draft()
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
