"""From the editor's whole text to edits of the original that leave everything fixed where it is."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from itertools import accumulate
from typing import NamedTuple

from paraphraser_gui.documents.word.diffing import differences, fused
from paraphraser_gui.documents.word.guard import SPLITS_A_CONTROL, unwritable
from paraphraser_gui.documents.word.layout import Fixed
from paraphraser_gui.errors import ParaphraserError
from paraphraser_gui.text.analysis import Edit

_SLACK = 64
_BLANK = re.compile(r"\s*")


class RefusedEditError(ParaphraserError):
    """The text has an edit that cannot be carried back. `offset` is near it, in code points of the edited text."""

    def __init__(self, text: str, offset: int, reason: str) -> None:
        line = text.count("\n", 0, offset) + 1
        super().__init__(f"the edit in paragraph {line} cannot be saved in a Word file: {reason}")
        self.offset, self.reason = offset, reason


class Outline(NamedTuple):
    """All that planning needs of the original, so that its XML need not stay in memory."""

    text: str
    fixed: list[Fixed]
    controls: list[tuple[int, int]]

    def edits(self, edited: str, pins: Sequence[int] = ()) -> list[Edit]:
        """The stretches between fixed spans are compared one by one, so no edit can touch a fixed span."""
        edits, old, new = [], 0, 0
        for span, pin in zip(self.fixed, self.pinned(edited, pins), strict=True):
            growth = new - old
            found = differences(self.text[old : span.start], edited[new:pin])
            stretch = [Edit(start + old, end + old, added) for start, end, added in found]
            for start, end, added in self._clear_of_controls(stretch, span.start) if pins else stretch:
                if reason := unwritable(added) or self._breach(Edit(start, end, added), span):
                    raise RefusedEditError(edited, start + growth, reason)
                edits.append(Edit(start, end, added))
                growth += len(added) - (end - start)
            old, new = span.end, pin + span.end - span.start
        return edits

    def pinned(self, edited: str, pins: Sequence[int] = ()) -> Sequence[int]:
        """Where each fixed span starts in `edited`: at `pins` if they fit, or else where a comparison finds it."""
        return pins if self._fit(edited, pins) else self._located(edited)

    def controls_in(self, edited: str, pins: Sequence[int]) -> list[tuple[int, int]]:
        if not self.controls:
            return []
        shift = _Shift(self.edits(edited, pins))
        return [(shift.latest(start), max(shift.latest(start), shift.earliest(end))) for start, end in self.controls]

    def _breach(self, edit: Edit, following: Fixed) -> str | None:
        if following.sealed and edit.start == following.start:
            return following.reason
        return SPLITS_A_CONTROL if self._control_split_by(edit) else None

    def _control_split_by(self, edit: Edit) -> tuple[int, int] | None:
        index = bisect_right(self.controls, edit.end, key=lambda control: control[1])
        inside = index < len(self.controls) and self.controls[index][0] < edit.start
        return self.controls[index] if inside and "\n" in edit.replacement else None

    def _clear_of_controls(self, edits: list[Edit], limit: int) -> list[Edit]:
        """A guard let the end of a control be retyped in a new paragraph, but a comparison sees only a split."""
        cleared, rest = [], edits[::-1]
        while rest:
            edit = rest.pop()
            if (control := self._control_split_by(edit)) and control[1] <= limit:
                while rest and rest[-1].start <= control[1]:
                    edit = fused(self.text, edit, rest.pop())
                if edit.end < control[1]:
                    edit = fused(self.text, edit, Edit(control[1], control[1], ""))
            cleared.append(edit)
        return cleared

    def _fit(self, edited: str, pins: Sequence[int]) -> bool:
        floor = 0
        for span, pin in zip(self.fixed, pins, strict=False):
            if pin < floor or not edited.startswith(self.text[span.start : span.end], pin):
                return False
            floor = pin + span.end - span.start
        return len(pins) == len(self.fixed) and floor == len(edited)

    def _located(self, edited: str) -> list[int]:
        # A comparison cannot tell one line end from the next, so a span may slide over blanks and changed text.
        shift = _Shift(differences(self.text[:-1], edited[:-1]))
        latest, ceiling = [], len(edited)
        for span in reversed(self.fixed):
            end = shift.latest(span.end)
            blank = _BLANK.match(edited, end, end + _SLACK)
            ceiling = edited.rfind(self.text[span.start : span.end], 0, min(ceiling, blank.end() if blank else end))
            if ceiling < _before_blanks(edited, shift.earliest(span.start)):
                raise RefusedEditError(edited, shift.earliest(span.start), span.reason)
            latest.append(ceiling)
        pins, floor = [], 0
        for span, last in zip(self.fixed, reversed(latest), strict=True):
            text = self.text[span.start : span.end]
            if text == "\n" and self.text[span.start - 1 : span.start] != "\n":
                wanted = self._end_of_cell(edited, shift, span)
            else:
                wanted = shift.likeliest(span.start)
            pins.append(edited.find(text, min(max(wanted, floor), last)))
            floor = pins[-1] + len(text)
        pins[-1] = latest[0]
        if not self._fit(edited, pins):
            raise RefusedEditError(edited, pins[-1], self.fixed[-1].reason)
        return pins

    def _end_of_cell(self, edited: str, shift: "_Shift", span: Fixed) -> int:
        """New paragraphs between two cells were more likely typed at the end of the first."""
        after = shift.likeliest(span.end)
        is_added = shift.inserts_at(span.end) and edited[after - 1 : after] == "\n"
        return after - 1 if is_added else shift.likeliest(span.start)


class _Shift:
    """Maps offsets of a text to offsets of the text edited."""

    def __init__(self, edits: list[Edit]) -> None:
        self._starts, self._ends = [edit.start for edit in edits], [edit.end for edit in edits]
        self._growth = [0, *accumulate(len(added) - (end - start) for start, end, added in edits)]

    def earliest(self, offset: int) -> int:
        """Before any edit that touches it."""
        index = bisect_left(self._ends, offset)
        return min([offset, *self._starts[index : index + 1]]) + self._growth[index]

    def latest(self, offset: int) -> int:
        """After any edit that touches it."""
        index = bisect_right(self._starts, offset)
        return max([offset, *self._ends[max(index - 1, 0) : index]]) + self._growth[index]

    def likeliest(self, offset: int) -> int:
        """The place of the character there, or of what replaced it."""
        index = bisect_right(self._ends, offset)
        return min([offset, *self._starts[index : index + 1]]) + self._growth[index]

    def inserts_at(self, offset: int) -> bool:
        index = bisect_left(self._starts, offset)
        return self._ends[index : index + 1] == [offset]


def _before_blanks(text: str, offset: int) -> int:
    before = text[max(offset - _SLACK, 0) : offset]
    return offset - len(before) + len(before.rstrip())
