"""How everyday a sentence is. In such a one, a formal or rare word is stilted."""

import re
from functools import lru_cache

from paraphraser_gui.text.analysis import Sentence

FEWEST_TOKENS = 4
_PERSONAL = frozenset({"i", "me", "my", "you", "your", "he", "him", "she", "her"})
_USUAL_WORD_LENGTH, _WORD_LENGTH_RANGE = 6.2, 1.5
_DENSE = re.compile("[一-鿿ァ-ヶ]")
_USUAL_DENSITY, _DENSITY_RANGE = 0.4, 0.12


@lru_cache(maxsize=16)
def informality(sentence: Sentence) -> float:
    """From -1 for a statute to 1 for a chat, by short words and personal pronouns, or by the share of hiragana."""
    if len(sentence.tokens) < FEWEST_TOKENS or not (words := sentence.content_words):
        return 0.0
    if sentence.language == "ja":
        value = (_USUAL_DENSITY - len(_DENSE.findall(sentence.text)) / len(sentence.text)) / _DENSITY_RANGE
    else:
        is_personal = any(token.text.lower() in _PERSONAL for token in sentence.tokens)
        value = (_USUAL_WORD_LENGTH - sum(map(len, words)) / len(words)) / _WORD_LENGTH_RANGE / 2 + is_personal - 0.25
    return max(min(value, 1.0), -1.0)
