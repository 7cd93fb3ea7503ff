"""Find noun compounds, and decide where each divides into its modifier and its head."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from paraphraser_gui.languages.japanese.bunsetsu import LIGHT_VERBS
from paraphraser_gui.languages.japanese.compounds_established import ANY_STEM, Joint, is_established
from paraphraser_gui.languages.japanese.compounds_terms import Term, runs
from paraphraser_gui.languages.japanese.compounds_usage import NounUsage, is_verbal
from paraphraser_gui.languages.japanese.fixed import is_in_name
from paraphraser_gui.languages.japanese.morphemes import word_set
from paraphraser_gui.languages.protocol import Compound
from paraphraser_gui.text.analysis import Sentence
from paraphraser_gui.text.regexes import lazy_regex

MOST_TERMS = 4

_PLURALS = word_set("等 達")
# The lexicon lists a modifier with one of these endings as 〜的.
_TELLING_ENDINGS = word_set("的 製 用 向け 型 式 系 別 内 外 間 上 中 後 前 時 産 風 状 側 付き 付 済み 済 派")
# After these the compound goes on, or is a verb, an adverb or a name.
_GOING_ON = word_set(
    "的 中 後 前 時 上 下 内 外 間 用 向け 別 型 式 系 製 済み 済 末 毎 付き 付 等 側 当たり 共 頃 "
    "省 庁 局 部 課 室 長 官 相 会 党 法 令 社 賞 線 駅 科 様 さん 氏"
)
_JAPANESE = lazy_regex("[ぁ-ヺー-ヾ一-鿿々]+")
_KATAKANA = lazy_regex("[ァ-ヺー]+")
_SHORT_KANA = lazy_regex("[ぁ-ん]{1,3}")
_ATTACHED = lazy_regex(r"[\w\ufffc.=/＝／%％]")
_CALLED = lazy_regex("とは[、,，]|と[もは]?(?:呼|よ[ばぶびん]|[い言]う。|[い言]われ|称|名付|名づ)")
_CASES = word_set("を が に で へ から は も")


class CompoundFinder:
    def __init__(self, sentence: Sentence, usage: NounUsage) -> None:
        self._text, self._tokens, self._usage = sentence.text, sentence.tokens, usage
        self._knowledge = usage.knowledge

    def compounds(self) -> Iterator[Compound]:
        for run in runs(self._tokens):
            if len(run) > 1 and (terms := self._trimmed(run)) and self._is_common(terms) and self._is_noun(terms):
                yield from self._compound(terms)

    def _trimmed(self, run: list[Term]) -> list[Term]:
        """Without the adverbs before it and the plural after it: 現在|環境問題|等."""
        while run and self._is_outside(run[0]) and not self._is_fixed(run[:2]):
            run = run[1:]
        if len(run) > 2 and len(self._written(run[:1])) == 1 and self._usage.is_headword(self._written(run[:2])):
            run = [Term(run[0].first, run[1].last, self._written(run[:2])), *run[2:]]  # 半|導体
        if run and "@after" in self._knowledge.classes(run[-1].lemma):
            run = run[:-1]
        if not 1 < len(run) <= MOST_TERMS:
            return []
        first, last, lemma = run[-1]
        if last > first and self._tokens[last].lemma in _PLURALS:
            lemma = self._tokens[first].lemma if last == first + 1 else lemma.removesuffix(self._tokens[last].text)
            return [*run[:-1], Term(first, last - 1, lemma)]
        return run

    def _is_outside(self, term: Term) -> bool:
        if "@before" in self._knowledge.classes(term.lemma):
            return True
        is_adverb = term.first == term.last and self._tokens[term.last].tag.endswith("副詞可能")
        return is_adverb and "@time" not in self._knowledge.classes(term.lemma)

    def _is_common(self, terms: Sequence[Term]) -> bool:
        """No name, title, number or fixed term."""
        tokens = self._tokens[terms[0].first : terms[-1].last + 1]
        if any(token.tag.startswith(("名詞-固有", "名詞-数詞", "記号")) or token.lemma == "共" for token in tokens):
            return False
        if any(before.end != after.start for before, after in pairwise(tokens)) or tokens[0].tag.startswith("接尾辞"):
            return False
        for term in terms:
            if not self._is_word(term):
                return False
        if len(self._written(terms[:1])) == 1 and "@free" not in self._classes(terms[0]):
            return False
        goes_on = terms[-1].last > terms[-1].first and not _GOING_ON.isdisjoint((tokens[-1].text, tokens[-1].lemma))
        if goes_on and not self._knowledge.rules(terms[-1].lemma):
            return False
        if any("@after" in self._classes(term) for term in terms[1:-1]):
            return False
        if tokens[-1].tag.endswith("副詞可能") and not self._knowledge.rules(terms[-1].lemma):
            return False
        is_title = not self._classes(terms[-1]).isdisjoint(("@title", "@bound"))
        is_name = _CALLED.match(self._text, tokens[-1].end) or is_in_name(self._text, tokens[0].start)
        return not (is_title or is_name or self._is_fixed(terms))

    def _is_word(self, term: Term) -> bool:
        """UniDic cuts a foreign name into syllables that it calls nouns."""
        written = self._written([term])
        if _KATAKANA.fullmatch(written):
            return self._usage.stands_alone(term.lemma) or (len(written) > 2 and self._usage.is_known(term.lemma))
        if _SHORT_KANA.fullmatch(written):
            return bool(self._classes(term))
        return bool(_JAPANESE.fullmatch(written)) or "@acronym" in self._classes(term)

    def _is_noun(self, terms: Sequence[Term]) -> bool:
        """Not 情報収集する, 利用可能な, or the end of 読み込み速度."""
        tokens, first, last = self._tokens, terms[0].first, terms[-1].last
        before, after = tokens[first - 1] if first else None, tokens[last + 1] if last + 1 < len(tokens) else None
        if before and before.end == tokens[first].start:
            is_stem = before.form.startswith(("連用形", "語幹")) and before.pos != "AUX" and before.text[-1] != "く"
            if is_stem or (before.pos in ("SYM", "PUNCT") and _ATTACHED.match(before.text)) or before.text == "我が":
                return False
        if tokens[last].tag.startswith(("形状詞", "接尾辞-形")) or tokens[last].tag.endswith("助数詞"):
            return False
        if after and after.pos not in ("PUNCT", "SYM"):
            is_verb = after.lemma in LIGHT_VERBS or after.lemma == "願う"
            is_adjective = after.text == "な" and "形状詞" in tokens[last].tag
            return not (is_verb or is_adjective or (after.tag.startswith("接尾辞") and after.lemma not in _PLURALS))
        # A report's style ends a clause with the bare verbal noun: 新製品を販売開始。
        return not (is_verbal(tokens[last]) and before and before.text in _CASES)

    def _compound(self, terms: list[Term]) -> Iterator[Compound]:
        signals: dict[str, float] = {}
        if not (split := self._split(terms, signals)):
            return
        modifier, head = terms[split - 1], terms[-1]
        if len({self._listed_as(term) for term in terms}) < len(terms):  # 物的人的被害
            return
        loans = sum(bool(_KATAKANA.fullmatch(self._written([term]))) for term in (modifier, terms[split]))
        acts = is_verbal(self._tokens[modifier.last]), is_verbal(self._tokens[head.last])
        joint = Joint(self._listed_as(modifier), head.lemma, self._classes(head), *acts, loans == 2, len(terms) == 2)
        is_designation = not joint.is_pair and self._is_designation(terms)
        if is_designation or is_established(joint, self._usage):
            return
        if joint.is_pair:
            signals |= self._usage.of_term(self._written(terms), modifier.lemma, head.lemma)
        signals |= self._kinds(terms, modifier, joint)
        if loans:
            signals["two loanwords" if loans == 2 else "loanword"] = -0.7 if loans == 2 else -0.1
        signals |= self._usage.of_head(head.lemma)
        derived = [term for term in terms if term.last > term.first and ANY_STEM not in self._listed_as(term)]
        if not all(self._usage.stands_alone(term.lemma) for term in derived):
            signals["odd term"] = -1.2  # its affix may belong to the whole, or to the next noun: 連結子|会社
        yield Compound(
            self._tokens[terms[0].first].start,
            self._tokens[head.last].end,
            self._listed_as(modifier),
            self._head_listed_as(head),
            (terms[0].first, terms[split].first, head.last),
            self._usage.links(modifier.lemma, head.lemma) if split == len(terms) - 1 else (),
            signals,
        )

    def _is_designation(self, terms: list[Term]) -> bool:
        """A stack such as 特定証券情報, unless its first noun only begins a fixed term: 電子書籍|市場."""
        return "@classifying" in self._classes(terms[0]) and not self._is_fixed(terms[:2])

    def _kinds(self, terms: list[Term], modifier: Term, joint: Joint) -> dict[str, float]:
        """Two nouns of one kind may be coordinated, as in 分析検討, and then neither modifies the other."""
        head, is_action, acts = terms[-1], joint.modifier_acts, joint.head_acts
        is_aspect = "@aspect" in joint.head_classes
        is_plain = not (acts or is_aspect or joint.modifier.startswith(ANY_STEM) or "@loose" in self._classes(modifier))
        return {
            "aspect": 0.8 * is_aspect,
            "loose modifier": 0.8 * ("@loose" in self._classes(modifier)),
            "action and thing": -0.8 * (is_plain and is_action and joint.is_pair),
            "two things": -0.6 * (is_plain and not is_action and joint.is_pair),
            "stack and thing": -0.5 * (is_plain and not joint.is_pair),
            "stack and action": 0.5 * (acts and not joint.is_pair),
            "two actions": -0.5 * (len(terms) == 2 and is_action and acts),
            "action on an object": 0.5 * (acts and not is_action and self._usage.is_transitive(head.lemma)),
            "maybe an adverb": -0.8 * (self._tokens[terms[0].last].tag.endswith("副詞可能") and not acts),
            "native head": -0.8 * (self._written([head])[-1] < "ァ" and not self._knowledge.rules(head.lemma)),
            "after an ending": 0.8 * joint.modifier.startswith(ANY_STEM),
            "short modifier": -0.7 * (len(self._written([modifier])) == 1),
            "one character": -0.4 * (len(self._written([head])) == 1),
        }

    def _split(self, terms: list[Term], signals: dict[str, float]) -> int:
        """The head's first term, at the loosest joint: 予算審査|手続き, but 地球|環境問題. 0 if there is none."""
        if len(terms) == 2:
            return int(self._bond(terms, 1) < self._usage.UNBREAKABLE or "@free" in self._classes(terms[0]))
        bonds = sorted((self._bond(terms, joint), -joint) for joint in range(1, len(terms)))
        (loosest, joint), (rival, _) = bonds[:2]
        if self._listed_as(terms[-joint - 1]).startswith(ANY_STEM):
            signals["stack at an ending"] = 0.6  # 時間帯別|通信時間
        signals["stack"] = -0.3 * (len(terms) - 2) ** 2
        if rival - loosest < 0.7:
            signals["unsure division"] = -0.7
        if -joint < len(terms) - 1:
            signals["long head"] = -0.4
        return -joint if loosest < self._usage.UNBREAKABLE else 0

    def _bond(self, terms: list[Term], joint: int) -> float:
        spans = (terms[start:stop] for start in range(joint) for stop in range(joint + 1, len(terms) + 1))
        ending = self._tokens[terms[joint].first]
        if self._knowledge.is_fixed(self._written([terms[joint - 1]]) + ending.text):  # 周波|数帯
            return self._usage.UNBREAKABLE
        if "@trailing" in self._classes(terms[joint]):
            return self._usage.UNBREAKABLE
        if any(map(self._is_fixed, spans)) or len(self._written([terms[joint - 1]])) == 1:
            return self._usage.UNBREAKABLE
        before, after = terms[joint - 1 : joint + 1]
        is_argument = int(joint < len(terms) - 1 and is_verbal(self._tokens[after.last]))
        is_argument += is_argument and bool(self._usage.case(before.lemma, after.lemma))
        if "@measure" in self._classes(after) and is_verbal(self._tokens[before.last]):
            is_argument += 3  # 商品|購入金額
        is_loose = "@trailing" in self._classes(before) or self._listed_as(before).startswith(ANY_STEM)
        bond = self._usage.bond(before.lemma, after.lemma)
        return bond + 1.5 * is_argument - 3 * is_loose - 0.5 * (joint == len(terms) - 1)

    def _listed_as(self, term: Term) -> str:
        ending = self._tokens[term.last].text if term.last > term.first else ""
        ending = "的" if term.lemma.endswith("的") and self._tokens[term.last].tag.startswith("形状詞") else ending
        return ANY_STEM + ending if ending in _TELLING_ENDINGS else term.lemma

    def _head_listed_as(self, term: Term) -> str:
        by_ending = ANY_STEM + self._tokens[term.last].text
        is_unlisted = term.last > term.first and not self._knowledge.rules(term.lemma)
        return by_ending if is_unlisted and self._knowledge.rules(by_ending) else term.lemma

    def _classes(self, term: Term) -> frozenset[str]:
        own = self._knowledge.classes(term.lemma)
        if term.last == term.first:
            return own
        return own or self._knowledge.classes(ANY_STEM + self._tokens[term.last].text)

    def _written(self, terms: Sequence[Term]) -> str:
        return self._text[self._tokens[terms[0].first].start : self._tokens[terms[-1].last].end]

    def _is_fixed(self, terms: Sequence[Term]) -> bool:
        spellings = self._written(terms), "".join([term.lemma for term in terms])
        is_one_loan = bool(_KATAKANA.fullmatch(spellings[0])) and self._usage.is_headword(spellings[0])
        return is_one_loan or any(map(self._knowledge.is_fixed, spellings))
