"""An edit as the lines that it replaces, so that what follows a text need not read all of it again."""

from typing import NamedTuple


class Splice(NamedTuple):
    start: int
    end: int
    lines: list[str]  # take the place of those from `start` up to `end`

    @property
    def growth(self) -> int:
        return len(self.lines) - (self.end - self.start)

    def apply(self, lines: list[str]) -> None:
        lines[self.start : self.end] = self.lines
