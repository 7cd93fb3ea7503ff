"""English as an author types it into a word list."""

import re
from collections.abc import Callable
from contextlib import suppress

from paraphraser_gui.caching import remembered
from paraphraser_gui.languages.english.draft import Draft, Unsafe
from paraphraser_gui.languages.english.morphology import Morphology
from paraphraser_gui.languages.english.phrases import Analysis
from paraphraser_gui.languages.english.readings import readings
from paraphraser_gui.languages.plain_words import Headword, Word
from paraphraser_gui.text.analysis import Edit, Sentence

_WORD = re.compile(r"\w+|[^\w\s-]")  # "real-time" and "real time" are the same words
_MODALS = frozenset({"can", "cannot", "could", "may", "might", "must", "shall", "should", "will", "would"})


class EnglishWords:
    predicates_mix = False

    def __init__(self, morphology: Morphology, analysis: Callable[[Sentence], Analysis]) -> None:
        self._morphology, self._analysis = morphology, analysis
        self._names = remembered(self._find_names)

    def words(self, text: str) -> list[Word]:
        return [Word(*word.span(), *self._names(word[0])) for word in _WORD.finditer(text)]

    def headwords(self, words: str) -> list[Headword]:
        first, *rest = words.split()
        if first.lower() in _MODALS:
            return []
        found: list[Headword] = []
        for sentence in readings(first, self._morphology, lambda _: []):
            lemma, pos = sentence.tokens[0].lemma, sentence.tokens[0].pos.replace("AUX", "VERB")
            if pos in self._morphology.frequencies and self._morphology.frequency(pos, lemma):
                # Only a verb is known to lead the words after it.
                found.append(Headword(pos if pos == "VERB" or not rest else "X", " ".join([lemma, *rest]), not found))
        return found

    def replace(self, sentence: Sentence, tokens: range, wording: str, *, inflected: bool) -> Edit | None:
        tree = self._analysis(sentence).tree
        *lead, last = wording.split()
        if inflected:
            if tree[tokens[-1]].tag not in ("NNS", "NNPS"):
                return None
            last = self._plural(last)
        draft = Draft(tree)
        draft.delete(tokens)
        draft.replace(tokens[0], *lead, last)
        wording = " ".join([*lead, last])
        edit = Edit(tree[tokens[0]].start, tree[tokens[-1]].end, wording)
        with suppress(Unsafe):
            edit = draft.edit(tokens)
        is_styled = (tree.is_heading or sentence.text.isupper()) and len(tokens) < len(sentence.tokens)
        if is_styled or not edit.replacement.lower().endswith(wording.lower()):
            return edit
        # The capitals of a name or an acronym do not pass to what the author typed.
        if tree.opens_sentence(tokens[0]) and tree[tokens[0]].text[0].isupper() and wording.split()[0].islower():
            wording = wording[0].upper() + wording[1:]
        return edit._replace(replacement=edit.replacement[: -len(wording)] + wording)

    def _plural(self, noun: str) -> str:
        morphology = self._morphology
        is_plural = morphology.lemma(noun, "NNS") != morphology.normalise(noun)
        plural = noun if is_plural else morphology.inflect(noun.lower(), "NNS")
        return noun + plural[len(noun) :] if plural.startswith(noun.lower()) else plural

    def _find_names(self, word: str) -> tuple[str, frozenset[str]]:
        morphology = self._morphology
        written = morphology.normalise(word)
        lemmas = [lemma for tag in ("NNS", "VBD", "JJR") if (lemma := morphology.lemma(word, tag)) != written]
        # "Found" and "meeting" are words in their own right.
        is_headword = morphology.is_a("VERB", written) or morphology.is_a("NOUN", written)
        return written if is_headword or not lemmas else lemmas[0], frozenset([written, *lemmas])
