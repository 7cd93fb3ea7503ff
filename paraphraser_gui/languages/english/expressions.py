"""The words of a lexicon entry or an alternative: "carry _ out", "look into", "be aware of"."""

from dataclasses import dataclass, field
from functools import lru_cache

from paraphraser_gui.knowledge.senses import Sense
from paraphraser_gui.languages.english.words import PREPOSITIONS, PURE_PARTICLES


@dataclass(slots=True, unsafe_hash=True)
class Expression:
    """Never changed. It is not frozen, since that would make it several times slower to build."""

    first: str  # the verb, or the adjective
    fixed: tuple[str, ...] = ()  # the words that follow it directly
    separable: tuple[str, ...] = ()  # those that may follow its object
    words: tuple[str, ...] = field(init=False, compare=False)
    is_copular: bool = field(init=False, compare=False)
    preposition: str = field(init=False, compare=False)  # the last word, if an object can follow it

    def __post_init__(self) -> None:
        self.words = words = (self.first, *self.fixed, *self.separable)
        self.is_copular = self.first == "be" and bool(self.fixed)
        takes_object = len(words) > 1 and words[-1] in PREPOSITIONS and self.separable != words[-1:]
        self.preposition = words[-1] if takes_object else ""

    @property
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
