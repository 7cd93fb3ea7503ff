"""One word spelled two ways."""

from collections import defaultdict
from collections.abc import Iterator
from functools import partial

from paraphraser_gui.engine.review.advice import SURE, Adviser
from paraphraser_gui.engine.review.lines import Line
from paraphraser_gui.engine.review.notices import MOST_RELATED, Notice
from paraphraser_gui.languages.style import Spelled, Style, Survey
from paraphraser_gui.text.analysis import Edit


class Spellings:
    def __init__(self, style: Style) -> None:
        self._style = style
        self._seen: dict[str, dict[str, list[tuple[Line, Spelled]]]] = defaultdict(lambda: defaultdict(list))

    def see(self, line: Line, survey: Survey) -> None:
        for word in survey.spelled:
            if line.is_free(word.start, word.end):
                self._seen[word.lemma][word.spelling].append((line, word))

    def notices(self) -> Iterator[Notice]:
        for spellings in self._seen.values():
            # On a tie, the spelling that came first stands.
            (usual, majority), *others = sorted(spellings.items(), key=lambda entry: -len(entry[1]))
            for spelling, minority in others:
                related = tuple(line.place(word.start, word.end) for line, word in majority[:MOST_RELATED])
                parameters: dict[str, str | int] = {"word": spelling, "usual": usual}
                parameters |= {"count": len(minority), "majority": len(majority)}
                for line, (start, end, *_) in minority:
                    if respelled := self._style.respelled(line.passage.text[start:end], spelling, usual):
                        edits = [Edit(start, end, respelled)]
                        advise = partial(Adviser.given, line=line, start=start, end=end, edits=edits, score=SURE)
                        yield Notice("spelling", line, parameters, advise, related)
