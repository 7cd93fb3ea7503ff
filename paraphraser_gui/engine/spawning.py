"""What `multiprocessing` leaves to those who start a process."""

import multiprocessing
import os
import threading
from multiprocessing.context import SpawnContext
from pathlib import Path


def spawn_context() -> SpawnContext:
    """A new process enters this one's working folder, so none can start once the author has deleted that."""
    try:
        os.chdir(Path.cwd())
    except OSError:
        os.chdir(os.sep)
    return multiprocessing.get_context("spawn")


def end_with_parent() -> None:
    """A parent that is killed does not end its children, not even the daemons."""

    def watch() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(0)

    threading.Thread(target=watch, daemon=True).start()
