"""A predicate with the nouns that fill its slots, in the active voice."""

import re
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from paraphraser_gui.knowledge.senses import Sense
from paraphraser_gui.languages.japanese.chain import CAUSATIVE, NEGATIVE, PASSIVE, POTENTIAL, PROGRESSIVE, Chain
from paraphraser_gui.languages.japanese.morphemes import NOUNS, word_set
from paraphraser_gui.languages.japanese.nouns import is_agent, noun_at
from paraphraser_gui.languages.japanese.parser import bunsetsu_of, dependents_of
from paraphraser_gui.languages.japanese.predicates import Predicate, predicate_at
from paraphraser_gui.text.analysis import Argument, Phrase, Sentence, Token

GAP = "gap"
_MARKER = re.compile(
    "(?:など|だけ|のみ|ばかり|か(?!ら)|まで(?=[をが]))?"
    "(について|に対して|に対し|に関して|によって|により|として|にとって|において|から|より|まで|[がをにでとへ])?"
    "(は|も|しか|こそ|さえ)?"
)
_FORM_OF_STEP = {PASSIVE: "passive", CAUSATIVE: "causative", POTENTIAL: "potential", PROGRESSIVE: "prog"}
_SAME_SLOT = {"に対し": "に対して", "により": "によって"}
# A clause that modifies one of these tells its content or circumstances, and has no gap for it.
_NO_GAP = word_set(
    "予定 必要 可能性 理由 方法 目的 結果 様子 状態 状況 程度 点 上 中 間 前 内 所 度 限り 一方 他 通り 積もり 気 "
    "方針 傾向 恐れ 事実 際 予想 見込み 形 仕組み 場所 機会 意味 儘 為 事 場合 訳 筈 方 様 以外 以上 必要性 旨"
)
# With に these say when or how, and fill no slot.
_ADVERBIAL = word_set(
    "振り 内 為 際 度 毎 別 順 同時 一緒 互い 最初 最後 実際 逆 次 代わり 割 以外 他 通り 同士 向け 途中 最中 直前 "
    "直後 事前 一度 一斉 一気 本当 絶対 序で 末 余り 主 徐々 共 以上"
)
# Their られる nearly always means "can".
_ABILITIES = word_set(
    "起きる 寝る 出る 来る 居る 降りる 生きる 逃げる 耐える 堪える 答える 応える 食べる 覚える 着る 借りる 信ずる "
    "避ける 受ける 得る 忘れる 止める 続ける 出掛ける 抜ける 越える 乗り越える 間に合わせる"
)
_EASE = word_set("直ぐ 簡単 容易 手軽 気軽 自由 楽 何時 誰 何処 上手い 旨い 中々 到底 迚も やっと 漸く")
_WILLED = frozenset(
    {"たい", "う", "てくださる", "ていただく", "てもらう", "ておく", "てみる", "てある", "べき", POTENTIAL}
)
# An adjective before one of these names a result or an impression, not a manner.
_LINKING = word_set("成る 為る 思う 感ずる 見える 聞こえる 保つ")


class Filler(NamedTuple):
    slot: str
    token: int
    noun: str
    compound: tuple[str, ...]
    particle: str  # the case particle as written: "" under は or も alone, GAP for the noun of a relative clause
    focus: str = ""  # は, も and their like

    @property
    def is_guessed(self) -> bool:
        return self.particle in ("", GAP)


class Clause(NamedTuple):
    predicate: Predicate
    fillers: tuple[Filler, ...]
    modifiers: tuple[int, ...]
    forms: frozenset[str]

    @property
    def arguments(self) -> tuple[Argument, ...]:
        return arguments_of(self.fillers)

    @property
    def slots_and_forms(self) -> frozenset[str]:
        slots = self.forms.union([filler.slot for filler in self.fillers])
        # A passive has an object even where it goes unsaid.
        return slots | {"を"} if "passive" in slots and "quote" not in slots else slots


def arguments_of(fillers: Sequence[Filler]) -> tuple[Argument, ...]:
    return tuple([Argument(f.slot, f.noun, f.token, f.compound) for f in fillers if f.noun])


def clause_at(sentence: Sentence, head: int, transitive: Mapping[str, bool]) -> Clause | None:
    predicate = predicate_at(sentence, head)
    if predicate is None:
        return None
    tokens = sentence.tokens
    fillers, modifiers = [], []
    for index in dependents_of(tokens, head):
        if filler := _filler(tokens, index, predicate):
            fillers.append(filler)
        else:
            modifiers.append(index)
    if tokens[head].relation == "acl" and not predicate.rest:
        noun, compound = noun_at(tokens, tokens[head].head)
        if noun != "@time" and (
            not predicate.word.is_verb or _NO_GAP.isdisjoint((noun, tokens[tokens[head].head].lemma))
        ):
            fillers.append(Filler("", tokens[head].head, noun, compound, GAP))
    if _is_potential(tokens, predicate, fillers) and predicate.chain:
        predicate = predicate._replace(chain=Chain((POTENTIAL, *predicate.chain.steps[1:]), predicate.chain.closing))
    forms = forms_of(predicate.chain) if predicate.chain else frozenset()
    if tokens[head].relation == "acl" and not predicate.word.is_verb:
        forms |= {"attr"}
    elif predicate.chain == Chain((), "adverbial") and tokens[tokens[head].head].lemma not in _LINKING:
        forms |= {"adv"} if tokens[head].relation != "root" else set()
    takes_object = transitive.get("".join(predicate.lemmas), predicate.word.kind == "す")
    return Clause(predicate, _in_active_voice(fillers, predicate, forms, takes_object), tuple(modifiers), forms)


def phrase_of(sentence: Sentence, clause: Clause) -> Phrase:
    tokens, predicate = sentence.tokens, clause.predicate
    start = predicate.start
    for filler in clause.fillers:
        if filler.noun and filler.particle != GAP:
            span = bunsetsu_of(tokens, filler.token)
            if span.stop == predicate.first:
                is_quoted = any(token.relation == "punct" for token in tokens[span.start : span.stop])
                start = start if is_quoted else tokens[span.start].start
    neighbours = [tokens[index].lemma for index in clause.modifiers]
    if tokens[predicate.head].relation != "root":
        neighbours.append(tokens[tokens[predicate.head].head].lemma)
    return Phrase(
        start=start,
        end=predicate.end,
        head=predicate.head,
        predicate=predicate.lemmas,
        is_adjective=not predicate.word.is_verb,
        arguments=clause.arguments,
        slots_and_forms=clause.slots_and_forms,
        ending=predicate.ending,
        neighbours=tuple(neighbours),
    )


def _filler(tokens: Sequence[Token], index: int, predicate: Predicate) -> Filler | None:
    relation = tokens[index].relation
    if relation in ("quote", "ように"):
        return Filler(relation, index, "", (), "と" if relation == "quote" else relation)
    if relation == "の" and tokens[predicate.head].relation == "acl":
        return Filler("が", index, *noun_at(tokens, index), "の")
    marker = _MARKER.fullmatch(relation)
    if not marker or not any(marker.groups()):
        return None
    particle, focus = marker.groups("")
    noun, compound = noun_at(tokens, index) if tokens[index].pos in NOUNS else ("", ())
    if not particle and (noun in ("@time", "@number") or tokens[index].lemma in ("場合", "為", "実")):
        return None
    if particle == "に" and _is_adverbial(tokens, index) and predicate.lemmas not in (("成る",), ("為る",)):
        return None
    return Filler(_SAME_SLOT.get(particle, particle), index, noun, compound, particle, focus)


def _is_adverbial(tokens: Sequence[Token], index: int) -> bool:
    if tokens[index].lemma in ("前", "間", "上", "中"):
        # 出かける前に tells when, and 駅の前に where.
        return index > 0 and bool(tokens[index - 1].form)
    return tokens[index].lemma in _ADVERBIAL


def is_willed(predicate: Predicate) -> bool:
    """Whether its ending implies someone who chooses to act."""
    is_ordered = predicate.chain is not None and predicate.chain.closing == "imperative"
    return is_ordered or not _WILLED.isdisjoint(predicate.ending) or predicate.rest.startswith(("こと", "事", "ほう"))


def needs_object(sense: Sense) -> bool:
    return all("を" in frame for frame in sense.frames)


def is_ability(predicate: Predicate) -> bool:
    return predicate.lemmas[-1] in _ABILITIES


def _is_potential(tokens: Sequence[Token], predicate: Predicate, fillers: Sequence[Filler]) -> bool:
    """Whether an ichidan verb's られる means "can": a passive seldom keeps its を."""
    steps = predicate.chain.steps if predicate.chain else ()
    if steps[:1] != (PASSIVE,) or predicate.word.form("passive") != predicate.word.form("potential"):
        return False
    has_doer = any(f.slot == "によって" or (f.slot == "に" and is_agent(f.noun)) for f in fillers)
    if has_doer or not {PROGRESSIVE, "てしまう", "たい"}.isdisjoint(predicate.ending):
        return False
    is_negative = NEGATIVE in predicate.ending
    is_event = not is_negative and not {"た", "て"}.isdisjoint(predicate.ending)
    is_eased = any(tokens[index].lemma in _EASE for index in dependents_of(tokens, predicate.head))
    if not is_event and (is_ability(predicate) or is_eased):
        return True
    return (is_negative or predicate.rest.startswith("よう")) and any(filler.particle == "を" for filler in fillers)


def forms_of(chain: Chain) -> frozenset[str]:
    forms = [_FORM_OF_STEP[step] for step in chain.ending if step in _FORM_OF_STEP]
    return frozenset([*forms, "neg"] if chain.is_negative else forms)


def _in_active_voice(
    fillers: Sequence[Filler], predicate: Predicate, forms: frozenset[str], takes_object: bool
) -> tuple[Filler, ...]:
    slots = {filler.slot for filler in fillers}
    is_passive = "passive" in forms and "causative" not in forms
    changes = {}
    if is_passive:
        changes = {"によって": "が", "が": "に" if "を" in slots else "を"}
    elif "causative" in forms and "passive" not in forms:
        changes = {"が": "", "に": "が"} if takes_object else {"が": "", "を": "が"}
    elif takes_object and "を" not in slots and ("potential" in forms or "てある" in predicate.ending):
        changes = {"が": "を"}
    placed = []
    for filler in fillers:
        is_doer = is_passive and filler.slot == "に" and is_agent(filler.noun)
        if slot := "が" if is_doer else changes.get(filler.slot, filler.slot):
            placed.append(filler._replace(slot=slot))
    # The nearer of two topics is the likelier object; the noun of a relative clause takes what is left.
    for filler in sorted((f for f in fillers if not f.slot), key=lambda f: (f.particle == GAP, -f.token)):
        taken = {other.slot for other in placed}
        may_be_object = "を" not in taken and (is_passive or (takes_object and "quote" not in taken))
        if may_be_object and (is_passive or "が" in taken or not is_agent(filler.noun)):
            placed.append(filler._replace(slot="を"))
        elif "が" not in taken and not is_passive:
            placed.append(filler._replace(slot="が"))
    return tuple(sorted(placed, key=lambda filler: filler.token))
