"""What the product answers. Field names are the JSON's keys; offsets count code points in the whole text."""

from dataclasses import dataclass, field

TONES = ("any", "plain", "formal", "concise", "literary", "honorific", "humble")


@dataclass(frozen=True, slots=True)
class Slippage:
    """`noun` had no evidence of its own, so `via` stood in."""

    noun: str
    via: str
    similarity: float


@dataclass(frozen=True, slots=True)
class Suggestion:
    start: int
    end: int
    replacement: str
    score: float
    # tail, pairwise, fit, grammaticality, similarity and others, each 0 to 1, or None without evidence
    scores: dict[str, float | None] = field(default_factory=dict)
    source: str = "lexicon"  # or pattern, wordnet, given
    sense: str = ""
    lemma: str = ""
    tags: tuple[str, ...] = ()
    note: str = ""
    slippage: tuple[Slippage, ...] = ()
    why: tuple[str, ...] = ()
    weak: bool = False  # kept behind "More"
    # A vote for it is filed under these: what ballots call it, and the sense in which it is offered.
    name: str = ""
    sense_key: str = ""

    def apply(self, text: str) -> str:
        return text[: self.start] + self.replacement + text[self.end :]


@dataclass(frozen=True, slots=True)
class Finding:
    """One phrase and its suggestions, best first."""

    start: int
    end: int
    text: str
    language: str
    kind: str  # predicate, compound or word
    suggestions: tuple[Suggestion, ...]
    lemma: str = ""  # the dictionary form of what would be replaced
    sense: str = ""  # the gloss of its likeliest sense
    sense_key: str = ""  # names that sense in the author's profile
