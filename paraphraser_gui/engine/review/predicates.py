"""Where each predicate is used. The checks of repetition and overuse both read this."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from paraphraser_gui.engine.review.genre import Genre
from paraphraser_gui.engine.review.lines import Line
from paraphraser_gui.languages.style import Survey, Use
from paraphraser_gui.text.remarks import Place


class Sighting(NamedTuple):
    line: Line
    use: Use

    @property
    def place(self) -> Place:
        return self.line.place(self.use.start, self.use.end)


class Concordance:
    def __init__(self, genre: Genre) -> None:
        self._genre = genre
        self.sightings: dict[tuple[str, ...], list[Sighting]] = defaultdict(list)
        self.nouns: Counter[str] = Counter()
        self.total = 0  # of predicates, the light ones included

    def see(self, line: Line, survey: Survey) -> None:
        self.nouns.update(survey.nouns)
        self.total += survey.predicates
        for use in survey.uses:
            if line.is_free(use.start, use.end):
                self.sightings[use.lemmas].append(Sighting(line, use))

    def is_term(self, sightings: Sequence[Sighting]) -> bool:
        """Whether these uses name what the text is about: it has the word as a noun, or keeps to one collocation."""
        arguments = Counter(each.use.argument for each in sightings if each.use.argument)
        is_collocation = 2 * max(arguments.values(), default=0) > len(sightings)
        use = sightings[0].use
        is_exact = use.is_technical or self._genre.is_manual
        return is_collocation or is_exact or (self.nouns[use.lemmas[0]] >= 2 and not use.is_habitual)
