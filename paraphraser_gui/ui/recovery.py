"""Keeps a window's unsaved text in a draft. A lock tells the draft of a running editor from that of a dead one."""

import uuid
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path

from PySide6.QtCore import QLockFile, QObject, Signal

from paraphraser_gui.documents import drafts
from paraphraser_gui.documents.document import Document
from paraphraser_gui.errors import ParaphraserError


class Draft(QObject):
    failed = Signal(str)

    def __init__(self) -> None:
        super().__init__()
        self._path: Path | None = None
        self._lock: QLockFile | None = None
        self._failing = False
        self._writer = ThreadPoolExecutor(1)  # keeps the order, and keeps typing from waiting for the disk

    def claim(self, path: Path) -> bool:
        lock = QLockFile(str(path.with_suffix(".lock")))
        lock.setStaleLockTime(0)  # stale only if its process is gone
        if not lock.tryLock(0):
            return False
        self._path, self._lock = path, lock
        return True

    def keep(self, document: Document, text: str) -> None:
        self._writer.submit(self._write, lambda: document.edited(text))

    def discard(self) -> None:
        self._writer.submit(self._remove)

    def close(self) -> None:
        """Finish writing, and leave the draft, if there is one, to the next start."""
        self._writer.shutdown()
        if self._lock:
            self._lock.unlock()

    def _write(self, document: Callable[[], Document]) -> None:
        try:
            folder = drafts.folder()
            if not self._path:
                self.claim(folder / f"{uuid.uuid4().hex}.json")
            if not self._path:
                raise ParaphraserError(f"cannot write in {folder}")
            drafts.write(self._path, document())
            self._failing = False
        except ParaphraserError as error:
            if not self._failing:
                self.failed.emit(str(error))
            self._failing = True

    def _remove(self) -> None:
        if self._path and self._lock:
            drafts.remove(self._path)
            self._lock.unlock()
            self._path = self._lock = None


def abandoned_drafts() -> Iterator[tuple[Document, Draft]]:
    """Claims the drafts that no running editor holds."""
    with suppress(ParaphraserError):
        for path in sorted(drafts.folder().glob("*.json")):
            draft = Draft()
            if draft.claim(path) and (document := drafts.read(path)):
                yield document, draft
            else:
                draft.close()
