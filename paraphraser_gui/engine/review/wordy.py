"""Phrases that fewer words would say."""

from collections.abc import Iterable
from functools import partial

from paraphraser_gui.engine.review.advice import LIKELY, Adviser
from paraphraser_gui.engine.review.lines import Line
from paraphraser_gui.engine.review.notices import Advice, Notice
from paraphraser_gui.languages.style import Stock, Style, Survey


class Wordy:
    def __init__(self, style: Style) -> None:
        self._patterns = style.wordy_patterns
        self._notices: list[Notice] = []

    def see(self, line: Line, survey: Survey) -> None:
        for stock in survey.stock:
            if line.is_free(stock.start, stock.end):
                self._notices.append(Notice("wordy", line, {}, partial(_replace, line, stock), kind="word"))
        for start, end in survey.roundabout:
            if line.is_free(start, end):
                shorten = partial(Adviser.shorter, line=line, start=start, end=end, patterns=self._patterns)
                self._notices.append(Notice("wordy", line, {}, shorten))
        for packed in survey.packed:
            if line.is_free(packed.start, packed.end):
                shorten = partial(Adviser.shorter_divided, line=line, packed=packed, patterns=self._patterns)
                self._notices.append(Notice("wordy", line, {}, shorten))

    def notices(self) -> Iterable[Notice]:
        return self._notices


def _replace(line: Line, stock: Stock, adviser: Adviser) -> Advice | None:
    advice = adviser.given(line, stock.start, stock.end, stock.edits, LIKELY, "concise")
    return advice if advice.suggestions else None
