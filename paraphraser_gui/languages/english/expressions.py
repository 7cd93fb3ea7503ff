"""The words of a lexicon entry or an alternative: "carry _ out", "look into", "be aware of"."""

from dataclasses import dataclass
from functools import cached_property, lru_cache

from paraphraser_gui.knowledge.senses import Sense
from paraphraser_gui.languages.english.words import PREPOSITIONS, PURE_PARTICLES


@dataclass(frozen=True)
class Expression:
    first: str  # the verb, or the adjective
    fixed: tuple[str, ...] = ()  # the words that follow it directly
    separable: tuple[str, ...] = ()  # those that may follow its object

    @cached_property
    def words(self) -> tuple[str, ...]:
        return (self.first, *self.fixed, *self.separable)

    @cached_property
    def is_copular(self) -> bool:
        return self.first == "be" and bool(self.fixed)

    @cached_property
    def preposition(self) -> str:
        """The last word, if an object can follow it."""
        last = self.words[-1]
        return last if len(self.words) > 1 and last in PREPOSITIONS and self.separable != (last,) else ""

    @property  # if it were cached, it would make a cycle, which only the garbage collector frees
    def anchored(self) -> "Expression":
        """From the word that heads its phrase: "aware of" for "be aware of", but all of "be in charge of"."""
        if self.is_copular and self.fixed[0] not in PREPOSITIONS:
            return Expression(self.fixed[0], self.fixed[1:], self.separable)
        return self


@lru_cache(maxsize=2_000)
def expression(text: str) -> Expression:
    before, gap, after = text.replace("’", "'").partition(" _")
    first, *fixed = before.split() or [""]
    if not gap and first != "be" and len(fixed) == 1 and fixed[0] in PURE_PARTICLES:
        return Expression(first, (), tuple(fixed))
    return Expression(first, tuple(fixed), tuple(after.split()))


def lexicon_keys(sense: Sense) -> list[str]:
    return sorted({expression(spelling).anchored.first.lower() for spelling in sense.spellings})
