"""The tagger and parser, run with numpy. spaCy trains them (builder/english_pipeline.py) but is slow to import."""

import io
import json
from collections.abc import Iterator, Mapping, Sequence
from functools import reduce
from itertools import accumulate, chain
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from paraphraser_gui.languages.english.embedding import EMBEDDING_ROWS, embedding_rows
from paraphraser_gui.languages.english.transitions import BREAK, NOTHING, Configuration

WIDTH = 128
DEPTH = 4
PIECES = 3
HIDDEN_WIDTH = 64
HIDDEN_PIECES = 2
CONTEXT_TOKENS = 8
BATCH_SENTENCES = 32
_LOWEST = np.finfo(np.float32).min

Labels = Mapping[str, Any]
Floats = NDArray[np.float32]


class Parse(NamedTuple):
    tags: Sequence[str]
    heads: Sequence[int]
    relations: Sequence[str]


def network_to_bytes(labels: Labels, weights: Sequence[np.ndarray]) -> bytes:
    buffer = io.BytesIO()
    np.savez(buffer, *(weight.astype(np.float16) for weight in weights), labels=json.dumps(labels).encode())
    return buffer.getvalue()


class Network:
    """The architecture is here; a pack holds only labels and weights. Weights of another size raise ValueError."""

    def __init__(self, data: bytes) -> None:
        arrays = np.load(io.BytesIO(data), allow_pickle=False)
        labels = json.loads(arrays["labels"].item())
        weights = (arrays[f"arr_{index}"] for index in range(len(arrays) - 1))
        self._tables = [next(weights).reshape(rows, WIDTH) for rows in EMBEDDING_ROWS.values()]
        self._mixer = _Maxout(weights, len(EMBEDDING_ROWS) * WIDTH)
        self._windows = [_Maxout(weights, 3 * WIDTH) for _ in range(DEPTH)]
        self._tags: list[str] = labels["tagger"]
        self._tagger = _Linear(weights, len(self._tags), WIDTH)
        self._parser = _Parser(weights, labels["parser"])

    def parse(self, sentences: Sequence[Sequence[str]]) -> Iterator[Parse]:
        for first in range(0, len(sentences), BATCH_SENTENCES):
            batch = sentences[first : first + BATCH_SENTENCES]
            # Blank rows keep each sentence out of its neighbours' windows.
            *starts, size = accumulate((len(words) + DEPTH for words in batch), initial=DEPTH)
            spans = [range(start, start + len(words)) for start, words in zip(starts, batch, strict=True)]
            vectors = np.zeros((size, WIDTH), np.float32)
            if words := [*chain(*batch)]:
                vectors[[*chain(*spans)]] = self._embed(words)
            self._encode(vectors)
            tags = self._tagger(vectors).argmax(axis=1).tolist()
            for span, tree in zip(spans, self._parser.trees(vectors, spans), strict=True):
                yield Parse([self._tags[tags[row]] for row in span], *tree)

    def _embed(self, words: list[str]) -> Floats:
        distinct = {word: index for index, word in enumerate(dict.fromkeys(words))}
        rows = embedding_rows(list(distinct))
        parts = [table[rows[:, index]].astype(np.float32).sum(axis=1) for index, table in enumerate(self._tables)]
        return self._mixer(np.hstack(parts))[[distinct[word] for word in words]]

    def _encode(self, vectors: Floats) -> None:
        """Each layer adds to a word what it sees of the word and its two neighbours."""
        windows = np.zeros((len(vectors), 3, WIDTH), np.float32)
        for layer in self._windows:
            windows[1:, 0], windows[:, 1], windows[:-1, 2] = vectors[:-1], vectors, vectors[1:]
            vectors += layer(windows.reshape(len(vectors), -1))


def _take(weights: Iterator[NDArray[np.float16]], *shape: int) -> Floats:
    return next(weights).reshape(shape).astype(np.float32)


class _Linear:
    def __init__(self, weights: Iterator[NDArray[np.float16]], outputs: int, inputs: int) -> None:
        self._matrix, self._bias = _take(weights, outputs, inputs).T, _take(weights, outputs)

    def __call__(self, vectors: Floats) -> Floats:
        outputs = vectors @ self._matrix
        outputs += self._bias
        return outputs


def _greatest(vectors: Floats, pieces: int) -> Floats:
    """Of each run of `pieces` columns."""
    return reduce(np.maximum, (vectors[:, piece::pieces] for piece in range(pieces)))


class _Maxout:
    """With layer normalisation."""

    def __init__(self, weights: Iterator[NDArray[np.float16]], inputs: int) -> None:
        self._linear = _Linear(weights, WIDTH * PIECES, inputs)
        self._gain, self._shift = _take(weights, WIDTH), _take(weights, WIDTH)

    def __call__(self, vectors: Floats) -> Floats:
        outputs = _greatest(self._linear(vectors), PIECES)
        outputs -= outputs.mean(axis=1, keepdims=True)
        outputs /= np.sqrt(np.vecdot(outputs, outputs) / WIDTH + 1e-8)[:, None]
        outputs *= self._gain
        outputs += self._shift
        return outputs


class _Parser:
    def __init__(self, weights: Iterator[NDArray[np.float16]], counts: Mapping[str, Mapping[str, int]]) -> None:
        # The outputs are in order of move, and then commonest first.
        self._moves = [
            (int(move), relation)
            for move, relations in sorted(counts.items())
            for _, relation in sorted(((count, relation) for relation, count in relations.items()), reverse=True)
        ]
        self._kinds = np.array([move for move, _ in self._moves])
        if set(self._kinds.tolist()) != set(range(BREAK + 1)):
            raise ValueError("the parser lacks a kind of move")
        width = HIDDEN_WIDTH * HIDDEN_PIECES
        self._by_place = _take(weights, CONTEXT_TOKENS * width, HIDDEN_WIDTH).T
        self._bias, self._absent = _take(weights, width), _take(weights, CONTEXT_TOKENS, width)
        self._scorer = _Linear(weights, len(self._moves), HIDDEN_WIDTH)
        self._narrow = _Linear(weights, HIDDEN_WIDTH, WIDTH)

    def trees(self, vectors: Floats, spans: Sequence[range]) -> list[tuple[list[int], list[str]]]:
        """All the sentences take each step together."""
        # What each token would add to the hidden layer from each place in the context. The first row is blank.
        added = (self._narrow(vectors) @ self._by_place).reshape(len(vectors), CONTEXT_TOKENS, -1)
        added[0] = self._absent
        states, places = [Configuration(len(span)) for span in spans], np.arange(CONTEXT_TOKENS)
        running = [(span.start, state) for span, state in zip(spans, states, strict=True)]
        while running := [(start, state) for start, state in running if not state.is_final]:
            steps = np.array([(start, *state.context(), *state.allowed()) for start, state in running])
            starts, tokens, allowed = steps[:, :1], steps[:, 1 : CONTEXT_TOKENS + 1], steps[:, CONTEXT_TOKENS + 1 :]
            hidden = added[(starts + tokens) * (tokens != NOTHING), places].sum(axis=1) + self._bias
            scores = self._scorer(_greatest(hidden, HIDDEN_PIECES))
            # Whatever the weights are, an allowed move wins, so the loop ends.
            scores = np.where(allowed[:, self._kinds], np.fmax(scores, _LOWEST), -np.inf)
            for (_, state), best in zip(running, scores.argmax(axis=1).tolist(), strict=True):
                state.make(*self._moves[best])
        return [state.tree() for state in states]
