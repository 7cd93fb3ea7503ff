"""A paraphrase with slots, mined from two versions of a text or written by the author."""

from typing import NamedTuple


class Rule(NamedTuple):
    """In the lexicon's notation (docs/lexicon.md), so that it is matched and inflected like an entry."""

    language: str
    predicate: str  # "arrive at"
    alternative: str  # "reach", with any marks
    frames: str = ""  # empty for whatever the predicate takes
    is_adjective: bool = False
    score: float = 1.0  # the estimated chance that it is right
    origin: str = ""  # what it was learned from; empty for the author's own alternative
