"""Long runs of nouns."""

from collections import defaultdict
from collections.abc import Iterator
from functools import partial

from paraphraser_gui.engine.review.advice import POSSIBLE, Adviser
from paraphraser_gui.engine.review.genre import Genre
from paraphraser_gui.engine.review.lines import Line
from paraphraser_gui.engine.review.notices import Advice, Notice
from paraphraser_gui.languages.style import Stack, Style, Survey


class NounStacks:
    def __init__(self, style: Style, genre: Genre) -> None:
        self._style, self._genre = style, genre
        self._seen: dict[str, list[tuple[Line, Stack]]] = defaultdict(list)

    def see(self, line: Line, survey: Survey) -> None:
        for stack in survey.stacks:
            self._seen[line.passage.text[stack.start : stack.end].lower()].append((line, stack))

    def notices(self) -> Iterator[Notice]:
        for (line, stack), *again in self._seen.values():
            # One that comes again is a term.
            if not again and (self._genre.is_short or not stack.is_slight) and line.is_free(stack.start, stack.end):
                advise = partial(self._spell_out, line, stack)
                yield Notice("noun-stack", line, {"count": stack.nouns}, advise, kind="compound")

    def _spell_out(self, line: Line, stack: Stack, adviser: Adviser) -> Advice:
        return adviser.unpacked(line, stack.start, stack.end) or adviser.given(
            line, stack.start, stack.end, self._style.loosened(line.passage.text, stack), POSSIBLE
        )
