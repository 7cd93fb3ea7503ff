"""Cross-validate the ranking of compounds' paraphrases, by compound."""

from collections import defaultdict

import numpy as np

from paraphraser_gui.builder.compounds_fitting import fit_trees, ranking_rows
from paraphraser_gui.engine.compounds.features import Columns, ParaphraseFeatures
from paraphraser_gui.engine.compounds.ranking import ParaphraseRanker
from paraphraser_gui.engine.compounds.unpacker import Unpacker
from paraphraser_gui.engine.toolkit import Toolkit
from paraphraser_gui.evaluation.compounds import agreement
from paraphraser_gui.evaluation.examples import FOLDS
from paraphraser_gui.evaluation.tables import Rows
from paraphraser_gui.models.polls import Polls
from paraphraser_gui.models.preference import Array
from paraphraser_gui.models.trees import Trees

_SCORES = {"Bayes": "bayes, unslipped", "+ slippage": "bayes"}
# These rows add up their scores, with weights fitted by least squares.
_SUMS = {"+ tail": ("bayes", "tail"), "+ pairwise": ("bayes", "tail", "pairwise")}


def cross_validate(toolkit: Toolkit) -> Rows:
    """A fold's compounds give no votes to the features or the fit, nor do unrated polls on the same nouns."""
    unpacker, polls = Unpacker(toolkit), toolkit.pack.compounds.polls
    rated = [poll for poll in polls if len(set(poll.votes.values())) > 1]
    scored = defaultdict(list)
    for fold in range(FOLDS):
        unseen = rated[fold::FOLDS]
        nouns = {(poll.modifier, poll.head) for poll in unseen}
        known = Polls([poll for poll in polls if (poll.modifier, poll.head) not in nouns])
        features = ParaphraseFeatures(toolkit, unpacker.evidence, known)
        if not (rows := ranking_rows(features, known)):
            return []
        unpacker.ranker = ParaphraseRanker(features, Trees(fit_trees(*rows)))
        weights = {model: np.linalg.lstsq(_terms(rows[0], names), rows[1])[0] for model, names in _SUMS.items()}
        for modifier, head, _, tally in unseen:
            columns, votes = features.of(modifier, head, list(tally)), np.array(list(tally.values()), float)
            scores = {model: columns[name] for model, name in _SCORES.items()}
            scores |= {model: _terms(columns, names) @ weights[model] for model, names in _SUMS.items()}
            scores["Full ranker"] = unpacker.chances(modifier, head, list(tally))
            for model, found in scores.items():
                scored[model].append((found, votes))
    return agreement(scored)


def _terms(columns: Columns, names: tuple[str, ...]) -> Array:
    return np.column_stack([np.ones(len(columns["bayes"])), *(np.maximum(columns[name], 0) for name in names)])
