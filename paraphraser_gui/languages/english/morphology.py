"""Lemmas and inflected forms: regular rules, and the pack's tables of words and exceptions."""

import gzip
import json
import re
import sys
from functools import lru_cache
from typing import Any

from paraphraser_gui.languages.english.words import listed

VERB_ENDINGS = {"VBZ": "-s", "VBD": "-ed", "VBN": "-en", "VBG": "-ing"}
INFLECTED_TAGS = {"VERB": tuple(VERB_ENDINGS), "NOUN": ("NNS",), "ADJ": ("JJR", "JJS")}
_PARTS_OF_SPEECH = {tag: pos for pos, tags in INFLECTED_TAGS.items() for tag in tags}
_CONTRACTIONS = {
    **dict.fromkeys(("'m", "'re", "'s", "am", "are", "is", "was", "were", "ai"), "be"),
    "'ve": "have",
    "'ll": "will",
    "wo": "will",
    "ca": "can",
    "sha": "shall",
    "'d": "would",
}
_UNKNOWN_STEMS = (
    (r"(?<=..)ie[sd]$", "y"),
    (r"(?<=[^aeiou])(at|iz|is|ur)(ed|ing)$", r"\1e"),
    (r"(ss|sh|ch|x)es$", r"\1"),
    (r"(?<=...)(ed|ing|(?<![siu])s)$", ""),
)
_CONSONANT_SOUND = re.compile(r"uni(?![mnd])|unid[i]|unanim|u[bfkrstv][aeiou]|ukr|eu|ewe|once|one\b")
_VOWEL_SOUND = re.compile(r"[aeiou]|hono|honest|hour|heir|8|1[18]\b")
_MASS_NOUNS = listed("advice assistance equipment evidence furniture information knowledge luggage progress research")


@lru_cache(maxsize=2_000)
def _doubles(verb: str) -> bool:
    """For verbs that the tables lack: "blogged" and "blacktopped", but "galloped"."""
    is_closed = re.search(r"^y?[^aeiouy]*[aeiou][bdgmnprt]$|[^aeiou][aeiou][bgp]$", verb)
    return bool(is_closed) and not verb.endswith(("alog", "elop", "llop", "rrup", "ssip"))


@lru_cache(maxsize=2_000)
def regular_form(lemma: str, tag: str) -> str:
    stem = re.sub(r"(?<=[^aeiou])y$", "i", lemma)
    if tag in ("VBZ", "NNS"):
        return stem + ("es" if stem != lemma or lemma.endswith(("s", "x", "z", "ch", "sh")) else "s")
    if tag == "VBG":
        return re.sub(r"(?<=[^eoy])e$", "", re.sub(r"ie$", "y", lemma)) + "ing"
    return stem.removesuffix("e") + {"JJR": "er", "JJS": "est"}.get(tag, "ed")


def indefinite_article(word: str) -> str:
    """By sound: an hour, a unit, an MP."""
    letters = re.match(r"[A-Z]{1,3}(?![A-Za-z])", word)
    if letters:
        return "an" if word[0] in "AEFHILMNORSX" else "a"
    word = word.lower()
    return "an" if _VOWEL_SOUND.match(word) and not _CONSONANT_SOUND.match(word) else "a"


def _sharing_values(table: dict[str, Any]) -> dict[str, Any]:
    """The tables repeat their values, and the JSON reader would keep each copy."""
    if isinstance(next(iter(table.values()), None), str):
        return dict(zip(table, map(sys.intern, table.values()), strict=True))
    return table


class Morphology:
    def __init__(self, asset: bytes) -> None:
        tables = json.loads(gzip.decompress(asset), object_hook=_sharing_values)
        # By part of speech: how often each word is used as one, and the lemma of each inflected form.
        self.frequencies: dict[str, dict[str, int]] = tables["frequencies"]
        self._lemmas: dict[str, dict[str, str]] = tables["lemmas"]
        # By tag: the forms that `regular_form` gets wrong; for adjectives, all that take -er and -est.
        self._forms: dict[str, dict[str, str]] = tables["forms"]
        self.british: dict[str, str] = tables["british"]
        self.american: dict[str, str] = tables["american"]
        self.adverbs: dict[str, str] = tables["adverbs"]  # by adjective
        self.classes: dict[str, str] = tables["classes"]  # "@place" for "Paris", "@person" for "doctor"
        self.complements: dict[str, str] = tables["complements"]  # the slots that a verb can take

    def is_a(self, pos: str, word: str) -> bool:
        return word in self.frequencies[pos]

    def frequency(self, pos: str, word: str) -> int:
        """Of the word or its lemma; 0 if it cannot be this part of speech."""
        counts = self.frequencies[pos]
        return counts.get(word) or counts.get(self._lemmas.get(pos, {}).get(word, ""), 0)

    def normalise(self, word: str) -> str:
        word = word.lower().replace("’", "'")
        return self.american.get(word, word)

    def lemma(self, word: str, tag: str) -> str:
        word = self.normalise(word)
        if word == "n't":
            return "not"
        if tag.startswith(("VB", "MD")) and word in _CONTRACTIONS:
            return "have" if word == "'d" and tag != "MD" else _CONTRACTIONS[word]
        if tag in ("VB", "VBP") and not self.is_a("VERB", word):
            return self._lemmas["VERB"].get(word, word)
        pos = _PARTS_OF_SPEECH.get(tag)
        if not pos:
            return word
        if word in self._lemmas[pos] or self.is_a(pos, word):
            return self._lemmas[pos].get(word, word)
        for suffix, replacement in _UNKNOWN_STEMS:
            if pos != "ADJ" and re.search(suffix, word):
                return re.sub(suffix, replacement, word)
        return word

    def analyses(self, word: str, pos: str) -> list[tuple[str, str]]:
        """Each (lemma, tag) of which the word is an inflected form."""
        word = self.normalise(word)
        lemma = self._lemmas[pos].get(word, word)
        tags = INFLECTED_TAGS[pos] if lemma != word else ()
        return [(lemma, tag) for tag in tags if self.inflect(lemma, tag) == word]

    def inflect(self, lemma: str, tag: str) -> str:
        """A long adjective comes with "more" or "most"."""
        if tag not in _PARTS_OF_SPEECH:
            return lemma
        if tag in ("VBD", "VBN", "VBG") and re.search(r"..[ai]c$", lemma):
            return regular_form(lemma + "k", tag)  # "mimicked"
        if lemma in self._forms[tag]:
            form = self._forms[tag][lemma]
            is_misspelled = lemma.endswith("e") and form in (lemma + "er", lemma + "est")  # "trueer"
            return regular_form(lemma, tag) if is_misspelled else form
        if tag in INFLECTED_TAGS["ADJ"]:
            return f"{'more' if tag == 'JJR' else 'most'} {lemma}"
        if tag in ("VBD", "VBN", "VBG") and lemma.isalpha() and _doubles(lemma):
            return regular_form(lemma + lemma[-1], tag)
        prefix, hyphen, last = lemma.rpartition("-")
        return prefix + hyphen + self.inflect(last, tag) if hyphen else regular_form(lemma, tag)

    def is_countable(self, noun: str) -> bool:
        return noun not in _MASS_NOUNS and self.inflect(noun, "NNS") != noun

    def dictionary_lemma(self, word: str) -> str:
        """A word cited without context stays as it is, unless it is a plural."""
        word = self.normalise(word)
        is_other_word = any(self.is_a(pos, word) for pos in ("VERB", "ADJ", "ADV")) or len(word) < 4
        return word if is_other_word else self._lemmas["NOUN"].get(word, word)
