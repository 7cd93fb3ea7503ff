"""Votes, as the preference models read them."""

import json
import zlib
from collections.abc import Mapping, Sequence
from typing import NamedTuple, Protocol

from paraphraser_gui.caching import remembered
from paraphraser_gui.knowledge.part import Part

# Voters
PEOPLE = "people"
PANEL = "model panel"
# Kinds of ballot
PROPOSALS = "proposals"
PLAINER = "plainer"  # proposals of people who were asked for an easier word
LABELS = "labels"  # yes or no to what they were shown
# Before a compound's paraphrase, it keeps that name apart from the same verb's as a substitute.
COMPOUNDS = "<compound>"


def pattern_name(pattern: str) -> str:
    return f"<pattern> {pattern}"


def is_pattern(name: str) -> bool:
    return name.startswith(pattern_name(""))


class Ballot(NamedTuple):
    """The votes on one item: what raters would write for one predicate in one place. Words are joined lemmas."""

    voter: str
    kind: str
    sense: str  # the one that raters were told, or that a labelled phrase was read as; else empty
    votes: Mapping[str, int]
    quorum: int = 2  # the votes that show agreement; for labels, a majority
    setting: Sequence[str] = ()  # of a labelled phrase: its slots, forms and nouns


class Standing(NamedTuple):
    """A paraphrase's record, whatever it replaced."""

    agreed: int = 0  # votes on items where it reached the quorum
    votes: int = 0
    # As the lexicon writes it for a verb, and for an adjective, if it does.
    as_verb: str = ""
    as_adjective: str = ""


class BallotBox(Protocol):
    def ballots(self, key: str) -> Sequence[Ballot]:
        """Those for one predicate."""

    def standing(self, word: str) -> Standing: ...


class StoredBallots:
    def __init__(self, parts: Sequence[Part]) -> None:
        self._parts = parts
        self._cached_ballots = remembered(self._read_ballots)
        self._cached_standing = remembered(self._read_standing)

    def ballots(self, key: str) -> Sequence[Ballot]:
        return self._cached_ballots(key)

    def standing(self, word: str) -> Standing:
        return self._cached_standing(word)

    def _read_ballots(self, key: str) -> list[Ballot]:
        found: list[Ballot] = []
        for part in self._parts:
            if row := part.row("SELECT ballots FROM pairwise WHERE key = ?", key):
                with part.reading():
                    found += (Ballot(*ballot) for ballot in json.loads(zlib.decompress(row[0])))
        return found

    def _read_standing(self, word: str) -> Standing:
        total = Standing()
        for part in self._parts:
            query = "SELECT agreed, votes, as_verb, as_adjective FROM tail WHERE word = ?"
            for agreed, votes, verb, adjective in part.typed((int, int, str, str), query, word):
                total = Standing(
                    total.agreed + agreed, total.votes + votes, verb or total.as_verb, adjective or total.as_adjective
                )
        return total
