"""Partial triples: how well nouns and a predicate go together in the corpus."""

import math
from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import combinations
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from paraphraser_gui.caching import remembered
from paraphraser_gui.knowledge.counts import Counts
from paraphraser_gui.knowledge.postings import Ids, Postings
from paraphraser_gui.models.grammaticality import Tree, context_key, function_node
from paraphraser_gui.models.slippage import Neighbours
from paraphraser_gui.text.analysis import Argument
from paraphraser_gui.text.suggestions import Slippage

# Added to both the seen and the expected count, so that one sighting does not decide.
SMOOTHING = 0.5


class Evidence(NamedTuple):
    """One noun in one slot of one predicate."""

    noun: str
    slot: str
    seen: float  # with the noun itself
    smoothed: float  # the same, or else its stand-ins' counts weighted by similarity
    expected: float  # what `smoothed` would be by chance
    total: float  # of the noun, or its stand-ins, in this slot of any predicate
    slippage: Slippage | None = None

    @property
    def association(self) -> float:
        """log P(noun | predicate) / P(noun): Bayes's score without the predicate's own frequency."""
        return math.log((self.smoothed + SMOOTHING) / (self.expected + SMOOTHING))


def bayes(evidence: Sequence[Evidence]) -> float:
    """P(Comp|Para) P(Para) / P(Comp), with Comp read as any of the nouns. It reduces to this ratio of counts."""
    return sum(item.smoothed for item in evidence) / sum(item.total for item in evidence)


def association(evidence: Sequence[Evidence]) -> float:
    return sum([item.association for item in evidence]) / len(evidence)


def links(tree: Tree) -> Iterator[tuple[str, Argument, Argument]]:
    """The compounds that the clause could spell out: a paraphrase, its head and, later in the clause, its modifier."""
    for head, modifier in combinations(sorted(tree.arguments, key=lambda argument: argument.token), 2):
        if not head.noun.startswith("@") and not modifier.noun.startswith("@"):
            yield paraphrase_key(head.slot, tree.predicate, modifier.slot), head, modifier


def paraphrase_key(head_slot: str, predicate: Sequence[str], modifier_slot: str) -> str:
    return " ".join([function_node(head_slot), *predicate, function_node(modifier_slot)])


class PartialTriples:
    def __init__(self, counts: Counts, neighbours: Neighbours) -> None:
        self._counts, self._neighbours = counts, neighbours
        self._evidence = remembered(self._weigh, apart=10_000)
        self._stand_ins = remembered(self._find_stand_ins)
        self._stand_in_total = remembered(self._count_stand_ins, apart=500)

    def of_arguments(self, predicate: Sequence[str], arguments: Sequence[Argument]) -> list[Evidence]:
        """One item for each argument about which the corpus has something to say."""
        name = " ".join(predicate)
        return [found for item in arguments if (found := self._evidence("triples", item.slot, name, item.noun))]

    def of_compound(self, paraphrase: str, head: str, modifier: str) -> list[Evidence]:
        """The partial triples (head, paraphrase) and (paraphrase, modifier)."""
        sides = {"head": head, "modifier": modifier}
        found = (self._evidence("compounds", side, paraphrase, noun) for side, noun in sides.items())
        return [evidence for evidence in found if evidence]

    def of_words(self, table: str, predicate: Sequence[str], words: Sequence[str]) -> list[Evidence]:
        """The same for words in no slot, from "mod" or "bow". Those hold only a predicate's most typical words."""
        own, general = self._counts.postings(table, " ".join(predicate)), self._counts.postings(table, "")
        found = [_direct(own, general, word, "", self._counts.id(word)) for word in words if own.total]
        return [evidence for evidence in found if evidence.seen or evidence.expected >= 1]

    def slip_as_published(self, predicate: Sequence[str], slot: str, noun: str) -> tuple[str, float] | None:
        """The paper's slippage: the noun h with the greatest sim(h, noun) * f(h, predicate), and that product."""
        own = self._counts.postings("triples", context_key(slot, " ".join(predicate)))
        products = own.counts_of(self._common_ids) * self._neighbours.seco(noun)
        return (self._neighbours.common_nouns[products.argmax()], float(products.max())) if products.any() else None

    @cached_property
    def _common_ids(self) -> Ids:
        return self._counts.ids(self._neighbours.common_nouns)

    def _weigh(self, table: str, slot: str, predicate: str, noun: str) -> Evidence | None:
        node = function_node(slot)
        own, general = self._counts.postings(table, context_key(node, predicate)), self._counts.postings(table, node)
        if not own.total or not general.total:
            return None
        direct = _direct(own, general, noun, slot, self._counts.id(noun))
        if direct.seen:
            return direct
        words, ids, similarities = self._stand_ins(noun)
        # Stand-ins that never occur with the predicate count too, or slippage would flatter every candidate.
        total = direct.total + self._stand_in_total(general, noun)
        expected = total * own.total / general.total
        counts = own.counts_of(ids)
        if not len(seen := counts.nonzero()[0]):
            return Evidence(noun, slot, 0.0, 0.0, expected, total) if expected >= SMOOTHING else None
        slippage = Slippage(noun, words[seen[0]], round(float(similarities[seen[0]]), 2))
        return Evidence(noun, slot, 0.0, float(counts.dot(similarities)), expected, total, slippage)

    def _find_stand_ins(self, noun: str) -> tuple[list[str], Ids, NDArray[np.float64]]:
        nearest = self._neighbours.nearest(noun)
        return list(nearest), self._counts.ids(nearest), np.array(list(nearest.values()))

    def _count_stand_ins(self, postings: Postings, noun: str) -> float:
        _, ids, similarities = self._stand_ins(noun)
        return float(postings.counts_of(ids).dot(similarities))


def _direct(own: Postings, general: Postings, noun: str, slot: str, word: int) -> Evidence:
    seen = own.count(word)
    total = max(general.count(word), seen)
    return Evidence(noun, slot, seen, seen, total * own.total / general.total, total)
