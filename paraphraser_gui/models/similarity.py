"""Distributional similarity of two phrases (Fujita and Sato 2008)."""

import math
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from paraphraser_gui.knowledge.counts import Counts
from paraphraser_gui.knowledge.postings import Postings
from paraphraser_gui.models.grammaticality import Tree, context_key

SKEW_ALPHA = 0.99


class Measures(NamedTuple):
    lin: float
    skew: float
    sim: float


class Comparison(NamedTuple):
    bow: Measures
    mod: Measures
    har: Measures


def measure(source: Postings, target: Postings, background: Postings) -> Measures:
    in_target = target.counts_of(source.ids)
    shared = in_target > 0
    source_total, target_total = source.counts.sum(), target.counts.sum()
    p_source, p_target = source.counts / source_total, in_target / target_total
    p_feature = background.counts_of(source.ids[shared]) / background.total
    return Measures(
        lin=float((source.counts[shared].sum() + in_target.sum()) / (source_total + target_total)),
        skew=math.exp(-p_source @ np.log(p_source / (SKEW_ALPHA * p_target + (1 - SKEW_ALPHA) * p_source))),
        sim=float((p_source[shared] * p_target[shared] / p_feature).sum()),
    )


def harmonic_mean(first: float, second: float) -> float:
    return 2 * first * second / (first + second) if first and second else 0.0


def feature_keys(tree: Tree) -> tuple[str, ...]:
    """The keys of a phrase's features: with its last common-noun argument, then the predicate alone."""
    predicate = " ".join(tree.predicate)
    nouns = [argument for argument in tree.arguments if not argument.noun.startswith("@")]
    if not nouns:
        return (predicate,)
    nearest = max(nouns, key=lambda argument: argument.token)
    return context_key(predicate, nearest.slot, nearest.noun), predicate


class Similarity:
    def __init__(self, counts: Counts) -> None:
        self._counts = counts
        self._compare = lru_cache(maxsize=50_000)(self._compare_keys)

    def compare(self, source: Tree, target: Tree) -> Comparison | None:
        """By the whole phrases if the corpus has both, else by their predicates."""
        source_keys, target_keys = feature_keys(source), feature_keys(target)
        return self._compare(source_keys[0], target_keys[0]) or self._compare(source_keys[-1], target_keys[-1])

    def topicality(self, predicate: Sequence[str], words: NDArray[np.int64]) -> float:
        """How much more often than by chance the predicate shares a sentence with these words."""
        own = self._counts.postings("bow", " ".join(predicate))
        counts = own.counts_of(words)
        if not (typical := counts > 0).any():
            return 0.0
        background = self._counts.postings("bow", "")
        lift = counts[typical] / own.total / (background.counts_of(words[typical]) / background.total)
        return float(np.log1p(lift).sum() / math.sqrt(len(words)))

    def _compare_keys(self, source: str, target: str) -> Comparison | None:
        found = []
        for table in ("bow", "mod"):
            first, second = self._counts.postings(table, source), self._counts.postings(table, target)
            if not len(first.ids) or not len(second.ids):
                return None
            found.append(measure(first, second, self._counts.postings(table, "")))
        bow, mod = found
        return Comparison(bow, mod, Measures(*map(harmonic_mean, bow, mod)))
