"""How well a sentence's nouns agree with a sense's cues."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import chain
from typing import NamedTuple

import numpy as np

from paraphraser_gui.caching import remembered
from paraphraser_gui.knowledge.thesaurus import Thesaurus, Vector
from paraphraser_gui.models.slippage import MIN_COSINE_ALONE, Neighbours

# Sharing a class such as @person says less than being the very noun.
CLASS_CLOSENESS = 0.6
MOST_FOR_A_STAND_IN = 0.95
UNRELATED_COSINE = 0.15


class Closeness(NamedTuple):
    value: float  # 1 for a cue itself, 0 for a noun unrelated to them all
    cue: str = ""  # the nearest, if it is near enough to stand in
    similarity: float = 0.0


class Cues:
    def __init__(self, thesaurus: Thesaurus, neighbours: Neighbours) -> None:
        self._thesaurus, self._neighbours = thesaurus, neighbours
        self.closeness = lru_cache(maxsize=200)(self._closeness)
        self.vectors = remembered(thesaurus.vectors, apart=500)

    def cosine(self, first: Sequence[str], second: Sequence[str]) -> float | None:
        """Between the first words that have vectors."""
        one, other = self._first_vector(first), self._first_vector(second)
        return None if one is None or other is None else float(one.dot(other))

    def relatedness(self, words: tuple[str, ...], profile: tuple[str, ...]) -> float:
        """How near the two closest of a sentence's words come to a sense's own."""
        if not words or not profile:
            return 0.0
        nearest = np.maximum.reduce(self.vectors(words).dot(self.vectors(profile).T), axis=1)
        return sum([max(cosine - UNRELATED_COSINE, 0) for cosine in sorted(nearest.tolist())[-2:]]) / 2

    def _closeness(self, noun: str, cues: tuple[str, ...]) -> Closeness | None:
        """None if nothing is known of the noun."""
        classes = self._neighbours.classes(noun)
        if noun.startswith("@"):
            members = sum(noun in self._neighbours.classes(cue) for cue in cues)
            return Closeness(CLASS_CLOSENESS * (1 if noun in cues else min(members / 3, 0.8)))
        if noun in cues:
            return Closeness(1.0, noun, 1.0)
        nearest, kind = self._neighbours.nearest(noun), self._neighbours.kind(noun)
        if kind in cues:
            return Closeness(MOST_FOR_A_STAND_IN, kind, round(nearest[kind], 2))
        vector = self._first_vector(chain([noun], nearest))
        by_class = Closeness(0.0 if classes.isdisjoint(cues) else CLASS_CLOSENESS)
        if vector is None:
            return by_class if classes else None
        cosines = self.vectors(cues).dot(vector).tolist()
        stand_ins = [nearest.get(cue, 0.0) for cue in cues]
        scores = [max(cosine, own * 0.7) + own * 0.15 for cosine, own in zip(cosines, stand_ins, strict=True)]
        best = scores.index(max(scores))
        value = min(max(scores[best] - UNRELATED_COSINE, 0) / 0.75, MOST_FOR_A_STAND_IN)
        if value < by_class.value:
            return by_class
        if stand_ins[best] or cosines[best] >= MIN_COSINE_ALONE:
            return Closeness(value, cues[best], round(min(stand_ins[best] or cosines[best], 1.0), 2))
        return Closeness(value)

    def _first_vector(self, words: Iterable[str]) -> Vector | None:
        for vector in map(self._thesaurus.vector, words):
            if vector is not None:
                return vector
        return None
