"""What the lexicon, WordNet and the corpus know of an alternative's own grammar."""

from functools import lru_cache

from paraphraser_gui.caching import remembered
from paraphraser_gui.knowledge.pack import Pack
from paraphraser_gui.knowledge.senses import Outline
from paraphraser_gui.languages.english.clauses import CORE_SLOTS
from paraphraser_gui.languages.english.expressions import Expression, expression
from paraphraser_gui.languages.english.morphology import Morphology
from paraphraser_gui.languages.english.words import PURE_PARTICLES

LEAST_SIGHTINGS = 60


class Frames:
    def __init__(self, pack: Pack, morphology: Morphology) -> None:
        self._pack = pack
        self._morphology = morphology
        self.entries = remembered(self._entries)
        self.shapes = remembered(self._shapes)
        self.written = remembered(self._written)
        self.share = remembered(self._share)
        self.resolve = lru_cache(maxsize=2_000)(self._resolve)

    def _entries(self, target: Expression) -> list[tuple[Expression, Outline]]:
        """Those with the same words, wherever their object stands."""
        return [
            (entry, sense)
            for sense in self._pack.outlines(target.anchored.first)
            for entry in map(expression, sense.spellings)
            if entry.words == target.words and not sense.is_adjective
        ]

    def _shapes(self, target: Expression) -> frozenset[frozenset[str]]:
        """Each set of objects and clauses that it is known to take."""
        written = [frame & CORE_SLOTS for _, sense in self.entries(target) for frame in sense.frames]
        listed = self._morphology.complements.get(" ".join(target.words), "").split()
        return frozenset(written + [frozenset(shape.split("+")) - {"-"} for shape in listed])

    def _written(self, target: Expression, adjective: bool = False, live: bool = False) -> list[frozenset[str]]:
        """The frames of its entry. `live` leaves out senses without alternatives, which list every odd use."""
        senses = [sense for _, sense in self.entries(target)]
        if adjective or (target.is_copular and len(target.fixed) == 1):
            word = " ".join(target.anchored.words)
            senses += [sense for sense in self._pack.outlines(word) if sense.is_adjective and word in sense.spellings]
            senses = [sense for sense in senses if sense.is_adjective or not adjective]
        return [frame for sense in senses if sense.notation or not live for frame in sense.frames]

    def _share(self, target: Expression, slot: str) -> float | None:
        """Of its uses in the corpus, those with a noun in the slot; None if they are too few to tell."""
        first, *rest = map(self._morphology.normalise, target.anchored.words)
        if not PURE_PARTICLES.issuperset(rest):
            return None
        total = self._pack.count((first, *rest))
        if total < LEAST_SIGHTINGS:
            return None
        return self._pack.counts.count("triples", " ".join([first, *rest]), f"<{slot}>") / total

    def governs(self, target: Expression, slot: str) -> bool:
        """Whether it has an entry with this preposition: "rely on", "be fond of"."""
        words = (*target.anchored.words, slot.removesuffix("_"))
        entries = (expression(each) for sense in self._pack.outlines(words[0]) for each in sense.spellings)
        return any(entry.anchored.words == words and not entry.separable for entry in entries)

    def _resolve(self, text: str) -> Expression:
        """An alternative written as "bring in" is separable if its own entry says so."""
        target = expression(text)
        if target.fixed and not target.separable:
            transitive = {entry for entry, sense in self.entries(target) if any("obj" in f for f in sense.frames)}
            if len(transitive) == 1:
                return transitive.pop()
        return target

    def shares_only_intransitively(self, target: Expression, verb: str) -> bool:
        """Whether its own senses that offer the verb in return all lack an object: "fall" for "drop"."""
        senses = [sense for _, sense in self.entries(target) if verb in sense.alternatives]
        return bool(senses) and not any("obj" in frame for sense in senses for frame in sense.frames)

    def is_inseparable(self, target: Expression) -> bool:
        entries = [entry for entry, _ in self.entries(target)]
        return bool(entries) and not any(entry.separable for entry in entries)
