"""Find the phrases of a word list in a text, in any inflection."""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from paraphraser_gui.languages.plain_words import PlainWords, Word


class Occurrence(NamedTuple):
    start: int
    end: int
    term: str  # as the author typed it


class Terms:
    def __init__(self, language: PlainWords, terms: Iterable[str]) -> None:
        self._language = language
        self._by_first_lemma: dict[str, list[tuple[list[str], str]]] = {}
        # A term by itself may be cut into other words than in a sentence, so it is also looked for as written.
        self._written: dict[str, list[str]] = {}
        for term in dict.fromkeys(terms):
            self._written.setdefault(term.casefold(), []).append(term)
            cited = [each.form for each in language.headwords(term)[:1] if each.pos in ("VERB", "ADJ")]
            for form in dict.fromkeys([term, *cited]):
                if lemmas := [word.lemma for word in language.words(form)]:
                    self._by_first_lemma.setdefault(lemmas[0], []).append((lemmas, term))
        self._longest = max(map(len, self._written), default=0)
        self._cached = lru_cache(maxsize=2_000)(self._find)

    def __bool__(self) -> bool:
        return bool(self._written)

    def find(self, text: str) -> list[Occurrence]:
        """Whole words only, in the order of the text."""
        return self._cached(text) if self._written else []

    def is_term(self, text: str) -> bool:
        return any((found.start, found.end) == (0, len(text)) for found in self.find(text))

    def _find(self, text: str) -> list[Occurrence]:
        words = self._language.words(text)
        return sorted({found for index in range(len(words)) for found in self._starting(text, words, index)})

    def _starting(self, text: str, words: Sequence[Word], index: int) -> Iterator[Occurrence]:
        start = words[index].start
        for name in words[index].names:
            for lemmas, term in self._by_first_lemma.get(name, ()):
                run = words[index : index + len(lemmas)]
                if len(run) == len(lemmas) and all(lemma in w.names for lemma, w in zip(lemmas, run, strict=True)):
                    yield Occurrence(start, run[-1].end, term)
        for last in words[index : index + self._longest]:
            if last.end - start > self._longest:
                break
            yield from (
                Occurrence(start, last.end, t) for t in self._written.get(text[start : last.end].casefold(), ())
            )
