"""Find the predicate that a person changed in rewriting a sentence."""

from collections.abc import Iterable, Iterator
from itertools import islice
from typing import NamedTuple

from paraphraser_gui.languages.protocol import Language
from paraphraser_gui.text.analysis import Phrase, Sentence
from paraphraser_gui.text.sentences import MAX_SENTENCE_LENGTH

_ANCHOR_WORDS = 2


class Swap(NamedTuple):
    sentence: Sentence
    before: Phrase
    after: Phrase
    alone: bool  # nothing else in the sentence changed, not even a particle


def swaps(language: Language, pairs: Iterable[tuple[str, str]]) -> Iterator[Swap]:
    usable = (pair for pair in pairs if max(map(len, pair)) <= MAX_SENTENCE_LENGTH)
    while batch := list(islice(usable, 128)):
        sentences = language.analyse([text for pair in batch for text in pair])
        for first, second in zip(sentences[::2], sentences[1::2], strict=True):
            yield from swaps_between(language, first, second)


def swaps_between(language: Language, first: Sentence, second: Sentence) -> Iterator[Swap]:
    """Where one predicate left and one arrived, between the same words and with the same slots."""
    old, new = language.phrases(first), language.phrases(second)
    gone, come = _only_in(old, new), _only_in(new, old)
    for before in gone:
        same_place = [after for after in come if _setting(first, before) == _setting(second, after)]
        if len(same_place) == 1:
            yield Swap(first, before, same_place[0], _rest(first, before) == _rest(second, same_place[0]))


def _only_in(phrases: list[Phrase], others: list[Phrase]) -> list[Phrase]:
    kept = {phrase.predicate for phrase in others}
    return [phrase for phrase in phrases if phrase.predicate not in kept]


def _setting(sentence: Sentence, phrase: Phrase) -> object:
    preceding = [token.lemma for token in sentence.tokens[: phrase.head] if token.lemma not in phrase.predicate]
    # Who does what must stay, or 貸す would count as a word for 借りる.
    roles = {argument.slot: argument.noun for argument in phrase.arguments}
    return preceding[-_ANCHOR_WORDS:], roles, phrase.slots_and_forms, phrase.is_adjective


def _rest(sentence: Sentence, phrase: Phrase) -> list[str]:
    return [token.lemma for token in sentence.tokens if token.lemma not in phrase.predicate]
