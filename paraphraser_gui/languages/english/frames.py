"""What the lexicon and WordNet know of an alternative's own grammar."""

from collections.abc import Callable
from functools import lru_cache

from paraphraser_gui.knowledge.senses import Sense
from paraphraser_gui.languages.english.clauses import CORE_SLOTS
from paraphraser_gui.languages.english.expressions import Expression, expression
from paraphraser_gui.languages.english.morphology import Morphology


class Frames:
    def __init__(self, senses: Callable[[str], tuple[Sense, ...]], morphology: Morphology) -> None:
        self._senses = senses
        self._morphology = morphology
        self.entries = lru_cache(maxsize=20_000)(self._entries)
        self.shapes = lru_cache(maxsize=20_000)(self._shapes)

    def _entries(self, target: Expression) -> list[tuple[Expression, Sense]]:
        """Those with the same words, wherever their object stands."""
        return [
            (entry, sense)
            for sense in self._senses(target.anchored.first)
            for entry in map(expression, sense.spellings)
            if entry.words == target.words and not sense.is_adjective
        ]

    def _shapes(self, target: Expression) -> frozenset[frozenset[str]]:
        """Each set of objects and clauses that it is known to take."""
        written = [frame & CORE_SLOTS for _, sense in self.entries(target) for frame in sense.frames]
        listed = self._morphology.complements.get(" ".join(target.words), "").split()
        return frozenset(written + [frozenset(shape.split("+")) - {"-"} for shape in listed])

    def resolve(self, text: str) -> Expression:
        """An alternative written as "bring in" is separable if its own entry says so."""
        target = expression(text)
        if target.fixed and not target.separable:
            transitive = {entry for entry, sense in self.entries(target) if any("obj" in f for f in sense.frames)}
            if len(transitive) == 1:
                return transitive.pop()
        return target

    def shares_only_intransitively(self, target: Expression, verb: str) -> bool:
        """Whether its own senses that offer the verb in return all lack an object: "fall" for "drop"."""
        senses = [sense for _, sense in self.entries(target) if any(a.lemma == verb for a in sense.alternatives)]
        return bool(senses) and not any("obj" in frame for sense in senses for frame in sense.frames)

    def is_inseparable(self, target: Expression) -> bool:
        entries = [entry for entry, _ in self.entries(target)]
        return bool(entries) and not any(entry.separable for entry in entries)
