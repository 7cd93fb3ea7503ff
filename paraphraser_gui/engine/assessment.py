"""Ask every model about each candidate, and let the ranker combine their answers."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from paraphraser_gui.engine.candidates import Candidate, gather, relevant_ballots, setting
from paraphraser_gui.engine.readings import Reading, read, words_around
from paraphraser_gui.engine.toolkit import Toolkit
from paraphraser_gui.knowledge.ballots import Ballot
from paraphraser_gui.models.preference import Preference, preferences
from paraphraser_gui.models.similarity import Comparison
from paraphraser_gui.models.triples import Evidence, association
from paraphraser_gui.text.analysis import Phrase, Rewrite, Sentence
from paraphraser_gui.text.suggestions import Slippage

# The features that each signal gives the ranker. The evaluation leaves them out one signal at a time.
SIGNALS = {
    "lexicon order": ("order", "first"),
    "sense choice": (
        "sense",
        "log sense",
        "cued",
        "subject cued",
        "doubtful entry",
        "votes sense",
        "frame",
        "outside limit",
    ),
    "partial triples": ("fit", "fit lost", "seen", "bond", "bond broken", "attributive unseen"),
    "slippage": ("slipped fit",),
    "grammaticality": ("grammaticality", "frequency", "rarer", "common original"),
    "similarity": ("lin", "skew", "topic", "cosine", "same kind", "same character"),
    "tail": ("tail",),
    "pairwise": ("pairwise",),
    "vote shares": (
        "panel",
        "panel passed over",
        "proposed",
        "never proposed",
        "plainer",
        "accepted",
        "rejected",
        "labels",
        "replaceable",
    ),
}


@dataclass(slots=True)
class Assessment:
    candidate: Candidate
    preference: Preference
    evidence: list[Evidence]
    grammaticality: float | None  # P(t) / (P(t) + P(s))
    probability: float  # P(t)
    comparison: Comparison | None
    frequency_gain: float  # log of how much commoner its predicate is than the author's
    features: dict[str, float]
    logit: float = 0.0
    # What a compound's own ranker has to say, besides.
    reasons: tuple[str, ...] = ()
    slippage: tuple[Slippage, ...] = ()
    # What it would replace: a phrase, with its likeliest reading, or a compound's modifier and head.
    phrase: Phrase | None = None
    reading: Reading | None = None
    nouns: tuple[str, ...] = ()


def assess(
    toolkit: Toolkit,
    sentence: Sentence,
    phrase: Phrase,
    *,
    every_sense: bool = False,
    readings: list[Reading] | None = None,
) -> list[Assessment]:
    readings = readings or read(toolkit, sentence, phrase)
    return assess_all(toolkit, [(sentence, phrase, readings)], every_sense=every_sense)[0]


def assess_all(
    toolkit: Toolkit, places: Sequence[tuple[Sentence, Phrase, list[Reading]]], *, every_sense: bool = False
) -> list[list[Assessment]]:
    fields = []
    for sentence, phrase, readings in places:
        ballots = relevant_ballots(toolkit, phrase, readings)
        candidates = gather(toolkit, sentence, phrase, readings, ballots, every_sense=every_sense)
        fields.append(_Field(sentence, phrase, candidates, readings, ballots))
    return _weigh_all(toolkit, fields)


def weigh(
    toolkit: Toolkit,
    sentence: Sentence,
    phrase: Phrase,
    candidates: Sequence[Candidate],
    readings: Sequence[Reading],
    ballots: Sequence[Ballot],
) -> list[Assessment]:
    return _weigh_all(toolkit, [_Field(sentence, phrase, candidates, readings, ballots)])[0]


class _Field(NamedTuple):
    """The candidates for one phrase."""

    sentence: Sentence
    phrase: Phrase
    candidates: Sequence[Candidate]
    readings: Sequence[Reading]
    ballots: Sequence[Ballot]

    def preferences(self, toolkit: Toolkit) -> list[Preference]:
        senses = {reading.match.sense.key: reading.probability for reading in self.readings}
        names = [candidate.name for candidate in self.candidates]
        return preferences(toolkit.ballots, self.ballots, senses, names, setting(self.phrase)) if names else []


def _weigh_all(toolkit: Toolkit, fields: Sequence[_Field]) -> list[list[Assessment]]:
    """Each model answers for all the candidates before the next, which keeps its code in the processor's cache."""
    preferred = [preference for field in fields for preference in field.preferences(toolkit)]
    pairs = [(field.phrase, candidate.rewrite) for field in fields for candidate in field.candidates]
    evidence = [_evidence(toolkit, phrase, rewrite) for phrase, rewrite in pairs]
    probabilities = [toolkit.grammaticality.probability(rewrite) for _, rewrite in pairs]
    comparisons = [toolkit.similarity.compare(phrase, rewrite) for phrase, rewrite in pairs]
    answers = zip(preferred, evidence, probabilities, comparisons, strict=True)
    assessments = []
    for field in fields:
        original = _Original(toolkit, field) if field.candidates else None
        assessments.append([original.compare(each, *next(answers)) for each in field.candidates] if original else [])
    return assessments


def _evidence(toolkit: Toolkit, phrase: Phrase, rewrite: Rewrite) -> list[Evidence]:
    found = toolkit.triples.of_arguments(rewrite.predicate, rewrite.arguments)
    return found or toolkit.triples.of_words("mod", rewrite.predicate, phrase.neighbours)


class _Original:
    """The author's own wording, which each candidate is measured against."""

    def __init__(self, toolkit: Toolkit, field: _Field) -> None:
        self._toolkit = toolkit
        self._phrase = phrase = field.phrase
        self._reading = field.readings[0] if field.readings else None
        self._probability = toolkit.grammaticality.probability(phrase)
        self._frequency = toolkit.frequency(phrase.predicate)
        self._ideographs = {character for character in phrase.predicate[0] if "一" <= character <= "鿿"}
        self._words = words_around(field.sentence, phrase)
        evidence = toolkit.triples.of_arguments(phrase.predicate, phrase.arguments)
        self._association = association(evidence) if evidence else 0.0
        # A noun that goes with the author's predicate far more than by chance may form a term with it.
        self._bond = max((item.association for item in evidence if item.seen), default=0.0)
        self._features = {
            "bias": 1.0,
            "adjective": float(phrase.is_adjective),
            "passive": float("passive" in phrase.slots_and_forms),
            "attributive": float("attr" in phrase.slots_and_forms),
            "no noun": float(all(argument.noun.startswith("@") for argument in phrase.arguments)),
            "bond": self._bond / 3,
            "common original": math.log(self._frequency + 5) / 3 - 2.5,
        }

    def compare(
        self,
        candidate: Candidate,
        preference: Preference,
        evidence: list[Evidence],
        probability: float,
        comparison: Comparison | None,
    ) -> Assessment:
        toolkit, phrase, rewrite = self._toolkit, self._phrase, candidate.rewrite
        frequency = toolkit.frequency(rewrite.predicate)
        grammaticality = probability / (probability + self._probability) if frequency else None
        gain = math.log((frequency + 5) / (self._frequency + 5))

        features = candidate.features | _vote_features(preference)
        features |= self._features
        features |= dict.fromkeys(candidate.tags, 1.0)
        features["rarer"] = min(gain, 0) / 3
        features["frequency"] = math.log(frequency + 5) / 3 - 2
        if candidate.source == "pattern":
            features |= {"panel passed over": 0.0, "never proposed": 0.0}
        if "sense" in features:
            features["log sense"] = math.log(features["sense"] + 0.01)
        if evidence:
            fit = max(min(association(evidence), 3), -3)
            slipped = all(item.slippage for item in evidence)
            features["slipped fit" if slipped else "fit"] = fit
            features["fit lost"] = max(min(fit - self._association, 0), -3)
            features["seen"] = float(any(item.seen and not item.noun.startswith("@") for item in evidence))
        features["bond broken"] = self._bond / 3 * (1 - features.get("seen", 0.0))
        features["attributive unseen"] = features["attributive"] * (1 - features.get("seen", 0.0))
        if grammaticality is not None:
            features["grammaticality"] = 2 * grammaticality - 1
        if candidate.source != "pattern":
            features["words"] = float(len(toolkit.lemmas(candidate.lemma)) > len(rewrite.predicate))
            features["same kind"] = float(rewrite.predicate[1:] == phrase.predicate[1:] != ())
            features["same character"] = float(not self._ideographs.isdisjoint(candidate.lemma))
            features["topic"] = min(toolkit.similarity.topicality(rewrite.predicate, self._words), 2)
            # An expression's own verb says little about its meaning.
            if rewrite.predicate != phrase.predicate and not features["words"] and not features.get("expression"):
                if comparison:
                    features |= {"lin": comparison.har.lin - 0.2, "skew": 5 * comparison.har.skew - 0.15}
                if (cosine := toolkit.cues.cosine(phrase.predicate, rewrite.predicate)) is not None:
                    features["cosine"] = cosine - 0.4
        # For the ranker, "topic" has said this already.
        evidence = evidence or toolkit.triples.of_words("bow", rewrite.predicate, self._words)
        logit = candidate.logit(toolkit.ranker.logit(features))
        return Assessment(
            candidate,
            preference,
            evidence,
            grammaticality,
            probability,
            comparison,
            gain,
            features,
            logit,
            phrase=phrase,
            reading=self._reading,
        )


def _vote_features(preference: Preference) -> dict[str, float]:
    return {
        "tail": 0.0 if preference.tail is None else preference.tail - 0.5,
        "pairwise": 0.0 if preference.pairwise is None else preference.pairwise - 0.5,
        "panel": preference.panel_share,
        "panel passed over": preference.panel_coverage * (1 - min(3 * preference.panel_share, 1)),
        "proposed": math.sqrt(preference.proposed_share),
        "never proposed": 0.0 if preference.proposed_share else math.log1p(preference.unsensed_ballots) / 3,
        "plainer": math.sqrt(preference.plainer_share),
        "accepted": preference.accepted_share,
        "rejected": preference.rejected_share,
        "labels": preference.label_odds,
        "replaceable": preference.replaceable,
    }
