"""Whether a wording can govern the nouns that a clause has. The lexicon's frames say what each verb takes."""

from collections.abc import Callable, Mapping, Sequence
from functools import lru_cache

from paraphraser_gui.caching import remembered
from paraphraser_gui.knowledge.senses import Sense
from paraphraser_gui.languages.japanese.chain import CAUSATIVE, PASSIVE
from paraphraser_gui.languages.japanese.clauses import Clause, Filler, is_willed, needs_object
from paraphraser_gui.languages.japanese.morphemes import word_set
from paraphraser_gui.languages.japanese.nouns import is_agent, is_person
from paraphraser_gui.languages.japanese.vocabulary import Vocabulary
from paraphraser_gui.languages.japanese.wordings import Wording
from paraphraser_gui.text.analysis import Sentence

# These mark their place with に, where other verbs have で.
_LOCATIVE = word_set("住む 住まう 居住為る 在住為る 定住為る 滞在為る 勤める 在籍為る 位置為る 所在為る 留まる 居る")
# What one of these means depends on its frame, so only an entry can say what it stands for.
_BASIC = word_set("為る 成る 有る 居る 無い 出来る")
_MOSTLY = 0.8


class Valency:
    def __init__(
        self, senses: Callable[[str], Sequence[Sense]], transitive: Mapping[str, bool], vocabulary: Vocabulary
    ) -> None:
        self._wording = vocabulary.wording
        self._senses = senses
        self._transitive = transitive
        self.takes_object = remembered(self._takes_object)
        self._goes_either_way = lru_cache(maxsize=200)(self._lists_both)

    def suits(self, sentence: Sentence, clause: Clause, sense: Sense, fillers: Sequence[Filler], lemma: str) -> bool:
        """`fillers` have the slots that they will have after the alternative's moves."""
        target = self._wording(lemma)
        if target is None or _misplaces(clause, fillers, target) or _mistakes_animacy(clause, fillers, target):
            return False
        if not sense.frames:
            if any(len(each) == 1 and each[0] in _BASIC for each in (clause.predicate.lemmas, target.lemmas)):
                return False
            before = any(filler.slot == "を" for filler in fillers) or "を" in clause.slots_and_forms
            sides = {
                before or self.usually_takes_object(clause.predicate.word.text),
                self.usually_takes_object(lemma),
            }
            return sides != {True, False}
        if not self._goes_either_way(sense):
            return True
        return {_has_object(sentence, clause, fillers), self.takes_object(lemma)} != {True, False}

    def usually_takes_object(self, lemma: str) -> bool | None:
        known, target = self.takes_object(lemma), self._wording(lemma)
        if known is not None or target is None or target.lead or target.steps:
            return known
        return self._transitive.get("".join(target.lemmas))

    def _lists_both(self, sense: Sense) -> bool:
        """開始する lists both 始める and 始まる, and the clause must choose."""
        if {"を" in frame for frame in sense.frames} != {True, False}:
            return False
        verbs = (each.lemma for each in sense.alternatives if not each.moves and "を" not in each.lemma)
        return {True, False} <= set(map(self.takes_object, verbs))

    def _takes_object(self, lemma: str) -> bool | None:
        """None if it goes either way, or is unknown."""
        target = self._wording(lemma)
        if target is None or "を" in target.lead or target.frame:
            return None
        if target.steps[:1] in ((CAUSATIVE,), (PASSIVE,)):
            return target.steps[0] == CAUSATIVE and PASSIVE not in target.steps
        if not target.word.is_verb or target.lemmas == ("成る",):
            return False
        if target.lemmas == ("為る",) and target.lead.endswith("く"):
            return True
        senses = [sense for sense in self._senses(lemma) if lemma in sense.spellings]
        if not senses:
            return None if target.lead else self._transitive.get("".join(target.lemmas))
        most = _MOSTLY * sum(sense.prior for sense in senses)
        if sum(sense.prior for sense in senses if not any("を" in frame for frame in sense.frames)) >= most:
            return False
        return sum(sense.prior for sense in senses if needs_object(sense)) >= most or None


def _has_object(sentence: Sentence, clause: Clause, fillers: Sequence[Filler]) -> bool | None:
    if "causative" in clause.forms:
        return None
    if "passive" in clause.forms or any(f.slot == "を" and not f.is_guessed for f in fillers):
        return True
    if is_willed(clause.predicate) or any(f.slot == "が" and is_agent(f.noun) for f in fillers):
        return any(filler.slot == "を" for filler in fillers) or None
    has_subject = any(filler.slot == "が" and not filler.is_guessed for filler in fillers)
    may_share = any(token.relation == "を" for token in sentence.tokens[: clause.predicate.head])
    return None if may_share and not has_subject else False


def _misplaces(clause: Clause, fillers: Sequence[Filler], target: Wording) -> bool:
    """田舎で暮らす cannot become 田舎で住む."""
    if "".join(target.lemmas) not in _LOCATIVE or "".join(clause.predicate.lemmas) in _LOCATIVE:
        return False
    places = [filler.slot for filler in fillers if filler.noun not in ("@number", "@time")]
    return "で" in places and "に" not in places


def _mistakes_animacy(clause: Clause, fillers: Sequence[Filler], target: Wording) -> bool:
    """People いる, and things ある."""
    if target.lemmas not in (("有る",), ("居る",)) or target.fillers or target.lemmas == clause.predicate.lemmas:
        return False
    if clause.predicate.lemmas in (("有る",), ("居る",)):
        return True
    subjects = [filler.noun for filler in fillers if filler.slot == "が"]
    return any(map(is_person, subjects)) != (target.lemmas == ("居る",))
