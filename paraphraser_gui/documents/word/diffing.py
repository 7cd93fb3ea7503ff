"""The differences between two texts, word by word, at a cost that is linear in their length."""

import re
from bisect import bisect_left
from collections import Counter
from collections.abc import Hashable, Iterator, Sequence
from itertools import accumulate

from paraphraser_gui.documents.line_ends import shared_ends
from paraphraser_gui.text.analysis import Edit

_LINE = re.compile(r"[^\n]*\n|[^\n]+")
_LETTERS = r"(?:[^\W\d_\u2e80-\U0010ffff]|[\u0300-\u036f\u00ad])+"
_TOKEN = re.compile(
    rf"{_LETTERS}(?:['’]{_LETTERS})*|\d+|[ァ-ヺー]+|.[\u3099\u309a\ufe00-\ufe0f\U000e0100-\U000e01ef]*", re.DOTALL
)
_HORIZON = 48  # differing tokens that one search looks past; beyond them the result is right, but may not be the least
_GRAM = 4

_Gap = tuple[int, int, int, int]  # old start and end, new start and end


def differences(old: str, new: str) -> list[Edit]:
    """The edits of `old` that give `new`, in order."""
    if old == new:
        return []
    a, b = _LINE.findall(old), _LINE.findall(new)
    edits: list[Edit] = []
    for start, end, new_start, new_end in _in_characters(_between_anchors(a, b), a, b):
        x, y = _TOKEN.findall(old, start, end), _TOKEN.findall(new, new_start, new_end)
        for first, last, new_first, new_last in _in_characters(_token_gaps(x, y), x, y):
            edit = Edit(start + first, start + last, new[new_start + new_first : new_start + new_last])
            edit = _on_whole_lines(old, edit, edits[-1].end if edits else 0)
            if edits and edits[-1].end == edit.start:
                edit = fused(old, edits.pop(), edit)
            edits.append(edit)
    return edits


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


def _in_characters(gaps: Iterator[_Gap], a: list[str], b: list[str]) -> Iterator[_Gap]:
    old, new = [0, *accumulate(map(len, a))], [0, *accumulate(map(len, b))]
    return ((old[i], old[i_end], new[j], new[j_end]) for i, i_end, j, j_end in gaps)


def _between_anchors(a: Sequence[Hashable], b: Sequence[Hashable], tails: tuple[int, int] = (0, 0)) -> Iterator[_Gap]:
    """What lies between the items that both have once, and in the same order. `tails` lengthen the last gap."""
    counts = Counter(a), Counter(b)
    places = {item: j for j, item in enumerate(b) if counts[0][item] == counts[1][item] == 1 and item != "\n"}
    i = j = 0
    for x, y in _rising([(x, places[item]) for x, item in enumerate(a) if item in places]):
        if (x, y) != (i, j):
            yield i, x, j, y
        i, j = x + 1, y + 1
    yield i, len(a) + tails[0], j, len(b) + tails[1]


def _rising(pairs: list[tuple[int, int]]) -> list[tuple[int, int]]:
    """The longest subsequence whose second numbers rise."""
    tops: list[int] = []
    heights = []
    for _, value in pairs:
        heights.append(height := bisect_left(tops, value))
        tops[height : height + 1] = [value]
    chosen: list[tuple[int, int]] = []
    for pair, height in zip(reversed(pairs), reversed(heights), strict=True):
        if height == len(tops) - len(chosen) - 1:
            chosen.append(pair)
    return chosen[::-1]


def _token_gaps(a: list[str], b: list[str]) -> Iterator[_Gap]:
    head, tail = shared_ends(a, b)
    a, b = a[head : len(a) - tail], b[head : len(b) - tail]
    stretches = [(0, len(a), 0, len(b))]
    if min(len(a), len(b)) >= _GRAM and max(len(a), len(b)) > _HORIZON:
        stretches = list(_between_anchors(_grams(a), _grams(b), (_GRAM - 1, _GRAM - 1)))
    for i, i_end, j, j_end in stretches:
        while i < i_end and j < j_end:
            steps, (i, j) = _search(a, b, (i, i_end, j, j_end))
            yield from ((head + x, head + x_end, head + y, head + y_end) for x, x_end, y, y_end in steps)
        if i < i_end or j < j_end:
            yield head + i, head + i_end, head + j, head + j_end


def _grams(tokens: list[str]) -> list[tuple[str, ...]]:
    return list(zip(*(tokens[shift:] for shift in range(_GRAM)), strict=False))


def _search(a: list[str], b: list[str], gap: _Gap) -> tuple[list[_Gap], tuple[int, int]]:
    """Myers's search, cut off at the horizon: the steps of the path that gets furthest, and where it ends."""
    i, i_end, j, j_end = gap
    fronts: list[dict[int, tuple[int, int, int]]] = []  # by diagonal: x reached, x before sliding, diagonal before
    front = {i - j: (i, i, 0)}
    while True:
        for diagonal, (x, landed, source) in front.items():
            while x < i_end and x - diagonal < j_end and a[x] == b[x - diagonal]:
                x += 1
            front[diagonal] = x, landed, source
        fronts.append(front)
        if len(fronts) > _HORIZON or front.get(i_end - j_end, (-1,))[0] == i_end:
            break
        following = {k + 1: (x + 1, x + 1, k) for k, (x, _, _) in front.items() if x < i_end}
        for k, (x, _, _) in front.items():
            if x - k < j_end and x >= following.get(k - 1, (-1,))[0]:
                following[k - 1] = x, x, k
        front = following
    diagonal = max(front, key=lambda k: (2 * front[k][0] - k, -abs(k - (i_end - j_end))))
    reached = front[diagonal][0], front[diagonal][0] - diagonal
    steps: list[_Gap] = []
    for depth in range(len(fronts) - 1, 0, -1):
        _, landed, source = fronts[depth][diagonal]
        x = fronts[depth - 1][source][0]
        x_end, y_end = landed, landed - diagonal
        if steps and (steps[-1][0], steps[-1][2]) == (x_end, y_end):
            _, x_end, _, y_end = steps.pop()
        steps.append((x, x_end, x - source, y_end))
        diagonal = source
    return steps[::-1], reached
