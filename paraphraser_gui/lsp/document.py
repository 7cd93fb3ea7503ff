"""An open document, and the conversion between the client's positions and the engine's offsets.

pygls has its own, but that also ends lines at U+2028 and form feeds, and misplaces positions beyond a line's end.
"""

import re
from bisect import bisect_right
from dataclasses import dataclass, replace
from functools import cached_property

from lsprotocol import types

_LINE_END = re.compile(r"\r\n?|\n")
# For each position encoding, Python's codec and the bytes in a code unit.
_CODECS = {"utf-8": ("utf-8", 1), "utf-16": ("utf-16-le", 2), "utf-32": ("utf-32-le", 4)}


@dataclass(frozen=True)
class Document:
    """One version. It never changes, so an answer can be placed in the text that it was computed for."""

    uri: str
    version: int
    text: str
    encoding: str = "utf-16"
    markdown: bool = False

    def changed(self, change: types.TextDocumentContentChangeEvent, version: int) -> "Document":
        if isinstance(change, types.TextDocumentContentChangeWholeDocument):
            return replace(self, version=version, text=change.text)
        start, end = self.span(change.range)
        return replace(self, version=version, text=self.text[:start] + change.text + self.text[end:])

    def offset(self, position: types.Position) -> int:
        """A position beyond its line is the line's end, and one inside a character is that character's start."""
        if position.line >= len(self._line_starts):
            return len(self.text)
        start = self._line_starts[position.line]
        line = _LINE_END.split(self.text[start : start + position.character], maxsplit=1)[0]
        # Bisecting, because cutting the encoded line and decoding it would drop lone surrogates.
        fitting = bisect_right(range(len(line) + 1), position.character, key=lambda end: self._units(line[:end]))
        return start + fitting - 1

    def position(self, offset: int) -> types.Position:
        line = bisect_right(self._line_starts, offset) - 1
        return types.Position(line, self._units(self.text[self._line_starts[line] : offset]))

    def span(self, extent: types.Range) -> tuple[int, int]:
        start, end = sorted((self.offset(extent.start), self.offset(extent.end)))
        return start, end

    def range(self, start: int, end: int) -> types.Range:
        return types.Range(self.position(start), self.position(end))

    @cached_property
    def _line_starts(self) -> list[int]:
        return [0, *(line_end.end() for line_end in _LINE_END.finditer(self.text))]

    def _units(self, text: str) -> int:
        codec, width = _CODECS[self.encoding]
        return len(text.encode(codec, "surrogatepass")) // width
