"""Match the sentences of two versions of a text: Gale and Church's search, with a cost from shared words."""

import math
from collections.abc import Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from paraphraser_gui.errors import ParaphraserError
from paraphraser_gui.learning.alignment_band import band
from paraphraser_gui.learning.overlap import Bag, Overlap, words_of
from paraphraser_gui.text.passages import Passage, passages
from paraphraser_gui.text.prose import Span

# The words of every run of sentences are held in memory.
MAX_CHARACTERS, MAX_SENTENCES = 5_000_000, 100_000

# Costs are in nats, like the words' weights. Each shape is the number of sentences on either side of a match.
_SHAPES = {
    (1, 1): 0.0,
    (1, 2): 1.5,
    (2, 1): 1.5,
    (2, 2): 7.0,
    (1, 3): 3.0,
    (3, 1): 3.0,
    (1, 4): 5.0,
    (4, 1): 5.0,
    (2, 3): 10.0,
    (3, 2): 10.0,
}
_LONGEST = 4
# A match gains when its cost, 1 - common / average, is below this.
_BREAK_EVEN = 0.86
# Omissions come in runs, so starting one costs more than going on with it.
_START_OMITTING = 3.0
_OMIT = 0.2
_LENGTH_MISMATCH = 0.1
# Any two texts have a few sentences that are alike. In versions of one, this share of the shorter is this similar.
_RELATED_SHARE = 0.1
_RELATED_SIMILARITY = 0.3


class Pair(NamedTuple):
    """One or more sentences of each version."""

    a: Span
    b: Span
    similarity: float  # common words over the average number of words


class _Step(NamedTuple):
    """The cheapest way to a cell, as a list linked backwards through its matches."""

    cost: float
    match: "tuple[int, int, int, int] | None" = None
    before: "_Step | None" = None


_UNREACHED = _Step(math.inf)


def align(a: str, b: str, *, markdown: bool = False) -> list[Pair]:
    """In the order of the texts. A sentence with no counterpart is in no pair, and unrelated texts have none."""
    first, second = (_sentences(text, markdown) for text in (a, b))
    words_a, words_b = ([words_of(passage.text) for passage in version] for version in (first, second))
    overlap = Overlap([*words_a, *words_b])
    runs_a, runs_b = (_runs(overlap, version) for version in (words_a, words_b))
    columns = band(words_a, words_b, lambda i, j: overlap.similarity(runs_a[1][i + 1], runs_b[1][j + 1]))
    pairs = [
        Pair(
            (first[i - m].extent[0], first[i - 1].extent[1]),
            (second[j - n].extent[0], second[j - 1].extent[1]),
            round(overlap.similarity(runs_a[m][i], runs_b[n][j]), 3),
        )
        for i, j, m, n in reversed(list(_matches(_search(overlap, runs_a, runs_b, columns))))
    ]
    close = sum(pair.similarity >= _RELATED_SIMILARITY for pair in pairs)
    return pairs if close >= _RELATED_SHARE * min(len(first), len(second)) else []


def _sentences(text: str, markdown: bool) -> list[Passage]:
    if len(text) <= MAX_CHARACTERS:
        found = list(islice(passages(text, markdown=markdown), MAX_SENTENCES + 1))
        if len(found) <= MAX_SENTENCES:
            return found
    raise ParaphraserError(
        f"a version can have at most {MAX_CHARACTERS:,} characters and {MAX_SENTENCES:,} sentences; compare it in parts"
    )


def _runs(overlap: Overlap, sentences: Sequence[Sequence[str]]) -> dict[int, dict[int, Bag]]:
    """By length, then by end: the words of each run of sentences."""
    return {
        length: {
            end: overlap.bag(word for sentence in sentences[end - length : end] for word in sentence)
            for end in range(length, len(sentences) + 1)
        }
        for length in range(1, _LONGEST + 1)
    }


def _search(
    overlap: Overlap, runs_a: dict[int, dict[int, Bag]], runs_b: dict[int, dict[int, Bag]], columns: Sequence[range]
) -> _Step:
    best: list[dict[int, _Step]] = []
    omitting_above: dict[int, _Step] = {}
    for i, row in enumerate(columns):
        best.append(here := {})
        omitting: dict[int, _Step] = {}
        shapes = [(m, n, cost, best[i - m], runs_a[m][i], runs_b[n]) for (m, n), cost in _SHAPES.items() if m <= i]
        for j in row:
            omitted = min(omitting_above.get(j, _UNREACHED), omitting.get(j - 1, _UNREACHED), key=_cost)
            step = omitted = omitted._replace(cost=omitted.cost + _OMIT) if i or j else _Step(0.0)
            for m, n, shape_cost, earlier, bag, others in shapes:
                if before := earlier.get(j - n):
                    cost = before.cost + shape_cost + _substitution(overlap, bag, others[j])
                    if cost < step.cost:
                        step = _Step(cost, (i, j, m, n), before)
            here[j] = step
            started = step.cost + _START_OMITTING
            omitting[j] = omitted if omitted.cost <= started and (i or j) else step._replace(cost=started)
        omitting_above = omitting
        if i >= _LONGEST:
            best[i - _LONGEST] = {}
    return best[-1][columns[-1][-1]]


def _cost(step: _Step) -> float:
    return step.cost


def _substitution(overlap: Overlap, first: Bag, second: Bag) -> float:
    """Scaled by length, so that matches of different shapes can be compared."""
    average = (first.weight + second.weight) / 2
    mismatch = (first.weight - second.weight) ** 2 / (2 * average + 20)
    return average * (1 - _BREAK_EVEN) - overlap.common(first, second) + _LENGTH_MISMATCH * mismatch


def _matches(last: _Step) -> Iterator[tuple[int, int, int, int]]:
    step: _Step | None = last
    while step and step.match:
        yield step.match
        step = step.before
