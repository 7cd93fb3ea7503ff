"""One language's rules, the author's and the pack's, filed as the lexicon files its entries."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import cached_property

from paraphraser_gui.knowledge.mined_rules import MinedRules
from paraphraser_gui.knowledge.pack import Pack
from paraphraser_gui.knowledge.rules import Rule, RuleSense, rule_senses
from paraphraser_gui.languages.protocol import Language


class RuleBook:
    def __init__(self, pack: Pack, language: Language) -> None:
        self._pack, self._language = pack, language
        self._personal: dict[str, list[RuleSense]] = {}

    @cached_property
    def mined(self) -> MinedRules:
        return MinedRules(self._pack.parts("rules"))

    @contextmanager
    def hiding_mined(self) -> Iterator[None]:
        """For fitting, which comes before mining, and for measuring on the pairs that were mined."""
        mined, self.mined = self.mined, MinedRules([])
        try:
            yield
        finally:
            self.mined = mined

    def set_personal(self, rules: Sequence[Rule]) -> None:
        """Replaces the author's rules. Those of another language are left out, and a malformed one raises."""
        filed: dict[str, list[RuleSense]] = {}
        for sense in rule_senses(rule for rule in rules if rule.language == self._language.code):
            for key in self._language.lexicon_keys(sense):
                filed.setdefault(key, []).append(sense)
        self._personal = filed

    @property
    def has_personal(self) -> bool:
        return bool(self._personal)

    def personal(self, key: str) -> Sequence[RuleSense]:
        return self._personal.get(key, ())
