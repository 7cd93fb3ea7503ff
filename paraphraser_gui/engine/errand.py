"""Long work, such as reviewing a book, in a process apart from the worker's, so that underlines do not wait for it."""

import threading
import time
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from multiprocessing.connection import Connection
from queue import SimpleQueue
from typing import Literal

from paraphraser_gui.engine.spawning import spawn_context
from paraphraser_gui.engine.worker import failure_line, settle_in

IDLE_SECONDS = 120  # then the process ends, and gives back its memory
PROGRESS_SECONDS = 0.1

Kind = Literal["progress", "part", "done", "failed"]
Listener = Callable[[Kind, object], None]


class Reporter:
    """A task's first argument."""

    def __init__(self, pipe: Connection) -> None:
        self._pipe = pipe
        self._reported = 0.0

    def part(self, value: object) -> None:
        self._pipe.send(("part", value))

    def progress(self, share: float) -> None:
        if time.monotonic() - self._reported >= PROGRESS_SECONDS:
            self._reported = time.monotonic()
            self._pipe.send(("progress", share))

    def stage(self, start: float, end: float) -> Callable[[float], None]:
        """Reports the progress of a step that takes this stretch of the whole."""
        return lambda share: self.progress(start + (end - start) * share)


class Runner:
    """One process, kept for a while so that the next task finds the languages loaded. No method waits for it."""

    def __init__(self) -> None:
        context = spawn_context()
        self._pipe, theirs = context.Pipe()
        self.process = context.Process(target=_serve, args=(theirs,), daemon=True)
        self.process.start()
        theirs.close()
        self._tasks: SimpleQueue[Callable[[], None] | None] = SimpleQueue()
        threading.Thread(target=self._dispatch, name="errand", daemon=True).start()

    def run(self, task: Callable[..., object], arguments: tuple[object, ...], listener: Listener) -> None:
        """`listener` is called on another thread, last with `done` or `failed`."""
        self._tasks.put(partial(self._follow, task, arguments, listener))

    def close(self) -> None:
        self.process.kill()
        self._tasks.put(None)

    def _dispatch(self) -> None:
        while task := self._tasks.get():
            task()
        self._pipe.close()

    def _follow(self, task: Callable[..., object], arguments: tuple[object, ...], listener: Listener) -> None:
        with suppress(EOFError, OSError):
            self._pipe.send((task, arguments))
            while True:
                kind, value = self._pipe.recv()
                listener(kind, value)
                if kind in ("done", "failed"):
                    return
        listener("failed", "the work stopped unexpectedly")


def _serve(pipe: Connection) -> None:
    settle_in(niceness=10)
    with suppress(EOFError, OSError):
        while True:
            task, arguments = pipe.recv()
            try:
                outcome = "done", task(Reporter(pipe), *arguments)
            except Exception as error:
                outcome = "failed", failure_line(error)
            pipe.send(outcome)
