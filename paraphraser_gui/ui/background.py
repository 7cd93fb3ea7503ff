"""Work for the disk, done in order on a thread so that typing never waits for it."""

import sys
import threading
from collections.abc import Callable
from functools import partial
from queue import SimpleQueue


class Background:
    """A ThreadPoolExecutor would hide a task's exception, and importing it delays the window."""

    def __init__(self) -> None:
        self._tasks: SimpleQueue[Callable[[], object] | None] = SimpleQueue()
        self._thread: threading.Thread | None = None

    def run(self, task: Callable[..., object], *arguments: object) -> None:
        self._tasks.put(partial(task, *arguments))
        if not self._thread:
            self._thread = threading.Thread(target=self._work, daemon=True)
            self._thread.start()

    def finish(self) -> None:
        if self._thread:
            self._tasks.put(None)
            self._thread.join()
            self._thread = None

    def _work(self) -> None:
        while task := self._tasks.get():
            try:
                task()
            except Exception:
                sys.excepthook(*sys.exc_info())
