"""Ways through a dependency tree."""

from paraphraser_gui.languages.english.headings import is_heading
from paraphraser_gui.text.analysis import Sentence, Token

_NOTHING = Token(0, 0, "", "", "", "", -1, "")


class Tree:
    def __init__(self, sentence: Sentence) -> None:
        self.sentence = sentence
        self.tokens = sentence.tokens
        self.is_heading = is_heading(sentence.text)
        self.words = [token.text.lower().replace("’", "'") for token in self.tokens]
        self.vocabulary = frozenset(self.words + [token.lemma for token in self.tokens])
        self._hyphens = {i for i, word in enumerate(self.words) if word in ("-", "‐", "‑") and self._joins(i)}
        self.children: list[list[int]] = [[] for _ in self.tokens]
        for index, token in enumerate(self.tokens):
            if token.head != index:
                self.children[token.head].append(index)

    def __getitem__(self, index: int) -> Token:
        """Beyond either end there is a token that matches nothing."""
        return self.tokens[index] if 0 <= index < len(self.tokens) else _NOTHING

    def word(self, index: int) -> str:
        return self.words[index] if 0 <= index < len(self.words) else ""

    def all(self, head: int, *relations: str) -> list[int]:
        return [child for child in self.children[head] if self.tokens[child].relation in relations]

    def child(self, head: int, *relations: str) -> int | None:
        for child in self.children[head]:
            if self.tokens[child].relation in relations:
                return child
        return None

    def span(self, head: int) -> range:
        """From the first token of a subtree to its last, without loose punctuation at the end."""
        subtree = [head]
        for index in subtree:
            subtree += self.children[index]
        last = max(index for index in subtree if index == head or self.tokens[index].tag not in (".", ",", ":"))
        return range(min(subtree), last + 1)

    def text(self, span: range) -> str:
        return self.sentence.text[self.tokens[span[0]].start : self.tokens[span[-1]].end]

    def conjuncts(self, head: int) -> list[int]:
        """The word and those conjoined after it."""
        found = [head]
        for index in found:
            found += self.all(index, "conj")
        return found

    def first_conjunct(self, index: int) -> int:
        while self.tokens[index].relation == "conj" and self.tokens[index].head < index:
            index = self.tokens[index].head
        return index

    def opens_sentence(self, index: int) -> bool:
        """Whether a capital here may be due to position alone."""
        before = self[index - 1]
        is_numbered = index == 1 and "." in before.text and before.text[0].isdecimal()  # "2.1 The"
        return is_numbered or (before.pos in ("", "PUNCT", "X") and before.text != ",")

    def _joins(self, index: int) -> bool:
        return self[index - 1].end == self[index].start and self[index].end == self[index + 1].start

    def hyphenated(self, index: int) -> range:
        """The tokens of the whole written word: "well", "-" and "known"."""
        first = last = index
        while first > 1 and first - 1 in self._hyphens:
            first -= 2
        while last + 1 in self._hyphens:
            last += 2
        return range(first, last + 1)
