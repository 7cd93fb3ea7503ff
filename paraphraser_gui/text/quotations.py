"""Which stretches of a document are quoted."""

import re
from collections.abc import Iterator

from paraphraser_gui.text.prose import Span

# An opening mark that is not closed within this many characters was a slip.
LONGEST_QUOTATION = 4000

_CLOSERS = {"「": "」", "『": "』", "“": "”", "〝": "〟", '"': '"', "‘": "’", "'": "'"}
_MARK = re.compile(
    r"""(?P<opening>[「『“〝]|(?<![A-Za-z0-9.,!?)\]"])""?(?=[^\s,;:)。、])|(?<![^\s(\[—"“])[‘'](?=[A-Za-z]))"""
    r"""|(?P<closing>[」』”〟"]|(?<=\S)[’'](?![A-Za-z]))"""
    r"""|(?P<gap>\n[ \t\r]*+\n\s*+|\n(?=[“"「]))"""
)


def quotations(document: str) -> list[Span]:
    """The outermost ones, in order, with their marks."""
    outermost: list[Span] = []
    for start, end in _closed(document):
        while outermost and outermost[-1][0] >= start:
            outermost.pop()
        outermost.append((start, end))
    return outermost


def _closed(document: str) -> Iterator[Span]:
    """In the order of their ends."""
    waiting: dict[str, list[int]] = {closer: [] for closer in _CLOSERS.values()}
    for found in _MARK.finditer(document):
        # Text that has been through a spreadsheet has its marks doubled.
        mark, end = found[0].replace('""', '"'), found.end()
        if found.lastgroup == "gap":
            # A speech of several paragraphs opens each one, and closes only the last.
            closer = _CLOSERS.get(document[end : end + 1], "")
            if closer in ('"', "”") and waiting[closer]:
                yield from _ended(waiting, closer, found.start())
            if mark != "\n":
                for closer in "\"”’'":
                    waiting[closer].clear()
        elif found.lastgroup == "opening" and not (mark == '"' and waiting[mark] and _follows_a_word(found)):
            # Only brackets nest. Any other mark that is still open was an apostrophe or a slip.
            if mark not in "「『":
                waiting[_CLOSERS[mark]].clear()
            waiting[_CLOSERS[mark]].append(found.start())
        elif waiting[mark]:
            yield from _ended(waiting, mark, end)


def _follows_a_word(mark: re.Match[str]) -> bool:
    return not mark.string[mark.start() - 1].isspace()


def _ended(waiting: dict[str, list[int]], closer: str, end: int) -> Iterator[Span]:
    start = waiting[closer].pop()
    for starts in waiting.values():
        while starts and starts[-1] > start:
            starts.pop()
    if end - start <= LONGEST_QUOTATION:
        yield start, end
