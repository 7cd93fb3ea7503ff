"""Phrases that fewer words would say."""

from collections.abc import Iterable
from functools import partial

from paraphraser_gui.engine.review.advice import LIKELY, Adviser
from paraphraser_gui.engine.review.genre import Genre
from paraphraser_gui.engine.review.lines import Line
from paraphraser_gui.engine.review.notices import Advice, Notice
from paraphraser_gui.languages.style import Stock, Style, Survey


class Wordy:
    def __init__(self, style: Style, genre: Genre) -> None:
        self._style, self._genre = style, genre
        self._notices: list[tuple[Notice, bool]] = []

    def see(self, line: Line, survey: Survey) -> None:
        patterns = self._style.wordy_patterns
        for stock in survey.stock:
            self._note(Notice("wordy", line, {}, partial(_replace, line, stock), kind="word"), stock.start, stock.end)
        for start, end in survey.roundabout:
            shorten = partial(Adviser.shorter, line=line, start=start, end=end, patterns=patterns)
            self._note(Notice("wordy", line, {}, shorten), start, end)
        for packed in survey.packed:
            shorten = partial(Adviser.shorter_divided, line=line, packed=packed, patterns=patterns)
            self._note(Notice("wordy", line, {}, shorten), packed.start, packed.end, is_slight=True)

    def notices(self) -> Iterable[Notice]:
        """A small saving is worth a remark in a passage that is being polished, but not all through a long text."""
        return (notice for notice, is_slight in self._notices if self._genre.is_short or not is_slight)

    def _note(self, notice: Notice, start: int, end: int, *, is_slight: bool = False) -> None:
        if notice.line.is_free(start, end):
            slight = self._style.slight.finditer(notice.line.passage.text)
            is_slight = is_slight or any(found.start() < end and start < found.end() for found in slight)
            self._notices.append((notice, is_slight))


def _replace(line: Line, stock: Stock, adviser: Adviser) -> Advice | None:
    advice = adviser.given(line, stock.start, stock.end, stock.edits, LIKELY, "concise")
    return advice if advice.suggestions else None
