"""Train the small tagger and parser on the teacher's parses."""

import random
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import Any

import numpy as np
from spacy.language import Language
from spacy.pipeline._parser_internals.arc_eager import ArcEager  # type: ignore[import-not-found]
from spacy.tokens import Doc
from spacy.training import Example
from spacy.training.batchers import minibatch_by_words
from thinc.api import Adam, fix_random_seed

from paraphraser_gui.builder.english_pipeline import blank_network, parameters
from paraphraser_gui.builder.progress import announce
from paraphraser_gui.builder.shards import digest, shards
from paraphraser_gui.builder.teacher import teacher_parses
from paraphraser_gui.languages.english.network import network_to_bytes

TRAINING_WORDS = 20_000_000
ROUNDS = 40  # one checkpoint each
BATCH_WORDS = (800, 2400)  # at the start and at the end
LEARNING_RATE = 0.0015
AVERAGE_DECAY = 0.97
AVERAGE_EVERY = 5
# A corpus is sampled by its size to this power, so that small genres are heard beside the encyclopaedia.
SIZE_EXPONENT = 0.5
LONGEST_SENTENCE = 120


def trained_parser(teacher: Path, corpora: Sequence[Path], cache: Path) -> bytes:
    """The network as a pack holds it. An interrupted training resumes, and a finished one is reused."""
    corpora = sorted(corpora)
    key = digest(teacher.name, str(TRAINING_WORDS), *(f"{path.name} {path.stat().st_size}" for path in corpora))
    finished = cache / f"parser-{key}.npz"
    if not finished.exists():
        cache.mkdir(parents=True, exist_ok=True)
        checkpoint = finished.with_suffix(".checkpoint")
        _train(_rounds(teacher, corpora, cache / "parses", TRAINING_WORDS // ROUNDS), checkpoint)
        with np.load(checkpoint) as state:
            _write(finished, state["network"].tobytes())
        checkpoint.unlink()
    return finished.read_bytes()


def _write(path: Path, data: bytes) -> None:
    unfinished = path.with_suffix(".part")
    unfinished.write_bytes(data)
    unfinished.replace(path)


def _endless_parses(teacher: Path, corpus: Path, folder: Path) -> Iterator[Doc]:
    found = True
    while found:
        found = False
        for shard in shards(corpus):
            for doc in teacher_parses(teacher, shard, folder):
                if 1 < len(doc) <= LONGEST_SENTENCE:
                    found = True
                    yield doc


def _rounds(teacher: Path, corpora: Sequence[Path], folder: Path, words: int) -> Iterator[list[Doc]]:
    """Shuffled lists of sentences of about `words` words, each with every corpus in its share."""
    streams = [_endless_parses(teacher, path, folder) for path in corpora]
    shares = [path.stat().st_size ** SIZE_EXPONENT for path in corpora]
    for seed in range(ROUNDS):
        docs: list[Doc] = []
        for stream, share in zip(streams, shares, strict=True):
            wanted = words * share / sum(shares)
            while wanted > 0 and (doc := next(stream, None)):
                docs.append(doc)
                wanted -= len(doc)
        random.Random(seed).shuffle(docs)
        yield docs


def _example(network: Language, parse: Doc) -> Example:
    return Example(Doc(network.vocab, [token.text for token in parse], [bool(t.whitespace_) for t in parse]), parse)


def _labels(docs: Sequence[Doc]) -> dict[str, Any]:
    examples = [Example(doc, doc) for doc in docs]
    moves = ArcEager.get_actions(examples=examples, min_freq=30)
    return {
        "tagger": sorted({token.tag_ for doc in docs for token in doc}),
        "parser": {str(move): dict(counts) for move, counts in moves.items()},
    }


def _train(rounds: Iterable[list[Doc]], checkpoint: Path) -> None:
    fix_random_seed(0)
    trainer = None
    for number, docs in enumerate(rounds):
        trainer = trainer or _Trainer(_labels(docs), checkpoint)
        if number == trainer.rounds_done:
            fix_random_seed(number)
            trainer.learn(docs)
            trainer.save()
            announce(f"Training the parser {number + 1}/{ROUNDS}")


class _Trainer:
    def __init__(self, labels: dict[str, Any], checkpoint: Path) -> None:
        self.labels = labels
        self.checkpoint = checkpoint
        self.network = blank_network(labels)
        self.optimizer = Adam(LEARNING_RATE, L2=0.01, grad_clip=1.0, use_averages=False)
        self.averages = [weight.copy() for weight in self._weights()]
        self.rounds_done = 0
        if checkpoint.exists():
            self._resume()

    def _weights(self) -> list[Any]:
        return [layer.get_param(name) for layer, name in parameters(self.network)]

    def learn(self, docs: list[Doc]) -> None:
        first, last = BATCH_WORDS
        batches = list(minibatch_by_words(docs, first + (last - first) * self.rounds_done // ROUNDS))
        for step, batch in enumerate(batches):
            progress = (self.rounds_done + step / len(batches)) / ROUNDS
            self.optimizer.learn_rate = LEARNING_RATE * min(0.1 + progress * 200, 1.01 - progress)
            self.network.update([_example(self.network, doc) for doc in batch], sgd=self.optimizer)
            if step % AVERAGE_EVERY == 0:
                for average, weight in zip(self.averages, self._weights(), strict=True):
                    average += (1 - AVERAGE_DECAY) * (weight - average)
        self.rounds_done += 1

    def save(self) -> None:
        unfinished = self.checkpoint.with_suffix(".part")
        network = np.frombuffer(network_to_bytes(self.labels, self.averages), np.uint8)
        with unfinished.open("wb") as file:
            np.savez(file, *self._weights(), network=network, rounds_done=self.rounds_done)
        unfinished.replace(self.checkpoint)

    def _resume(self) -> None:
        """The optimiser's moments and the averages are not kept: they recover within a round."""
        with np.load(self.checkpoint) as state:
            self.rounds_done = int(state["rounds_done"])
            for index, (layer, name) in enumerate(parameters(self.network)):
                layer.set_param(name, state[f"arr_{index}"])
        self.averages = [weight.copy() for weight in self._weights()]
