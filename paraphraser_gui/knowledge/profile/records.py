"""What a profile holds."""

import unicodedata
from typing import NamedTuple

from paraphraser_gui.errors import ParaphraserError
from paraphraser_gui.knowledge.rules import Rule

# Verdicts
ACCEPT, KEEP, NEVER = "accept", "keep", "never"
# Kinds of entry
ALTERNATIVE, BANNED, FROZEN = ENTRY_KINDS = ("alternative", "banned", "frozen")
# Kinds of source
TEXT, PAIR = "text", "pair"
PAIR_JOINT = " → "  # between the two paths in a pair's name

MAX_PHRASE_LENGTH = 100
MAX_NOTE_LENGTH = 500


def tidied(words: str) -> str:
    """Composed, on one line, and without stray spaces."""
    return " ".join(unicodedata.normalize("NFC", words).split())


class Vote(NamedTuple):
    id: int
    time: str  # ISO 8601, in UTC
    verdict: str
    language: str
    kind: str  # the finding's
    phrase: str  # what was to be replaced, in its dictionary form
    sense_key: str
    sense: str  # its gloss
    alternative: str  # in its dictionary form; empty for KEEP
    name: str  # the alternative's, in ballots
    rivals: tuple[str, ...]  # the names of the others on offer


class Entry(NamedTuple):
    """An own alternative, a banned word or a frozen term, in plain words as the author typed it."""

    kind: str
    phrase: str
    alternative: str = ""
    note: str = ""

    def checked(self) -> "Entry":
        """As it is stored."""
        phrase, alternative, note = map(tidied, self[1:])
        if self.kind not in ENTRY_KINDS:
            raise ParaphraserError(f"the kind must be one of {', '.join(ENTRY_KINDS)}, not {self.kind[:40]!r}")
        if not phrase:
            raise ParaphraserError("the phrase cannot be empty")
        if self.kind == ALTERNATIVE and alternative in ("", phrase):
            raise ParaphraserError(f"{phrase[:40]!r} needs an alternative that differs from it")
        if self.kind != ALTERNATIVE and alternative:
            raise ParaphraserError(f"the {self.kind} phrase {phrase[:40]!r} takes no alternative; add that on its own")
        if max(len(phrase), len(alternative)) > MAX_PHRASE_LENGTH or len(note) > MAX_NOTE_LENGTH:
            raise ParaphraserError(
                f"a phrase can have at most {MAX_PHRASE_LENGTH} characters, and a note {MAX_NOTE_LENGTH}"
            )
        if any(unicodedata.category(character) in ("Cc", "Cs") for character in phrase + alternative + note):
            raise ParaphraserError(f"the entry for {phrase[:40]!r} holds a control character or an invalid one")
        return Entry(self.kind, phrase, alternative, note)


class Source(NamedTuple):
    """A text, or two versions of one, that was learned from."""

    id: int
    time: str
    kind: str
    name: str
    digest: str
    rules: int
    collocations: int


class LearnedRule(NamedTuple):
    rule: Rule
    # The evidence: a sentence before and after, if the author chose to keep it.
    draft: str = ""
    edited: str = ""
    id: int = 0
    source: int = 0


Item = Vote | Entry | LearnedRule | Source  # what the author can list and delete


class Collocation(NamedTuple):
    language: str
    noun: str
    slot: str
    predicate: str  # its lemmas, joined by spaces
