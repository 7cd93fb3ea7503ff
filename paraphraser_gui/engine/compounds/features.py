"""What the corpus, the votes and word vectors say about each of a compound's paraphrases."""

import math
from collections import Counter
from collections.abc import Sequence
from functools import cached_property, lru_cache

import numpy as np
from numpy.typing import NDArray

from paraphraser_gui.engine.compounds.evidence import CorpusEvidence
from paraphraser_gui.engine.toolkit import Toolkit
from paraphraser_gui.models.polls import Polls, tail_and_pairwise
from paraphraser_gui.models.preference import Array
from paraphraser_gui.models.triples import Evidence, association, bayes

Columns = dict[str, Array]

UNKNOWN = -1.0
# How sharply a poll's weight falls as it becomes less like the compound in hand.
NOUN_SHARPNESS = 8
LIST_SHARPNESS = 4
VERB_SHARPNESS = 10
# Each is also given relative to the other candidates.
_COMPARED = ("bayes", "popularity", "by both", "by list", "by all", "centrality", "near head", "near modifier")


class ParaphraseFeatures:
    def __init__(self, toolkit: Toolkit, evidence: CorpusEvidence, polls: Polls) -> None:
        self._toolkit, self._evidence, self._polls = toolkit, evidence, polls
        self._verb = lru_cache(maxsize=500)(self._find_verb)

    def of(self, modifier: str, head: str, names: Sequence[str], without: Sequence[int] = ()) -> Columns:
        """For candidates that are ranked together. Fitting leaves out the polls that they came from."""
        others = np.ones(len(self._polls.polls))
        others[list(without)] = 0
        columns = _from_corpus([self._evidence.of(modifier, head, name) for name in names])
        columns |= self._from_votes(modifier, head, names, others) | self._from_words(modifier, head, names, others)
        return columns | {f"{name}, compared": columns[name] - columns[name].mean() for name in _COMPARED}

    @cached_property
    def _proposed(self) -> Array:
        return (self._polls.votes(self._polls.names) >= 0).astype(float)

    @cached_property
    def _merits(self) -> Array:
        return merits(self._polls.votes(self._polls.names))

    @cached_property
    def _rarities(self) -> Array:
        """With one more for any unknown paraphrase."""
        rarities: Array = np.log((len(self._proposed) + 2) / (np.append(self._proposed.sum(axis=0), 0) + 1))
        return rarities

    @cached_property
    def _list_lengths(self) -> Array:
        lengths: Array = np.sqrt(self._proposed @ self._rarities[:-1]) + 1e-9
        return lengths

    @cached_property
    def _vectors(self) -> tuple[Array, Array, Array]:
        """Of the polls' modifiers, their heads, and the known paraphrases' verbs."""
        polls, names = self._polls.polls, self._polls.names
        return (
            self._embed([poll.modifier for poll in polls]),
            self._embed([poll.head for poll in polls]),
            self._embed([self._verb(name) for name in names]),
        )

    @cached_property
    def _frames(self) -> NDArray[np.str_]:
        return np.array([self._frame(name) for name in self._polls.names], str)

    def _frame(self, name: str) -> str:
        """All but its verb: "be from"."""
        return " ".join(word for word in self._toolkit.lemmas(name) if word != self._verb(name))

    def _embed(self, words: Sequence[str]) -> Array:
        return self._toolkit.cues.vectors(("", *words))[1:].astype(float)

    def _find_verb(self, name: str) -> str:
        """The paraphrase's least common word says most."""
        ranks = {word: self._toolkit.pack.counts.id(word) for word in self._toolkit.lemmas(name) or (name,)}
        return max(ranks, key=lambda word: ranks[word] if ranks[word] >= 0 else 5 * len(word) ** 4)

    def _from_votes(self, modifier: str, head: str, names: Sequence[str], others: Array) -> Columns:
        """Votes are borrowed from compounds with similar nouns, and with a similar list of candidates."""
        table = self._polls.votes(names)
        proposed, merit = (table >= 0) * 1.0, self._merits_of(names)
        rated = others * self._merits.any(axis=1)
        tail, pairwise = tail_and_pairwise(table[others > 0])
        modifiers, heads, _ = self._vectors
        own = self._embed([modifier, head])
        rarities = self._rarities[self._polls.columns(names)]
        overlap = (proposed @ rarities / self._list_lengths / math.sqrt(rarities.sum() + 1e-9)) ** LIST_SHARPNESS
        by_modifier, by_head = np.exp(NOUN_SHARPNESS * (modifiers @ own[0])), np.exp(NOUN_SHARPNESS * (heads @ own[1]))
        kernels = {
            "popularity": np.ones(len(table)),
            "by modifier": by_modifier,
            "by head": by_head,
            "by both": by_modifier * by_head,
            "by list": overlap,
            "by closest lists": overlap**2,
            "by all": overlap * np.sqrt(by_modifier * by_head),
        }
        columns = {"tail": np.nan_to_num(tail, nan=UNKNOWN), "pairwise": np.nan_to_num(pairwise, nan=UNKNOWN)}
        for name, kernel in kernels.items():
            weights, of_rated = _shares(kernel * others), _shares(kernel * rated)
            columns[name] = of_rated @ merit
            columns[f"{name}, proposed"] = weights @ proposed
            columns[f"{name}, if proposed"] = (of_rated @ merit + 0.003) / (of_rated @ proposed + 0.01)
        lift = (columns["by list, proposed"] + 0.005) / (columns["popularity, proposed"] + 0.005)
        return columns | {"lift": lift}

    def _merits_of(self, names: Sequence[str]) -> Array:
        columns = np.array(self._polls.columns(names))
        found = np.zeros((len(self._merits), len(names)))
        found[:, columns >= 0] = self._merits[:, columns[columns >= 0]]
        return found

    def _from_words(self, modifier: str, head: str, names: Sequence[str], others: Array) -> Columns:
        """These also speak for a paraphrase that nobody has proposed."""
        verbs, words = list(map(self._verb, names)), [self._toolkit.lemmas(name) or (name,) for name in names]
        vectors, nouns = self._embed(verbs), self._embed([modifier, head])
        alike = vectors @ vectors.T * (1 - np.eye(len(names)))
        neighbours = np.exp(VERB_SHARPNESS * (vectors @ self._vectors[2].T - 1))
        rated = others * self._merits.any(axis=1)
        modifiers, heads, _ = self._vectors
        kin = _shares(others * np.exp(NOUN_SHARPNESS * (modifiers @ nouns[0] + heads @ nouns[1]))) @ self._proposed
        anyone = _shares(others) @ self._proposed
        frames = np.array([self._frame(name) for name in names])[:, None] == self._frames
        verb_counts, ending_counts = Counter(verbs), Counter(each[-1] for each in words)
        return {
            "candidates": np.full(len(names), float(len(names))),
            "words": np.array([len(each) for each in words], float),
            "rank of verb": self._toolkit.pack.counts.ids(verbs).astype(float),
            "rank of first word": self._toolkit.pack.counts.ids(each[0] for each in words).astype(float),
            "same verb": np.array([verb_counts[verb] for verb in verbs], float),
            "same ending": np.array([ending_counts[each[-1]] / len(names) for each in words]),
            "near modifier": vectors @ nouns[0],
            "near head": vectors @ nouns[1],
            "centrality": alike.mean(axis=1),
            "company": np.exp(VERB_SHARPNESS / 2 * (alike - 1)).mean(axis=1),
            "by verb": neighbours @ (rated @ self._merits) / (neighbours @ (rated @ self._proposed) + 1),
            "verb, for such nouns": (neighbours @ kin + 0.01) / (neighbours @ anyone + 0.01),
            "frame, for such nouns": (frames @ kin + 0.01) / (frames @ anyone + 0.01),
            "frame": frames @ anyone,
        }


def merits(votes: Array) -> Array:
    """0 for a paraphrase without votes, 0.3 for one vote, and 1 for a compound's favourite. A row is a compound."""
    counts = np.maximum(votes, 0)
    tops = np.maximum(counts.max(axis=-1, keepdims=True, initial=0), 2)
    scaled: Array = (counts > 0) * (0.3 + 0.7 * np.log(np.maximum(counts, 1)) / np.log(tops))
    return scaled


def _shares(weights: Array) -> Array:
    return weights / (weights.sum() or 1.0)


def _from_corpus(evidence: list[list[Evidence]]) -> Columns:
    return {
        "bayes, unslipped": np.array([_unslipped(items) for items in evidence]),
        "bayes": np.array([bayes(items) if items else 0.0 for items in evidence]),
        "association": np.array([association(items) if items else 0.0 for items in evidence]),
        "least seen": np.array([min((item.smoothed for item in items), default=UNKNOWN) for items in evidence]),
        "most seen": np.array([max((item.seen for item in items), default=UNKNOWN) for items in evidence]),
    }


def _unslipped(evidence: list[Evidence]) -> float:
    seen = [item for item in evidence if item.seen]
    return bayes(seen) if seen else 0.0
