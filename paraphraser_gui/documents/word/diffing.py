"""The differences between two texts, word by word, at a cost that is linear in their length."""

import re
from collections.abc import Iterator
from itertools import accumulate

from paraphraser_gui.documents.sequences import Gap, between_anchors, gaps_between
from paraphraser_gui.text.analysis import Edit

_LINE = re.compile(r"[^\n]*\n|[^\n]+")
_SENTENCE = re.compile(r"[^.。]*[.。]|[^.。]+")
_LONG = 10_000
_LETTERS = r"(?:[^\W\d_\u2e80-\U0010ffff]|[\u0300-\u036f\u00ad])+"
_TOKEN = re.compile(
    rf"{_LETTERS}(?:['’]{_LETTERS})*|\d+|[ァ-ヺー]+|.[\u3099\u309a\ufe00-\ufe0f\U000e0100-\U000e01ef]*", re.DOTALL
)


def differences(old: str, new: str) -> list[Edit]:
    """The edits of `old` that give `new`, in order."""
    if old == new:
        return []
    edits: list[Edit] = []
    for start, end, new_start, new_end in _changed_stretches(old, new):
        x, y = _TOKEN.findall(old, start, end), _TOKEN.findall(new, new_start, new_end)
        for first, last, new_first, new_last in _in_characters(gaps_between(x, y), x, y):
            edit = Edit(start + first, start + last, new[new_start + new_first : new_start + new_last])
            edit = _on_whole_lines(old, edit, edits[-1].end if edits else 0)
            if edits and edits[-1].end == edit.start:
                edit = fused(old, edits.pop(), edit)
            edits.append(edit)
    return edits


def _changed_stretches(old: str, new: str) -> Iterator[Gap]:
    """Between the lines that stand. A long stretch is cut again, at its sentences, so that its words fit the cache."""
    for start, end, new_start, new_end in _unanchored(_LINE, old, new):
        if end - start <= _LONG:
            yield start, end, new_start, new_end
            continue
        for first, last, new_first, new_last in _unanchored(_SENTENCE, old[start:end], new[new_start:new_end]):
            yield start + first, start + last, new_start + new_first, new_start + new_last


def _unanchored(unit: re.Pattern[str], old: str, new: str) -> Iterator[Gap]:
    a, b = unit.findall(old), unit.findall(new)
    return _in_characters(between_anchors(a, b), a, b)


def fused(text: str, first: Edit, second: Edit) -> Edit:
    return Edit(first.start, second.end, first.replacement + text[first.end : second.start] + second.replacement)


def _on_whole_lines(text: str, edit: Edit, floor: int) -> Edit:
    """Where lines begin alike, dropping the end of one and the start of the next is really dropping a line."""
    start, end, added = edit
    moved = added or text[start:end]
    if (added and start < end) or "\n" not in moved:
        return edit
    shared = text[max(floor, start - len(moved) + moved.rfind("\n") + 1) : start].rpartition("\n")[2]
    start, end = start - len(shared), end - len(shared)
    if not moved.endswith("\n" + shared) or text[start - 1 : start] not in ("", "\n"):
        return edit
    return Edit(start, end, (shared + added)[: len(added)])


def _in_characters(gaps: Iterator[Gap], a: list[str], b: list[str]) -> Iterator[Gap]:
    old, new = [0, *accumulate(map(len, a))], [0, *accumulate(map(len, b))]
    return ((old[i], old[i_end], new[j], new[j_end]) for i, i_end, j, j_end in gaps)
