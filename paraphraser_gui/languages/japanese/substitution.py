"""An alternative in place of a predicate: inflected, with its particles moved, or not at all."""

from collections.abc import Sequence
from functools import lru_cache

from paraphraser_gui.knowledge.senses import Alternative, Sense
from paraphraser_gui.languages.japanese.carrying import Inflected, carry
from paraphraser_gui.languages.japanese.chain import PASSIVE, PROGRESSIVE, Chain
from paraphraser_gui.languages.japanese.clauses import GAP, Clause, Filler, arguments_of, is_ability
from paraphraser_gui.languages.japanese.complementation import VERDICT, complement_of, takes
from paraphraser_gui.languages.japanese.genitives import GENITIVE, genitives
from paraphraser_gui.languages.japanese.honorifics import carry_framed
from paraphraser_gui.languages.japanese.matching import Reading, is_set_phrase, plain_reading, reading_of
from paraphraser_gui.languages.japanese.morphemes import HIDDEN, word_set
from paraphraser_gui.languages.japanese.nouns import is_agent, noun_at
from paraphraser_gui.languages.japanese.parser import dependents_of
from paraphraser_gui.languages.japanese.particles import merged, moved, noun_span
from paraphraser_gui.languages.japanese.predicates import shares_suru
from paraphraser_gui.languages.japanese.valency import Valency
from paraphraser_gui.languages.japanese.vocabulary import Vocabulary
from paraphraser_gui.languages.japanese.wordings import Wording
from paraphraser_gui.languages.protocol import Match
from paraphraser_gui.text.analysis import Argument, Edit, Rewrite, Sentence

_NO_ADVERB = word_set(
    "本気だ 大丈夫だ 重宝だ 好都合だ 不都合だ 心配だ 安心だ 満足だ 得意だ 苦手だ 大好きだ 好きだ 嫌いだ 有名だ 必要だ "
    "必須だ 不可欠だ 重要だ 肝心だ 肝要だ 困難だ 可能だ 不可能だ 大変だ 面倒だ 厄介だ 低調だ 高額だ 割高だ 有用だ "
    "有益だ 甚大だ 多大だ 数多い 少ない 乏しい 望ましい 好ましい 難しい ない よくない"
)
_ADVERB_DESPITE_NO = word_set(
    "同様だ 個別だ 独自だ 特別だ 別々だ 永遠だ 永久だ 無限だ 大量だ 多量だ 一様だ 格段だ 任意だ"
)
# Before another adjective, these say how much or when, and are not its partner.
_ADVERBIAL = word_set(
    "凄い 物凄い 酷い 著しい 恐ろしい 偉い 素晴らしい 甚だしい 凄まじい 激しい "
    "限り無い 等しい 珍しい 程良い 良い 早い 速い"
)
# With a thing as their owner, these may well be meant literally: 机の足を洗う.
_TANGIBLE = word_set("手 足 脚 首 頭 顔 口 目 耳 鼻 腕 肩 腰 腹 胸 骨 尻 尾 羽 根 芽 橋 水 油 釘 幕 棚 匙")


def substitute(
    sentence: Sentence, clause: Clause, match: Match, alternative: Alternative, valency: Valency, vocabulary: Vocabulary
) -> Rewrite | None:
    predicate, target = clause.predicate, vocabulary.wording(alternative.lemma)
    if target is None or predicate.chain is None or not alternative.allows(match.slots_and_forms):
        return None
    if not _takes_complement(sentence, clause, match, alternative):
        return None
    reading, fillers, is_set = _as_matched(sentence, clause, match.sense, match.arguments, vocabulary)
    moves = dict(alternative.moves)
    owners = genitives(sentence, reading.nouns) if GENITIVE in moves else []
    fillers += tuple(owners)
    after = [filler._replace(slot=moves[filler.slot]) if filler.slot in moves else filler for filler in fillers]
    if is_set or _only_respells(clause, reading, target):
        return None
    if _collides(sentence, clause, reading, after, target):
        return None
    if _strands_modifier(sentence, match, reading, target, owners):
        return None
    # A move says for itself what the alternative takes.
    if "を" not in (*moves, *moves.values()) and not valency.suits(
        sentence, clause, match.sense, after, alternative.lemma
    ):
        return None
    if shares_suru(sentence, predicate) and (target.word.kind != "する" or target.lead or target.steps or moves):
        return None
    if "adv" in clause.forms and not _is_adverb_too(target, alternative):
        return None
    inflected = _inflected(sentence, clause, reading, target, alternative)
    particles = moved(sentence, clause, fillers, moves)
    words = _placed(sentence, clause, reading, target, inflected.text, owners) if inflected else None
    if inflected is None or particles is None or words is None:
        return None
    edit = merged(sentence, [*particles, *words])
    if edit.apply(sentence.text) == sentence.text:
        return None
    own = [filler._replace(token=predicate.head) for filler in target.fillers]
    return Rewrite(edit, target.lemmas, arguments_of([*after, *own]), inflected.ending)


def substitute_word(sentence: Sentence, index: int, lemma: str) -> Edit | None:
    token = sentence.tokens[index]
    if token.pos not in ("NOUN", "ADV") or lemma in ("", token.text, token.lemma) or token.lemma == HIDDEN:
        return None
    # Half of a compound seldom has the synonyms that it has alone.
    is_bound = token.relation == "compound" or (index and sentence.tokens[index - 1].relation == "compound")
    return None if is_bound else Edit(token.start, token.end, lemma)


@lru_cache(maxsize=4)  # all of a sense's alternatives ask
def _as_matched(
    sentence: Sentence, clause: Clause, sense: Sense, arguments: tuple[Argument, ...], vocabulary: Vocabulary
) -> tuple[Reading, tuple[Filler, ...], bool]:
    """What the entry covers, the other nouns in their slots, and whether it would break up a set phrase."""
    reading = reading_of(sentence, clause, sense, vocabulary) or plain_reading(clause.predicate)
    slots = {argument.token: argument.slot for argument in arguments}
    covered = {noun.token for noun in reading.nouns}
    fillers = tuple(f._replace(slot=slots.get(f.token, f.slot)) for f in clause.fillers if f.token not in covered)
    return reading, fillers, is_set_phrase(sentence, clause.predicate) and not reading.extra_words


def _takes_complement(sentence: Sentence, clause: Clause, match: Match, alternative: Alternative) -> bool:
    """Where the author's own verb is not known to take it either, the clause may be another verb's."""
    complement = complement_of(sentence, clause)
    is_certain = complement and any(takes(spelling, complement) for spelling in match.sense.spellings)
    return not (is_certain or complement == VERDICT) or takes(alternative.lemma, complement)


def _only_respells(clause: Clause, reading: Reading, target: Wording) -> bool:
    is_bare = not (reading.extra_words or target.lead or target.steps or target.frame)
    return is_bare and target.lemmas == clause.predicate.lemmas


def _collides(sentence: Sentence, clause: Clause, reading: Reading, fillers: Sequence[Filler], target: Wording) -> bool:
    """Whether the wording would double a particle or a word, or leave an object with nothing to govern it."""
    slots = {filler.slot for filler in fillers if filler.noun != "@time"}
    own = {filler.slot for filler in target.fillers} | ({"を"} if "を" in target.lead else set())
    has_object = "を" in slots or ("passive" in clause.forms and reading.word == clause.predicate.word)
    if has_object and not reading.is_apart and ("を" in own or not target.word.is_verb):
        return True
    if "を" in slots and ("を" in own or "が" in own):
        return True
    if "を" in own and "causative" in clause.forms and any(filler.particle == "を" for filler in fillers):
        return True
    nouns = [filler for filler in (*fillers, *target.fillers) if filler.noun not in ("", "@time")]
    if "に" in own and "を" not in slots and sum(filler.slot == "に" for filler in nouns) > 1:
        return True
    said = {sentence.tokens[index].lemma for index in clause.modifiers} | {filler.noun for filler in fillers}
    said |= {sentence.tokens[filler.token].lemma for filler in fillers}
    if sentence.tokens[clause.predicate.head].relation != "root":
        said.add(sentence.tokens[sentence.tokens[clause.predicate.head].head].lemma)
    brought = {*target.lemmas[:1], *(filler.noun for filler in target.fillers)} - {"", "為る", *clause.predicate.lemmas}
    return not said.isdisjoint(brought)


def _strands_modifier(
    sentence: Sentence, match: Match, reading: Reading, target: Wording, owners: Sequence[Filler]
) -> bool:
    """Whether a word that belongs to the idiom's noun would be left with another noun."""
    tokens = sentence.tokens
    # 読書をする names the whole act, so nothing that described the 本 of 本を読む can describe it.
    # The owner of a limb does carry over: 彼の足を引っ張る is 彼の邪魔をする.
    names_act = target.word.text == "する" and reading.word.text != "する"
    for noun in reading.nouns:
        if noun.noun in [filler.noun for filler in target.fillers]:
            continue
        for index in dependents_of(tokens, noun.token):
            modifier = tokens[index]
            if index > noun.token or modifier.start >= reading.start or index in [owner.token for owner in owners]:
                continue
            if names_act and noun.noun not in _TANGIBLE:
                return True
            if modifier.pos in ("ADJ", "VERB", "DET") and match.sense.predicate.startswith(modifier.text):
                return True
            owner = noun_at(tokens, index)[0] if tokens[index + 1].text == "の" else ""
            if owner and noun.noun in _TANGIBLE and not is_agent(owner):
                return True
    return False


def _is_adverb_too(target: Wording, alternative: Alternative) -> bool:
    """使い勝手がよく and 最新に cannot modify a verb."""
    if target.lead or target.steps or target.is_noun or target.word.text in _NO_ADVERB:
        return False
    return not alternative.takes_no or target.word.text in _ADVERB_DESPITE_NO


def _inflected(
    sentence: Sentence, clause: Clause, reading: Reading, target: Wording, alternative: Alternative
) -> Inflected | None:
    predicate, chain, rest = clause.predicate, reading.chain, clause.predicate.rest
    if predicate.light_verb:
        return carry_framed(predicate, chain, target, alternative)
    if predicate.prefix or not _is_understood(sentence, clause, chain):
        return None
    if _may_be_potential(clause, reading) and target.word.form("passive") != target.word.form("potential"):
        return None
    if chain.closing == "bare" and rest == "の":
        inflected = carry(reading.word, Chain(chain.steps, "attributive"), "", target, alternative)
        return inflected._replace(text=inflected.text[:-1]) if inflected and inflected.text.endswith("の") else None
    if _is_unread_form(sentence, clause, target):
        return None
    if chain == Chain((), "adverbial") and (partner := _adjective_after(sentence, clause)) is not None:
        if sentence.tokens[predicate.head].head in (partner, sentence.tokens[partner].head):
            chain = Chain((), "continuative")
        elif target.word.kind == "だ":
            return None
    is_result = sentence.tokens[sentence.tokens[predicate.head].head].lemma in ("成る", "為る")
    if chain.closing == "bare" and rest == "と" and is_result and not _has_free_stem(target):
        return None
    is_attributive = sentence.tokens[predicate.head].relation == "acl"
    if chain == Chain((), "た") and is_attributive and reading.word.is_verb and not target.word.is_verb:
        # 優れた人 describes a state, not the past.
        chain = Chain((), "attributive")
    return carry(reading.word, chain, rest, target, alternative)


def _is_unread_form(sentence: Sentence, clause: Clause, target: Wording) -> bool:
    """適正かつ needs a bare stem, and 揃うて is a て form that the conjugator does not know."""
    predicate = clause.predicate
    if predicate.word.is_verb:
        return sentence.text.startswith("うて", predicate.end - 1) and predicate.word.kind == "う"
    is_stem = predicate.word.kind == "だ" and predicate.chain == Chain((), "bare")
    needs_stem = is_stem and sentence.text.startswith(("かつ", "且つ"), predicate.end)
    return needs_stem and not _has_free_stem(target)


def _has_free_stem(target: Wording) -> bool:
    return target.word.kind == "だ" and not target.word.stem.endswith("よう")


def _adjective_after(sentence: Sentence, clause: Clause) -> int | None:
    """The adjective that a く form may be paired with: 広く静かな."""
    predicate, tokens = clause.predicate, sentence.tokens
    if predicate.word.kind == "だ" or predicate.rest or _ADVERBIAL.intersection(predicate.lemmas):
        return None
    index = next((index for index, token in enumerate(tokens) if token.start == predicate.end), None)
    if index is None or tokens[index].pos != "ADJ" or tokens[index].lemma == "無い":
        return None
    is_adverb = tokens[index].text.endswith("く") or sentence.text.startswith("に", tokens[index].end)
    return None if is_adverb else index


def _is_understood(sentence: Sentence, clause: Clause, chain: Chain) -> bool:
    """False if the chain stops short, at an auxiliary that the conjugator does not know."""
    predicate = clause.predicate
    following = next((token for token in sentence.tokens if token.start == predicate.end), None)
    if following is None or chain.closing not in ("continuative", "imperative", "adverbial"):
        return True
    if chain.closing == "adverbial":
        return not predicate.rest or following.pos != "AUX"
    if following.lemma in ("可能", "不能", "不可"):
        return False
    return following.pos in ("PUNCT", "SYM", "ADP", "PART") or (
        not predicate.rest and following.pos not in ("VERB", "NOUN")
    )


def _may_be_potential(clause: Clause, reading: Reading) -> bool:
    """見られない is a passive or a potential, so only a verb that is just as ambiguous can replace it."""
    ending = reading.chain.ending
    if (
        ending[:1] != (PASSIVE,)
        or PROGRESSIVE in ending
        or reading.word.form("passive") != reading.word.form("potential")
    ):
        return False
    keeps_object = any(filler.particle == "を" for filler in clause.fillers)
    return reading.chain.is_negative or is_ability(clause.predicate) or (keeps_object and "た" not in ending)


def _placed(
    sentence: Sentence, clause: Clause, reading: Reading, target: Wording, text: str, owners: Sequence[Filler]
) -> list[Edit] | None:
    """The edits that put the inflected wording in place of the entry's words."""
    end = clause.predicate.end
    tokens = sentence.tokens
    if not reading.is_apart:
        inside = [index for index, token in enumerate(tokens) if reading.start <= token.start < clause.predicate.start]
        outside = [t for t in tokens[: inside[0]] if t.head in inside and t.relation != "punct"] if inside else []
        # Whatever modified the idiom's noun needs a noun to modify still, unless it moves to the verb.
        outside = [t for t in outside if all(t is not tokens[owner.token] for owner in owners)]
        if any(tokens[t.head].pos == "NOUN" for t in outside) and not _starts_with_noun(target):
            return None
        return [Edit(reading.start, end, text)]
    noun = reading.nouns[0]
    if noun.particle == GAP:
        return None
    start, stop = noun_span(sentence, noun.token)
    if len(target.fillers) == 1 and target.fillers[0].slot == noun.slot and target.lead.endswith(noun.slot):
        new_noun = Edit(start, tokens[noun.token].end, target.lead.removesuffix(noun.slot))
        return [new_noun, Edit(reading.start, end, text.removeprefix(target.lead))]
    is_plain = noun.particle == noun.slot and not noun.focus and not dependents_of(tokens, noun.token)
    if is_plain and sentence.text[stop : stop + 1].isalnum() and "passive" not in clause.forms:
        return [Edit(start, stop, ""), Edit(reading.start, end, text)]
    return None


def _starts_with_noun(target: Wording) -> bool:
    return bool(target.fillers) and bool(target.fillers[0].noun) and target.fillers[0].slot in ("を", "が")
