"""The links of the English compound lexicon, such as "made from", "of the _" and "that cause" (docs/compounds.md)."""

from functools import lru_cache
from typing import NamedTuple

from paraphraser_gui.languages.english.morphology import Morphology
from paraphraser_gui.languages.english.words import ARTICLES, PREPOSITIONS, listed

# The modifier's forms. The first five are also how the corpus counts name them.
BARE, PLURAL, DEFINITE, DEFINITE_PLURAL, INDEFINITE = FORMS = ("-", "-s", "the", "the-s", "a")
GENERIC, SPECIFIC, AGREEING, GERUND = "", "~", "=", "-ing"
_ENDINGS = {
    " the _s": DEFINITE_PLURAL,
    " the _": DEFINITE,
    " a _": INDEFINITE,
    " _s": PLURAL,
    " _": BARE,
    " ~": SPECIFIC,
    " =": AGREEING,
    " -ing": GERUND,
}
_WRITTEN = {form: ending for ending, form in _ENDINGS.items()}
RELATIVES = listed("that which who")


class Link(NamedTuple):
    words: tuple[str, ...]
    form: str
    is_clause: bool  # its first word is a verb, which agrees with the head
    wants_the: bool  # a bare head takes "the": "the price of oil"


@lru_cache(maxsize=2_000)
def parse_link(link: str) -> Link:
    ending = next((ending for ending in _ENDINGS if link.endswith(ending)), "")
    words = link.removesuffix(ending).split()
    opening = words[0] if words and words[0] in ("that", "the") else ""
    return Link(tuple(words[bool(opening) :]), _ENDINGS.get(ending, GENERIC), opening == "that", opening == "the")


def written(link: Link) -> str:
    """As `parse_link` reads it."""
    opening = ("that",) if link.is_clause else ("the",) if link.wants_the else ()
    return " ".join((*opening, *link.words)) + _WRITTEN.get(link.form, "")


def as_link(wording: str, morphology: Morphology) -> Link:
    """A rater's paraphrase serves as a link too: "be made of", "come from"."""
    link = parse_link(wording.removeprefix("be "))
    first, second, *_ = *link.words, "", ""
    is_verb = morphology.is_a("VERB", first) and first not in PREPOSITIONS and second != "by"
    return link._replace(is_clause=True) if is_verb and not wording.startswith("be ") else link


def paraphrase_of(modifier: str, head: str, wording: str, morphology: Morphology) -> str:
    """As SemEval's raters write it: "be made from" for a link, and for "oil that is made from olives"."""
    words = list(parse_link(morphology.normalise(wording)).words)
    while len(words) > 1 and (words[0] in ARTICLES | RELATIVES or _is_form_of(words[0], head, words, morphology)):
        del words[0]
    if len(words) > 1 and morphology.lemma(words[-1], "NNS") == modifier and words[0] != words[-1]:
        del words[-1]
    if len(words) > 1 and words[-1] in ARTICLES:
        del words[-1]
    if not words:
        return wording
    first, *rest = words
    tags = {tag: lemma for lemma, tag in morphology.analyses(first, "VERB")}
    if first in PREPOSITIONS or (rest and "VBN" in tags and not morphology.is_a("VERB", first)):
        return " ".join(["be", *words])
    is_be = first in ("is", "are", "was", "were")
    return " ".join(["be" if is_be else tags.get("VBZ") or tags.get("VBG") or first, *rest])


def _is_form_of(word: str, head: str, words: list[str], morphology: Morphology) -> bool:
    """Not the verb in "supply with", for "water supply"."""
    return morphology.lemma(word, "NNS") == head and len(words) > 2
