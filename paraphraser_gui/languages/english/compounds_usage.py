"""What the corpus's counts say of a noun's number and article, and of a head, a preposition and a modifier."""

import math
from functools import lru_cache

from paraphraser_gui.knowledge.compounds import CompoundKnowledge
from paraphraser_gui.languages.english import compounds_links as links
from paraphraser_gui.languages.english.words import PREPOSITIONS

LEAST_LOG_SHARE = -2.0
_FORM_BY_CLASS = {
    "@the": links.DEFINITE,
    "@count": links.PLURAL,
    "@mass": links.BARE,
    "@action": links.BARE,
    "@people": links.PLURAL,
    "@pursuit": links.BARE,
}
# For a noun whose counts are few or mixed.
_FORM_BY_KIND = dict.fromkeys(("@material", "@substance", "@field", "@trait", "@crime"), links.BARE) | dict.fromkeys(
    ("@person", "@creature", "@gadget", "@spot", "@publication", "@occasion", "@artifact"), links.PLURAL
)
_LINKING = PREPOSITIONS - {"as", "than", "like"}


class NounUsage:
    def __init__(self, knowledge: CompoundKnowledge) -> None:
        self.knowledge = knowledge
        self._phrases = lru_cache(maxsize=50)(self._read_phrases)

    def usual_form(self, noun: str) -> tuple[str, bool]:
        """When it is spoken of in general ("of water", "of olives", "of the government"), and whether that is clear."""
        classes = self.knowledge.classes(noun)
        if listed := next((form for name, form in _FORM_BY_CLASS.items() if name in classes), ""):
            return listed, True
        usage = self.knowledge.usage(noun)
        bare, plural, definite, definite_plural, indefinite = (usage.get(f"= {form}", 0) for form in links.FORMS)
        counted = plural + (definite_plural + indefinite) / 2
        is_clear = max(bare, counted) >= 2.5 * min(bare, counted) + 2
        if definite > 5 * (bare + counted) + 5:
            return links.DEFINITE, is_clear
        if not is_clear and (likely := next((form for name, form in _FORM_BY_KIND.items() if name in classes), "")):
            return likely, True
        return links.BARE if bare >= counted else links.PLURAL, is_clear

    def sightings(self, head: str, preposition: str, modifier: str) -> dict[str, int]:
        """By the modifier's form."""
        return self._phrases(head).get(preposition, {}).get(modifier, {})

    def attested_prepositions(self, head: str, modifier: str) -> tuple[str, ...]:
        return tuple(preposition for preposition, nouns in self._phrases(head).items() if modifier in nouns)

    def _read_phrases(self, head: str) -> dict[str, dict[str, dict[str, int]]]:
        """By preposition, noun and form, the commonest first."""
        phrases: dict[str, dict[str, dict[str, int]]] = {}
        for key, count in self.knowledge.usage(head).items():
            if key[0].isalpha() and len(words := key.split(" ")) == 3 and words[0] in _LINKING:
                phrases.setdefault(words[0], {}).setdefault(words[2], {})[words[1]] = count
        return phrases


def log_share(part: int, whole: int, usual: float) -> float:
    """0 for the usual share, and without evidence."""
    return max(math.log((part + 3 * usual) / (whole + 3) / usual), LEAST_LOG_SHARE)
