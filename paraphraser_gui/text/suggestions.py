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
    source: str = "lexicon"  # or pattern, votes, wordnet, learned, own, given
    sense: str = ""
    lemma: str = ""
    tags: tuple[str, ...] = ()
    note: str = ""
    slippage: tuple[Slippage, ...] = ()
    why: tuple[str, ...] = ()
    weak: bool = False  # kept behind "More"
    # What the author's profile files a vote under.
    name: str = ""  # its own, in ballots
    replaces: str = ""  # the dictionary form of the author's phrase
    read_as: str = ""  # the gloss of the sense in which that was read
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
