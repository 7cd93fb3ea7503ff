"""Gather the ways to spell out a compound, and give each its chance of acceptance."""

import math
from collections.abc import Iterator
from functools import cached_property, lru_cache
from typing import NamedTuple

from paraphraser_gui.engine.assessment import Assessment
from paraphraser_gui.engine.candidates import Candidate
from paraphraser_gui.engine.compounds.evidence import CorpusEvidence
from paraphraser_gui.engine.compounds.rules import Choice, choices
from paraphraser_gui.engine.toolkit import Toolkit
from paraphraser_gui.knowledge.compounds import ANY
from paraphraser_gui.languages.protocol import Compound
from paraphraser_gui.models.polls import Polls
from paraphraser_gui.models.triples import association
from paraphraser_gui.text.analysis import Rewrite, Sentence

# Before fitting. A language's own signals are shifts of the logit, so their weights start at 1.
PRIOR = {
    "bias": 0.0,
    "chance": 1.0,
    "order": -0.6,
    "pair": 0.3,
    "modifier's class": 0.0,
    "modifier": 0.0,
    "classes": 0.0,
    "head": 0.0,
    "head's class": 0.0,
    "slipped modifier": -0.6,
    "slipped head": -1.2,
    "unlisted": -1.0,
    "fit": 0.05,
    "tail": 0.05,
    "pairwise": 0.05,
}


class Link(NamedTuple):
    words: str
    source: str
    features: dict[str, float]
    choice: Choice | None = None


class Unpacker:
    def __init__(self, toolkit: Toolkit) -> None:
        self.toolkit = toolkit
        self.evidence = CorpusEvidence(toolkit)
        self.choice = lru_cache(maxsize=10_000)(self._choose)

    @cached_property
    def polls(self) -> Polls:
        return Polls(self.toolkit.pack.compounds.polls)

    @cached_property
    def weights(self) -> dict[str, float]:
        return PRIOR | (self.toolkit.pack.compounds.model("weights") or {})

    def assess(self, sentence: Sentence, compound: Compound) -> list[Assessment]:
        language, nouns = self.toolkit.language, (compound.modifier, compound.head)
        found = {}
        for link in self._links(compound):
            if unpacked := language.unpack(sentence, compound, link.words):
                found.setdefault(unpacked.edit, (link, unpacked))
        if not found:
            return []
        names = [language.paraphrase(*nouns, link.words) for link, _ in found.values()]
        assessments = []
        for (link, unpacked), name, preference in zip(
            found.values(), names, self.polls.preferences(names), strict=True
        ):
            evidence = self.evidence.of(*nouns, name)
            features = {"bias": 1.0, **link.features, **compound.signals, **unpacked.signals}
            features["fit"] = association(evidence) if evidence else 0.0
            for feature, value in (("tail", preference.tail), ("pairwise", preference.pairwise)):
                features[feature] = 0.0 if value is None else value - 0.5
            logit = sum(self.weights.get(feature, 1.0) * value for feature, value in features.items())
            candidate = Candidate(Rewrite(unpacked.edit, (), (), ()), link.source, name, f"<compound> {name}")
            slippage = link.choice and link.choice.slippage
            assessment = Assessment(candidate, preference, evidence, None, 0, None, 0, features, logit, nouns=nouns)
            assessment.reasons = (*_reasons(compound, link.choice), *unpacked.reasons, *self.polls.reasons(name))
            assessment.slippage = (slippage,) if slippage else ()
            assessments.append(assessment)
        return assessments

    def _choose(self, modifier: str, head: str) -> Choice | None:
        return next(choices(self.toolkit.pack.compounds, self.toolkit.neighbours, modifier, head), None)

    def _links(self, compound: Compound) -> Iterator[Link]:
        if choice := self.choice(compound.modifier, compound.head):
            if not choice.rule.links:
                return
            odds = math.log(choice.rule.chance / (1 - choice.rule.chance))
            for order, words in enumerate(choice.rule.links):
                yield Link(words, "lexicon", {choice.tier: 1.0, "chance": odds, "order": math.sqrt(order)}, choice)
        for words in compound.links:
            yield Link(words, "corpus", {"unlisted": 1.0})


def _reasons(compound: Compound, choice: Choice | None) -> Iterator[str]:
    if not choice:
        return
    if choice.slippage:
        yield f"The lexicon has no link for {choice.slippage.noun} here; used {choice.slippage.via}."
    elif choice.cue == ANY:
        yield f"The usual link for {compound.head}."
    elif choice.cue.startswith("@"):
        yield f"The link for {compound.head} after a noun of the class “{choice.cue[1:]}”, such as {compound.modifier}."
    else:
        yield f"The link for {compound.head} after {compound.modifier}."
