"""What the words before an action noun become when it turns into a verb."""

import re
from typing import Any, NamedTuple

from paraphraser_gui.languages.english.agreement import pronoun_for
from paraphraser_gui.languages.english.clauses import Clause
from paraphraser_gui.languages.english.draft import require
from paraphraser_gui.languages.english.morphology import Morphology
from paraphraser_gui.languages.english.tree import Tree
from paraphraser_gui.languages.english.words import PRONOUN_FORMS, listed

_DEGREES: tuple[list[str], ...] = ([], ["very"], ["more"], ["fairly"], ["rather"], ["relatively"], ["extremely"])
_DETERMINERS = listed("a an any no some the")
_SOME = re.compile(r"^a (few|series of)\b")
_MUCH = re.compile(r"^a (lot|(good|great) deal) of\b")
_QUANTITIES = listed("deal lot series")


class Modifiers(NamedTuple):
    determiner: str
    degree: list[str]
    adjective: str


def action_noun(tree: Tree, head: int) -> int:
    """The noun that counts: "tests" in "a series of tests"."""
    is_quantity = tree.words[head] in _QUANTITIES and tree.word(head + 1) == "of"
    counted = tree.child(head + 1, "pobj") if is_quantity else None
    return head if counted is None else counted


def read_modifiers(tree: Tree, clause: Clause, span: range) -> Modifiers:
    """Raises `Unsafe` unless a verb can do without them, or take them as an adverb."""
    text = tree.text(span).lower() if span else ""
    words = _MUCH.sub("much", _SOME.sub("some", text)).split()
    determiner = ""
    if words and words[0] in _DETERMINERS:
        determiner = words.pop(0)
    elif words and tree[span[0]].tag == "PRP$":
        require(_is_own(tree, clause.subject, words[0]))
        determiner = words.pop(0)
    require(words[:-1] in _DEGREES)
    return Modifiers(determiner, words[:-1], words[-1] if words else "")


def _is_own(tree: Tree, subject: int | None, possessive: str) -> bool:
    """In "she gave his explanation", it is not she who explains."""
    if subject is None:
        return possessive == "your"
    if tree.words[subject] in PRONOUN_FORMS:
        return PRONOUN_FORMS[tree.words[subject]][2] == possessive
    return possessive in (("their",) if pronoun_for(tree, subject) == "they" else ("his", "her", "its"))


class Adverbs:
    def __init__(self, data: dict[str, Any]) -> None:
        self._manner, self._degree = (_Adjectives.read(data.get(name, {})) for name in ("manner", "degree"))
        self._graded = listed(data.get("degree", {}).get("verbs", ""))
        self._paired: dict[tuple[str, str], str] = {
            (adjective, verb): adverb
            for words, adverb in data.get("adverbs", {}).items()
            for adjective in words.partition(" ")[0].split("/")
            for verb in words.partition(" ")[2].split("/")
        }

    def adverb(self, adjective: str, verb: str, morphology: Morphology) -> str | None:
        """Empty if the verb says it already, and None if nothing does."""
        if (adjective, verb) in self._paired:
            return self._paired[adjective, verb]
        of_degree = self._degree.adverb(adjective, morphology) if verb in self._graded else ""
        return self._manner.adverb(adjective, morphology) or of_degree or None


class _Adjectives(NamedTuple):
    regular: frozenset[str]
    irregular: dict[str, str]

    @classmethod
    def read(cls, table: dict[str, Any]) -> "_Adjectives":
        return cls(listed(table.get("adjectives", "")), table.get("irregular", {}))

    def adverb(self, adjective: str, morphology: Morphology) -> str:
        regular = morphology.adverbs.get(adjective, "") if adjective in self.regular else ""
        return self.irregular.get(adjective, regular)
