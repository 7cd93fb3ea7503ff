"""Which parts of a document are prose: not front matter, code, tables or HTML."""

import re
from collections.abc import Iterator
from functools import cache
from itertools import pairwise
from typing import TYPE_CHECKING

from paraphraser_gui.text.sentences import language_of

if TYPE_CHECKING:
    from markdown_it import MarkdownIt

Span = tuple[int, int]

_LINE = re.compile(r"[^\r\n]*(?:\r\n|\r|\n|\Z)")
_FRONT_MATTER = re.compile(
    r"(---|\+\+\+)[ \t]*[\r\n]+(?:#.*\s+)?[\w\"'-]+ ?[:=](?s:.*?)[\r\n](?:\1|\.\.\.)[ \t]*(?=[\r\n]|\Z)"
)
# Blocks that may hold blank lines, so that parsing cannot start inside them.
_LONG_BLOCK = re.compile(
    r"^ {0,3}(?:(`{3,}+(?![^\n]*`)|~{3,}+).*?(?:^ {0,3}\1|\Z)"
    r"|<!--.*?(?:-->|\Z)|<(pre|script|style|textarea)\b.*?(?:</\2>|\Z))",
    re.MULTILINE | re.DOTALL | re.IGNORECASE,
)
_BLOCK_START = re.compile(r"\n[ \t]*\r?\n(?=[^ \t\r\n])")
_TITLE_LENGTH = 40


def paragraphs(text: str, *, markdown: bool = False, within: Span | None = None) -> Iterator[list[Span]]:
    """Each run of prose, as its lines. Only in Markdown files does indentation mean code."""
    start, end = _stretch(text, within)
    # markdown-it changes NUL, which would hide its line from the search below.
    source = text[start:end].replace("\0", "\ufffd")
    line_starts = [line.start() for line in _LINE.finditer(source)]
    tokens = _parser(markdown).parse(source)
    for opening, token in pairwise(tokens):
        if token.type != "inline" or not token.map or opening.type in ("th_open", "td_open"):
            continue
        lines: list[Span] = []
        for number, content in enumerate(token.content.split("\n"), token.map[0]):
            if not (words := content.strip()):
                continue
            first = start + source.find(words, line_starts[number])
            line = (first, first + len(words))
            if lines and not _continues(text, lines[-1], line):
                yield lines
                lines = []
            lines.append(line)
        if lines:
            yield lines


@cache
def _parser(markdown: bool) -> "MarkdownIt":
    from markdown_it import MarkdownIt

    parser = MarkdownIt("commonmark").enable("table").disable(["inline", "text_join"])
    return parser if markdown else parser.disable("code")


def _stretch(text: str, within: Span | None) -> Span:
    """The part to parse: whole top-level blocks around `within`."""
    front_matter = _FRONT_MATTER.match(text)
    first = front_matter.end() if front_matter else 0
    if within is None:
        return first, len(text)
    start = max((block.end() for block in _BLOCK_START.finditer(text, first, within[0] + 1)), default=first)
    for block in _LONG_BLOCK.finditer(text, first, start):
        if block.end() == start:
            start = block.start()
    following = _BLOCK_START.search(text, max(within[1], start))
    return start, following.end() if following else len(text)


def _continues(text: str, previous: Span, line: Span) -> bool:
    """Whether a line carries on a hard-wrapped one, as opposed to following a title or a line of dialogue."""
    before, after = text[previous[0] : previous[1]], text[line[0] : line[1]]
    if before[-1] in "。！？」』" and after[0] != "と":
        return False
    if after[0] in "・●○■□◆※" or text[line[0] - 1] == "\u3000":
        return False
    if language_of(before) != language_of(after):
        return language_of(before) == "ja" and before[-1] in "、はがをにのとでも"
    return not (
        after[0].isupper() and len(before) < _TITLE_LENGTH and before[-1] != "," and language_of(before) == "en"
    )
