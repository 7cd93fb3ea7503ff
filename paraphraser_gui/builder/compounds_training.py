"""Train the network that guesses an English compound's link."""

from collections import Counter
from collections.abc import Mapping, Sequence

import numpy as np
from scipy.sparse import csr_array
from scipy.special import expit, logit

from paraphraser_gui.languages.english.compounds_network import Layers, Traits, link_network_to_bytes
from paraphraser_gui.languages.english.network import Floats

Example = tuple[Traits, Mapping[str, float]]  # a label that is NaN is not known

WIDTH = 448
LEAST_PER_NAME, LEAST_PER_LABEL = 40, 15
EPOCHS, BATCH = 14, 256
LEARNING_RATE, WARM_UP_STEPS, DECAY = 0.003, 30, 0.2
DROPPED_NAMES, DROPPED_NUMBERS, DROPPED_HIDDEN = 0.3, 0.05, 0.3


def train_link_network(examples: Sequence[Example], verdicts: Sequence[Example]) -> bytes:
    """Each kind has labels of its own. An example denies those that it does not list, and a verdict does not."""
    traits = [each for each, _ in (*examples, *verdicts)]
    names = _common(Counter(name for each in traits for name in each.names), LEAST_PER_NAME)
    (written, of_examples), (judged, of_verdicts) = _targets(examples, 0), _targets(verdicts, np.nan)
    targets = np.full((len(traits), len(written) + len(judged)), np.nan, np.float32)
    targets[: len(examples), : len(written)], targets[len(examples) :, len(written) :] = of_examples, of_verdicts
    layers = _descend(_indicators(traits, names), np.array([each.numbers for each in traits]), targets)
    return link_network_to_bytes(names, written + judged, layers)


def _targets(examples: Sequence[Example], unlisted: float) -> tuple[list[str], Floats]:
    labels = _common(Counter(label for _, each in examples for label in each), LEAST_PER_LABEL)
    return labels, np.array([[each.get(label, unlisted) for label in labels] for _, each in examples], np.float32)


def _common(counts: Counter[str], least: int) -> list[str]:
    return sorted(name for name, count in counts.items() if count >= least)


def _indicators(rows: Sequence[Traits], names: Sequence[str]) -> csr_array:
    columns = {name: column for column, name in enumerate(names)}
    cells = [(row, columns[name]) for row, each in enumerate(rows) for name in sorted(each.names) if name in columns]
    return csr_array((np.ones(len(cells), np.float32), np.transpose(cells)), shape=(len(rows), len(names)))


def _descend(named: csr_array, numbers: Floats, targets: Floats) -> Layers:
    """RMSProp on the cross-entropy, at a rate that falls to nothing."""
    chance, count = np.random.default_rng(0), len(targets)
    layers = Layers(
        0.01 * chance.standard_normal((named.shape[1], WIDTH), np.float32),
        0.05 * chance.standard_normal((numbers.shape[1], WIDTH), np.float32),
        np.zeros(WIDTH, np.float32),
        0.03 * chance.standard_normal((WIDTH, targets.shape[1]), np.float32),
        logit(np.nanmean(targets, axis=0).clip(0.001, 0.999)),
    )
    squares = [np.zeros_like(layer) for layer in layers]
    batches = [rows for _ in range(EPOCHS) for rows in np.array_split(chance.permutation(count), -(-count // BATCH))]
    for step, rows in enumerate(batches, 1):
        rate = LEARNING_RATE * min(step / WARM_UP_STEPS, 1) * (1 - step / len(batches))
        gradients = _gradients(layers, named[rows], numbers[rows], targets[rows], chance)
        for layer, gradient, square in zip(layers, gradients, squares, strict=True):
            square += 0.01 * (gradient * gradient - square)
            layer -= rate * (gradient / (np.sqrt(square) + 1e-4) + DECAY * layer)
    return layers


def _gradients(
    layers: Layers, named: csr_array, numbers: Floats, targets: Floats, chance: np.random.Generator
) -> Layers:
    def kept(shape: tuple[int, ...], dropped: float) -> Floats:
        return np.divide(chance.random(shape, np.float32) > dropped, 1 - dropped, dtype=np.float32)

    named.data *= kept(named.data.shape, DROPPED_NAMES)
    numbers = numbers * kept(numbers.shape, DROPPED_NUMBERS)
    summed = named @ layers.by_name + numbers @ layers.by_number + layers.hidden_bias
    passing = (summed > 0) * kept(summed.shape, DROPPED_HIDDEN)
    hidden = summed * passing
    errors = np.nan_to_num(expit(hidden @ layers.by_label + layers.label_bias) - targets) / len(targets)
    back = errors @ layers.by_label.T * passing
    return Layers(named.T @ back, numbers.T @ back, back.sum(axis=0), hidden.T @ errors, errors.sum(axis=0))
