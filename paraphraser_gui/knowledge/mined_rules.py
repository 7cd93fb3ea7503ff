"""A pack's rules, mined from translations and rewrites. A pack need not have any."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from paraphraser_gui.caching import remembered
from paraphraser_gui.knowledge.part import Part
from paraphraser_gui.knowledge.rules import Rule, RuleSense, rule_senses

_RULE = "predicate, alternative, frames, is_adjective, score, origin"
_RULE_TYPES = str, str, str, int, float, str


class MinedRule(NamedTuple):
    rule: Rule
    names: tuple[str, str]  # of its two sides, as in ballots
    is_listed: bool  # the lexicon has this alternative for this predicate


class MinedRules:
    """Only rules that the lexicon lacks are filed for matching. The others vouch for its entries."""

    def __init__(self, parts: Sequence[Part]) -> None:
        self._parts = parts
        self.filed = remembered(self._filed)
        self.vouched = remembered(self._vouched)

    def __iter__(self) -> Iterator[MinedRule]:
        for part in self._parts:
            query = f"SELECT name, other, is_listed, {_RULE} FROM rules"
            for name, other, is_listed, *row in part.typed((str, str, int, *_RULE_TYPES), query):
                yield MinedRule(_rule(part, row), (name, other), bool(is_listed))

    def are_opposites(self, first: str, second: str) -> bool:
        query = "SELECT 1 FROM opposites WHERE first = ? AND second = ?"
        return any(part.row(query, *sorted((first, second))) for part in self._parts)

    def weights(self) -> dict[str, float]:
        """Those of the model that gave the rules their scores."""
        return dict(self._parts[-1].typed((str, float), "SELECT feature, weight FROM weights")) if self._parts else {}

    def _filed(self, key: str) -> tuple[RuleSense, ...]:
        query = f"SELECT senses, {_RULE} FROM keys JOIN rules USING (name) WHERE key = ? AND NOT is_listed"
        found: list[RuleSense] = []
        for part in self._parts:
            with part.reading():
                rows = part.typed((str, *_RULE_TYPES), query, key)
                found += rule_senses(dict.fromkeys(_rule(part, row, senses.split("\t")) for senses, *row in rows))
        return tuple(found)

    def _vouched(self, name: str) -> dict[str, str]:
        """Where each of a predicate's listed alternatives was seen."""
        query = "SELECT other, origin FROM rules WHERE name = ? AND is_listed"
        return dict(row for part in self._parts for row in part.typed((str, str), query, name))


def _rule(part: Part, row: Sequence[object], senses: Sequence[str] = ()) -> Rule:
    rule = Rule._make([part.language, *row, tuple(senses)])
    with part.reading():
        if not 0 < rule.score <= 1:
            raise ValueError("a score is out of range")
    return rule._replace(is_adjective=bool(rule.is_adjective))
