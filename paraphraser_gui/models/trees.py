"""Boosted regression trees, run from tables."""

from collections.abc import Mapping
from typing import Any

import numpy as np

from paraphraser_gui.models.preference import Array


class Trees:
    """All nodes lie in the same columns. A leaf is its own child, so every tree can be walked to the same depth."""

    def __init__(self, tables: Mapping[str, Any]) -> None:
        self.features: list[str] = tables["features"]
        self._base, self._depth = float(tables["base"]), int(tables["depth"])
        self._roots, self._feature, self._left, self._right = (
            np.array(tables[name], np.intp) for name in ("roots", "feature", "left", "right")
        )
        self._threshold, self._value = np.array(tables["threshold"], float), np.array(tables["value"], float)

    def predict(self, matrix: Array) -> Array:
        """The columns are `features`."""
        rows = np.arange(len(matrix))[:, None]
        nodes = np.tile(self._roots, (len(matrix), 1))
        for _ in range(self._depth):
            goes_left = matrix[rows, self._feature[nodes]] <= self._threshold[nodes]
            nodes = np.where(goes_left, self._left[nodes], self._right[nodes])
        predicted: Array = self._base + self._value[nodes].sum(axis=1)
        return predicted
