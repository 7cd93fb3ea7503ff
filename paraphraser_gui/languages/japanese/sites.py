"""What every structural rewrite works on."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from paraphraser_gui.knowledge.senses import Alternative
from paraphraser_gui.languages.japanese.carrying import carry
from paraphraser_gui.languages.japanese.chain import Chain
from paraphraser_gui.languages.japanese.clauses import GAP, Clause, Filler
from paraphraser_gui.languages.japanese.parser import INNER, bunsetsu_of
from paraphraser_gui.languages.japanese.particles import noun_span
from paraphraser_gui.languages.japanese.wordings import wording
from paraphraser_gui.text.analysis import Edit, Sentence


@dataclass(frozen=True)
class Site:
    """Where a pattern may apply, and what it may consult."""

    sentence: Sentence
    clause: Clause
    chain: Chain
    tables: Mapping[str, Any]
    transitive: Mapping[str, bool]
    count: Callable[[tuple[str, ...]], int]

    def replaced(self, lemma: str, start: int, chain: Chain | None = None) -> Edit | None:
        """From `start` to the end of the predicate becomes `lemma`, inflected."""
        predicate, target = self.clause.predicate, wording(lemma)
        if target is None:
            return None
        inflected = carry(predicate.word, chain or self.chain, predicate.rest, target, Alternative(lemma))
        return Edit(start, predicate.end, inflected.text) if inflected else None

    def bunsetsu_before(self, token: int) -> int | None:
        """The head of the bunsetsu that touches this token's. Unlike a link, it does not depend on the parser."""
        tokens = self.sentence.tokens
        last = bunsetsu_of(tokens, token).start - 1
        if last < 0 or tokens[last].relation == "punct":
            return None
        return tokens[last].head if tokens[last].relation in INNER else last

    @cached_property
    def just_before(self) -> Filler | None:
        first = self.clause.predicate.first
        nouns = (filler for filler in self.clause.fillers if filler.particle != GAP)
        start = self.sentence.tokens[first].start
        return next((filler for filler in nouns if noun_span(self.sentence, filler.token)[1] == start), None)


Pattern = Mapping[str, Any]
Edits = Iterator[list[Edit | None]]
