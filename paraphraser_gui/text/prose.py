"""Which parts of a document are prose: not front matter, code, tables or HTML."""

import re
from collections.abc import Iterator
from functools import cache
from itertools import pairwise
from typing import TYPE_CHECKING

from paraphraser_gui.text.blocks import Span as Span
from paraphraser_gui.text.blocks import blocks
from paraphraser_gui.text.regexes import lazy_regex
from paraphraser_gui.text.wrapping import continues

if TYPE_CHECKING:
    from markdown_it import MarkdownIt

_LINE = lazy_regex(r"[^\r\n]*(?:\r\n|\r|\n|\Z)")
_LINE_END = lazy_regex(r"\r\n?")
# What stands between the breaks that Markdown does not know, without the white space around it.
_WORDS = lazy_regex(r"\S(?:[^\v\f\x85\u2028\u2029]*\S)?")
_PARAGRAPH_MARK = lazy_regex(r"[\f\u2029]|\n.*\n|\u3000\Z")
# Common extensions, respelt as the CommonMark that has the same structure. Only the ends of a line may change.
_EXTENSIONS = (
    (lazy_regex(r"^\[(?:\^[^\]\s]{1,30}\]: *|[^\]\n]{1,30}\]: *(?=[ぁ-ヿ一-鿿]))", re.MULTILINE), "-   "),  # a footnote
    (lazy_regex(r"^([ \t>]*+(?:[-*+]|\d{1,9}[.)]) )\[[ xX]\] ", re.MULTILINE), r"\1"),  # a task
    (lazy_regex(r"^(?::::.*|> ?\[!\w+\])$", re.MULTILINE), ""),  # the edge of an admonition
    (lazy_regex(r"^＞+", re.MULTILINE), ">"),
)
_DISPLAY_MATH = lazy_regex(r"^\$\$[ \t]*+\n[^$]*+\$\$", re.MULTILINE)
# In plain text, a row of tildes is a scene break and <Summary> a title, unless the row closes a fence such as ~~~sh.
_ORNAMENT = lazy_regex(r"\n(?:(~~~[a-z]++\r?\n(?>(?:(?!~~~).*\n)*)~~~)|( *+(?:~{3}[^\r\n]*|<[A-Z][a-z]++>)))")
_END_OF_PARAGRAPHS = "\u2029\u2029"
_MAX_NESTING = 100  # markdown-it drops the rest of a block beyond this; a level of a list counts as two


def as_paragraphs(text: str) -> str:
    """A word processor's text, marked so that each line is a paragraph of prose however it starts. No offset moves."""
    return text + _END_OF_PARAGRAPHS


def paragraphs(text: str, *, markdown: bool = False, within: Span | None = None) -> Iterator[list[Span]]:
    """Each run of prose, as its lines. Only in Markdown files does indentation mean code."""
    if text.endswith(_END_OF_PARAGRAPHS):
        yield from _lines(text, *(within or (0, len(text))))
        return
    # markdown-it changes NUL, which would hide its line from the search below.
    text = text.replace("\0", "\ufffd")
    structure = text if markdown else _without_ornaments(text)
    for start, end in blocks(structure, within):
        yield from _runs(text, structure, start, end, markdown)


def _without_ornaments(text: str) -> str:
    if ("~" not in text and "<" not in text) or not _ORNAMENT.search("\n" + text):
        return text
    return _ORNAMENT.sub(lambda found: "\n" + (found[1] or " " * len(found[2])), "\n" + text)[1:]


def _runs(text: str, structure: str, start: int, end: int, markdown: bool) -> Iterator[list[Span]]:
    line_starts = [line.start() for line in _LINE.finditer(text, start, end)]
    for opening, token in pairwise(_parser(markdown).parse(_as_commonmark(structure[start:end]))):
        if token.type != "inline" or not token.map or opening.type in ("th_open", "td_open"):
            continue
        lines: list[Span] = []
        for line in _located(token.content, text, line_starts[token.map[0] : token.map[1] + 1]):
            if lines and not _is_wrapped(text, lines[-1], line):
                yield lines
                lines = []
            lines.append(line)
        if lines:
            yield lines


def _lines(text: str, start: int, end: int) -> Iterator[list[Span]]:
    for line in _LINE.finditer(text, text.rfind("\n", 0, max(start, 0)) + 1):
        if line.start() > end:
            break
        yield from ([found.span()] for found in _WORDS.finditer(text, *line.span()))


def _located(content: str, text: str, line_starts: list[int]) -> Iterator[Span]:
    """Where the lines of a block's content are. The parser drops lines of U+3000 or form feeds from its start."""
    lines = content.split("\n")
    dropped, position = len(line_starts) - 1 - len(lines), 0
    for number, words in enumerate(map(str.strip, lines)):
        first = text.find(words, max(position, line_starts[number]), line_starts[number + 1 + dropped])
        if first >= 0:
            position = first + len(words)
            yield from (found.span() for found in _WORDS.finditer(text, first, position))


@cache
def _parser(markdown: bool) -> "MarkdownIt":
    from markdown_it import MarkdownIt

    parser = MarkdownIt("commonmark", {"maxNesting": _MAX_NESTING}).enable("table").disable(["inline", "text_join"])
    return parser if markdown else parser.disable("code")


def _as_commonmark(source: str) -> str:
    """Every line keeps its number."""
    source = _DISPLAY_MATH.sub(lambda math: "\n" * math[0].count("\n"), _LINE_END.sub("\n", source))
    for extension, spelling in _EXTENSIONS:
        source = extension.sub(spelling, source)
    return source


def _is_wrapped(text: str, previous: Span, line: Span) -> bool:
    return not _PARAGRAPH_MARK.search(text, previous[1], line[0]) and continues(
        text[previous[0] : previous[1]], text[line[0] : line[1]]
    )
