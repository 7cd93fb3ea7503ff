"""Findings as the editor holds them: placed in Qt's positions, and moving with the text."""

import re
from bisect import bisect_left
from collections.abc import Iterable
from dataclasses import dataclass, replace

from paraphraser_gui.text.suggestions import Finding, Suggestion

_ASTRAL = re.compile("[\U00010000-\U0010ffff]")


@dataclass(frozen=True, slots=True)
class Offer:
    """A suggestion, placed relative to the start of its mark."""

    suggestion: Suggestion
    start: int
    end: int
    original: str  # what must still be there when it is accepted
    before: str  # the phrase and all else that changes, as it is
    after: str  # and as it would be

    @property
    def takes_votes(self) -> bool:
        """A mended style or spelling is no choice between words."""
        return bool(self.suggestion.replaces)


@dataclass(frozen=True, slots=True)
class Mark:
    start: int
    end: int
    text: str
    offers: tuple[Offer, ...]
    finding: Finding  # as the engine gave it, with offsets in an excerpt
    kept: bool = False  # the author has said that this wording stays

    @property
    def is_word(self) -> bool:
        """A noun or an adverb, which has alternatives only on request."""
        return self.finding.kind == "word"

    @property
    def has_likely_offer(self) -> bool:
        return any(not offer.suggestion.weak for offer in self.offers)

    @property
    def underlined(self) -> bool:
        return self.has_likely_offer and not self.kept

    @property
    def order(self) -> tuple[int, int]:
        """Reading order, with a phrase before those inside it."""
        return self.start, -self.end

    def without(self, offer: Offer) -> "Mark | None":
        others = tuple(other for other in self.offers if other != offer)
        return replace(self, offers=others) if others else None

    def after_edit(self, position: int, removed: int, added: int) -> "Mark | None":
        """None if the edit touched it: even a letter added at its edge makes it another word."""
        if position > max([self.end, *(self.start + offer.end for offer in self.offers)]):
            return self
        if position + removed < min([self.start, *(self.start + offer.start for offer in self.offers)]):
            return replace(self, start=self.start + added - removed, end=self.end + added - removed)
        return None


def mark_at(marks: Iterable[Mark], position: int) -> Mark | None:
    """The smallest mark around `position`, or else one that ends there. A phrase goes before a word."""
    touching = (mark for mark in marks if mark.start <= position <= mark.end)
    return min(touching, key=lambda mark: (mark.end == position, mark.is_word, mark.end - mark.start), default=None)


def units(text: str) -> int:
    """Its length in Qt's positions."""
    return len(text) + len(_ASTRAL.findall(text))


class Excerpt:
    """A copy of part of the document. Converts between Qt's positions and the engine's code point offsets."""

    def __init__(self, text: str, start: int = 0) -> None:
        self.text = text
        self._start = start
        self._astral_offsets = [match.start() for match in _ASTRAL.finditer(text)]
        self._astral_positions = [offset + index for index, offset in enumerate(self._astral_offsets)]

    def position(self, offset: int) -> int:
        return self._start + offset + bisect_left(self._astral_offsets, offset)

    def offset(self, position: int) -> int:
        return position - self._start - bisect_left(self._astral_positions, position - self._start)

    def matches(self, pattern: re.Pattern[str]) -> list[tuple[int, int]]:
        return [(self.position(found.start()), self.position(found.end())) for found in pattern.finditer(self.text)]

    def marks(self, findings: Iterable[Finding]) -> list[Mark]:
        return [self.mark(finding) for finding in findings if finding.suggestions]

    def mark(self, finding: Finding) -> Mark:
        offers = tuple(self._offer(finding, suggestion) for suggestion in finding.suggestions)
        start, end = self.position(finding.start), self.position(finding.end)
        return Mark(start, end, finding.text, offers, finding)

    def _offer(self, finding: Finding, suggestion: Suggestion) -> Offer:
        origin = self.position(finding.start)
        head = self.text[finding.start : suggestion.start]
        original = self.text[suggestion.start : suggestion.end]
        tail = self.text[suggestion.end : finding.end]
        start, end = self.position(suggestion.start) - origin, self.position(suggestion.end) - origin
        return Offer(suggestion, start, end, original, head + original + tail, head + suggestion.replacement + tail)
