"""Cut a document into stretches that can be parsed alone, so that a range costs no more than its surroundings.

A whole text is read through the same cuts as a range of it, so the two cannot disagree.
"""

import re
from bisect import bisect_left
from collections.abc import Iterator

from paraphraser_gui.text.regexes import lazy_regex

Span = tuple[int, int]

STEP = 1000  # at most one cut is made in each run of this many characters

# Groups are atomic, not possessive: Python before 3.11.5 mismatches those.
_FRONT_MATTER = lazy_regex(
    r"(---|\+\+\+)[ \t]*[\r\n]++(?>(?:#[^\r\n]*+\s++)*)[\w\"'-]++ ?[:=](?s:.*?)[\r\n](?:\1|\.\.\.)[ \t]*(?=[\r\n]|\Z)"
)
_BLANK_LINE = lazy_regex(r"\n[ \t]*+\r?\n")
_BLOCK_START = lazy_regex(rf"{_BLANK_LINE.pattern}(?=[^ \t\r\n])")
_JAPANESE = "[ぁ-ヿ一-鿿「『\u3000]"
_ENGLISH_STOP = r"""(?<=[a-z]{4})(?<!approx)[.!?]["”]?"""
# Where a sentence or an item certainly starts. These serve a text with no blank lines, and one with no lines.
_LINE_START = lazy_regex(
    rf"""(?:[。！？」』]\r?\n(?!と)|{_ENGLISH_STOP}\r?\n)(?={_JAPANESE}|["“]?[A-Z])"""
    r"|\n(?=(?:[-*+]|#{1,6}|\d{1,9}\.) \w|・)"
)
_SENTENCE_START = lazy_regex(rf"。(?={_JAPANESE})|{_ENGLISH_STOP} (?=[A-Z])")
_MAY_OPEN_MARKUP = lazy_regex(r"[`<\[$［{]")
# What cannot be cut. A fence in a list ends with its item. Searching for "\n" is many times faster than for "^".
_UNBROKEN = lazy_regex(
    r"\n(?=[ \t`~<$|\[:\d*+-])(?:"
    r"(?P<item> *+(?:[-*+]|\d{1,9}[.)]) ++| ++)?(?P<fence>`{3,}+(?![^\n]*`)|~{3,}+)"
    rf".*?(?:^(?(item) *+| {{0,3}})(?P=fence)[`~]*+[ \t\r]*+$|(?(item)(?={_BLOCK_START.pattern})|(?!))|\Z)"
    r"| {0,3}(?:<!--.*?(?:-->|\Z)|<(?P<tag>pre|script|style|textarea)\b.*?(?:</(?P=tag)>|\Z))"
    r"|\$\$[ \t\r]*+\n[^$]*+\$\$"
    # HTML, or the rows of a table.
    rf"|(?: {{0,3}}<[a-z/]|(?=[^\n]*\|)[ |:]*+-[ |:-]*+\r?$).*?(?={_BLANK_LINE.pattern}|\n```|\Z)"
    # A long line of indented code, or of a link's definition.
    rf"|(?: {{4}}|\t|\[)[^\n]{{{STEP},}})",
    re.MULTILINE | re.DOTALL | re.IGNORECASE,
)
_LONE_RETURN = lazy_regex(r"\r(?!\n)")


def blocks(text: str, within: Span | None = None) -> Iterator[Span]:
    """Each stretch after the front matter; with `within`, those that touch it."""
    first, last = within or (0, len(text))
    cuts = _Cuts(text)
    earlier = (cuts.in_step(step) for step in range(min(first, len(text)) // STEP, -1, -1))
    start = next((cut for cut in earlier if cut and cut < first), cuts.origin)
    for step in range(start // STEP, len(text) // STEP + 1):
        if (cut := cuts.in_step(step)) > start:
            yield start, cut
            if (start := cut) > last:
                return
    yield start, len(text)


def whole_blocks(text: str, within: Span) -> Span:
    """A part around `within` that reads by itself as it does in the text."""
    spans = list(blocks(text, within))
    return spans[0][0], spans[-1][1]


class _Cuts:
    def __init__(self, text: str) -> None:
        self._text = text = _LONE_RETURN.sub("\n", text) if "\r" in text else text
        front_matter = _FRONT_MATTER.match(text)
        self.origin = front_matter.end() if front_matter else 0
        self._unread = _unbroken(text, self.origin)
        self._starts, self._ends = [-1], [self.origin + 1]

    def in_step(self, step: int) -> int:
        """0 if there is none."""
        for cut in self._candidates(step * STEP, (step + 1) * STEP):
            if not self._is_unbroken(cut) and not self._text.startswith(("---", "+++"), cut):
                return cut
        return 0

    def _candidates(self, start: int, end: int) -> Iterator[int]:
        text, near = self._text, (max(start - STEP, 0), end + STEP)
        if end >= len(text):
            return
        if _BLANK_LINE.search(text, *near):
            yield from (found.end() for found in _BLOCK_START.finditer(text, start, end))
        elif text.find("\n", *near) >= 0:
            for found in _LINE_START.finditer(text, start, end):
                line = max(text.rfind("\n", near[0], found.start()), near[0])
                if found[0] == "\n" or not _MAY_OPEN_MARKUP.search(text, line, found.start()):
                    yield found.end()
        elif start and not _MAY_OPEN_MARKUP.search(text, near[0], end):
            yield from (found.end() for found in _SENTENCE_START.finditer(text, start, end))

    def _is_unbroken(self, offset: int) -> bool:
        while self._starts[-1] < offset and (found := next(self._unread, None)):
            self._starts.append(found[0])
            self._ends.append(found[1])
        return offset < self._ends[bisect_left(self._starts, offset) - 1]


def _unbroken(text: str, origin: int) -> Iterator[Span]:
    """From the start of a line to just past its end. Only the first needs a break put before it, in a brief copy."""
    if first := _UNBROKEN.match("\n" + text, origin):
        span, first = first.span(), None
        yield span
        origin = span[1] - 1
    yield from ((found.start() + 1, found.end() + 1) for found in _UNBROKEN.finditer(text, origin))
