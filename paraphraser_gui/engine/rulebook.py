"""One language's rules, filed as the lexicon files its entries."""

from collections.abc import Sequence

from paraphraser_gui.knowledge.rules import Rule, RuleSense, rule_senses
from paraphraser_gui.languages.protocol import Language


class RuleBook:
    def __init__(self, language: Language) -> None:
        self._language = language
        self._personal: dict[str, list[RuleSense]] = {}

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
