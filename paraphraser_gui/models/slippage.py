"""Find nouns that can stand in for one with no evidence of its own."""

import math
import unicodedata
from collections import defaultdict
from collections.abc import Iterator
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
SUFFIX_SIMILARITY = 0.6
SHORTEST_SUFFIX = 5
NEAREST = 30


class Neighbours:
    def __init__(self, thesaurus: Thesaurus) -> None:
        self._thesaurus = thesaurus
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
        information = self._information
        similarities = np.zeros(len(self._thesaurus.common_nouns))
        for synset in self._thesaurus.synsets(noun):
            for ancestor in self._lineage(synset):
                ceiling = 1 - (information[synset] - information[ancestor]) / 2
                if ceiling < least:
                    break
                first, last = synsets.searchsorted(
                    np.array([ancestor, ancestor + self._thesaurus.sizes[ancestor]], "i4")
                )
                below = ceiling - (information[synsets[first:last]] - information[ancestor]) / 2
                np.maximum.at(similarities, nouns[first:last], below)
        similarities[similarities < least] = 0
        return similarities

    def _nearest(self, noun: str) -> dict[str, float]:
        """Stand-ins and their similarity, best first: by WordNet or else by a compound's head, and then by vectors."""
        if noun.startswith("@"):
            return {}
        kin, kinds = self._by_wordnet(noun), self._by_hypernym(noun)
        # A rare noun's own kind is a safer stand-in than its siblings.
        first = {word: similarity for word, similarity in kinds.items() if similarity >= MIN_SECO or not kin} | kin
        first = first or self._by_head(noun)
        found = first | {word: cosine for word, cosine in self._by_vectors(noun).items() if word not in first}
        return found or self._by_stem(noun) or self._by_suffix(noun)

    def _by_wordnet(self, noun: str) -> dict[str, float]:
        if not self._thesaurus.synsets(noun):
            return {}
        similarities = self.seco(noun, MIN_SECO)
        near = np.flatnonzero(similarities)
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

    def _by_head(self, noun: str) -> dict[str, float]:
        vector = self._thesaurus.vector(noun)
        for head in self._heads(noun):
            head_vector = self._thesaurus.vector(head)
            if head_vector is None or not self._thesaurus.synsets(head):
                continue
            if vector is None or vector @ head_vector >= MIN_COSINE_WITH_WORDNET / (1 if head.isascii() else 2):
                return {head: HEAD_SIMILARITY} | {
                    word: similarity * HEAD_SIMILARITY
                    for word, similarity in self._by_wordnet(head).items()
                    if similarity * HEAD_SIMILARITY >= MIN_SECO and word != noun
                }
        return {}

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

    def _by_suffix(self, noun: str) -> dict[str, float]:
        """The suffix is the head of a coined term: an unknown "-ectomy" is an operation like the known ones."""
        if noun in self._common:
            return {}
        alike = self._by_last_letters.get(noun[-SHORTEST_SUFFIX:], [])
        for start in range(1, len(noun) - SHORTEST_SUFFIX + 1):
            if sharing := [word for word in alike if word.endswith(noun[start:])]:
                return dict.fromkeys(sorted(sharing, key=len)[:NEAREST], SUFFIX_SIMILARITY)
        return {}

    @cached_property
    def _by_last_letters(self) -> dict[str, list[str]]:
        groups = defaultdict(list)
        for word in self.common_nouns:
            groups[word[-SHORTEST_SUFFIX:]].append(word)
        return groups

    def _by_vectors(self, noun: str) -> dict[str, float]:
        if (vector := self._thesaurus.vector(noun)) is None:
            return {}
        cosines = (self._thesaurus.common_vectors @ vector).astype(np.float64)
        near = np.flatnonzero(cosines >= MIN_COSINE_ALONE)
        return self._named(noun, near[np.argsort(-cosines[near], kind="stable")], cosines)

    def _named(self, noun: str, order: NDArray[np.intp], similarities: NDArray[np.float64]) -> dict[str, float]:
        words = self._thesaurus.common_nouns
        return {words[index]: min(float(similarities[index]), 1.0) for index in order[:NEAREST] if words[index] != noun}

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
            if unicodedata.name(ending[0], "").startswith("CJK") or (
                len(ending) >= 4
                and start >= 3
                and ending in self._common
                and self._thesaurus.vector(modifier) is not None
            ):
                yield ending

    @cached_property
    def _common(self) -> frozenset[str]:
        return frozenset(self.common_nouns)
