"""Fit the two models of noun compounds: trees that order paraphrases, and the weights that score a rewrite."""

import random
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

import numpy as np
from scipy.special import expit

from paraphraser_gui.builder.fitting import minimise
from paraphraser_gui.engine.compounds.features import Columns, ParaphraseFeatures, merits
from paraphraser_gui.engine.compounds.unpacker import Unpacker, prior
from paraphraser_gui.evaluation.labels import Label, judged_items
from paraphraser_gui.models.polls import Polls
from paraphraser_gui.models.preference import Array
from paraphraser_gui.models.ranker import Features, feature_matrix
from paraphraser_gui.text.passages import passages

LEAST_POLLS = 30
TREES, DEPTH, LEARNING_RATE = 300, 5, 0.025
SHORT_LISTS = 5  # for each compound
STIFFNESS = 3.0


def ranking_rows(features: ParaphraseFeatures, polls: Polls) -> tuple[Columns, Array] | None:
    """Each rated compound's own list, and short ones with other compounds' paraphrases mixed in, as an author gives."""
    chance, rated = random.Random(0), [row for row, poll in enumerate(polls.polls) if any(poll.votes.values())]
    if len(rated) < LEAST_POLLS:
        return None
    described, targets = [], []
    for row in rated:
        modifier, head, _, votes = polls.polls[row]
        merit = dict(zip(votes, merits(np.array(list(votes.values()), float)), strict=True))
        lists = [(list(votes), row)]
        for _ in range(SHORT_LISTS):
            own = chance.choices(list(votes), list(votes.values()), k=chance.randint(1, 4))
            donor = chance.randrange(len(polls.polls))
            foreign = chance.choices(list(polls.polls[donor].votes), k=chance.randint(1, 3))
            lists.append((list(dict.fromkeys(own + foreign)), donor))
        for names, donor in lists:
            described.append(features.of(modifier, head, names, without=(row, donor)))
            targets += [merit.get(name, 0.0) for name in names]
    return {name: np.concatenate([each[name] for each in described]) for name in described[0]}, np.array(targets)


def fit_trees(columns: Columns, targets: Array) -> dict[str, Any]:
    """As the tables that `Trees` reads."""
    from sklearn.ensemble import GradientBoostingRegressor

    model = GradientBoostingRegressor(
        n_estimators=TREES,
        max_depth=DEPTH,
        learning_rate=LEARNING_RATE,
        min_samples_leaf=30,
        subsample=0.5,
        max_features=0.2,
        random_state=0,
    ).fit(np.column_stack(list(columns.values())), targets)
    tables: dict[str, list[Any]] = {name: [] for name in ("roots", "feature", "threshold", "left", "right", "value")}
    for (estimator,) in model.estimators_:
        tree, root = estimator.tree_, len(tables["value"])
        nodes, is_leaf = np.arange(tree.node_count), tree.children_left < 0
        tables["roots"].append(root)
        tables["feature"] += np.where(is_leaf, 0, tree.feature).tolist()
        tables["threshold"] += [float(f"{value:.5g}") for value in tree.threshold]
        tables["left"] += (root + np.where(is_leaf, nodes, tree.children_left)).tolist()
        tables["right"] += (root + np.where(is_leaf, nodes, tree.children_right)).tolist()
        tables["value"] += (is_leaf * tree.value[:, 0, 0] * LEARNING_RATE).round(6).tolist()
    return {"features": list(columns), "base": float(targets.mean()), "depth": DEPTH, **tables}


def labelled_rows(
    unpacker: Unpacker, labels: Sequence[Label], corpora: Mapping[str, Path]
) -> Iterator[tuple[Features, float]]:
    """The features of each labelled rewrite that is still offered, and the share of judges who accepted it."""
    language = unpacker.toolkit.language
    for item in judged_items(labels, corpora):
        for passage in passages(item.text):
            if not passage.extent[0] <= item.start < passage.extent[1]:
                continue
            (sentence,) = language.analyse([passage.text])
            for compound in language.compounds(sentence):
                is_labelled = passage.span(compound.start, compound.end)[0] == item.start
                for assessment in unpacker.assess(sentence, compound) if is_labelled else ():
                    if votes := item.votes.get(assessment.candidate.rewrite.edit.replacement):
                        yield assessment.features, votes[0] / votes[1]


def fit_weights(rows: Sequence[tuple[Features, float]]) -> dict[str, float]:
    """Logistic regression, held near the prior."""
    if not rows:
        return {}
    names = sorted({name for features, _ in rows for name in features})
    matrix, labels = feature_matrix([features for features, _ in rows], names), np.array([label for _, label in rows])

    def loss(weights: Array) -> tuple[float, Array]:
        logits = matrix @ weights
        return float((np.logaddexp(0, logits) - labels * logits).sum()), (expit(logits) - labels) @ matrix

    fitted = minimise(loss, np.array(list(map(prior, names))), STIFFNESS)
    return dict(zip(names, fitted.round(3).tolist(), strict=True))
