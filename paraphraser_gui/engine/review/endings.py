"""Sentences in a row that close in the same way."""

from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from paraphraser_gui.engine.review.advice import POSSIBLE, Adviser
from paraphraser_gui.engine.review.genre import Genre
from paraphraser_gui.engine.review.lines import Line
from paraphraser_gui.engine.review.notices import MOST_RELATED, Advice, Notice
from paraphraser_gui.languages.style import Ending, Style, Survey

LEAST_RUN = 3
# A long text is bound to have a few plain endings in a row, so it may have this many more.
LONG_TEXT_ALLOWANCE = 2


class _Closed(NamedTuple):
    line: Line
    ending: Ending

    @property
    def words(self) -> str:
        """With the word that the ending hangs on."""
        return self.line.passage.text[self.ending.start : self.ending.end]


class RepeatedEndings:
    def __init__(self, style: Style, genre: Genre) -> None:
        self._style, self._genre = style, genre
        self._runs: list[list[_Closed]] = []

    def see(self, line: Line, survey: Survey) -> None:
        ending = survey.ending
        if not (ending and ending.words and line.is_prose and line.is_free(ending.start, ending.end)):
            return
        if self._runs:
            before, its = self._runs[-1][-1]
            if (before.number + 1, before.paragraph, its.words) == (line.number, line.paragraph, ending.words):
                self._runs[-1].append(_Closed(line, ending))
                return
            if len(self._runs[-1]) < LEAST_RUN:
                self._runs.pop()
        self._runs.append([_Closed(line, ending)])

    def notices(self) -> Iterator[Notice]:
        for run, tolerated in self._tiresome():
            # Not the last, which has no sentence to be joined to.
            line, ending = run[min(tolerated, len(run) - 2)]
            related = tuple(other.place(its.start, its.end) for other, its in run[:MOST_RELATED] if other is not line)
            parameters: dict[str, str | int] = {"ending": ending.words, "count": len(run)}
            yield Notice("repeated-ending", line, parameters, partial(self._vary, line, ending), related)

    def formulas(self) -> set[int]:
        """The numbers of the sentences whose verb is reported as a part of their ending."""
        return {line.number for run, _ in self._tiresome() for line, ending in run if ending.is_formula}

    def _tiresome(self) -> Iterator[tuple[list[_Closed], int]]:
        for run in () if self._genre.is_manual or self._genre.is_dialogue else self._runs:
            tolerated = max(ending.tolerated for _, ending in run[:LEAST_RUN])
            if not run[0].ending.is_formula:
                # With one word throughout, it is the predicate that repeats, or the sentences are a list.
                if len({each.words for each in run}) == 1:
                    continue
                tolerated += LONG_TEXT_ALLOWANCE * self._genre.is_long
            if len(run) > tolerated:
                yield run, tolerated

    def _vary(self, line: Line, ending: Ending, adviser: Adviser) -> Advice | None:
        edits = self._style.other_endings(line.passage.text)
        start = min((ending.start, *(edit.start for edit, _ in edits)))
        advice = adviser.given(line, start, ending.end, edits, POSSIBLE)
        return advice if advice.suggestions else None
