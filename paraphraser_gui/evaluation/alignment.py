"""Score an alignment against versions whose units (verses, labelled sentences) are known to match."""

import random
from bisect import bisect_left, bisect_right
from collections.abc import Collection, Iterable, Sequence
from typing import NamedTuple

from paraphraser_gui.text.prose import Span

VERSES_A_PARAGRAPH = 8


class Version(NamedTuple):
    text: str
    units: dict[int, Span]  # a number stands for the same content in both versions


def run_together(verses: Sequence[str], dropped: float, seed: int) -> Version:
    """Paragraphs that break at random, without some single verses and a few longer passages."""
    chance = random.Random(seed)
    pieces, units, position, resume = [], {}, 0, 0
    for number, verse in enumerate(verses):
        if chance.random() < dropped / 50:
            resume = number + chance.randint(5, 40)
        if number >= resume and chance.random() >= dropped:
            units[number] = position, position + len(verse)
            closes = verse.rstrip("\"'”’").endswith((".", "?", "!", "。"))
            pieces.append(verse + ("\n\n" if closes and chance.random() < 1 / VERSES_A_PARAGRAPH else " "))
            position += len(pieces[-1])
    return Version("".join(pieces), units)


def precision_and_recall(pairs: Iterable[tuple[Span, Span]], a: Version, b: Version) -> tuple[float, float]:
    """A pair is right if its sides share a unit. A unit of both versions is recalled if some pair's sides share it."""
    spans_a, spans_b = zip(*pairs, strict=True)
    shared = [first & second for first, second in zip(_touched(a, spans_a), _touched(b, spans_b), strict=True)]
    return sum(map(bool, shared)) / len(shared), len(set().union(*shared)) / len(a.units.keys() & b.units.keys())


def exact_matches(pairs: Collection[tuple[Span, Span]], labelled: Collection[tuple[Span, Span]]) -> tuple[float, float]:
    """Precision and recall, if a pair must have just the labelled sentences on both sides."""
    right = len(set(pairs) & set(labelled))
    return right / len(pairs), right / len(labelled)


def _touched(version: Version, spans: Iterable[Span]) -> list[set[int]]:
    numbers = sorted(version.units, key=version.units.__getitem__)
    starts, ends = zip(*(version.units[number] for number in numbers), strict=True)
    return [set(numbers[bisect_right(ends, start) : bisect_left(starts, end)]) for start, end in spans]
