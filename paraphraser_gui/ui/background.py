"""Work for the disk, done in order on a thread so that typing never waits for it."""

from collections.abc import Callable
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from concurrent.futures import ThreadPoolExecutor


class Background:
    def __init__(self) -> None:
        self._executor: ThreadPoolExecutor | None = None

    def run(self, task: Callable[..., object], *arguments: object) -> None:
        from concurrent.futures import ThreadPoolExecutor

        self._executor = self._executor or ThreadPoolExecutor(1)
        self._executor.submit(task, *arguments)

    def finish(self) -> None:
        if self._executor:
            self._executor.shutdown()
            self._executor = None
