"""The corpus's partial triples for a compound and a paraphrase."""

from functools import lru_cache

from paraphraser_gui.engine.toolkit import Toolkit
from paraphraser_gui.models.triples import Evidence, links
from paraphraser_gui.text.analysis import Argument, Phrase


class CorpusEvidence:
    def __init__(self, toolkit: Toolkit) -> None:
        self._toolkit = toolkit
        self._clause = lru_cache(maxsize=500)(self._parse)

    def of(self, modifier: str, head: str, paraphrase: str) -> list[Evidence]:
        if not (clause := self._clause(paraphrase)):
            return []
        key, phrase, arguments = clause
        stand_in = self._toolkit.language.plain_compound[0]
        first, second = (each._replace(noun=modifier if each.noun == stand_in else head) for each in arguments)
        triples = self._toolkit.triples
        return triples.of_compound(key, first.noun, second.noun) or triples.of_arguments(
            phrase.predicate, (first, second)
        )

    def _parse(self, paraphrase: str) -> tuple[str, Phrase, tuple[Argument, Argument]] | None:
        """Between two plain nouns, so that one parse serves every compound."""
        language = self._toolkit.language
        (sentence,) = language.analyse([language.spell_out(*language.plain_compound, paraphrase)])
        for phrase in language.phrases(sentence):
            for key, first, second in links(phrase):
                if {first.noun, second.noun} == set(language.plain_compound):
                    return key, phrase, (first, second)
        return None
