"""What the author's word lists ask of a language."""

from typing import NamedTuple, Protocol

from paraphraser_gui.text.analysis import Edit, Sentence


class Word(NamedTuple):
    start: int
    end: int
    lemma: str  # the likeliest
    names: frozenset[str]  # as it is written, and every lemma that it could have


class Headword(NamedTuple):
    pos: str
    form: str  # the dictionary form, for a verb or an adjective
    is_usual: bool = True  # "impact" can be a verb, but seldom is


class PlainWords(Protocol):
    """For the author's word lists, which have no notation and no context. It parses nothing, so lists can be long."""

    predicates_mix: bool  # a verb can stand in for an adjective

    def words(self, text: str) -> list[Word]: ...

    def headwords(self, words: str) -> list[Headword]:
        """What they could be, likeliest first: "made use of" is the verb "make use of"."""

    def replace(self, sentence: Sentence, tokens: range, wording: str, *, inflected: bool) -> Edit | None:
        """The wording in place of the tokens. `inflected`: they are not in the form that the author listed."""
