"""A document's sentences as the checks see them: surveyed, and marked with what must be left alone."""

import re
from bisect import bisect_right
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from paraphraser_gui.text.passages import Passage
from paraphraser_gui.text.prose import Span
from paraphraser_gui.text.remarks import Place
from paraphraser_gui.text.wrapping import ITEM

_MARKER = re.compile(r"[ \t\u3000]*+(?:(?P<quote>[>＞])|#{1,6} |[-*+] |\d{1,9}[.)] |\[\^)")
_UNDERLINE = re.compile(r"[ \t]*+\r?\n(?:=++|-{3,}+)[ \t\r]*+$", re.MULTILINE)
_BREAK = re.compile(r"\r\n?|[\n\u2028\u2029]")
_PARAGRAPH_BREAK = re.compile(rf"(?>{_BREAK.pattern})\s*?(?>{_BREAK.pattern})")


class Spans:
    """Stretches of the document."""

    def __init__(self, spans: Iterable[Span]) -> None:
        self._starts: list[int] = []
        self._ends: list[int] = []
        for start, end in sorted(spans):
            if self._ends and start < self._ends[-1]:
                self._ends[-1] = max(end, self._ends[-1])
            else:
                self._starts.append(start)
                self._ends.append(end)

    def touch(self, start: int, end: int) -> bool:
        index = bisect_right(self._ends, start)
        return index < len(self._starts) and self._starts[index] < end


@dataclass(frozen=True, slots=True)
class Line:
    """One sentence. Its methods take offsets in the sentence."""

    number: int
    passage: Passage
    language: str
    section: int  # a heading or an item starts another, and so does the prose after one
    paragraph: int
    is_prose: bool  # neither a heading nor an item
    quoted: Spans
    frozen: tuple[Span, ...] = ()  # in the sentence

    def place(self, start: int, end: int) -> Place:
        return Place(*self.passage.span(start, end))

    def is_free(self, start: int, end: int) -> bool:
        is_frozen = any(first < end and start < last for first, last in self.frozen)
        return not (is_frozen or self.quoted.touch(*self.passage.span(start, end)))


def lines(
    document: str, sentences: Iterable[tuple[Passage, str]], quotations: Spans, *, quoted: bool
) -> Iterator[Line]:
    """Without those of a block quotation, unless `quoted`."""
    section = paragraph = previous_end = 0
    is_prose, is_quotation = True, False
    for number, (passage, language) in enumerate(sentences):
        start, end = passage.extent
        gap = document[previous_end:start]
        *breaks, lead = _BREAK.split(gap)
        if breaks or not number:
            is_new = not number or bool(_PARAGRAPH_BREAK.search(gap))
            marker = _MARKER.match(lead)
            is_quotation = bool(marker and marker["quote"]) or (is_quotation and not is_new and not marker)
            is_marked = bool(
                (marker and not is_quotation) or ITEM.match(passage.text) or _UNDERLINE.match(document, end)
            )
            is_inside_item = not is_prose and lead.startswith(("  ", "\t"))
            section += is_marked or not (is_prose or is_inside_item)
            paragraph += is_new
            is_prose = not (is_marked or is_inside_item)
        previous_end = end
        if quoted or not is_quotation:
            yield Line(number, passage, language, section, paragraph, is_prose, quotations)
