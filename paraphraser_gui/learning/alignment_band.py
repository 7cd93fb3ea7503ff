"""Narrow the search for an alignment to a band along sure matches, so that its cost is linear."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from itertools import pairwise

Cell = tuple[int, int]
Sentences = Sequence[Sequence[str]]

_SURE = 0.36
_MARGIN = 2
# Between two sure matches every cell is searched, unless both versions have more sentences there than this.
_WIDEST = 30
_ROUNDS = 3


def band(a: Sentences, b: Sentences, similarity: Callable[[int, int], float]) -> list[range]:
    """For each number of sentences of `a` passed, the numbers of sentences of `b` that are worth trying."""
    corners = [(0, 0), (len(a), len(b))]
    for _ in range(_ROUNDS):
        # A word that is common in the book may be telling within one gap.
        found = (cell for gap in pairwise(corners) for cell in (*_sure_matches(a, b, *gap, similarity), gap[1]))
        corners = [(0, 0), *found]
    lows, highs = [len(b)] * (len(a) + 1), [0] * (len(a) + 1)
    for (top, left), (bottom, right) in pairwise(corners):
        height, width = bottom - top, right - left
        reach = width if min(height, width) <= _WIDEST else _WIDEST * max(width // height, 1)
        for i in range(max(top - _MARGIN, 0), min(bottom + _MARGIN, len(a)) + 1):
            diagonal = left + width * min(max(i - top, 0), height) // max(height, 1)
            lows[i] = min(lows[i], max(diagonal - reach, left) - 1)
            highs[i] = max(highs[i], min(diagonal + reach, right) + 1)
    return [range(max(low, 0), min(high, len(b)) + 1) for low, high in zip(lows, highs, strict=True)]


def _sure_matches(
    a: Sentences, b: Sentences, start: Cell, end: Cell, similarity: Callable[[int, int], float]
) -> list[Cell]:
    """A pair of words that both versions use equally often is likely to be in matching sentences each time."""
    if min(end[0] - start[0], end[1] - start[1]) < 3:
        return []
    in_a, in_b = _places(a, range(start[0] + 1, end[0])), _places(b, range(start[1] + 1, end[1]))
    cells = {
        cell
        for words, rows in in_a.items()
        if len(rows) == len(columns := in_b.get(words, ()))
        for cell in zip(rows, columns, strict=True)
    }
    return _longest_chain([cell for cell in cells if similarity(*cell) >= _SURE])


def _places(sentences: Sentences, indices: range) -> dict[tuple[str, str], list[int]]:
    places = defaultdict(list)
    for index in indices:
        for words in set(pairwise(sentences[index])):
            places[words].append(index)
    return places


def _longest_chain(cells: list[Cell]) -> list[Cell]:
    """The most cells that advance in both versions, by patience sorting."""
    ends: list[Cell] = []
    before: dict[Cell, Cell | None] = {}
    for cell in sorted(cells, key=lambda cell: (cell[0], -cell[1])):
        length = bisect_left(ends, cell[1], key=lambda end: end[1])
        before[cell] = ends[length - 1] if length else None
        ends[length : length + 1] = [cell]
    return list(_walk_back(before, ends[-1] if ends else None))[::-1]


def _walk_back(before: dict[Cell, Cell | None], cell: Cell | None) -> Iterator[Cell]:
    while cell:
        yield cell
        cell = before[cell]
