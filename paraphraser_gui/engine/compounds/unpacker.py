"""Gather the ways to spell out a compound, and give each its chance of acceptance."""

import math
from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property, lru_cache
from itertools import islice
from typing import NamedTuple

from paraphraser_gui.engine.assessment import Assessment
from paraphraser_gui.engine.candidates import Candidate
from paraphraser_gui.engine.compounds.evidence import CorpusEvidence
from paraphraser_gui.engine.compounds.features import ParaphraseFeatures
from paraphraser_gui.engine.compounds.ranking import ParaphraseRanker
from paraphraser_gui.engine.toolkit import Toolkit
from paraphraser_gui.knowledge.ballots import COMPOUNDS, PANEL
from paraphraser_gui.knowledge.compounds import ANY
from paraphraser_gui.knowledge.link_rules import Choice, choices
from paraphraser_gui.languages.protocol import Compound, Unpacked
from paraphraser_gui.models.polls import Polls
from paraphraser_gui.models.preference import Array, Preference
from paraphraser_gui.models.trees import Trees
from paraphraser_gui.models.triples import association
from paraphraser_gui.text.analysis import Edit, Rewrite, Sentence

# Before fitting. A language's own signals are shifts of the logit, so their weights start at 1.
PRIOR = {
    "bias": 0.0,
    "chance": 1.0,
    "order": -0.6,
    "pair": 0.6,
    "modifier's class": 0.0,
    "modifier": 0.0,
    "classes": 0.0,
    "head": 0.0,
    "head's class": 0.0,
    "slipped modifier": -0.6,
    "slipped head": -1.2,
    "any head": 0.0,
    "rival": -0.7,
    "unlisted": -1.0,
    "favourite": -2.5,
    "fit": 0.05,
    "tail": 0.05,
    "pairwise": 0.05,
}
# Where the lexicon lists the very pair, what the counts say of the link matters less.
COUNTS_BESIDE_A_PAIR = 0.5
# A plain link such as の or "of" is seldom wrong, so it would overtake a more telling one that is safe enough.
SAFE, BEHIND = 0.4, 0.2
# Labels correct the chance that the lexicon gives to each head's usual link.
USUAL_LINK = "usual link of"
# Writers of examples use some links more, or less, than judges accept them.
OWN_BIAS = "bias of"


def prior(feature: str) -> float:
    return PRIOR.get(feature, 0.0 if feature.startswith((USUAL_LINK, OWN_BIAS)) else 1.0)


class Link(NamedTuple):
    words: str
    source: str
    features: dict[str, float]
    choice: Choice | None = None


class Unpacker:
    def __init__(self, toolkit: Toolkit) -> None:
        self.toolkit = toolkit
        self.evidence = CorpusEvidence(toolkit)
        self.choice = lru_cache(maxsize=500)(self._choose)
        self._paraphrase = lru_cache(maxsize=500)(toolkit.language.paraphrase)

    @cached_property
    def polls(self) -> Polls:
        return Polls(self.toolkit.pack.compounds.polls)

    @cached_property
    def weights(self) -> dict[str, float]:
        return self.toolkit.pack.compounds.model("weights", dict) or {}

    @cached_property
    def ranker(self) -> ParaphraseRanker:
        features = ParaphraseFeatures(self.toolkit, self.evidence, self.polls)
        by_panel = all(poll.voter == PANEL for poll in self.polls.polls)
        return ParaphraseRanker(features, self.toolkit.pack.compounds.model("trees", Trees), by_panel)

    def chances(self, modifier: str, head: str, names: Sequence[str]) -> Array:
        """Of any paraphrases, without a sentence."""
        choice = self.choice(modifier, head)
        links = [self._paraphrase(modifier, head, link) for link in choice.rule.links] if choice else []
        return self.ranker.chances(modifier, head, names, links)

    def assess(
        self, sentence: Sentence, compound: Compound, favourites: Mapping[str, float] | None = None
    ) -> list[Assessment]:
        """`favourites` are further paraphrases, with the logits that the votes give them."""
        language, nouns = self.toolkit.language, (compound.modifier, compound.head)
        found: dict[Edit, tuple[Link, Unpacked]] = {}
        for link in self._links(compound, favourites or {}):
            if unpacked := language.unpack(sentence, compound, link.words):
                found.setdefault(unpacked.edit, (link, unpacked))
        names = [self._paraphrase(*nouns, link.words) for link, _ in found.values()]
        preferences = self.polls.preferences(names) if names else []
        first_prevails = any(unpacked.prevails for _, unpacked in islice(found.values(), 1))
        assessments: list[Assessment] = []
        for order, ((link, unpacked), name) in enumerate(zip(found.values(), names, strict=True)):
            assessment = self.assessment(*nouns, unpacked.edit, link.source, name, preferences[order])
            features = assessment.features
            trust = COUNTS_BESIDE_A_PAIR if "pair" in link.features else 1.0
            features |= {
                "bias": 1.0,
                "order": math.sqrt(order),
                **({f"{OWN_BIAS} {name}": 1.0} if compound.guesses else {}),
                **link.features,
                **compound.signals,
                **{signal: value * trust for signal, value in unpacked.signals.items()},
            }
            assessment.logit = sum(self._weight(feature) * value for feature, value in features.items())
            assessment.reasons = (*_reasons(compound, link.choice), *unpacked.reasons, *assessment.reasons)
            if link.choice and link.choice.slippage:
                assessment.slippage = (link.choice.slippage,)
            if first_prevails and assessments and assessments[0].logit >= SAFE:
                assessment.logit = min(assessment.logit, assessments[0].logit - BEHIND)
            assessments.append(assessment)
        return assessments

    def assessment(
        self, modifier: str, head: str, edit: Edit, source: str, name: str, preference: Preference
    ) -> Assessment:
        """What the corpus and the votes say of one paraphrase. It has no logit yet."""
        evidence = self.evidence.of(modifier, head, name)
        features = {"fit": math.tanh(association(evidence)) if evidence else 0.0}
        for feature, value in (("tail", preference.tail), ("pairwise", preference.pairwise)):
            features[feature] = 0.0 if value is None else value - 0.5
        candidate = Candidate(Rewrite(edit, (), (), ()), source, name, f"{COMPOUNDS} {name}")
        nouns, reasons = (modifier, head), self.polls.reasons(name)
        return Assessment(candidate, preference, evidence, None, 0, None, 0, features, reasons=reasons, nouns=nouns)

    def _weight(self, feature: str) -> float:
        return self.weights[feature] if feature in self.weights else prior(feature)

    def _choose(self, modifier: str, head: str) -> Choice | None:
        return next(choices(self.toolkit.pack.compounds, self.toolkit.neighbours.nearest, modifier, head), None)

    def _links(self, compound: Compound, favourites: Mapping[str, float]) -> Iterator[Link]:
        if choice := self.choice(compound.modifier, compound.head):
            if not choice.rule.links:
                return
            features = {choice.tier: 1.0, "chance": math.log(choice.rule.chance / (1 - choice.rule.chance))}
            if choice.tier == "head":
                features[f"{USUAL_LINK} {choice.rule.heads[0]}"] = 1.0
                # The modifier may call for a link of its own.
                general = self.toolkit.pack.compounds.rules(ANY)
                features["rival"] = float(any(compound.modifier in rule.modifiers for rule in general))
            yield from (Link(words, "lexicon", features, choice) for words in choice.rule.links)
        yield from (Link(words, "corpus", {"unlisted": 1.0}) for words in compound.links)
        yield from (Link(words, "votes", {"favourite": 1.0, "votes": odds}) for words, odds in favourites.items())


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
