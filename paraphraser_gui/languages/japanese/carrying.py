"""Carry an auxiliary chain over to another word, which may be of another class."""

from typing import NamedTuple

from paraphraser_gui.knowledge.senses import Alternative
from paraphraser_gui.languages.japanese.chain import (
    CAUSATIVE,
    NEGATIVE,
    PASSIVE,
    POLITE,
    POTENTIAL,
    PROGRESSIVE,
    Chain,
    close,
    derive,
    plain_step,
)
from paraphraser_gui.languages.japanese.conjugation import Word
from paraphraser_gui.languages.japanese.morphemes import word_set
from paraphraser_gui.languages.japanese.wordings import Wording
from paraphraser_gui.text.regexes import lazy_regex

_STATES = frozenset({"有る", "居る", "要る"})
# Nobody chooses to do these, so they have no potential or passive.
_INVOLUNTARY = word_set(
    "有る 要る 分かる 出来る 見える 聞こえる 足りる 似る 起こる 生ずる 異なる 違う 掛かる 決まる 始まる 見付かる "
    "届く 増える 減る 知れる 役立つ 伝わる 広まる 高まる 深まる 済む 広がる 縮む 散らばる "
    "値上がり 値下がり 閉まる 治る 直る"
)
_NO_PASSIVE = _INVOLUNTARY | {"成る", "貰う", "頂く", "呉れる", "居る"}
_NO_POTENTIAL = lazy_regex("(?:存[じず]る|(?:うまく|上手く|旨く|順調に)(?:いく|行く|ゆく|運ぶ|進む))$")
_EASE = word_set("やすい 易い にくい づらい がたい 難い")
_DIRECTIONS = {"ていく": "行く", "てくる": "来る"}
# Their transitive partners stand in for a causative: 動かす, not 動かせる.
_NO_CAUSATIVE = word_set("成る 動く 止まる 回る 上がる 下がる 落ちる 変わる 広がる 移る 戻る 直る 伸びる 縮む 消える")
_ANY_CLASS_STEPS = frozenset({NEGATIVE, POLITE, "すぎる", "そうだ"})
_ANY_CLASS_CLOSINGS = frozenset({"plain", "attributive", "bare", "continuative", "て", "た", "たら", "たり", "ば"})
_ANY_CLASS_REST = lazy_regex(
    "(?:$|が|から|け[れど]|し$|の|ん[だで]|と(?!して|とも)|だろ|でしょ|であろ|か|[ねよわ]$|なら|らし|みたい|よう[だでな]|はず|わけ|ほう|方)"
)
# Only a simple verb can be the first half of these compounds.
_COMPOUNDING = frozenset({"直す", "合う", "忘れる", "損なう"})
_COMPOUND_VERB = lazy_regex("[一-鿿][ぁ-ん]*[一-鿿]|.(?:[合あ]う|直す|なおす)$")
_RESPECTFUL_STEPS = frozenset({"なさる", "ていらっしゃる"})
_REQUESTS = frozenset({"てくださる", "ていただく", "てもらう", "てくれる", "てほしい"})


class Inflected(NamedTuple):
    text: str
    ending: tuple[str, ...]


def carry(source: Word, chain: Chain, rest: str, target: Wording, alternative: Alternative) -> Inflected | None:
    """`rest` is the function words that follow the chain, and stay."""
    own, word = target.steps, target.word
    whole = derive(word, own)
    if whole is None or _clashes(chain, target, alternative):
        return None
    steps, closing = chain
    if own == (POTENTIAL,) and _EASE.intersection(steps[:1]):
        # やすい already says that it can be done: 理解しやすい.
        own = ()
    if source.is_verb != whole.is_verb or own[-1:] == (NEGATIVE,):
        changed = _across_classes(source, chain, rest, whole)
        if changed is None:
            return None
        steps, closing = changed
    elif not source.is_verb and (source.kind == "だ") != (whole.kind == "だ"):
        steps = tuple(step for step in steps if step != "である")
        if not (_ANY_CLASS_REST.match(rest) or (closing in ("て", "adverbial") and rest in ("は", "も"))):
            return None
    elif source.text == "知る" and steps[:2] in ((NEGATIVE,), (NEGATIVE, POLITE), (POLITE, NEGATIVE)):
        # 知らない is the negative of 知っている.
        steps = steps if own or _INVOLUNTARY.intersection(target.lemmas) else (PROGRESSIVE, *steps)
    if closing in ("adverbial", "て") and not steps and own[-1:] == (NEGATIVE,):
        return None
    is_described = (steps, closing) == ((), "attributive") and not rest and not source.is_verb
    if is_described and own == (PROGRESSIVE,) and word.kind == "する":
        # Before a noun, 充実している is 充実した.
        own, closing = (), "た"
    elif target.is_past:
        if closing == "attributive" and not steps:
            closing = "た"
        elif word.is_verb:
            own = (*own, PROGRESSIVE)
    joined = _joined(own, steps, target)
    if joined is None:
        return None
    return _written(word, Chain(joined, closing), rest, target, alternative)


def _clashes(chain: Chain, target: Wording, alternative: Alternative) -> bool:
    """Whether the chain would double an honorific, or ask of a verb what it cannot give."""
    steps = set(chain.ending)
    if "honorific" in alternative.tags and steps & {PASSIVE, CAUSATIVE, "たい", "う", "てまいる", *_RESPECTFUL_STEPS}:
        return True
    if "humble" in alternative.tags and (
        steps & {PASSIVE, CAUSATIVE, *_REQUESTS, *_RESPECTFUL_STEPS} or chain.closing == "imperative"
    ):
        return True
    first = chain.ending[0] if chain.steps else ""
    if first == "すぎる" and (target.steps or target.lead or target.lemmas == ("無い",)):
        return True
    if first == POTENTIAL and _NO_POTENTIAL.search(target.lead + target.word.text):
        return True
    if first in _EASE and target.lemmas == ("思う",):
        return True
    if first in _EASE and target.lead and target.lemmas[-1:] == ("出来る",):
        return True
    if first in _DIRECTIONS and not target.steps and target.lemmas[-1:] in ((_DIRECTIONS[first],), ("来る",)):
        return True
    if first in _COMPOUNDING:
        is_compound = target.word.kind != "する" and _COMPOUND_VERB.search(target.word.text)
        return bool(target.steps or target.lead or target.frame or is_compound)
    if target.steps:
        return first in (PASSIVE, CAUSATIVE) or (first == POTENTIAL and target.steps[-1] != CAUSATIVE)
    verb = target.lemmas[-1] if target.lemmas else ""
    if first == PASSIVE:
        return verb in _NO_PASSIVE or target.lead.endswith("く")
    if first in (POTENTIAL, CAUSATIVE):
        return verb in _INVOLUNTARY or "が" in target.lead or (first == CAUSATIVE and verb in _NO_CAUSATIVE)
    is_willed = bool(steps & {"ておく", "てある", "てみる", "う"}) or chain.closing == "imperative"
    return is_willed and (verb in _INVOLUNTARY or target.word.stem in _INVOLUNTARY)


def _across_classes(source: Word, chain: Chain, rest: str, target: Word) -> Chain | None:
    steps, closing = chain
    if source.is_verb:
        if steps[:1] and plain_step(steps[0]) == PROGRESSIVE:
            steps = steps[1:]
        if closing == "ず" and not rest:
            steps, closing = (*steps, NEGATIVE), "continuative"
        if closing == "continuative" and rest:
            return None
    else:
        steps = tuple(NEGATIVE if step in ("じゃない", "でない") else step for step in steps if step != "である")
        if closing == "adverbial" and not target.is_verb:
            return Chain(steps, closing)
    is_free = _ANY_CLASS_REST.match(rest) if closing != "て" else rest in ("", "も")
    if is_free and closing in _ANY_CLASS_CLOSINGS and _ANY_CLASS_STEPS.issuperset(steps):
        return Chain(steps, closing)
    return None


def _joined(own: tuple[str, ...], carried: tuple[str, ...], target: Wording) -> tuple[str, ...] | None:
    """The wording's own steps, then those that it takes over."""
    last = plain_step(own[-1]) if own else ""
    first = plain_step(carried[0]) if carried else ""
    if first == last and first in (PROGRESSIVE, *_DIRECTIONS):
        return (*own[:-1], *carried)
    if first in _DIRECTIONS and last in _DIRECTIONS:
        return None
    if first == PROGRESSIVE and not own and _STATES.intersection(target.lemmas[-1:]):
        return carried[1:]
    if last == PROGRESSIVE and not _ANY_CLASS_STEPS.issuperset(carried):
        return None
    if last == NEGATIVE or target.lemmas[-1:] == ("無い",):
        if NEGATIVE in map(plain_step, carried):
            return None
        if first == POLITE and own:
            return (*own[:-1], POLITE, NEGATIVE, *carried[1:])
    if carried and carried[0] in ("出来る", "せられる") and not own:
        return (first, *carried[1:])
    return (*own, *carried)


def _written(word: Word, chain: Chain, rest: str, target: Wording, alternative: Alternative) -> Inflected | None:
    steps, closing = chain
    if steps[-1:] == (NEGATIVE,) and closing == "continuative" and not rest:
        # A negative verb leads on with ず: 存在せず.
        affirmative = derive(word, steps[:-1])
        if affirmative and affirmative.is_verb and close(affirmative, "ず"):
            steps, closing = steps[:-1], "ず"
    if steps[-1:] == (PROGRESSIVE,) and closing in ("continuative", "ず") and rest in ("", "に"):
        steps = (*steps[:-1], "ておる")
    derived = derive(word, steps)
    if derived is None:
        return None
    # A clause cannot end on one syllable such as 見 or 出.
    is_too_short = not rest and (
        derived.kind in ("くる", "来る") or (derived.kind == "一段" and len(derived.stem) == 1)
    )
    if closing == "continuative" and (derived.kind == "だ" or is_too_short):
        closing = "て"
    text = close(derived, closing)
    if derived.kind == "だ" and not steps:
        if closing == "attributive" and not rest.startswith(("の", "ん")):
            if word.stem.endswith("同じ"):
                text = word.stem
            elif (alternative.takes_no or target.is_noun) and not word.stem.endswith("よう"):
                text = f"{word.stem}の"
        elif closing == "adverbial" and target.is_noun:
            return None
    return None if text is None else Inflected(target.lead + text, target.frame + Chain(steps, closing).ending)
