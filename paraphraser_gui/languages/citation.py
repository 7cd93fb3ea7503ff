"""A phrase of a sentence, written as the lexicon would list it."""

from typing import NamedTuple


class Link(NamedTuple):
    """What fills a slot of the active voice."""

    slot: str
    token: int | None  # None where it is understood
    is_core: bool = False  # an object or a clause, which a paraphrase has to account for
    is_chosen: bool = False  # its preposition or particle is one that predicates choose, not one of place or time


class Citation(NamedTuple):
    """The words on the dependency path between a clause's slots. "Made a decision on it" has several: "make", "make a
    decision" and "make a decision on"."""

    text: str
    is_adjective: bool
    tokens: frozenset[int]  # the content words that it covers
    links: tuple[Link, ...]
    forms: frozenset[str]  # what the grammar adds to its meaning, such as "neg"
    modifiers: tuple[int, ...] = ()  # content words that modify it, and are no part of it
    function_words: int = 0  # a preposition, a copula or an ending that it includes
    unsaid: frozenset[str] = frozenset()  # slots that it usually has, and that the sentence may have left out
    homonyms: frozenset[tuple[str, ...]] = frozenset()  # other predicates that its spelling could be
