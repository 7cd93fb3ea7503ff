"""Split a paragraph into sentences, and tell each one's language."""

import re
from collections.abc import Iterator

from paraphraser_gui.text.regexes import lazy_regex

# Longer runs are cut: MeCab's time is quadratic in the worst case, and no author writes one.
MAX_SENTENCE_LENGTH = 600

_BOUNDARY = lazy_regex(
    r"[。！？｡]++(?![」』）)]+[とってをがはのにもでや、など])[」』）)”]*+"
    r"|(?<=[ぁ-ヿ一-鿿])(?:．|[.!?]++(?![\x21-\x7e」』）]))"
    r"""|(?<![.!?])[.!?]++["'”’)\]]*+(?=\s++["'“‘(\[「]*+[^\sa-z,;:])"""
)
_ABBREVIATION = lazy_regex(
    r"(?:\b(?:Mr|Mrs|Ms|Dr|Prof|St|Mt|Jr|Sr|Gen|Gov|Sen|Rep|Rev|Lt|Col|Capt|Sgt|Figs?|Eq|No|Vol|vs|cf|ca|pp?|al"
    r"|approx|Jan|Feb|Aug|Sept?|Oct|Nov|Dec|[A-HJ-Z])|\b[A-Za-z]\.[A-Za-z])\.$",
    re.ASCII,
)
_KANA_OR_KANJI = lazy_regex(r"[ぁ-ゖァ-ヺ一-鿿ｦ-ﾝ]")
_HIRAGANA = lazy_regex(r"[ぁ-ゖ]")
_LATIN_WORD = lazy_regex(r"[A-Za-z]+")


def sentence_spans(paragraph: str) -> Iterator[tuple[int, int]]:
    """The start and end of each sentence, without the white space around it."""
    start = 0
    for boundary in _BOUNDARY.finditer(paragraph):
        end = boundary.end()
        if not _ABBREVIATION.search(paragraph, max(start, end - 8), end):
            yield from _capped(paragraph, start, end)
            start = end
    yield from _capped(paragraph, start, len(paragraph))


def _capped(paragraph: str, start: int, end: int) -> Iterator[tuple[int, int]]:
    while start < end:
        cut = end
        if end - start > MAX_SENTENCE_LENGTH:
            limit = start + MAX_SENTENCE_LENGTH
            pauses = (paragraph.rfind(pause, start + MAX_SENTENCE_LENGTH // 2, limit) + 1 for pause in ";、, ")
            cut = next(filter(None, pauses), limit)
        piece = paragraph[start:cut]
        if stripped := piece.strip():
            first = start + len(piece) - len(piece.lstrip())
            yield first, first + len(stripped)
        start = cut


def language_of(sentence: str) -> str:
    """`ja` or `en`. Either may quote the other, so the one whose grammar carries the sentence wins."""
    if sentence.isascii() or not _KANA_OR_KANJI.search(sentence):
        return "en"
    if _HIRAGANA.search(sentence.rstrip("。.!?！？」』）)")[-1:]):
        return "ja"
    japanese = len(_KANA_OR_KANJI.findall(sentence)) / 4 + len(_HIRAGANA.findall(sentence)) / 4
    return "ja" if japanese >= len(_LATIN_WORD.findall(sentence)) / 2 else "en"
