"""P(t): how likely a phrase's dependency tree is (Fujita and Sato 2008)."""

import math
from collections.abc import Callable, Iterable, Sequence
from operator import mul
from typing import Protocol

import numpy as np

from paraphraser_gui.caching import remembered
from paraphraser_gui.knowledge.counts import Counts
from paraphraser_gui.text.analysis import Argument

ROOT = "<root>"

Gram = tuple[str, str, str]  # a node, its parent and its grandparent


class Tree(Protocol):
    """A phrase, or what a rewrite leaves of it."""

    @property
    def predicate(self) -> tuple[str, ...]: ...
    @property
    def arguments(self) -> tuple[Argument, ...]: ...
    @property
    def ending(self) -> tuple[str, ...]: ...


def function_node(*morphemes: str) -> str:
    return f"<{' '.join(morphemes)}>"


def context_key(*ancestors: str) -> str:
    return "\t".join(ancestors)


def cfds(tree: Tree) -> list[Gram]:
    """Nodes are runs of content words and runs of function words. An argument's gram is its partial triple."""
    ending, predicate = function_node(*tree.ending), " ".join(tree.predicate)
    grams = [(ending, ROOT, ROOT), (predicate, ending, ROOT)]
    for argument in tree.arguments:
        slot = function_node(argument.slot)
        grams += (slot, predicate, ending), (argument.noun, slot, predicate)
    return grams


def mds(tree: Tree) -> list[Gram]:
    """Nodes are morphemes, each hanging from the next."""
    trunk = [ROOT, ROOT, *map(function_node, reversed(tree.ending)), *reversed(tree.predicate)]
    branches = (
        [*trunk[-2:], function_node(argument.slot), *reversed(argument.compound or (argument.noun,))]
        for argument in tree.arguments
    )
    return [gram for path in (trunk, *branches) for gram in zip(path[2:], path[1:], path, strict=False)]


def estimates(counts: Counts, table: str, gram: Gram) -> list[float]:
    """The node's uniform, 1-, 2- and 3-gram probabilities, as far as the table knows its context."""
    node, parent, grandparent = gram
    word = counts.id(node)
    found = [1 / len(counts.words)]
    for key in ("", parent, context_key(parent, grandparent)):
        postings = counts.postings(table, key)
        if not postings.total:
            break
        found.append(postings.count(word) / postings.total)
    return found


def fit_interpolation(held_out: Iterable[Sequence[float]], rounds: int = 50) -> list[list[float]]:
    """EM weights for nodes with one, two, three and four estimates."""
    by_length: list[list[Sequence[float]]] = [[], [], [], []]
    for row in held_out:
        by_length[len(row) - 1].append(row)
    fitted = []
    for length, rows in enumerate(by_length, 1):
        probabilities = np.array(rows)
        weights = np.full(length, 1 / length)
        for _ in range(rounds if rows else 0):
            shares = probabilities * weights
            weights = (shares / shares.sum(axis=1, keepdims=True)).mean(axis=0)
        # No weight reaches zero, so that no phrase is impossible.
        fitted.append(np.maximum(weights, 1e-6).round(6).tolist())
    return fitted


class Grammaticality:
    def __init__(self, counts: Counts, table: str = "triples", grams: Callable[[Tree], list[Gram]] = cfds) -> None:
        self._counts, self._table, self._grams = counts, table, grams
        self._log_probability = remembered(self._interpolate, apart=10_000)

    def probability(self, tree: Tree) -> float:
        """The geometric mean, over the nodes, of P(node | parent, grandparent)."""
        grams = self._grams(tree)
        return math.exp(sum(map(self._log_probability, grams)) / len(grams))

    def _interpolate(self, gram: Gram) -> float:
        found = estimates(self._counts, self._table, gram)
        weights = self._counts.interpolation[len(found) - 1]
        return math.log(sum(map(mul, weights, found)))
