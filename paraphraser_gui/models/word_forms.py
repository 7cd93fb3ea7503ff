"""What a noun's spelling says of its meaning: its variants, its head and its ending."""

import unicodedata
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping
from functools import cached_property
from typing import Any

from paraphraser_gui.knowledge.thesaurus import Thesaurus, Vector

# A short ending may be there by chance, as "in" is in "muffin", so the vectors must not disagree.
TELLING_ENDING = 4
MIN_COSINE_WITH_A_PART = 0.2
MIN_COSINE_WITH_A_RELATIVE = 0.3
MIN_COSINE_WITH_A_FELLOW = 0.45
# Another of an ending's kinds must be this much nearer to the noun than its usual one.
USUAL_KIND = 0.2
MOST_KINDS = 3
# No word is longer, and trying every split of a long run of letters would be slow.
LONGEST_PART = 24


def is_ideograph(character: str) -> bool:
    return not character.isascii() and unicodedata.name(character, "").startswith("CJK")


class WordForms:
    def __init__(self, thesaurus: Thesaurus, patterns: Mapping[str, Any], listed: Callable[[str], str]) -> None:
        self._thesaurus, self._listed = thesaurus, listed
        self._kinds: Mapping[str, list[str]] = patterns.get("kinds", {})
        self._spellings: Mapping[str, list[str]] = patterns.get("noun_spellings", {})
        self._relatives: Mapping[str, list[str]] = patterns.get("noun_relatives", {})
        self._verbal_endings: list[str] = patterns.get("verbal_endings", [])

    @cached_property
    def common(self) -> frozenset[str]:
        return frozenset(self._thesaurus.common_nouns)

    def is_known(self, noun: str) -> bool:
        return noun in self.common or bool(self._thesaurus.synsets(noun) or self._listed(noun))

    def respelt(self, noun: str) -> str:
        """The known noun of which this is a plural or another spelling, if any."""
        bare = "".join(letter for letter in unicodedata.normalize("NFD", noun) if not "\u0300" <= letter <= "\u036f")
        bare = unicodedata.normalize("NFC", bare)
        marked = f"{bare}$"
        others = (marked.replace(old, new) for old, news in self._spellings.items() if old in marked for new in news)
        variants = (variant for variant in (bare, *(other.rstrip("$") for other in others)) if len(variant) > 2)
        return next((variant for variant in variants if variant != noun and self.is_known(variant)), "")

    def relatives(self, noun: str) -> Iterator[str]:
        """Common nouns from the same root, as "hesitation" is for "hesitating"."""
        akin = (word for word in self._derived(noun) if word in self.common and word.isascii())
        return (word for word in akin if self._agree(noun, word, MIN_COSINE_WITH_A_RELATIVE))

    def synonyms_of_root(self, noun: str) -> Iterator[str]:
        """For a verb's noun, common nouns from verbs that mean the same: "stroll" for "sauntering"."""
        for root in self._derived(noun):
            for verb, rank in self._thesaurus.synonyms(root, "v"):
                nouns = (verb.removesuffix("e") + ending for ending in self._verbal_endings)
                akin = (word for word in (*nouns, verb) if word in self.common)
                yield from (word for word in akin if rank < 2 and self._agree(noun, word, MIN_COSINE_WITH_A_RELATIVE))

    def fellow(self, noun: str) -> dict[str, float]:
        """The nearest common noun with the same last ideograph, and its cosine, if it is near."""
        if (vector := self._thesaurus.vector(noun)) is None or not (fellows := self._by_last.get(noun[-1])):
            return {}
        cosines = self._thesaurus.common_vectors[fellows] @ vector
        word, cosine = self._thesaurus.common_nouns[fellows[cosines.argmax()]], min(float(cosines.max()), 1)
        return {word: cosine} if cosine >= MIN_COSINE_WITH_A_FELLOW else {}

    @cached_property
    def _by_last(self) -> dict[str, list[int]]:
        indices = defaultdict(list)
        for index, word in enumerate(self._thesaurus.common_nouns):
            indices[word[-1]].append(index)
        return indices

    def heads(self, noun: str) -> Iterator[str]:
        """The endings that could be a compound's head, longest first. An ideograph is a word by itself."""
        for start in _splits(noun):
            modifier, ending = noun[:start], noun[start:]
            if is_ideograph(ending[0]):
                # 滞在地 is 滞在 and 地, not 滞 and 在地.
                if len(ending) != 2 or not self._has_ending(noun, start):
                    yield ending
            elif len(ending) >= 4 and len(modifier.encode()) >= 2 and self._is_compound(modifier, ending):
                yield ending

    def head(self, noun: str, ending: str) -> str:
        """The known noun of which this is a kind, unless `ending` says more."""
        heads = (head for head in self.heads(noun) if len(head) > len(ending) and self.is_known(head))
        return next((head for head in heads if self.is_transparent(noun, head) or self._agree(noun, head)), "")

    def ending(self, noun: str) -> str:
        return next((noun[start:] for start in _splits(noun) if noun[start:] in self._kinds), "")

    def kinds(self, noun: str, ending: str) -> list[str]:
        """What a noun with this ending may be, likeliest first."""
        kinds = self._kinds[ending]
        if len(ending) < TELLING_ENDING and not self.is_transparent(noun, ending):
            kinds = [kind for kind in kinds if self._agree(noun, kind)]
        if len(kinds) > 1 and not noun.isascii() and (vector := self._gist(noun, noun[: -len(ending)])) is not None:
            cosines = {kind: 0.0 if (own := self._gist(kind)) is None else float(own @ vector) for kind in kinds}
            cosines[kinds[0]] += USUAL_KIND
            kinds = sorted(kinds, key=cosines.__getitem__, reverse=True)
        return kinds[:MOST_KINDS]

    def is_transparent(self, noun: str, head: str) -> bool:
        """In Japanese, a whole word before the head makes a regular compound, whatever its vector says."""
        modifier = noun[: -len(head)]
        if head.isascii() or noun in self.common:
            return False
        if self._thesaurus.synsets(noun):
            return len(modifier) > 1 and modifier in self.common and is_ideograph(head[0])
        if len(noun) == 2 and self._thesaurus.vector(noun) is not None:
            return head in self.common or head in self._kinds
        return is_ideograph(head[0]) or self._gist(noun, modifier) is not None

    def _derived(self, noun: str) -> Iterator[str]:
        for start in _splits(noun):
            for ending in self._relatives.get(noun[start:], ()):
                yield noun[:start] + ending
                if start > 2 and noun[start - 1] == noun[start - 2]:  # nodding
                    yield noun[: start - 1] + ending

    def _gist(self, noun: str, *parts: str) -> Vector | None:
        """The vector of its root, or else its own or a part's."""
        vectors = map(self._thesaurus.vector, (*self._derived(noun), noun, *parts))
        return next((vector for vector in vectors if vector is not None), None)

    def _agree(self, noun: str, part: str, least: float = MIN_COSINE_WITH_A_PART) -> bool:
        vector, other = self._thesaurus.vector(noun), self._thesaurus.vector(part)
        return other is not None and (vector is None or float(vector @ other) >= least)

    def _has_ending(self, noun: str, start: int) -> bool:
        """Whether the character at `start` rather belongs to the word before it."""
        before, both = noun[:start], noun[: start + 1]
        vector = self._thesaurus.vector
        is_weak = start == 1 or vector(before) is None or noun[start:] not in self.common
        return both in self.common or (vector(both) is not None and is_weak)

    def _is_compound(self, modifier: str, head: str) -> bool:
        """A long word is not at the end of another by chance. A short one needs a word before it."""
        if len(head) >= 7:
            return self.is_known(head)
        return len(modifier.encode()) >= 3 and head in self.common and self._thesaurus.vector(modifier) is not None


def _splits(noun: str) -> range:
    return range(max(1, len(noun) - LONGEST_PART), len(noun))
