"""常体 among 敬体, or the reverse."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from functools import partial

from paraphraser_gui.engine.review.advice import SURE, Adviser
from paraphraser_gui.engine.review.lines import Line
from paraphraser_gui.engine.review.notices import Advice, Notice
from paraphraser_gui.languages.style import Ending, Style, Survey

# Where this many of a long text's odd sentences sound spoken, they are speech or a letter without brackets.
LONG_TEXT, LEAST_SPOKEN, SPOKEN_SHARE = 30, 2, 0.25


class MixedStyle:
    def __init__(self, style: Style) -> None:
        self._style = style
        self._endings: dict[str, list[tuple[Line, Ending]]] = defaultdict(list)

    def see(self, line: Line, survey: Survey) -> None:
        if (ending := survey.ending) and line.is_prose and line.is_free(ending.start, ending.end):
            self._endings[ending.register].append((line, ending))

    def notices(self) -> Iterator[Notice]:
        if len(self._endings) < 2:
            return
        # On a tie, the style in which the text began stands.
        (usual, majority), (style, minority) = sorted(self._endings.items(), key=lambda entry: -len(entry[1]))
        habits = Counter(ending.words for _, ending in majority)
        total = len(majority) + len(minority)
        parameters: dict[str, str | int] = {"style": style, "usual": usual, "majority": len(majority), "total": total}
        spoken = sum(ending.is_aside or ending.is_personal for _, ending in minority)
        if total >= LONG_TEXT and spoken >= max(LEAST_SPOKEN, SPOKEN_SHARE * len(minority)):
            return
        for line, ending in minority:
            if not ending.is_aside:
                yield Notice("mixed-style", line, parameters, partial(self._convert, line, ending, habits))

    def _convert(self, line: Line, ending: Ending, habits: Mapping[str, int], adviser: Adviser) -> Advice:
        edits = self._style.other_register(line.passage.text, habits)
        return adviser.given(line, ending.start, ending.end, edits, SURE)
