"""Long runs of nouns."""

from collections import defaultdict
from collections.abc import Iterator
from functools import partial

from paraphraser_gui.engine.review.advice import Adviser
from paraphraser_gui.engine.review.lines import Line
from paraphraser_gui.engine.review.notices import Notice
from paraphraser_gui.languages.style import Stack, Survey


class NounStacks:
    def __init__(self) -> None:
        self._seen: dict[str, list[tuple[Line, Stack]]] = defaultdict(list)

    def see(self, line: Line, survey: Survey) -> None:
        for stack in survey.stacks:
            self._seen[line.passage.text[stack.start : stack.end].lower()].append((line, stack))

    def notices(self) -> Iterator[Notice]:
        for (line, (start, end, nouns)), *again in self._seen.values():
            # One that comes again is a term.
            if not again and line.is_free(start, end):
                advise = partial(Adviser.other_words, line=line, start=start, end=end)
                yield Notice("noun-stack", line, {"count": nouns}, advise, kind="compound")
