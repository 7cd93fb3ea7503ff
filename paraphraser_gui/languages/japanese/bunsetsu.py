"""Bunsetsu: a run of content words and the function words that follow it."""

import re
from dataclasses import dataclass

from paraphraser_gui.languages.japanese.morphemes import NOUNS, Morpheme, word_set

_NOT = "(?:な[いかくけ]|ず|ぬ|ん|ませ)"
# Every morpheme that starts inside one of these has lost its own meaning.
_COMPOUND_PARTICLE = re.compile(
    "に(?:つ(?:いて(?!行|来|い[くきっかけ]|くる|き[たてま]|いる)|きまして|き(?=[、,]))|[お於](?:いて|ける|きまして)"
    "|(?:就い|付い|取っ|[依因由]っ)て(?![いおきくしみも]|来|行|下さ|、)|置いて(?=[はの](?![いなお]))|於て|就て"
    "|よ(?:って|りますと|りまして|り|ると|る|れば)|[対関](?:しまして|して|する|し(?![たなま]))|とって|とり(?=、)"
    "|(?:わた|渡)(?:って(?!い)|り(?!ま)|る(?!。))|際し(?:て)?|[あ当]た(?:って(?!い)|り(?=、))|つれ(?:て)?"
    "|も?(?:かかわ|関わ|拘わ?)らず|せよ|しろ|係る)"
    "|と(?:して(?![いおきく])|しまして|いう|いった(?![。らり])|いえば|いえども|はいえ|ともに|共に)"
    "|を(?:通じて|もって(?![いおきく])|はじめ(?=[、と])|(?:めぐ|巡)(?:って|る|り(?=、)))"
)
_COMPOUND_AUXILIARY = re.compile(
    f"かも(?:しれ|知れ)|に(?:すぎ|過ぎ|(?:ほか|他)な[らり])(?={_NOT})|に(?:違い|ちがい|相違)(?:な|あり)|ざるを[得え]"
    f"|(?:(?<=なけれ)ば|(?<=ね)ば|(?<=ない)と|[てで]は|なきゃ|ちゃ)(?:な[らり]|い[けか])(?={_NOT})"
    "|[てで]も(?:いい|よい|良い|よろしい|(?:構|かま)[わい])|[てで](?:(?:仕方|しかた|しょう|しよう)が?(?:な|あり)|たまら(?=な|ず))"
    "|(?:こと|事)(?:[がはも](?:でき|出来|あ[るりっれろ]|な[いくか])|[にと]な[るりっれらろ]|[にと](?:する|し)|なく)"
)
# These are auxiliaries only after an inflected word: 休むほうがいい, but not 右のほうがいい.
_CLAUSE_ENDING = re.compile(
    "(?:ほう|方)が(?:いい|[よ良](?:い|かっ|さ)|よろし)|と[はも]?[言い云]え(?:る|よう|ま[すし]|な[いく]|そう)"
)
_OPENERS = word_set("に と を か ざる ば て で なきゃ ちゃ こと 事 ほう 方")
# After a bare noun these make one verb with it: 位置づける, 元気づく.
_BOUND_VERBS = word_set("付ける 付く 訳す 慣れる")
_AFTER_TE = word_set(
    "居る 有る 行く 来る 仕舞う 置く 見る 呉れる 貰う 頂く 下さる 上げる 遣る 欲しい いらっしゃる 参る 御座る"
)
# Second verbs that only add aspect or degree belong to the auxiliary chain; any other makes a compound verb.
ASPECT_VERBS = word_set("始める 続ける 終える 終わる 兼ねる 得る 過ぎる 難い 易い")
_SECOND_VERBS = ASPECT_VERBS | {
    "直す",
    "合う",
    "切る",
    "出す",
    "尽くす",
    "損なう",
    "忘れる",
    "掛ける",
    "込む",
    "頂く",
    "下さる",
}
LIGHT_VERBS = frozenset({"為る", "出来る", "致す", "為さる", "頂く", "下さる", "申し上げる"})
_FUNCTION = frozenset({"ADP", "AUX", "SCONJ", "PART"})
_MARKS = frozenset({"PUNCT", "SYM"})


@dataclass(slots=True)
class Bunsetsu:
    start: int
    head: int  # its last content morpheme
    end: int
    kind: str = ""  # its head's part of speech, or "COPULA" for a noun that is a predicate
    marker: str = ""  # the function words that decide what it can modify
    comma: bool = False


def chunk(text: str, morphemes: list[Morpheme], offsets: list[int]) -> list[Bunsetsu]:
    """Also retags, in place, the words whose part of speech the context settles: いる in ている is an auxiliary."""
    chunks: list[Bunsetsu] = []
    fixed_until, fixed_pos = 0, ""
    has_head = closed = False
    for index, morpheme in enumerate(morphemes):
        offset = offsets[index]
        if offset < fixed_until:
            if morpheme.pos not in _FUNCTION or fixed_pos == "ADP":
                morpheme = morphemes[index] = morpheme._replace(pos=fixed_pos)
        elif has_head and morpheme.text in _OPENERS and (morpheme.pos in _FUNCTION or morphemes[index - 1].form):
            is_attempt = morpheme.text == "と" and morphemes[index - 1].form == "意志推量形"  # 読もうとして
            ends_clause = _ends_clause(morphemes, index, chunks[-1])
            if found := _COMPOUND_AUXILIARY.match(text, offset) or (ends_clause and _CLAUSE_ENDING.match(text, offset)):
                fixed_until, fixed_pos = found.end(), "AUX"
            elif morpheme.pos in _FUNCTION and not is_attempt and (found := _COMPOUND_PARTICLE.match(text, offset)):
                fixed_until, fixed_pos = found.end(), "ADP"
            if offset < fixed_until and (fixed_pos == "ADP" or morpheme.pos == "NOUN"):
                morpheme = morphemes[index] = morpheme._replace(pos=fixed_pos)
        elif has_head and morpheme.pos in ("VERB", "ADJ") and _is_auxiliary(morphemes, index, chunks[-1]):
            morpheme = morphemes[index] = morpheme._replace(pos="AUX")

        is_content = morpheme.pos not in _FUNCTION and morpheme.pos not in _MARKS
        if is_content:
            begins = has_head and (closed or not _continues(morphemes[index - 1], morpheme))
            if begins and morpheme.tag.startswith("接尾辞") and not chunks[-1].comma:
                begins = False
        else:
            begins = has_head and morpheme.tag == "補助記号-括弧開"
        if begins or not chunks:
            chunks.append(Bunsetsu(index, index, index))
            has_head = closed = False
        current = chunks[-1]
        current.end = index + 1
        if is_content:
            current.head, has_head, closed = index, True, False
        elif has_head and morpheme.pos != "SYM" and morpheme.tag != "補助記号-括弧閉":
            if morpheme.text in ",.，．" and text[offset - 1 : offset + 2 : 2].isdecimal() and text[offset + 1 :]:
                continue
            closed = True
            current.comma = morpheme.tag == "補助記号-読点"
    for current in chunks:
        _classify(morphemes, current)
    return chunks


def _ends_clause(morphemes: list[Morpheme], index: int, current: Bunsetsu) -> bool:
    """Whether a verb or an adjective, not a noun's copula, has just ended."""
    head, following = morphemes[current.head], morphemes[min(current.head + 1, index - 1)]
    is_copula = head.pos in NOUNS and following.lemma == "だ" and not head.tag.endswith("形状詞可能")
    return morphemes[index - 1].form.startswith(("終止形", "連体形")) and not is_copula


def _is_auxiliary(morphemes: list[Morpheme], index: int, current: Bunsetsu) -> bool:
    word, before = morphemes[index], morphemes[index - 1]
    if before.pos == "SCONJ" and before.text in ("て", "で", "つつ"):
        # A verb in kanji keeps its meaning: 歩いて行く, 立って見る.
        return word.lemma in _AFTER_TE and word.text[0] not in "行見置上"
    if before.pos == "AUX" and before.form == "連用形-一般" and word.lemma in _SECOND_VERBS and before.lemma != "だ":
        return True
    if word.lemma in ("有る", "無い", "御座る"):
        if before.text in ("は", "も") and index - 2 > current.head - 1:
            before = morphemes[index - 2]
        is_adverbial = before.form.startswith("連用形") and before.text.endswith("く") and word.lemma != "御座る"
        return before.text in ("で", "じゃ") or (is_adverbial and before.lemma not in ("多い", "近い"))
    if word.lemma == "成る" and before.text == "に" and index - 2 == current.head:
        head = morphemes[current.head]
        is_verbal = head.pos == "VERB" or "サ変" in head.tag or head.text[-1] in "いきぎしちびみりえけげせてねべめれ"
        return morphemes[current.start].lemma == "御" and is_verbal and head.lemma not in ("世話", "馳走", "厄介")
    if index - 1 != current.head or word.lemma not in LIGHT_VERBS:
        return False
    if before.pos == "VERB":
        return before.form.startswith("連用形")
    if before.pos in ("ADV", "ADJ"):
        return word.lemma == "為る" and not before.form and before.lemma not in ("そう", "こう", "どう", "ああ")
    return before.pos == "NOUN" and not before.tag.endswith(("副詞可能", "助数詞可能", "助数詞"))


def _continues(before: Morpheme, word: Morpheme) -> bool:
    """Whether two adjacent content words make one compound."""
    if before.tag == "接頭辞" or before.pos in _MARKS:
        return True
    if word.pos == "VERB" or (word.pos == "ADJ" and word.form):
        if before.pos == "VERB":
            return before.form == "連用形-一般" and (word.pos == "VERB" or word.lemma in ("難い", "易い"))
        if before.pos == "NOUN" and not before.tag.endswith(("副詞可能", "助数詞可能", "助数詞")):
            return word.lemma in _BOUND_VERBS
        return word.lemma == "過ぎる" and before.pos == "ADJ"
    if word.pos not in NOUNS and word.pos != "ADJ":
        return False
    if before.pos == "VERB":
        return before.form == "連用形-一般" and word.pos == "NOUN" and len(word.text) == 1
    if before.pos == "ADJ":
        return not before.form or before.form.startswith("語幹")
    if before.tag.endswith("副詞可能") and len(before.text) > 1:
        return before.text[-1] > "ん" and (word.tag.endswith("副詞可能") or word.pos == "NUM")
    return before.pos in NOUNS and before.pos != "PRON" and word.pos != "PRON"


def _is_adjectival(morphemes: list[Morpheme], current: Bunsetsu, tail: list[Morpheme]) -> bool:
    """UniDic leaves 不気味だ and 大規模な as a prefix and a noun."""
    is_negated = current.head > current.start and morphemes[current.head - 1].text in ("不", "無", "非")
    return is_negated or (len(tail) == 1 and tail[0].text == "な")


def _classify(morphemes: list[Morpheme], current: Bunsetsu) -> None:
    head = morphemes[current.head]
    tail = [word for word in morphemes[current.head + 1 : current.end] if word.pos not in _MARKS]
    kind = "NOUN" if head.pos in NOUNS else head.pos
    if tail and not head.form:
        first = tail[0]
        if first.lemma in LIGHT_VERBS or (len(tail) > 1 and tail[1].lemma == "成る" and tail[1].pos == "AUX"):
            kind = "VERB"
        elif first.lemma in ("だ", "です") and first.pos == "AUX":
            if kind == "ADJ" or head.tag.endswith("形状詞可能") or _is_adjectival(morphemes, current, tail):
                kind = "ADJ"
            elif first.text != "に":
                kind = "COPULA"
        elif kind == "ADJ" and first.text in ("を", "が"):
            kind = "NOUN"
    if kind in ("VERB", "ADJ") and head.pos != kind:
        morphemes[current.head] = head._replace(pos=kind)
    current.kind = kind
    particles = ""
    while tail and tail[-1].pos in ("ADP", "SCONJ", "PART"):
        particles = tail.pop().text + particles
    last = tail[-1] if tail else head
    if particles or not last.form:
        current.marker = particles
    elif last.form == "連用形-ニ":
        current.marker = "ように" if len(tail) > 1 and tail[-2].lemma == "様" else "連用形"
    else:
        current.marker = last.form.partition("-")[0]


def is_grammatical(text: str, offset: int) -> bool:
    """Whether the word there is inside a compound particle or auxiliary, as 関し is in に関して."""
    return any(
        (found := form.match(text, start)) and found.end() > offset
        for start in range(max(offset - 3, 0), offset)
        for form in (_COMPOUND_PARTICLE, _COMPOUND_AUXILIARY)
    )
