"""Sentences cleaned for analysis, and the way back from an edit of one to the author's text."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from paraphraser_gui.text.analysis import Edit
from paraphraser_gui.text.inline import IRREGULAR, regular
from paraphraser_gui.text.prose import Span, paragraphs
from paraphraser_gui.text.regexes import lazy_regex
from paraphraser_gui.text.sentences import sentence_spans

_KANJI = lazy_regex("[一-鿿々]")


class _Change(NamedTuple):
    """A stretch of the cleaned paragraph that differs from its source."""

    start: int
    end: int
    source_start: int
    source_end: int
    kind: str


@dataclass(frozen=True, slots=True)
class Passage:
    """One sentence. Its methods take offsets in `text`, and give offsets in the document."""

    text: str
    _document: str
    _origin: int  # of the paragraph in the document
    _offset: int  # of the sentence in the cleaned paragraph
    _changes: list[_Change]

    @property
    def extent(self) -> Span:
        return self.span(0, len(self.text))

    def span(self, start: int, end: int) -> Span:
        return self._source(self._offset + start, is_end=False), self._source(self._offset + end, is_end=True)

    def edit(self, edit: Edit) -> Edit | None:
        """None if the edit would cross markup, or lose a reading or a line break."""
        start, end = self._offset + edit.start, self._offset + edit.end
        first = bisect_right(self._changes, start, key=lambda change: change.end)
        crossed = self._changes[first : bisect_left(self._changes, end, key=lambda change: change.start)]
        located = Edit(*self.span(edit.start, edit.end), edit.replacement)
        for change in crossed:
            if change.kind in ("opaque", "markup") or change.start < start or change.end > end:
                return None
            if change.kind == "ruby":
                base = self.text[change.start - self._offset : change.end - self._offset]
                following = self.text[change.end - self._offset :][:1]
                if _is_read_alike(base, following, located.replacement + self.text[edit.end :][:1]):
                    with_reading = self._document[change.source_start : change.source_end]
                    marked = with_reading if with_reading[0] in "|｜<" else f"｜{with_reading}"
                    located = located._replace(replacement=located.replacement.replace(base, marked, 1))
        wraps = [change for change in crossed if change.kind == "wrap"]
        if not wraps:
            return located
        has_ruby = any(change.kind == "ruby" for change in crossed)
        return self._rewrapped(located, wraps[0], wraps[0].start - start) if len(wraps) == 1 and not has_ruby else None

    def _rewrapped(self, edit: Edit, wrap: _Change, column: int) -> Edit | None:
        start, end, words = edit
        line_break = self._document[wrap.source_start : wrap.source_end]
        if wrap.start == wrap.end:
            return Edit(start, end, words[:column] + line_break + words[column:])
        if spaces := [index for index, character in enumerate(words) if character == " "]:
            space = min(spaces, key=lambda index: abs(index - column))
            return Edit(start, end, words[:space] + line_break + words[space + 1 :])
        if self._document[end : end + 1] == " ":
            return Edit(start, end + 1, words + line_break)
        return Edit(start - 1, end, line_break + words) if self._document[start - 1 : start] == " " else None

    def _source(self, position: int, *, is_end: bool) -> int:
        # Markup that touches a span's edge stays outside it.
        passed = (bisect_left if is_end else bisect_right)(self._changes, position, key=lambda change: change.start)
        if not passed:
            return self._origin + position
        change = self._changes[passed - 1]
        if position >= change.end:
            return change.source_end + position - change.end
        return change.source_end if is_end else change.source_start


def _is_read_alike(base: str, following: str, wording: str) -> bool:
    """Whether a reading of `base` still holds in `wording`: that of 走 in 走った does not in 走行した."""
    before, found, after = wording.partition(base)
    if not found or (before and _KANJI.match(before[-1])):
        return False
    return after[:1] == following or (len(base) > 1 and not _KANJI.match(after))


def passages(document: str, *, markdown: bool = False, within: Span | None = None) -> Iterator[Passage]:
    """The sentences of the prose; with `within`, at least those of the paragraphs that touch it."""
    for lines in paragraphs(document, markdown=markdown, within=within):
        cleaned, changes = _clean(document, lines)
        for start, end in sentence_spans(cleaned):
            if any(map(str.isalpha, cleaned[start:end])):  # a stray "。" must not load a language
                yield Passage(cleaned[start:end], document, lines[0][0], start, changes)


def fragment_passage(phrase: str) -> Passage:
    """A phrase given by itself, which is prose whatever it looks like."""
    cleaned, changes = _clean(phrase, [(0, len(phrase))])
    return Passage(cleaned.strip(), phrase, 0, len(cleaned) - len(cleaned.lstrip()), changes)


def _clean(document: str, lines: list[Span]) -> tuple[str, list[_Change]]:
    origin = lines[0][0]
    # What lies between two lines (their break, a quote's ">") is blanked out at the same length.
    ends = [origin, *(end for _, end in lines)]
    source = "".join(
        "\n" * (start - before) + document[start:end] for before, (start, end) in zip(ends, lines, strict=False)
    )
    changes: list[_Change] = []
    growth = 0

    def replace(match: re.Match[str]) -> str:
        nonlocal growth
        cleaned, start = regular(match), match.start() + growth
        changes.append(
            _Change(start, start + len(cleaned), origin + match.start(), origin + match.end(), match.lastgroup or "")
        )
        growth += len(cleaned) - len(match[0])
        return cleaned

    return IRREGULAR.sub(replace, source), changes
