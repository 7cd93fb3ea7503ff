"""Thousands of spans that move with the text, at a few microseconds a key."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

import numpy as np


class Edit(NamedTuple):
    position: int
    removed: int
    added: int
    # A letter typed at its edge makes a phrase another word; a whole phrase exchanged beside it does not.
    spares_edges: bool = False

    def absorbing(self, later: "Edit") -> "Edit | None":
        """Both as one, if `later` only goes on typing or deleting within the text that this one added."""
        within = self.position <= later.position and later.position + later.removed <= self.position + self.added
        if not within or self.spares_edges or later.spares_edges:
            return None
        return self._replace(added=self.added + later.added - later.removed)


class Places:
    def __init__(self, spans: Sequence[tuple[int, int]] = (), since: Iterable[Edit] = ()) -> None:
        """`since` are the edits made after `spans` were found."""
        self._starts, ends = np.array(spans, dtype=np.int64).reshape(-1, 2).T.copy()
        self._lengths = ends - self._starts
        self._intact = np.ones(len(spans), dtype=bool)
        for edit in since:
            self.follow(edit)

    def extend(self, more: "Places") -> None:
        self._starts = np.concatenate([self._starts, more._starts])
        self._lengths = np.concatenate([self._lengths, more._lengths])
        self._intact = np.concatenate([self._intact, more._intact])

    def span(self, index: int) -> tuple[int, int]:
        return int(self._starts[index]), int(self._starts[index] + self._lengths[index])

    def is_intact(self, index: int) -> bool:
        return bool(self._intact[index])

    def starting_at(self, position: int) -> list[int]:
        return _indices(self._intact & (self._starts == position))

    def next_after(self, position: int) -> tuple[int, int] | None:
        """Wraps round at the end."""
        found = _indices(self._intact & (self._starts > position)) or _indices(self._intact)
        return self.span(found[0]) if found else None

    def broken_near(self, edit: Edit) -> list[tuple[int, int]]:
        """Those that `edit`, if it is an undo, may bring back, and where they would start. Ask before `follow`."""
        reach = edit.position + max(edit.removed, edit.added)
        near = ~self._intact & (self._starts <= reach) & (self._starts + self._lengths >= edit.position)
        return list(zip(_indices(near), self._starts[near].tolist(), strict=True))

    def mend(self, index: int, start: int) -> None:
        self._starts[index], self._intact[index] = start, True

    def follow(self, edit: Edit) -> list[int]:
        """Returns those that it has broken."""
        position, removed, added, margin = edit
        later = self._starts + margin > position + removed
        broken = self._intact & ~later & (self._starts + self._lengths - margin >= position)
        self._starts[later] += added - removed
        self._intact &= ~broken
        return _indices(broken)


def _indices(chosen: np.ndarray) -> list[int]:
    return list(np.flatnonzero(chosen).tolist())
