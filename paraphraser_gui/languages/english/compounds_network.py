"""A network of one hidden layer, from a compound's traits to a logit for each label. The builder trains it."""

import io
import json
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from paraphraser_gui.languages.english.network import Floats

_LARGEST_BYTE = 63  # seven bits are as accurate as eight, and deflate better


class Traits(NamedTuple):
    names: frozenset[str]
    numbers: Floats


class Layers(NamedTuple):
    by_name: Floats
    by_number: Floats
    hidden_bias: Floats
    by_label: Floats
    label_bias: Floats


def link_network_to_bytes(names: Sequence[str], labels: Sequence[str], layers: Layers) -> bytes:
    buffer, step = io.BytesIO(), np.abs(layers.by_name).max() / _LARGEST_BYTE
    stored = [np.round(layers.by_name / step).astype(np.int8), *(layer.astype(np.float16) for layer in layers[1:])]
    np.savez(buffer, *stored, step=step, words=json.dumps([names, labels]).encode())
    return buffer.getvalue()


class LinkNetwork:
    def __init__(self, data: bytes) -> None:
        arrays = np.load(io.BytesIO(data), allow_pickle=False)
        names, self._labels = json.loads(arrays["words"].item())
        self._rows, self._step = {name: row for row, name in enumerate(names)}, arrays["step"]
        self._layers = Layers(arrays["arr_0"], *(arrays[f"arr_{index}"].astype(np.float32) for index in range(1, 5)))

    def logits(self, traits: Traits) -> dict[str, float]:
        layers, rows = self._layers, [self._rows[name] for name in traits.names if name in self._rows]
        named = layers.by_name[rows].sum(axis=0) * self._step
        hidden = np.maximum(named + traits.numbers @ layers.by_number + layers.hidden_bias, 0, dtype=np.float32)
        return dict(zip(self._labels, (hidden @ layers.by_label + layers.label_bias).tolist(), strict=True))
