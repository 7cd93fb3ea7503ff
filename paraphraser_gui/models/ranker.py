"""The fitted linear models: one chooses among senses, and one gives each candidate its chance of acceptance."""

import math
from collections.abc import Mapping, Sequence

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
        self._names = list(weights)
        self._weights = np.array(list(weights.values()))

    def logits(self, rows: Sequence[Features]) -> NDArray[np.float64]:
        logits: NDArray[np.float64] = feature_matrix(rows, self._names) @ self._weights
        return logits

    def shares(self, rows: Sequence[Features]) -> list[float]:
        """Each row's probability of being the right one."""
        logits = self.logits(rows)
        odds = np.exp(logits - logits.max())
        shares: list[float] = (odds / odds.sum()).tolist()
        return shares
