"""Anchors: the words of two aligned sentences that stand for the same thing (Ibrahim, Katz and Lin 2003)."""

from collections import Counter
from collections.abc import Sequence
from difflib import SequenceMatcher
from typing import NamedTuple

from paraphraser_gui.engine.toolkit import Toolkit
from paraphraser_gui.text.analysis import Phrase, Sentence

EXACT, INEXACT, REPEATED = 1.0, 0.5, 0.5
# Two new nouns in one slot, which nothing but that slot connects.
SAME_PART_OF_SPEECH = 0.25
_SAME_CLASS_COSINE = 0.5
_COMMON_SUBSTRING = 0.6


class Word(NamedTuple):
    lemma: str
    pos: str
    noun: str  # as an argument names it, which may be a class
    company: frozenset[str]  # the lemmas of its sentence


class Version:
    """One side of an aligned pair."""

    def __init__(self, toolkit: Toolkit, sentences: Sequence[Sentence]) -> None:
        self.phrases = [(sentence, phrase) for sentence in sentences for phrase in toolkit.language.phrases(sentence)]
        self.predicates = {phrase.predicate for _, phrase in self.phrases}
        self.lemmas = Counter(token.lemma for sentence in sentences for token in sentence.tokens)


def word_at(sentence: Sentence, phrase: Phrase, index: int) -> Word:
    token = sentence.tokens[index]
    noun = next((each.noun for each in phrase.arguments if each.token == index), "")
    return Word(token.lemma, token.pos, noun, frozenset(each.lemma for each in sentence.tokens))


def anchor_score(toolkit: Toolkit, a: Word, b: Word, first: Version, second: Version) -> float:
    """0 if the two cannot be the same thing."""
    is_repeated = first.lemmas[a.lemma] > 1 or second.lemmas[b.lemma] > 1
    if a.lemma == b.lemma:
        return EXACT * (REPEATED if is_repeated else 1)
    pronouns = [a.pos, b.pos].count("PRON")
    if pronouns == 2:
        return 0  # "I" for "he" is how a converse looks
    # A word that the other version has too belongs with that, unless a split left a pronoun in its place.
    in_first, in_second = (a.company, b.company) if pronouns else (first.lemmas, second.lemmas)
    if (a.pos != "PRON" and a.lemma in in_second) or (b.pos != "PRON" and b.lemma in in_first):
        return 0
    if pronouns or _are_alike(toolkit, a, b):
        return INEXACT * (REPEATED if is_repeated else 1)
    return SAME_PART_OF_SPEECH if a.pos == b.pos else 0


def _are_alike(toolkit: Toolkit, a: Word, b: Word) -> bool:
    if a.noun and a.noun == b.noun:
        return True
    if (toolkit.cues.cosine([a.lemma], [b.lemma]) or 0) >= _SAME_CLASS_COSINE:
        return True
    common = SequenceMatcher(None, a.lemma, b.lemma, autojunk=False).find_longest_match().size
    return common >= _COMMON_SUBSTRING * max(len(a.lemma), len(b.lemma))
