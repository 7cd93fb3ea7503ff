"""The fitted linear models: one chooses among senses, and one gives each candidate its chance of acceptance."""

import math
from collections.abc import Mapping, Sequence
from itertools import repeat
from operator import mul

import numpy as np
from numpy.typing import NDArray

Features = Mapping[str, float]


def sigmoid(logit: float) -> float:
    return 0.5 + math.tanh(logit / 2) / 2


def logit_of(chance: float) -> float:
    return math.log(chance / (1 - chance))


def feature_matrix(rows: Sequence[Features], names: Sequence[str]) -> NDArray[np.float64]:
    """A feature that a row lacks is 0."""
    return np.array([[row.get(name, 0.0) for name in names] for row in rows], dtype=float).reshape(-1, len(names))


class LinearModel:
    def __init__(self, weights: Features) -> None:
        self._weights = dict(weights)

    def logit(self, features: Features) -> float:
        total: float = sum(map(mul, features.values(), map(self._weights.get, features, repeat(0.0))))
        return total

    def logits(self, rows: Sequence[Features]) -> NDArray[np.float64]:
        return np.array([self.logit(row) for row in rows], dtype=float)

    def shares(self, rows: Sequence[Features]) -> list[float]:
        """Each row's probability of being the right one."""
        logits = [self.logit(row) for row in rows]
        highest = max(logits)
        odds = [math.exp(logit - highest) for logit in logits]
        total = sum(odds)
        return [each / total for each in odds]
