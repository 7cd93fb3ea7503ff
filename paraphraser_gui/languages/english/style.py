"""A review of English, from each sentence's parse."""

import re
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from paraphraser_gui.languages.english import English
from paraphraser_gui.languages.english.morphology import INFLECTED_TAGS, indefinite_article
from paraphraser_gui.languages.english.words import QUOTES
from paraphraser_gui.languages.style import Spelled, Stack, Stock, StockPhrases, Survey, Use, any_of
from paraphraser_gui.text.analysis import Edit, Phrase, Sentence

_LEAST_STACKED = 4
_ARTICLE = re.compile(r"\b[Aa]n? $")
_ACRONYM = re.compile(r" \([A-Z]{2}")
_NEXT_WORD = re.compile(r",? +(\w*)")


class EnglishStyle:
    earshot = 290

    def __init__(self, language: English, tables: Mapping[str, Any]) -> None:
        self._language = language
        self.wordy_patterns = frozenset(tables.get("wordy_patterns", ()))
        self._stock = StockPhrases(tables, re.IGNORECASE, edge=r"(?:(?<![\w-])|(?![\w-]))")
        self._light = frozenset(tables.get("light", ()))
        self._spelled_by_sense = frozenset(tables.get("spelled_by_sense", ()))
        self._idiomatic = any_of(tables, "idiomatic", re.IGNORECASE)
        self.slight = any_of(tables, "slight", re.IGNORECASE)
        self._legal = any_of(tables, "legal")
        self._habitual = frozenset(tables.get("habitual", ()))
        self._technical = frozenset(tables.get("technical", ()))

    def survey(self, sentences: Sequence[str]) -> list[Survey]:
        return [self._survey(sentence) for sentence in self._language.analyse(sentences)]

    def respelled(self, written: str, spelling: str, usual: str) -> str | None:
        convention = "uk" if usual in self._language.morphology.american else "us"
        other = self._language.respell(written, "", convention)
        return None if other == written else other

    def loosened(self, sentence: str, stack: Stack) -> list[Edit]:
        start, end = stack.start, stack.end
        *modifiers, head = sentence[start:end].lower().split()
        if article := _ARTICLE.search(sentence, max(start - len("an "), 0), start):
            start, head = article.start(), f"{indefinite_article(head)} {head}"
        links = ("of", "for") if head.endswith(("tion", "sion", "ment", "sis")) else ("for", "of")
        return [_cased(sentence, Edit(start, end, f"{head} {link} {' '.join(modifiers)}")) for link in links]

    def other_register(self, sentence: str, endings: Mapping[str, int]) -> list[Edit]:
        return []

    def other_endings(self, sentence: str) -> list[tuple[Edit, str]]:
        return []

    def _survey(self, sentence: Sentence) -> Survey:
        tokens, phrases = sentence.tokens, self._language.phrases(sentence)
        return Survey(
            [token.lemma for token in tokens if token.pos in ("NOUN", "PROPN")],
            [self._use(sentence, phrase) for phrase in phrases if self._is_telling(sentence, phrase)],
            list(self._spelled(sentence)),
            list(_stacks(sentence)),
            [_fitted(sentence.text, found) for found in self._stock.find(sentence.text)],
            [(tokens[p.head].start, tokens[p.head].end) for p in phrases if self._is_roundabout(sentence, p)],
            len(phrases),
            len(self._legal.findall(sentence.text)),
        )

    def _use(self, sentence: Sentence, phrase: Phrase) -> Use:
        head = sentence.tokens[phrase.head]
        nouns = {argument.slot: argument.noun for argument in phrase.arguments if not argument.noun.startswith("@")}
        argument = nouns.get("obj") or next(reversed(nouns.values()), "")
        is_main = head.head == phrase.head or (phrase.is_adjective and sentence.tokens[head.head].head == head.head)
        name = " ".join(phrase.predicate)
        kind = name in self._habitual, name in self._technical
        return Use(head.start, head.end, phrase.predicate, name, argument, is_main, *kind)

    def _is_telling(self, sentence: Sentence, phrase: Phrase) -> bool:
        """A word before its noun is most often part of a term."""
        head = sentence.tokens[phrase.head]
        if head.lemma in ("say", "ask") and any(token.text in QUOTES for token in sentence.tokens):
            return False  # the tags of a dialogue are meant to go unnoticed
        is_attributive = "attr" in phrase.slots_and_forms or head.relation in ("amod", "compound")
        return not is_attributive and " ".join(phrase.predicate) not in self._light

    def _is_roundabout(self, sentence: Sentence, phrase: Phrase) -> bool:
        return any(
            found.pattern in self.wordy_patterns and not self._idiomatic.search(sentence.text, *found.rewrite.edit[:2])
            for found in self._language.apply_patterns(sentence, phrase)
        )

    def _spelled(self, sentence: Sentence) -> Iterator[Spelled]:
        morphology = self._language.morphology
        for index, token in enumerate(sentence.tokens):
            word = token.text.lower()
            is_name = token.pos == "PROPN" or (index and not token.text.islower())
            if is_name or token.lemma in self._spelled_by_sense or token.pos not in (*INFLECTED_TAGS, "ADV"):
                continue
            if word in morphology.american and token.lemma in morphology.british:
                yield Spelled(token.start, token.end, token.lemma, morphology.british[token.lemma])
            elif word in morphology.british and token.lemma in morphology.british:
                yield Spelled(token.start, token.end, token.lemma, token.lemma)
            elif word in morphology.american or word in morphology.british:  # only this form differs: "travelled"
                yield Spelled(token.start, token.end, morphology.normalise(word), word)


def _stacks(sentence: Sentence) -> Iterator[Stack]:
    tokens, first = sentence.tokens, 0
    for stop in range(len(tokens) + 1):
        if stop < len(tokens) and tokens[stop].pos == "NOUN" and tokens[stop].text.isalpha():
            continue
        run = tokens[first:stop]
        # Each noun but the last must modify a later one, or the tagger has misread a verb.
        is_one_phrase = all(token.relation == "compound" and token.head < stop for token in run[:-1])
        if len(run) >= _LEAST_STACKED and is_one_phrase:
            start, end = run[0].start, run[-1].end
            is_part = sentence.text.endswith(("-", "/", " and ", " or "), 0, start) or run[0].lemma == "percent"
            if sentence.text[start + 1 : end].islower() and not is_part and not _ACRONYM.match(sentence.text, end):
                yield Stack(start, end, len(run), len(run) == _LEAST_STACKED)
        first = stop + 1


def _fitted(sentence: str, stock: Stock) -> Stock:
    """What is dropped takes its space along, and leaves its capital to the next word."""
    edits = []
    for start, end, words in stock.edits:
        if not words and (following := _NEXT_WORD.match(sentence, end)):
            end, words = following.end(), following[1]
        edits.append(_cased(sentence, Edit(start, end, words)))
    return stock._replace(edits=tuple(edits))


def _cased(sentence: str, edit: Edit) -> Edit:
    old, new = sentence[edit.start : edit.end], edit.replacement
    if old[0].isupper():
        new = new.upper() if old.isupper() else new[:1].upper() + new[1:]
    return edit._replace(replacement=new)
