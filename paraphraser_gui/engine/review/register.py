"""常体 among 敬体, or the reverse."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from functools import partial
from itertools import groupby

from paraphraser_gui.engine.review.advice import SURE, Adviser
from paraphraser_gui.engine.review.genre import Genre
from paraphraser_gui.engine.review.lines import Line
from paraphraser_gui.engine.review.notices import Advice, Notice
from paraphraser_gui.languages.style import Ending, Style, Survey

# Where this many of a long text's odd sentences sound spoken, they are speech or a letter without brackets.
LEAST_SPOKEN, SPOKEN_SHARE = 2, 0.25
# In a long text, this many odd sentences in a row are one passage, which gets one remark.
LEAST_PASSAGE = 3
# A long text with a greater share of odd sentences has not settled on a style, and is told so once.
UNSETTLED_SHARE = 0.15


class MixedStyle:
    def __init__(self, style: Style, genre: Genre) -> None:
        self._style, self._genre = style, genre
        self._endings: dict[str, list[tuple[Line, Ending]]] = defaultdict(list)
        self._by_speech: set[int] = set()  # the sentences next to one that says that someone spoke

    def see(self, line: Line, survey: Survey) -> None:
        if survey.tells_of_speech:
            self._by_speech.update((line.number - 1, line.number + 1))
        if (ending := survey.ending) and line.is_prose and line.is_free(ending.start, ending.end):
            self._endings[ending.register].append((line, ending))

    def notices(self) -> Iterator[Notice]:
        if len(self._endings) < 2 or self._genre.is_dialogue:
            return
        # On a tie, the style in which the text began stands.
        (usual, majority), (style, minority) = sorted(self._endings.items(), key=lambda entry: -len(entry[1]))
        habits = Counter(ending.words for _, ending in majority)
        total = len(majority) + len(minority)
        parameters: dict[str, str | int] = {"style": style, "usual": usual, "majority": len(majority), "total": total}
        slips = self._slips(minority) if self._genre.is_long else minority
        has_voices = bool(self._by_speech) and not self._genre.is_short
        slips = [(line, end) for line, end in slips if not (end.is_aside or (has_voices and end.is_personal))]
        is_unsettled = self._genre.is_long and len(minority) > UNSETTLED_SHARE * total
        for line, ending in slips[:1] if is_unsettled else slips:
            yield Notice("mixed-style", line, parameters, partial(self._convert, line, ending, habits))

    def _slips(self, odd: list[tuple[Line, Ending]]) -> list[tuple[Line, Ending]]:
        """Those of a long text's odd sentences that are in the author's own voice."""
        slips, spoken = [], 0
        for _, group in groupby(enumerate(odd), key=lambda each: each[1][0].number - each[0]):
            run = [each for _, each in group]
            if any(line.number in self._by_speech for line, _ in run):
                spoken += len(run)
            else:
                spoken += sum(ending.is_aside or ending.is_personal for _, ending in run)
                slips += run if len(run) < LEAST_PASSAGE else run[:1]
        return [] if spoken >= max(LEAST_SPOKEN, SPOKEN_SHARE * len(odd)) else slips

    def _convert(self, line: Line, ending: Ending, habits: Mapping[str, int], adviser: Adviser) -> Advice | None:
        # A close that has no form in the other style is classical, or a fixed formula.
        edits = self._style.other_register(line.passage.text, habits)
        return adviser.given(line, ending.start, ending.end, edits, SURE) if edits else None
