"""Sentences in a row that close in the same way."""

from collections.abc import Iterable
from functools import partial

from paraphraser_gui.engine.review.advice import POSSIBLE, Adviser
from paraphraser_gui.engine.review.lines import Line
from paraphraser_gui.engine.review.notices import MOST_RELATED, Advice, Notice
from paraphraser_gui.languages.style import Ending, Style, Survey


class RepeatedEndings:
    def __init__(self, style: Style) -> None:
        self._style = style
        self._run: list[tuple[Line, Ending]] = []
        self._notices: list[Notice] = []

    def see(self, line: Line, survey: Survey) -> None:
        ending = survey.ending
        if not (ending and ending.words and line.is_prose and line.is_free(ending.start, ending.end)):
            return
        if self._run:
            before, its = self._run[-1]
            if (before.number + 1, before.paragraph, its.words) != (line.number, line.paragraph, ending.words):
                self._close_run()
        self._run.append((line, ending))

    def notices(self) -> Iterable[Notice]:
        self._close_run()
        return self._notices

    def _close_run(self) -> None:
        run, self._run = self._run, []
        if run and len(run) > (tolerated := max(ending.tolerated for _, ending in run[:3])):
            line, ending = run[tolerated]
            related = tuple(other.place(its.start, its.end) for other, its in run[:MOST_RELATED] if other is not line)
            parameters: dict[str, str | int] = {"ending": ending.words, "count": len(run)}
            advise = partial(self._vary, line, ending)
            self._notices.append(Notice("repeated-ending", line, parameters, advise, related))

    def _vary(self, line: Line, ending: Ending, adviser: Adviser) -> Advice:
        return adviser.given(line, ending.start, ending.end, self._style.other_endings(line.passage.text), POSSIBLE)
