"""Tells the editor, before it makes an edit, whether saving could carry it back."""

import re
from bisect import bisect_left
from collections.abc import Sequence
from copy import copy

import numpy as np

from paraphraser_gui.documents.word.layout import Fixed
from paraphraser_gui.documents.word.markup import OBJECT

SPLITS_A_CONTROL = (
    "it splits a content control, or a paragraph after its text box or the first note; "
    "add a paragraph at the start of the next one"
)
_FORBIDDEN = re.compile(f"[\0-\x08\x0b-\x1f\u2029\ud800-\udfff\ufdd0\ufdd1{OBJECT}\ufffe\uffff]")
_TWO_UNITS = re.compile("[\U00010000-\U0010ffff]")


def unwritable(text: str) -> str | None:
    if not (found := _FORBIDDEN.search(text)):
        return None
    if found[0] == OBJECT:
        return "an image, equation or symbol can be neither copied nor moved here"
    return f"a Word file cannot hold the character U+{ord(found[0]):04X} as text"


class Guard:
    """Follows the fixed parts of a text while it is edited. Line ends are LF.

    Offsets count code points, or with `utf16` the units that Qt counts. A call takes microseconds.
    """

    def __init__(
        self, text: str, fixed: Sequence[Fixed], controls: Sequence[tuple[int, int]], *, utf16: bool = False
    ) -> None:
        self._utf16 = utf16
        self._fixed = fixed
        wide = self._wide_characters(text)
        self._starts, self._ends = _in_units([span[:2] for span in fixed], wide)
        self._control_starts, self._control_ends = _in_units(controls, wide)

    def copy(self) -> "Guard":
        twin = copy(self)
        twin._starts, twin._ends = self._starts.copy(), self._ends.copy()
        twin._control_starts, twin._control_ends = self._control_starts.copy(), self._control_ends.copy()
        return twin

    def refusal(self, start: int, end: int, replacement: str) -> str | None:
        """Why that span cannot become `replacement`, as a clause ("it passes through…"); None if it can.

        Of a suggestion, ask about and replace only what differs: 走った may become 走りました under a ruby on 走.
        """
        if (index := self._touched(start, end)) is not None:
            return self._fixed[index].reason
        if "\n" in replacement:
            index = int(self._control_ends.searchsorted(end, "right"))
            if index < len(self._control_starts) and self._control_starts[index] < start:
                return SPLITS_A_CONTROL
        return unwritable(replacement)

    def follow(self, start: int, removed: int, added: int) -> bool:
        """Call after each edit, undo and redo too.

        False if the span takes in something fixed, as Qt's report of a compound edit may. This guard is then
        spent: get another with `document.edited(text).guard()`.
        """
        end, growth = start + removed, added - removed
        if self._touched(start, end) is not None:
            return False
        first = self._starts.searchsorted(end)
        self._starts[first:] += growth
        self._ends[first:] += growth
        # Text typed at either edge of a control counts as outside it.
        starts, ends = self._control_starts, self._control_ends
        starts[:] = np.where(starts >= start, np.maximum(starts, end) + growth, starts)
        ends[:] = np.maximum(starts, np.where(ends > end, ends + growth, np.minimum(ends, start)))
        return True

    def fixed_in(self, start: int, end: int) -> list[Fixed]:
        """What is fixed in a range, for shading it. The very last span runs one past the end of the text."""
        indices = range(self._ends.searchsorted(start, "right"), self._starts.searchsorted(end))
        return [self._fixed[i]._replace(start=int(self._starts[i]), end=int(self._ends[i])) for i in indices]

    def pins(self, text: str) -> tuple[int, ...]:
        """Where the fixed spans start in `text`, the text as it is now, in code points. For `WordDocument.edited`."""
        wide = self._wide_characters(text)
        in_units = [position + count for count, position in enumerate(wide)]
        return tuple(start - bisect_left(in_units, start) for start in self._starts.tolist())

    def _touched(self, start: int, end: int) -> int | None:
        index = int(self._ends.searchsorted(start, "right"))
        if index == len(self._fixed):
            return None
        first = self._starts[index]
        return index if first < end or (first == start and self._fixed[index].sealed) else None

    def _wide_characters(self, text: str) -> list[int]:
        return [found.start() for found in _TWO_UNITS.finditer(text)] if self._utf16 else []


def _in_units(spans: Sequence[tuple[int, int]], wide: list[int]) -> np.ndarray:
    offsets = np.array(spans, dtype=np.int64).reshape(-1, 2).T.copy()
    return offsets + np.searchsorted(wide, offsets)
