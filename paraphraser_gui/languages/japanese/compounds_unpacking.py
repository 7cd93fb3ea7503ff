"""Put a link between a compound's nouns, so that the words around it keep their targets."""

from paraphraser_gui.languages.japanese.compounds_established import ANY_STEM
from paraphraser_gui.languages.japanese.compounds_terms import Term, runs
from paraphraser_gui.languages.japanese.compounds_usage import NounUsage, is_verbal
from paraphraser_gui.languages.japanese.morphemes import word_set
from paraphraser_gui.languages.japanese.parser import bunsetsu_of, dependents_of
from paraphraser_gui.languages.protocol import Compound, Unpacked
from paraphraser_gui.text.analysis import Edit, Sentence
from paraphraser_gui.text.regexes import lazy_regex

CLIPPED = "~"  # before a link that replaces the modifier's last character: 木造 is 木でできた
RESPELLED = "="  # before a link that stands for the modifier too: 在宅 is 自宅での

_VERB_ENDING = lazy_regex("す[るべ]|し[たて]|され|でき[るな]")
_LAST_NOUN = lazy_regex("(?<=[ぁ-ん])[^ぁ-ん]+$")
_AS_A_TERM = lazy_regex("と[もは]?い[うわ]| ?[（(]|[:：”」]")
_FIRST_NOUN = lazy_regex("^[^ぁ-ん]+?(?=向け|用の|面で|的な|[ぁ-ん])")
_NO_CHAIN = lazy_regex("(?:の[一-鿿ァ-ー々]+)*の?")
_LONGEST_CHAIN = 30
_CLOSE_TO_NO = ("への", "での", "する")
_DESCRIBING = ("な", "的な")
_COUNTERS = word_set("つ 個 件 種類 人")
_POINTERS = word_set("この その あの どの")
_COORDINATORS = word_set("・ ･ 及び 又 並び 若しくは 或いは")
_SAME_LINKS = {
    "でできた": "で出来た でできている で出来ている で作られた で作った でつくられた で造られた 製の を材料とする",
    "から作った": "から作られた からできた からできている からとれる から取れる からとった を原料とする",
    "に関する": "に関わる にかかわる に関連する に関係する に関しての に係る",
    "による": "によって起きた によって生じた によって起こる で生じた が原因の が引き起こす が引き起こした に起因する",
    "向けの": "向きの を対象とした を対象とする",
    "を使った": "を使う を用いた を用いる を利用した を使用した",
    "にある": "に位置する",
}
_NAMES = {wording: name for name, wordings in _SAME_LINKS.items() for wording in wordings.split()}


def link_name(modifier: str, head: str, wording: str) -> str:
    """The link by itself, from 木でできた住宅, ~でできた or で作られた."""
    noun, link = modifier.removeprefix(ANY_STEM), _LAST_NOUN.sub("", wording.removesuffix(head))
    if link != wording:  # a whole rewrite, which may spell the modifier in its own way
        link = link.rpartition(noun)[2] if noun and noun in link else _FIRST_NOUN.sub("", link)
    else:
        link = link.removeprefix(noun)
    link = link.strip(f"{CLIPPED}{RESPELLED}{ANY_STEM}～") or wording
    return _NAMES.get(link, link)


class CompoundUnpacker:
    """One compound in its sentence."""

    def __init__(self, sentence: Sentence, compound: Compound, usage: NounUsage) -> None:
        self._text, self._tokens, self._compound, self._usage = sentence.text, sentence.tokens, compound, usage
        self._first, self._split, self._last = compound.tokens
        self._terms = self._terms_in(self._first, self._split)
        self._head = self._terms_in(self._split, self._last + 1)[-1].lemma

    def unpack(self, link: str) -> Unpacked | None:
        compound, middle = self._compound, self._tokens[self._split].start
        start, modifier, head = compound.start, self._text[compound.start : middle], self._text[middle : compound.end]
        signals = self._usage.of_link(self._terms[-1].lemma, link, self._head) | self._after(link)
        if link == "でできた" and modifier.endswith(("造", "製")):
            link = CLIPPED + link
        if link.startswith(CLIPPED):
            if modifier.endswith("製") and "@material" not in self._usage.knowledge.classes(self._stem()):
                return None  # 外国製
            modifier, link = modifier[:-1], link[1:]
        if link.startswith(RESPELLED):
            modifier, link = modifier.removesuffix(compound.modifier), link[1:]
        is_describing = link in _DESCRIBING
        if modifier.endswith(link[:-1] or "の") or (link == "的な" and len(self._terms) > 1) or self._piles_up(link):
            return None
        if link in _CLOSE_TO_NO and self._piles_up("の"):
            signals["for want of の"] = -1.2
        if link == "の" and "形状詞" in self._tokens[self._split - 1].tag:
            signals["adjective with の"] = -0.6
        if self._compound.modifier.startswith(ANY_STEM):
            signals.pop("free modifier", None)  # the ending takes の, whatever its stem
        if link in ("のための", "用の") and "@people" not in self._usage.knowledge.classes(self._terms[-1].lemma):
            signals["purpose"] = 0.7 if is_verbal(self._tokens[self._split - 1]) else -0.7
        first = self._first
        if _VERB_ENDING.match(link):
            if not (clause := self._as_verb(modifier, link, signals)):
                return None
            first, modifier = clause
            start = self._tokens[first].start
        # An adjective still reaches the head across a plain の: 深刻な意見の対立.
        if link != "の" and not is_describing and first == self._first and (moved := self._movable()) is not None:
            first, head = moved, self._text[self._tokens[moved].start : start] + head
            start, signals["moved"] = self._tokens[moved].start, -0.2
        signals |= self._before(first, link)
        count = self._usage.seen(self._terms[-1].lemma, link, self._head)
        reasons = (f"{self._terms[-1].lemma}{link}{self._head}: seen {count} times.",) if count > 1 else ()
        return Unpacked(Edit(start, compound.end, modifier + link + head), signals, reasons, prevails=True)

    def _stem(self) -> str:
        token = self._tokens[self._terms[-1].first]
        return token.lemma.removesuffix("製")

    def _terms_in(self, first: int, stop: int) -> list[Term]:
        found = [term for run in runs(self._tokens[first:stop]) for term in run]
        return [Term(term.first + first, term.last + first, term.lemma) for term in found]

    def _as_verb(self, modifier: str, link: str, signals: dict[str, float]) -> tuple[int, str] | None:
        """The clause's first token, and its text: 予算を審査 from 予算審査 or from 予算の審査."""
        tokens, (*nouns, verb) = self._tokens, self._terms
        if not is_verbal(tokens[verb.last]):
            return None
        stem = self._text[tokens[verb.first].start : tokens[verb.last].end]
        if nouns:
            case = self._usage.case(nouns[-1].lemma, verb.lemma)
            signals["guessed case"] = -0.4 * (case == "を" and not self._usage.seen(nouns[-1].lemma, case, verb.lemma))
            signals["whole clause"] = 0.6
            return (self._first, modifier.removesuffix(stem) + case + stem) if case else None
        if self._first < 2 or tokens[self._first - 1].text != "の":
            if "@relating" in self._usage.knowledge.classes(verb.lemma):  # 関連する needs no object
                return self._first, modifier
            signals["bare verb"] = -1.5 if self._usage.is_transitive(verb.lemma) else -1.0
            return None if link == "する" else (self._first, modifier)
        owner = bunsetsu_of(tokens, self._first - 2)
        noun = self._terms_in(owner.start, self._first - 1)
        if owner.stop != self._first or not noun or tokens[owner.start].pos == "NUM":
            return None
        if not self._usage.seen(noun[-1].lemma, "を", verb.lemma):
            return None
        return owner.start, f"{self._text[tokens[owner.start].start : tokens[self._first - 1].start]}を{stem}"

    def _movable(self) -> int | None:
        """The first token of a lone adjective or number before the compound, which follows the head.

        深刻な環境問題 becomes 環境に関する深刻な問題.
        """
        tokens, first = self._tokens, self._first
        if not first or tokens[first - 1].end != tokens[first].start:
            return None
        before = tokens[first - 1]
        head = before.head if before.relation in ("aux", "case") else first - 1
        words = bunsetsu_of(tokens, head)
        if before.text == "の":
            is_movable = tokens[words.start].pos == "NUM" and tokens[first - 2].text in _COUNTERS
        else:
            is_movable = tokens[head].pos == "ADJ" and before.form.startswith(("連体形", "終止形")) and len(words) < 4
        previous = tokens[words.start - 1] if words.start else None
        # 負荷の少ない has its subject before it, whatever the parser says.
        is_led = previous and (previous.pos in ("ADV", "ADJ", "AUX", "NOUN") or previous.text in ("の", "が"))
        is_alone = not dependents_of(tokens, head) and not is_led
        return words.start if is_movable and is_alone and tokens[words.start].pos in ("ADJ", "NOUN", "NUM") else None

    def _before(self, first: int, link: str) -> dict[str, float]:
        """A modifier before the compound may now seem to describe its first noun."""
        if not first:
            return {}
        before, risk = self._tokens[first - 1], 0.3 if link in _DESCRIBING else 1.0
        if before.lemma in _COORDINATORS or before.text in _COORDINATORS:
            return {"coordinated": -0.9}
        if before.text == "の":
            return {"after の": -0.4 * risk, "second の": -0.3 * (link == "の")}
        if before.text in _POINTERS:
            return {"after a pointer": -0.5 * risk}
        if before.pos == "DET" or before.form.startswith(("連体形", "終止形")):
            return {"after a clause": -0.5 * risk, "two clauses": -0.5 * (not link.endswith(("の", "な")))}
        return {"after a noun": -0.7} if before.pos == "NOUN" else {}

    def _after(self, link: str) -> dict[str, float]:
        following = [token.text for token in self._tokens[self._last + 1 : self._last + 5]]
        if _AS_A_TERM.match(self._text, self._compound.end):
            return {"as a term": -1.2}
        if following[:1] in (["の"], ["で"]) and "@describing" in self._usage.knowledge.classes(self._head):
            return {"describes": -1.2}  # テキスト形式の文書
        if following[:1] in (["です"], ["だ"]) and is_verbal(self._tokens[self._last]):
            return {"as a predicate": -0.8}
        return {"before の": -0.4} if link == "の" and following[:1] == ["の"] else {}

    def _piles_up(self, link: str) -> bool:
        """Whether it would be the third の of one noun phrase, or come again straight after the head."""
        if link != "の":
            return len(link) > 2 and self._text.startswith(link[:3], self._compound.end)
        before, after = self._text[: self._compound.start], self._text[self._compound.end :]
        chains = _NO_CHAIN.match(before[: -_LONGEST_CHAIN - 1 : -1]), _NO_CHAIN.match(after)
        return sum(chain[0].count("の") for chain in chains if chain) >= 2
