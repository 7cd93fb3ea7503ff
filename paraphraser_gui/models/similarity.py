"""Distributional similarity of two phrases (Fujita and Sato 2008)."""

import math
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from paraphraser_gui.caching import remembered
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


class Profile:
    """A phrase's features, ready to be measured against those of many others."""

    def __init__(self, own: Postings, background: Postings) -> None:
        self._ids, self._counts = own.ids, own.counts
        self._total = float(np.add.reduce(self._counts))
        self._shares = self._counts / self._total
        self._lifts = self._shares * background.total / np.maximum(background.counts_of(self._ids), self._counts)

    def measure(self, target: Postings) -> Measures:
        counts, total = target.counts_of(self._ids), float(np.add.reduce(target.counts))
        ratios = counts * (SKEW_ALPHA / total) / self._shares + (1 - SKEW_ALPHA)
        return Measures(
            lin=float((self._counts + counts).dot(np.sign(counts))) / (self._total + total),
            skew=math.exp(self._shares.dot(np.log(ratios))),
            sim=float(self._lifts.dot(counts)) / total,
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
        self._compare = remembered(self._compare_keys, apart=4_000)
        self._profile = lru_cache(maxsize=300)(self._make_profile)
        # Choosing a sense and weighing its alternatives ask the same questions.
        self.topicality = remembered(self._topicality, apart=4_000)
        self._ids = lru_cache(maxsize=16)(lambda words: [*map(counts.id, words)])

    def compare(self, source: Tree, target: Tree) -> Comparison | None:
        """By the whole phrases if the corpus has both, else by their predicates."""
        source_keys, target_keys = feature_keys(source), feature_keys(target)
        return self._compare(source_keys[0], target_keys[0]) or self._compare(source_keys[-1], target_keys[-1])

    def _topicality(self, predicate: tuple[str, ...], words: tuple[str, ...]) -> float:
        """How much more often than by chance the predicate shares a sentence with these words."""
        own = self._counts.postings("bow", " ".join(predicate))
        if not (typical := own.among(self._ids(words))):
            return 0.0
        general = self._counts.postings("bow", "")
        lifts = [count / own.total / (max(general.count(word), count) / general.total) for word, count in typical]
        return sum(map(math.log1p, lifts)) / math.sqrt(len(words))

    def _make_profile(self, table: str, key: str) -> Profile | None:
        own = self._counts.postings(table, key)
        return Profile(own, self._counts.postings(table, "")) if own.size else None

    def _compare_keys(self, source: str, target: str) -> Comparison | None:
        found = []
        for table in ("bow", "mod"):
            profile = self._profile(table, source)
            if not profile or not (other := self._counts.postings(table, target)).size:
                return None
            found.append(profile.measure(other))
        bow, mod = found
        return Comparison(bow, mod, Measures(*map(harmonic_mean, bow, mod)))
