"""The author's banned words, in any inflection."""

from collections.abc import Iterable
from functools import partial

from paraphraser_gui.engine.personal.terms import Terms
from paraphraser_gui.engine.review.advice import Adviser
from paraphraser_gui.engine.review.lines import Line
from paraphraser_gui.engine.review.notices import Notice
from paraphraser_gui.languages.style import Survey


class Banned:
    def __init__(self, terms: Terms) -> None:
        self._terms = terms
        self._notices: list[Notice] = []

    def see(self, line: Line, survey: Survey) -> None:
        for start, end, term in self._terms.find(line.passage.text):
            if line.is_free(start, end):
                kind = "predicate" if any(use.start < end and start < use.end for use in survey.uses) else "word"
                advise = partial(Adviser.replacements, line=line, start=start, end=end)
                self._notices.append(Notice("banned", line, {"word": term}, advise, kind=kind))

    def notices(self) -> Iterable[Notice]:
        return self._notices
