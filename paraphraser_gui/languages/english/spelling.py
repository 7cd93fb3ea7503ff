"""American and British spelling."""

import re
from functools import lru_cache

from paraphraser_gui.languages.english.morphology import Morphology

SAMPLE = 100_000  # characters at the start of a document, so that a range of a long one costs no more

_WORD = re.compile(r"[A-Za-z]+")


def convention(document: str, morphology: Morphology) -> str:
    return _convention(document[:SAMPLE], morphology)


@lru_cache(maxsize=1)
def _convention(sample: str, morphology: Morphology) -> str:
    # Capitalised words are left out, since a name keeps its spelling anywhere: "Labour", "Pearl Harbor".
    words = set(_WORD.findall(sample))
    british = len(words & morphology.american.keys())
    american = words & morphology.british.keys()
    if british > sum("iz" not in word for word in american):  # -ize is British too
        return "uk"
    return "us" if american else ""


def respell(replacement: str, original: str, spelling: str, morphology: Morphology) -> str:
    table = {"uk": morphology.british, "us": morphology.american}.get(spelling, {})
    kept = set(_WORD.findall(original.lower()))

    def convert(match: re.Match[str]) -> str:
        word = match[0]
        if word.lower() in kept or word.lower() not in table:
            return word
        respelled = table[word.lower()]
        return respelled.upper() if word.isupper() else respelled.capitalize() if word.istitle() else respelled

    return _WORD.sub(convert, replacement)
