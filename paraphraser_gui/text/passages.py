"""Sentences cleaned for analysis, and the way back from an edit of one to the author's text."""

import html
import re
import unicodedata
from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from paraphraser_gui.text.analysis import Edit
from paraphraser_gui.text.prose import Span, paragraphs
from paraphraser_gui.text.sentences import sentence_spans

PLACEHOLDER = "\ufffc"

_KANJI = "一-鿿々〆ヶ\U00020000-\U0002ffff"
_IRREGULAR = re.compile(
    r"(?P<opaque>(?<!`)(?P<ticks>`++)(?s:.{1,1000}?)(?<!`)(?P=ticks)(?!`)|<code>(?s:.{0,1000}?)</code>"
    r"|<?\b(?:https?://|www\.)[!#-'*-;=?-Z^-~]*[A-Za-z0-9/]>?|!\[[^\[\]]{0,500}\]\([^()]{0,2000}\)"
    r"|\$[^\s\d$][^$]{0,200}(?<=\S)\$|\{\{[^{}]{0,200}\}\}"
    r"|(?<![A-Za-z0-9./~_-])(?:[A-Za-z0-9.-]{1,60}+[_\\@]|[.~]{0,2}/)[A-Za-z0-9][A-Za-z0-9_./\\-]*(?<=[A-Za-z0-9]))"
    r"|(?P<markup>\[(?=[^\[\]]{0,500}\][(\[])|\]\((?:[^()]|\([^()]{0,200}\)){0,2000}+\)"
    r"|\]\[[^\[\]]{0,100}\]|\[\^[^\]\s]{1,30}\]"
    r"|</?[A-Za-z][^<>]{0,500}>|<!--(?s:.{0,2000}?)-->|［＃[^］]{0,200}］|《《|》》|\*++(?! )|(?<! )\*++"
    r"|~~|_++|\\(?=[!-/:-@\[-`\n])"
    r"|[\0-\x08\x0e-\x1f\x7f\u200b\u2060\ufeff\ud800-\udfff]+)"
    rf"|(?P<ruby>(?:[|｜](?P<marked>[^|｜《\n]{{1,30}})|(?<![{_KANJI}])(?P<kanji>[{_KANJI}]{{1,30}}+))《(?!《)[^《》\n]{{1,60}}》)"
    r"|(?P<wrap>[ \t]*\n\s*)|(?P<space>\s{2,}|[^\S \u3000])|(?P<entity>&#?\w{2,8};)"
    r"|(?P<kana>[｡-ﾟ][ﾞﾟ]?)|(?P<composed>\w[\u3099\u309a\u0300-\u036f\u00ad\ufe00-\ufe0f\U000e0100-\U000e01ef]+)"
)
_INVISIBLE = re.compile("[\u00ad\ufe00-\ufe0f\U000e0100-\U000e01ef]")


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
                if base in located.replacement:
                    with_reading = self._document[change.source_start : change.source_end]
                    marked = with_reading if with_reading[0] in "|｜" else f"｜{with_reading}"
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


def passages(document: str, *, markdown: bool = False, within: Span | None = None) -> Iterator[Passage]:
    """The sentences of the prose; with `within`, at least those of the paragraphs that touch it."""
    for lines in paragraphs(document, markdown=markdown, within=within):
        cleaned, changes = _clean(document, lines)
        for start, end in sentence_spans(cleaned):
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
        cleaned, start = _cleaned(match), match.start() + growth
        changes.append(
            _Change(start, start + len(cleaned), origin + match.start(), origin + match.end(), match.lastgroup or "")
        )
        growth += len(cleaned) - len(match[0])
        return cleaned

    return _IRREGULAR.sub(replace, source), changes


def _cleaned(match: re.Match[str]) -> str:
    match match.lastgroup:
        case "opaque":
            return PLACEHOLDER
        case "markup":
            return ""
        case "ruby":
            return match["marked"] or match["kanji"]
        case "wrap":
            around = match.string[match.start() - 1 : match.start()] + match.string[match.end() : match.end() + 1]
            return "" if any(unicodedata.east_asian_width(character) in "WFH" for character in around) else " "
        case "space":
            return " "
        case "entity":
            return html.unescape(match[0])
        case "kana":
            return unicodedata.normalize("NFKC", match[0])
    return unicodedata.normalize("NFC", _INVISIBLE.sub("", match[0]))
