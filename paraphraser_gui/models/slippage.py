"""Find nouns that can stand in for one with no evidence of its own."""

import math
from bisect import bisect_left
from collections.abc import Callable, Iterator, Mapping
from functools import cached_property
from itertools import chain
from typing import Any

import numpy as np
from numpy.typing import NDArray

from paraphraser_gui.caching import remembered
from paraphraser_gui.knowledge.thesaurus import Thesaurus
from paraphraser_gui.models.word_forms import WordForms, is_ideograph

# Unrelated nouns still score about 0.3 on Seco's measure.
MIN_SECO = 0.7
MIN_SECO_FOR_A_HYPERNYM = 0.55
# WordNet relates rare senses too; the vectors tell whether the usual ones are alike.
MIN_COSINE_WITH_WORDNET = 0.45
MIN_COSINE_ALONE = 0.55
SPELLING_SIMILARITY = 0.95
LISTED_SIMILARITY = 0.8
HEAD_SIMILARITY = 0.75
KIND_SIMILARITY = 0.6
NEAREST = 30

StandIns = dict[str, float]


class Neighbours:
    def __init__(
        self, thesaurus: Thesaurus, patterns: Mapping[str, Any], listed: Callable[[str], str] = lambda _: ""
    ) -> None:
        """`listed` gives the stand-in that the pack names for a noun, if any."""
        self._thesaurus, self._listed = thesaurus, remembered(listed)
        self._forms = WordForms(thesaurus, patterns, self._listed)
        self._vague = frozenset(patterns.get("vague_nouns", ()))
        self._barred = frozenset(patterns.get("barred_nouns", ()))
        self._plainer = {word: plain for plain, words in patterns.get("plainer_nouns", {}).items() for word in words}
        self._abstract_nouns: list[str] = patterns.get("abstract_nouns", [])
        self.nearest = remembered(self._nearest, apart=1_500)
        self.classes = remembered(self._classes)

    @property
    def common_nouns(self) -> list[str]:
        return self._thesaurus.common_nouns

    def kind(self, noun: str) -> str:
        """What a rare noun is a kind of, if its first stand-in is a sure one."""
        first, similarity = next(iter(self.nearest(noun).items()), ("", 0.0))
        return first if similarity >= MIN_SECO and (self._listed(noun) or noun not in self._forms.common) else ""

    @cached_property
    def _information(self) -> NDArray[np.float64]:
        """Seco's information content: 1 - log(hyponyms + 1) / log(N)."""
        sizes = self._thesaurus.sizes
        information: NDArray[np.float64] = 1 - np.log(sizes, dtype=np.float64) / math.log(len(sizes))
        return information

    @cached_property
    def _senses(self) -> tuple[NDArray[np.int32], NDArray[np.intp]]:
        synsets, nouns = self._thesaurus.common_senses
        return synsets, nouns.astype(np.intp)  # numpy would convert them for every use as indices

    @cached_property
    def _half_information(self) -> NDArray[np.float64]:
        """Of each common noun's senses."""
        return self._information[self._senses[0]] / 2

    def seco(self, noun: str, least: float = 0.0) -> NDArray[np.float64]:
        """Its similarity to each common noun, between their closest senses. One under `least` may come out too low."""
        synsets, nouns = self._senses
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
                    below = ceiling + information[ancestor] / 2 - self._half_information[first:last]
                    np.maximum.at(similarities, nouns[first:last], below)
        return similarities

    def _nearest(self, noun: str) -> StandIns:
        """Stand-ins and their similarity, best first. Those that only the vectors know come last."""
        if noun.startswith("@"):
            return {}
        alike = self._by_vectors(noun)
        if listed := self._listed(noun):
            first = self._with_kin(listed, LISTED_SIMILARITY)
        elif noun in self._forms.common:
            first = self._by_wordnet(noun) or self._by_parts(noun, alike)
        elif not self._thesaurus.synsets(noun) and (respelt := self._forms.respelt(noun)):
            return self._as(respelt, SPELLING_SIMILARITY)
        else:
            first = self._for_rare(noun, alike)
        found = first | alike | first  # its order, and its similarities
        return self._allowed(noun, found) or self._allowed(noun, self._by_stem(noun))

    def _allowed(self, noun: str, found: StandIns) -> StandIns:
        for word in (noun, *self._barred.intersection(found)):
            found.pop(word, None)
        return found

    def _for_rare(self, noun: str, alike: StandIns) -> StandIns:
        kin, kinds = self._by_wordnet(noun), self._by_hypernym(noun)
        # A rare noun's own kind is a safer stand-in than its siblings.
        found = {word: similarity for word, similarity in kinds.items() if similarity >= MIN_SECO or not kin} | kin
        found = {self._plainer.get(word, word): similarity for word, similarity in found.items()}
        forms, is_ideographic = self._forms, is_ideograph(noun[-1:] or " ")
        has_ending = is_ideographic or not forms.ending(noun).isascii()
        related = chain(forms.relatives(noun), () if found else forms.synonyms_of_root(noun))
        if relative := next((word for word in related if self._is_abstract(word)), ""):
            return {relative: LISTED_SIMILARITY} | found
        # Japanese WordNet was translated, and is less often right than a compound's own head.
        if self._vague.issuperset(found) or (has_ending and len(noun) > 2):
            found = self._by_parts(noun, alike) | found
        if is_ideographic and len(noun) == 2:
            found = forms.fellow(noun) | found
        return dict(sorted(found.items(), key=lambda item: item[0] in self._vague))

    def _is_abstract(self, noun: str) -> bool:
        usual = self._thesaurus.synsets(noun)[:1]
        return any(ancestor in self._abstract for synset in usual for ancestor in self._lineage(synset))

    @cached_property
    def _abstract(self) -> frozenset[int]:
        return frozenset(chain.from_iterable(map(self._thesaurus.synsets, self._abstract_nouns)))

    def _as(self, other: str, similarity: float) -> StandIns:
        """The stand-ins of a known noun that means the same, led by that noun if it is a common one."""
        theirs = {word: own * similarity for word, own in self.nearest(other).items()}
        return {other: similarity} | theirs if other in self._forms.common else theirs

    def _with_kin(self, word: str, similarity: float) -> StandIns:
        kin = self._by_wordnet(word, MIN_SECO / similarity)
        return {word: similarity} | {other: own * similarity for other, own in kin.items()}

    def _by_wordnet(self, noun: str, least: float = MIN_SECO) -> StandIns:
        if not self._thesaurus.synsets(noun):
            return {}
        similarities = self.seco(noun, least)
        near = (similarities >= least).nonzero()[0]
        order = similarities[near]
        if (vector := self._thesaurus.vector(noun)) is not None:
            cosines = self._thesaurus.common_vectors.take(near, axis=0) @ vector
            has_one_sense = len(self._thesaurus.synsets(noun)) == 1
            alike = cosines >= MIN_COSINE_WITH_WORDNET / (2 if has_one_sense else 1)
            near, order = near[alike], (order + 2 * cosines)[alike]
        return self._named(noun, near[np.argsort(-order, kind="stable")], similarities)

    def _by_hypernym(self, noun: str) -> StandIns:
        """For a rare noun, whose kin are all rare too: the nearest common word for its kind."""
        senses, (synsets, nouns) = self._thesaurus.synsets(noun), self._thesaurus.common_senses
        if not senses:
            return {}
        for ancestor in self._lineage(senses[0]):
            similarity = float(1 - (self._information[senses[0]] - self._information[ancestor]) / 2)
            first, last = synsets.searchsorted(np.array([ancestor, ancestor + 1], "i4"))
            words = (self.common_nouns[index] for index in nouns[first:last])
            found = {word: similarity for word in words if self._thesaurus.synsets(word)[0] == ancestor}
            if found and similarity >= MIN_SECO_FOR_A_HYPERNYM:
                return found
        return {}

    def _by_parts(self, noun: str, alike: StandIns) -> StandIns:
        """A compound is a kind of its head, and a coined term is of the kind that its ending names."""
        forms = self._forms
        is_coined = noun not in forms.common and not (noun.isascii() and self._thesaurus.synsets(noun))
        ending = forms.ending(noun) if is_coined else ""
        if head := forms.head(noun, ending):
            return self._with_kin(self._listed(head) or head, HEAD_SIMILARITY)
        if not ending:
            return {}
        kinds = dict.fromkeys(forms.kinds(noun, ending), KIND_SIMILARITY)
        return kinds | {word: cosine for word, cosine in alike.items() if word.endswith(ending)}

    def _by_stem(self, noun: str) -> StandIns:
        """A known word with a suffix is like related nouns with that suffix, or failing those like the word itself."""
        for end in range(len(noun) - 1, len(noun) // 2, -1):
            stem, suffix = noun[:end], noun[end:]
            if (len(stem) < 4 and stem.isascii()) or (vector := self._thesaurus.vector(stem)) is None:
                continue
            cosines = self._thesaurus.common_vectors @ vector
            near = np.flatnonzero(cosines >= MIN_COSINE_WITH_WORDNET)
            alike = (index for index in near[np.argsort(-cosines[near])] if self.common_nouns[index].endswith(suffix))
            if len(suffix.encode()) > 1 and (found := self._named(noun, np.fromiter(alike, np.intp), cosines)):
                return found
            if stem in self._forms.common and not stem.isascii():
                return {stem: HEAD_SIMILARITY}
        return {}

    def _by_vectors(self, noun: str) -> StandIns:
        if (vector := self._thesaurus.vector(noun)) is None:
            return {}
        cosines = self._thesaurus.common_vectors @ vector
        near = (cosines >= MIN_COSINE_ALONE).nonzero()[0]
        return self._named(noun, near[np.argsort(-cosines[near], kind="stable")], cosines)

    def _named(self, noun: str, order: NDArray[np.intp], similarities: NDArray[np.floating[Any]]) -> StandIns:
        best = order[:NEAREST]
        words = map(self._thesaurus.common_nouns.__getitem__, best.tolist())
        named = dict(zip(words, np.minimum(similarities[best], 1).tolist(), strict=True))
        named.pop(noun, None)
        return named

    def _classes(self, noun: str) -> frozenset[str]:
        """@person and its kin, by the noun's usual senses."""
        if noun.startswith("@"):
            return frozenset([noun])
        names = chain([self._listed(noun), noun], self._forms.heads(noun))
        senses = next(filter(None, map(self._thesaurus.synsets, names)), ())
        above = {ancestor for synset in senses[:2] for ancestor in self._lineage(synset)}
        return frozenset(name for name, tops in self._thesaurus.classes.items() if not above.isdisjoint(tops))

    def _lineage(self, synset: int) -> Iterator[int]:
        yield synset
        while synset > (parent := self._thesaurus.parents[synset]):
            yield (synset := parent)
