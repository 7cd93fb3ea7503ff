"""Progress on standard error: a bar in a terminal, a line a step in a log."""

import sys
from collections.abc import Callable, Iterator, Sequence
from typing import TypeVar

from rich.console import Console
from rich.progress import track

Item = TypeVar("Item")


def announce(message: str) -> None:
    print(message, file=sys.stderr, flush=True)


def progress(items: Sequence[Item], action: str, name: Callable[[Item], str] | None = None) -> Iterator[Item]:
    console = Console(stderr=True)
    if console.is_terminal:
        yield from track(items, action, console=console)
        return
    if not name:
        announce(action)
    for number, item in enumerate(items, 1):
        if name:
            announce(f"{action} {number}/{len(items)}: {name(item)}")
        yield item
