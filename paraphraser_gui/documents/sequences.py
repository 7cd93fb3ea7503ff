"""Where two sequences of lines or words differ, at a cost that is linear in their length. difflib's can be cubic."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Hashable, Iterator, Sequence

_HORIZON = 48  # differing items that one search looks past; beyond them the result is right, but may not be the least
_GRAM = 4

Gap = tuple[int, int, int, int]  # old start and end, new start and end


def shared_ends(old: Sequence[object], new: Sequence[object]) -> tuple[int, int]:
    """How many items the two have in common at the start, and how many more at the end."""
    head = _shared_length(old, new)
    return head, _shared_length(old[head:][::-1], new[head:][::-1])


def _shared_length(a: Sequence[object], b: Sequence[object]) -> int:
    return next((index for index, (x, y) in enumerate(zip(a, b, strict=False)) if x != y), min(len(a), len(b)))


def between_anchors(a: Sequence[Hashable], b: Sequence[Hashable], tails: tuple[int, int] = (0, 0)) -> Iterator[Gap]:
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


def gaps_between(a: list[str], b: list[str]) -> Iterator[Gap]:
    head, tail = shared_ends(a, b)
    a, b = a[head : len(a) - tail], b[head : len(b) - tail]
    stretches = [(0, len(a), 0, len(b))]
    if min(len(a), len(b)) >= _GRAM and max(len(a), len(b)) > _HORIZON:
        stretches = list(between_anchors(_grams(a), _grams(b), (_GRAM - 1, _GRAM - 1)))
    for i, i_end, j, j_end in stretches:
        while i < i_end and j < j_end:
            steps, (i, j) = _search(a, b, (i, i_end, j, j_end))
            yield from ((head + x, head + x_end, head + y, head + y_end) for x, x_end, y, y_end in steps)
        if i < i_end or j < j_end:
            yield head + i, head + i_end, head + j, head + j_end


def _grams(tokens: list[str]) -> list[str]:
    """Not tuples, which are hashed again at each look-up and keep the garbage collector busy."""
    return list(map("\0".join, zip(*(tokens[shift:] for shift in range(_GRAM)), strict=False)))


def _search(a: list[str], b: list[str], gap: Gap) -> tuple[list[Gap], tuple[int, int]]:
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
    steps: list[Gap] = []
    for depth in range(len(fronts) - 1, 0, -1):
        _, landed, source = fronts[depth][diagonal]
        x = fronts[depth - 1][source][0]
        x_end, y_end = landed, landed - diagonal
        if steps and (steps[-1][0], steps[-1][2]) == (x_end, y_end):
            _, x_end, _, y_end = steps.pop()
        steps.append((x, x_end, x - source, y_end))
        diagonal = source
    return steps[::-1], reached
