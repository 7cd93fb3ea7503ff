"""Find nouns that can stand in for one with no evidence of its own."""

import math
import unicodedata
from bisect import bisect_left
from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property, lru_cache

import numpy as np
from numpy.typing import NDArray

from paraphraser_gui.knowledge.thesaurus import Thesaurus

# Unrelated nouns still score about 0.3 on Seco's measure.
MIN_SECO = 0.7
MIN_SECO_FOR_A_HYPERNYM = 0.55
# WordNet relates rare senses too; the vectors tell whether the usual ones are alike.
MIN_COSINE_WITH_WORDNET = 0.45
MIN_COSINE_ALONE = 0.55
HEAD_SIMILARITY = 0.75
KIND_SIMILARITY = 0.6
# A short ending may be there by chance, as "in" is in "muffin", so the vectors must not disagree.
TELLING_ENDING = 4
MIN_COSINE_WITH_A_PART = 0.2
NEAREST = 30


class Neighbours:
    def __init__(self, thesaurus: Thesaurus, kinds: Mapping[str, Sequence[str]]) -> None:
        """`kinds` says what a noun with each ending is: an "-ectomy" is surgery."""
        self._thesaurus, self._kinds = thesaurus, kinds
        self.nearest = lru_cache(maxsize=10_000)(self._nearest)
        self.classes = lru_cache(maxsize=10_000)(self._classes)

    @property
    def common_nouns(self) -> list[str]:
        return self._thesaurus.common_nouns

    @cached_property
    def _information(self) -> NDArray[np.float64]:
        """Seco's information content: 1 - log(hyponyms + 1) / log(N)."""
        sizes = self._thesaurus.sizes
        information: NDArray[np.float64] = 1 - np.log(sizes, dtype=np.float64) / math.log(len(sizes))
        return information

    def seco(self, noun: str, least: float = 0.0) -> NDArray[np.float64]:
        """Its similarity to each common noun, between their closest senses; 0 where that is under `least`."""
        synsets, nouns = self._thesaurus.common_senses
        ascending, information, sizes = synsets.data, self._information.data, self._thesaurus.sizes.data
        similarities = np.zeros(len(self._thesaurus.common_nouns))
        for synset in self._thesaurus.synsets(noun):
            reached = 0
            for ancestor in self._lineage(synset):
                ceiling = 1 - (information[synset] - information[ancestor]) / 2
                if ceiling < least:
                    break
                first, last = bisect_left(ascending, ancestor), bisect_left(ascending, ancestor + sizes[ancestor])
                if last - first > reached:  # else a nearer ancestor had the same nouns
                    reached = last - first
                    below = ceiling - (self._information[synsets[first:last]] - information[ancestor]) / 2
                    np.maximum.at(similarities, nouns[first:last], below)
        similarities[similarities < least] = 0
        return similarities

    def _nearest(self, noun: str) -> dict[str, float]:
        """Stand-ins and their similarity, best first: by WordNet or else by the noun's parts, and then by vectors."""
        if noun.startswith("@"):
            return {}
        kin, kinds = self._by_wordnet(noun), self._by_hypernym(noun)
        # A rare noun's own kind is a safer stand-in than its siblings.
        first = {word: similarity for word, similarity in kinds.items() if similarity >= MIN_SECO or not kin} | kin
        alike = self._by_vectors(noun)
        first = first or self._by_parts(noun, alike)
        return first | {word: cosine for word, cosine in alike.items() if word not in first} or self._by_stem(noun)

    def _by_wordnet(self, noun: str) -> dict[str, float]:
        if not self._thesaurus.synsets(noun):
            return {}
        similarities = self.seco(noun, MIN_SECO)
        near = (similarities > 0).nonzero()[0]
        order = similarities[near]
        if (vector := self._thesaurus.vector(noun)) is not None:
            cosines = self._thesaurus.common_vectors[near] @ vector
            has_one_sense = len(self._thesaurus.synsets(noun)) == 1
            alike = cosines >= MIN_COSINE_WITH_WORDNET / (2 if has_one_sense else 1)
            near, order = near[alike], (order + 2 * cosines)[alike]
        return self._named(noun, near[np.argsort(-order, kind="stable")], similarities)

    def _by_hypernym(self, noun: str) -> dict[str, float]:
        """For a rare noun, whose kin are all rare too: the nearest common word for its kind."""
        senses, (synsets, nouns) = self._thesaurus.synsets(noun), self._thesaurus.common_senses
        if noun in self._common or not senses:
            return {}
        for ancestor in self._lineage(senses[0]):
            similarity = float(1 - (self._information[senses[0]] - self._information[ancestor]) / 2)
            first, last = synsets.searchsorted(np.array([ancestor, ancestor + 1], "i4"))
            words = (self.common_nouns[index] for index in nouns[first:last])
            found = {word: similarity for word in words if self._thesaurus.synsets(word)[0] == ancestor}
            if found and similarity >= MIN_SECO_FOR_A_HYPERNYM:
                return found
        return {}

    def _by_parts(self, noun: str, alike: dict[str, float]) -> dict[str, float]:
        """A compound is a kind of its head, and a coined term is of the kind that its ending names."""
        ending = "" if noun in self._common or self._thesaurus.synsets(noun) else self._ending(noun)
        for head in self._heads(noun):
            if len(head) > len(ending) and self._thesaurus.synsets(head) and self._agree(noun, head):
                return {head: HEAD_SIMILARITY} | {
                    word: similarity * HEAD_SIMILARITY
                    for word, similarity in self._by_wordnet(head).items()
                    if similarity * HEAD_SIMILARITY >= MIN_SECO and word != noun
                }
        if not ending:
            return {}
        kinds = [kind for kind in self._kinds[ending] if len(ending) >= TELLING_ENDING or self._agree(noun, kind)]
        fellows = {word: cosine for word, cosine in alike.items() if word.endswith(ending)}
        return fellows | dict.fromkeys(kinds, KIND_SIMILARITY)

    def _ending(self, noun: str) -> str:
        return next((noun[start:] for start in range(1, len(noun)) if noun[start:] in self._kinds), "")

    def _agree(self, noun: str, part: str) -> bool:
        vector, other = self._thesaurus.vector(noun), self._thesaurus.vector(part)
        return other is not None and (vector is None or float(vector @ other) >= MIN_COSINE_WITH_A_PART)

    def _by_stem(self, noun: str) -> dict[str, float]:
        """A known word with a suffix is like related nouns with that suffix, or failing those like the word itself."""
        for end in range(len(noun) - 1, len(noun) // 2, -1):
            stem, suffix = noun[:end], noun[end:]
            if (len(stem) < 4 and stem.isascii()) or (vector := self._thesaurus.vector(stem)) is None:
                continue
            cosines = (self._thesaurus.common_vectors @ vector).astype(np.float64)
            near = np.flatnonzero(cosines >= MIN_COSINE_WITH_WORDNET)
            alike = (index for index in near[np.argsort(-cosines[near])] if self.common_nouns[index].endswith(suffix))
            if len(suffix.encode()) > 1 and (found := self._named(noun, np.fromiter(alike, np.intp), cosines)):
                return found
            if stem in self._common and not stem.isascii():
                return {stem: HEAD_SIMILARITY}
        return {}

    def _by_vectors(self, noun: str) -> dict[str, float]:
        if (vector := self._thesaurus.vector(noun)) is None:
            return {}
        cosines = (self._thesaurus.common_vectors @ vector).astype(np.float64)
        near = np.flatnonzero(cosines >= MIN_COSINE_ALONE)
        return self._named(noun, near[np.argsort(-cosines[near], kind="stable")], cosines)

    def _named(self, noun: str, order: NDArray[np.intp], similarities: NDArray[np.float64]) -> dict[str, float]:
        words = self._thesaurus.common_nouns
        best = zip(order[:NEAREST].tolist(), np.minimum(similarities[order[:NEAREST]], 1).tolist(), strict=True)
        return {words[index]: similarity for index, similarity in best if words[index] != noun}

    def _classes(self, noun: str) -> frozenset[str]:
        """@person and its kin, by the noun's usual senses."""
        if noun.startswith("@"):
            return frozenset([noun])
        senses = next(filter(None, map(self._thesaurus.synsets, [noun, *self._heads(noun)])), ())
        above = {ancestor for synset in senses[:2] for ancestor in self._lineage(synset)}
        return frozenset(name for name, tops in self._thesaurus.classes.items() if not above.isdisjoint(tops))

    def _lineage(self, synset: int) -> Iterator[int]:
        yield synset
        while synset > (parent := self._thesaurus.parents[synset]):
            yield (synset := parent)

    def _heads(self, noun: str) -> Iterator[str]:
        """The endings that could be a compound's head, longest first. An ideograph is a word by itself."""
        for start in range(1, len(noun)):
            modifier, ending = noun[:start], noun[start:]
            if unicodedata.name(ending[0], "").startswith("CJK"):
                # 滞在地 is 滞在 and 地, not 滞 and 在地.
                if len(ending) != 2 or start != 1 or noun[:2] not in self._common:
                    yield ending
            elif len(ending) >= 4 and len(modifier.encode()) >= 2 and self._is_compound(modifier, ending):
                yield ending

    def _is_compound(self, modifier: str, head: str) -> bool:
        """A long word is not at the end of another by chance. A short one needs a word before it."""
        if len(head) >= 7:
            return bool(self._thesaurus.synsets(head))
        return len(modifier.encode()) >= 3 and head in self._common and self._thesaurus.vector(modifier) is not None

    @cached_property
    def _common(self) -> frozenset[str]:
        return frozenset(self.common_nouns)
