"""What a language finds in one sentence. Offsets count code points in `Sentence.text`."""

from dataclasses import dataclass
from typing import NamedTuple


class Token(NamedTuple):
    start: int
    end: int
    text: str
    lemma: str  # one spelling per word: the name under which it is counted
    pos: str  # Universal Dependencies part of speech
    tag: str  # the analyser's own, finer one
    head: int  # a token index; a root is its own head
    relation: str
    base: str = ""  # the dictionary form as the author spells it
    conjugation: str = ""
    form: str = ""


@dataclass(frozen=True, slots=True)
class Sentence:
    text: str
    language: str
    tokens: tuple[Token, ...]

    def __hash__(self) -> int:
        return hash(self.text)  # it is a key of many caches, and its tokens are slow to hash

    @property
    def content_words(self) -> list[str]:
        return [token.lemma for token in self.tokens if token.pos in ("NOUN", "VERB", "ADJ", "ADV")]


class Argument(NamedTuple):
    """A noun in a slot of the active voice. With its predicate, it is a partial triple."""

    slot: str
    noun: str  # the head noun's lemma, or a class such as "@person" for a pronoun, a name or a number
    token: int
    compound: tuple[str, ...] = ()  # the lemmas of the whole compound, head last, if the noun is part of one


@dataclass(frozen=True, slots=True)
class Phrase:
    """A predicate with its arguments. The span takes in the argument that stands next to it."""

    start: int
    end: int
    head: int
    predicate: tuple[str, ...]  # lemmas: ("carry", "out"), ("調査", "為る")
    is_adjective: bool
    arguments: tuple[Argument, ...]
    slots_and_forms: frozenset[str]  # as named in docs/lexicon.md
    ending: tuple[str, ...]  # the function morphemes that inflect it: ("ます", "た"), ("have", "-en")
    neighbours: tuple[str, ...]  # lemmas of its other modifiers, and of what it modifies


class Edit(NamedTuple):
    start: int
    end: int
    replacement: str

    def apply(self, text: str) -> str:
        return text[: self.start] + self.replacement + text[self.end :]

    def trimmed(self, text: str) -> "Edit":
        """Without the last words that stay as they are: "looked" to "stared", not "looked at" to "stared at"."""
        old, new = text[self.start : self.end].split(" "), self.replacement.split(" ")
        while min(len(old), len(new)) > 1 and old[-1] == new[-1]:
            del old[-1], new[-1]
        return Edit(self.start, self.start + len(" ".join(old)), " ".join(new))


@dataclass(frozen=True, slots=True)
class Rewrite:
    """An inflected edit, and the phrase that it leaves, as the corpus would count it."""

    edit: Edit
    predicate: tuple[str, ...]
    arguments: tuple[Argument, ...]
    ending: tuple[str, ...]
