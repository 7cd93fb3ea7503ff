"""The headings of a Markdown text, kept up to date without reading the whole text after each edit."""

import re
from bisect import bisect_left
from collections.abc import Iterator
from typing import NamedTuple

from paraphraser_gui.documents.splices import Splice

LONGEST_TITLE = 200

_STRUCTURAL = re.compile(r" {0,3}(?:#|```|~~~|<!--|(?:=+|-+|\+{3}|\.{3})\s*$)")
_HASHES = re.compile(r" {0,3}(#{1,6})[ \t]+(\S.*)")
_UNDERLINE = re.compile(r" {0,3}(=+|-+)\s*$")
_FENCE = re.compile(r" {0,3}(`{3,}+(?!.*`)|~{3,}+)")
_NO_TITLE = re.compile(r"\s*$| {4}|\s*(?:[-*+]\s|\d+[.)]\s|[>|<])")
_DECORATION = re.compile(r"\s#+\s*$|\{#[^{}]*\}|[*`]|\]\([^()]*\)|\[(?=[^\[\]]*\]\()")


class Heading(NamedTuple):
    line: int
    level: int
    title: str


class Outline:
    def __init__(self, lines: list[str]) -> None:
        """`lines` is shared with its owner, who calls `follow` after each change to it."""
        self._lines = lines
        self._structural = _structural_lines(lines, 0)
        self.headings = list(self._read())

    def follow(self, splice: Splice) -> None:
        numbers = self._structural
        first, last = bisect_left(numbers, splice.start), bisect_left(numbers, splice.end)
        added = _structural_lines(splice.lines, splice.start)
        is_underlined = numbers[last : last + 1] == [splice.end]
        if added or first < last or splice.growth or is_underlined or splice.start <= 1:
            numbers[first:] = added + [number + splice.growth for number in numbers[last:]]
            self.headings = list(self._read())

    def _read(self) -> Iterator[Heading]:
        closing: re.Pattern[str] | None = None  # ends the code, comment or front matter that the line is in
        previous = -1
        for number in self._structural:
            line = self._lines[number][:LONGEST_TITLE]
            if closing:
                closing = None if closing.search(self._lines[number]) else closing
            elif number == 0 and self._has_front_matter():
                closing = re.compile(r"^(?:---|\+\+\+|\.\.\.)\s*$")
            elif fence := _FENCE.match(line):
                closing = re.compile(rf"^ {{0,3}}{fence[1]}+\s*$")
            elif line.lstrip().startswith("<!--") and "-->" not in self._lines[number]:
                closing = re.compile("-->")
            elif hashes := _HASHES.match(line):
                yield Heading(number, len(hashes[1]), _title(hashes[2]))
            elif (rule := _UNDERLINE.match(line)) and previous < number - 1:
                above = self._lines[number - 1][:LONGEST_TITLE]
                if not _NO_TITLE.match(above):
                    yield Heading(number - 1, 1 if "=" in rule[1] else 2, _title(above))
            previous = number

    def _has_front_matter(self) -> bool:
        return bool(re.match(r"(?:---|\+\+\+)\s*\n[\w\"'-]+ ?[:=]", "\n".join(self._lines[:2])))


def _structural_lines(lines: list[str], first: int) -> list[int]:
    return [number for number, line in enumerate(lines, first) if _STRUCTURAL.match(line) or "-->" in line]


def _title(source: str) -> str:
    return _DECORATION.sub("", source).strip()
