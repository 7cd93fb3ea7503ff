"""Fit the sense chooser and the ranker. Both start from hand-set weights, which labels then move."""

from collections.abc import Callable, Collection, Mapping, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy.optimize import minimize
from scipy.special import expit

from paraphraser_gui.evaluation.examples import Example
from paraphraser_gui.evaluation.labels import JUDGED
from paraphraser_gui.models.ranker import Features, feature_matrix

Array = NDArray[np.float64]

SENSE_PRIOR = {
    "prior": 1.0, "frame": 1.5, "longest": 1.0, "object cue": 4.5, "subject cue": 2.0, "lone subject cue": 4.0,
    "exact cue": 0.7, "near cue": 1.0, "related words": 2.0, "alternatives fit": 0.4, "alternatives topic": 0.4,
    "silent": -0.3,
}  # fmt: skip
RANKER_PRIOR = {
    "bias": -2.0, "adjective": 0.0, "lexicon": 0.5, "pattern": -0.5, "votes": 0.0, "wordnet": -0.7,
    "wordnet order": 0.7, "pattern prior": 4.5, "pattern in expression": -0.3, "expression": 0.0, "moves": -0.1,
    "words": 0.0, "sense": 1.2, "log sense": 0.4, "cued": 0.4, "frame": 0.3, "outside limit": -0.7, "order": 1.0,
    "first": 0.3, "fit": 0.15, "slipped fit": 0.1, "fit lost": 0.1, "seen": 0.2, "grammaticality": 0.3,
    "frequency": 0.0, "rarer": 0.0, "lin": 0.7, "skew": 0.2, "topic": 0.1, "cosine": 0.6, "tail": 0.2,
    "pairwise": 0.4, "panel": 1.0, "panel passed over": -0.3, "proposed": 1.0, "never proposed": -0.2,
    "plainer": 0.7, "accepted": 1.0, "rejected": -1.0, "votes sense": 0.5, "subject cued": 0.2,
    "doubtful entry": -0.3, "passive": 0.0, "no noun": 0.0, "same kind": 0.0, "same character": 0.2, "bond": 0.0,
    "bond broken": -0.3, "attributive": 0.0, "attributive unseen": -0.2, "common original": 0.0, "labels": 0.3,
    "replaceable": 0.3, "concise": 1.2, "formal": -0.1, "plain": 0.0, "casual": -0.4, "literary": -0.4,
    "nuance": -0.1,
}  # fmt: skip
# Labels show a rival sense only where the choice was doubtful, and people's substitutes often suit a sense that the
# frame rules out. Both would talk down the evidence that the lexicon states outright.
SENSE_FLOORS = {"prior": 0.9, "frame": 1.5, "longest": 1.0, "object cue": 3.5, "exact cue": 0.6}
# Likewise, a word outside its `only=` limit was labelled only where much else spoke for it.
RANKER_CEILINGS = {"outside limit": -0.35}
# How many labels it takes to move a weight.
SENSE_STIFFNESS = 2.0
RANKER_STIFFNESS = 2.5
# A proposal that nobody made is weaker evidence than a "no". A Kodaira row stands for ten contexts.
DATASET_WEIGHTS = {"coinco": 0.1, "prolex": 0.5, "kodaira": 5.0}
# A word without context has many acceptable alternatives. What people think of first should lead.
LOOKUP_WEIGHTS = DATASET_WEIGHTS | {"coinco": 1.0, "kodaira": 100.0}


class Row(NamedTuple):
    features: Features
    label: float
    dataset: str
    fold: int
    item: int


def fit_senses(examples: Sequence[Example], name: Callable[[str], str]) -> dict[str, float]:
    """Nobody labelled senses. A sense is taken to be right as far as raters accepted its leading alternatives."""
    rows, merits, groups = [], [], []
    for group, example in enumerate(examples):
        merit = [
            _merit(example, [name(item.lemma) for item in r.match.sense.alternatives[:3]]) for r in example.readings
        ]
        known = [(reading, value) for reading, value in zip(example.readings, merit, strict=True) if value is not None]
        if len(known) > 1 and example.rates_whole_phrase:
            rows += [reading.features for reading, _ in known]
            merits += [value for _, value in known]
            groups += [group] * len(known)
    if not rows:
        return SENSE_PRIOR
    matrix, merit_of = feature_matrix(rows, list(SENSE_PRIOR)), np.array(merits)
    index = np.unique(groups, return_inverse=True)[1]

    def loss(weights: Array) -> tuple[float, Array]:
        odds = np.exp(matrix @ weights)
        total, right = np.bincount(index, odds), np.bincount(index, odds * merit_of)
        return np.log(total / right).sum(), (odds / total[index] - odds * merit_of / right[index]) @ matrix

    bounds = [(SENSE_FLOORS.get(feature), None) for feature in SENSE_PRIOR]
    return _named(SENSE_PRIOR, minimise(loss, np.array(list(SENSE_PRIOR.values())), SENSE_STIFFNESS, bounds))


def _merit(example: Example, leaders: list[str]) -> float | None:
    votes = [example.votes[name] for name in leaders if name in example.votes]
    is_judged = example.item.dataset == JUDGED
    if not leaders:  # a sense that offers nothing is right if nothing was acceptable
        return (0.01 if example.item.accepted else 0.5) if is_judged else None
    if is_judged and not votes:
        return None
    shares = [min(yes / 2, 1) if example.is_proposals else yes / cast for yes, cast in votes]
    return (sum(shares) / (len(votes) if is_judged else len(leaders))) ** 2 + 0.01


def fit_ranker(
    rows: Sequence[Row], without: Collection[str] = (), dataset_weights: Mapping[str, float] = DATASET_WEIGHTS
) -> dict[str, float]:
    """Logistic regression. Each data set has its own strictness; the judges' yes/no labels set the scale of `score`."""
    prior = {name: weight for name, weight in RANKER_PRIOR.items() if name not in without}
    if not rows:
        return prior
    datasets = sorted({row.dataset for row in rows} - {JUDGED})
    matrix = feature_matrix([row.features for row in rows], list(prior))
    member = np.array([[row.dataset == dataset for dataset in datasets] for row in rows], dtype=float)
    labels = np.array([row.label for row in rows])
    importance = np.array([dataset_weights.get(row.dataset, 1.0) for row in rows])
    split = [len(prior), len(prior) + len(datasets)]

    def loss(parameters: Array) -> tuple[float, Array]:
        weights, offsets, slopes = np.split(parameters, split)
        shared, scale = matrix @ weights, 1 + member @ slopes
        logits = shared * scale + 5 * member @ offsets
        error = importance * (expit(logits) - labels)
        gradient = np.concatenate([(error * scale) @ matrix, 5 * error @ member, (error * shared) @ member])
        return float(importance @ (np.logaddexp(0, logits) - labels * logits)), gradient

    start = np.array([*prior.values(), *[0.0] * (2 * len(datasets))])
    bounds = [(None, RANKER_CEILINGS.get(name)) for name in prior] + [(None, None)] * (2 * len(datasets))
    return _named(prior, minimise(loss, start, RANKER_STIFFNESS, bounds))


def minimise(
    loss: Callable[[Array], tuple[float, Array]], start: Array, stiffness: float, bounds: object = None
) -> Array:
    def penalised(parameters: Array) -> tuple[float, Array]:
        value, gradient = loss(parameters)
        moved = parameters - start
        return value + stiffness * float(moved @ moved) / 2, gradient + stiffness * moved

    fitted: Array = minimize(penalised, start, jac=True, method="L-BFGS-B", bounds=bounds).x
    return fitted


def _named(prior: Mapping[str, float], weights: Array) -> dict[str, float]:
    return dict(zip(prior, weights.round(3).tolist(), strict=False))
