"""How many words two stretches of text have in common. It needs no parser, so a book takes a second."""

import math
import re
from collections import Counter
from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

# Japanese has no spaces: each kanji, katakana run and pair of hiragana counts as a word.
_WORD = re.compile(r"[一-鿿]|[ァ-ヺー]+|[ぁ-ゖ]+|[^\W一-鿿ぁ-ヿ_]+|[?？]")
_ENDING = re.compile(r"(?<=...)(?:ing|ed|es|e|s|ly|y|ied|ies)$")
_STEM_LENGTH = 6


class Bag(NamedTuple):
    words: frozenset[str]
    weight: float


def words_of(sentence: str) -> list[str]:
    return [stem for word in _WORD.findall(sentence.lower()) for stem in _stems(word)]


@lru_cache(maxsize=50_000)
def _stems(word: str) -> tuple[str, ...]:
    if "ぁ" <= word[0] <= "ゖ":
        return tuple(word[start : start + 2] for start in range(max(len(word) - 1, 1)))
    return (_ENDING.sub("", word)[:_STEM_LENGTH],)


class Overlap:
    """A word weighs more, the fewer sentences have it. In a short text all weigh about the same."""

    def __init__(self, sentences: Sequence[Sequence[str]]) -> None:
        having = Counter(word for sentence in sentences for word in set(sentence))
        total = len(sentences) + 50
        weights = {word: math.log(total / (count + total / 500)) for word, count in having.items()}
        self._weight = weights.__getitem__

    def bag(self, words: Iterable[str]) -> Bag:
        distinct = frozenset(words)
        return Bag(distinct, math.fsum(map(self._weight, distinct)))

    def common(self, first: Bag, second: Bag) -> float:
        # An exact sum does not depend on a set's order, which differs from run to run.
        return math.fsum(map(self._weight, first.words & second.words))

    def similarity(self, first: Bag, second: Bag) -> float:
        return 2 * self.common(first, second) / (first.weight + second.weight or 1)
