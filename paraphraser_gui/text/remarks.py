"""What a review answers. Field names are the JSON's keys; offsets count code points in the whole text."""

from dataclasses import dataclass

from paraphraser_gui.text.suggestions import Finding

# Each rule's sentence. A front end translates it, and fills it from a remark's `parameters`.
MESSAGES = {
    "banned": "“{word}” is on your list of banned words.",
    "mixed-style": "This sentence is in {style}, but {majority} of {total} are in {usual}.",
    "spelling": "“{word}” is also spelled “{usual}” in this text ({count} against {majority}).",
    "wordy": "“{phrase}” can be said in fewer words.",
    "noun-stack": "{count} nouns in a row are hard to read.",
    "repeated-predicate": "“{word}” is used {count} times close together.",
    "repeated-ending": "{count} sentences in a row end in “{ending}”.",
    "overused": "“{word}” is used {count} times, {ratio} times the usual rate.",
}


@dataclass(frozen=True, slots=True)
class Place:
    start: int
    end: int


@dataclass(frozen=True, slots=True, kw_only=True)
class Remark(Finding):
    """A phrase that is worth changing, and why."""

    rule: str  # a key of MESSAGES
    message: str
    parameters: dict[str, str | int]
    related: tuple[Place, ...] = ()  # the other uses that it speaks of


@dataclass(frozen=True, slots=True)
class Usage:
    """One bar of the chart of predicates."""

    word: str
    language: str
    count: int
    expected: float  # in as many predicates of the corpus
    overused: bool
    places: tuple[Place, ...]


@dataclass(frozen=True, slots=True)
class Review:
    remarks: tuple[Remark, ...]  # in the order of the text
    usage: tuple[Usage, ...]  # the overused predicates, then the commonest
