"""Labels on rules, and the table that they give."""

from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from paraphraser_gui.errors import ParaphraserError
from paraphraser_gui.evaluation.tables import Rows, share
from paraphraser_gui.knowledge.mined_rules import MinedRule
from paraphraser_gui.text.files import read_table

COLUMNS = ("predicate", "alternative", "judges", "accepted")


class RuleLabel(NamedTuple):
    """A rule is right if, for some natural words in its slots, both sides say the same."""

    predicate: str
    alternative: str
    judges: int
    accepted: int

    def names(self, name: Callable[[str], str]) -> frozenset[str]:
        """Its two wordings, whichever way round and however spelt."""
        return frozenset(map(name, (self.predicate.partition("/")[0], self.alternative.partition(" [")[0])))


def read_rule_labels(path: Path) -> Iterator[RuleLabel]:
    for place, row in read_table(path, COLUMNS):
        if not (row["judges"].isdecimal() and row["accepted"].isdecimal() and row["alternative"]):
            raise ParaphraserError(f"{place}: expected two wordings and two numbers")
        yield RuleLabel(row["predicate"], row["alternative"], int(row["judges"]), int(row["accepted"]))


def rule_summary(rules: Sequence[MinedRule], labels: Sequence[RuleLabel]) -> Rows:
    """Labels on rules that are no longer shipped are left out."""
    if not rules:
        return []
    shipped = {(each.rule.predicate, each.rule.alternative): each for each in rules}
    judged = [(label, shipped[label[:2]]) for label in labels if label[:2] in shipped]
    return [
        ("Rules", f"{len(rules):,}"),
        ("Pairs of wordings, a rule and its reverse counted once", f"{len({frozenset(r.names) for r in rules}):,}"),
        ("Rules that the lexicon lacks", f"{sum(not each.is_listed for each in rules):,}"),
        ("Sampled rules that every judge accepts", share(label.accepted == label.judges for label, _ in judged)),
        ("Sampled rules that any judge accepts", share(label.accepted for label, _ in judged)),
        (
            "Sampled rules that the lexicon lacks and every judge accepts",
            share(label.accepted == label.judges for label, rule in judged if not rule.is_listed),
        ),
    ]
