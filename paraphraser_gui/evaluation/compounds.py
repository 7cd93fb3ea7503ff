"""Tables for noun compounds: agreement with people's votes, and a sample that model judges labelled."""

from collections.abc import Iterable, Mapping, Sequence

import numpy as np

from paraphraser_gui.evaluation.labels import Label
from paraphraser_gui.evaluation.tables import Rows, share
from paraphraser_gui.models.preference import Array

Scored = Mapping[str, Sequence[tuple[Array, Array]]]  # for each model and compound: its scores, and the votes


def agreement(scored: Scored) -> Rows:
    """The means over compounds of SemEval's three measures."""
    return [
        (model, *(f"{mean:.3f}" for mean in np.mean([_measures(*pair) for pair in pairs], axis=0)))
        for model, pairs in scored.items()
    ]


def quality(labels: Iterable[Label]) -> Rows:
    labels = list(labels)
    firsts = [label for label in labels if label.shown == 1]
    if not labels:
        return []
    return [
        ("Compounds that get a rewrite", share(label.shown == 1 for label in labels)),
        ("First rewrites that both judges accept", share(label.unanimous for label in firsts)),
        ("First rewrites that either judge accepts", share(label.accepted for label in firsts)),
        ("First rewrites that both judges find grammatical", share(each.grammatical == each.judges for each in firsts)),
    ]


def _measures(scores: Array, votes: Array) -> tuple[float, float, float]:
    from scipy.stats import rankdata

    return _pearson(rankdata(scores), rankdata(votes)), _pearson(scores, votes), _cosine(scores, votes)


def _pearson(first: Array, second: Array) -> float:
    return _cosine(first - first.mean(), second - second.mean())


def _cosine(first: Array, second: Array) -> float:
    """0 if a model gives every paraphrase the same score."""
    return float(first @ second / (np.linalg.norm(first) * np.linalg.norm(second) or 1))
