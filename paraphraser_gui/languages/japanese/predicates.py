"""A bunsetsu read as a predicate: its word, its honorific frame and its auxiliary chain."""

import re
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from paraphraser_gui.languages.japanese.bunsetsu import ASPECT_VERBS, LIGHT_VERBS
from paraphraser_gui.languages.japanese.chain import CAUSATIVE, PASSIVE, POTENTIAL, Chain, read_chain
from paraphraser_gui.languages.japanese.conjugation import Word, as_conjugated, word_of
from paraphraser_gui.languages.japanese.morphemes import HIDDEN, tokenise
from paraphraser_gui.languages.japanese.parser import bunsetsu_of, dependents_of
from paraphraser_gui.text.analysis import Sentence, Token

SURU = "為る"
_BEFORE_ATTRIBUTIVE = re.compile(
    "の|ん[だでじ]|よう|こと|事|ほう|方|はず|わけ|ため|だけ|ばかり|ほど|くらい|ぐらい|もの|まで|ゆえ"
)
_BEFORE_BARE = re.compile("です|だろ|でしょ|であろ|らし|みたい|なら|か(?!ら)|に(?:違い|ちがい|すぎ|過ぎ)")
_COORDINATORS = ("、", "，", ",", "・", "および", "及び", "または", "又は", "もしくは", "若しくは")
_OPEN_COMPOUND = re.compile("(..+)(?:直す|なおす|合う|あう|忘れる|損なう|続ける|始める|終える|終わる)")


class Predicate(NamedTuple):
    head: int
    first: int  # its first token, an honorific prefix included
    start: int
    end: int  # where the chain ends
    word: Word
    lemmas: tuple[str, ...]
    chain: Chain | None  # None if it is inflected in a way that cannot be rebuilt
    rest: str  # the function words after the chain
    prefix: str = ""  # お or ご
    light_verb: Word | None = None  # in お送りする and 説明いたす, the verb that carries the chain

    @property
    def ending(self) -> tuple[str, ...]:
        return (*([self.light_verb.text] if self.light_verb else ()), *(self.chain.ending if self.chain else ()))


def predicate_at(sentence: Sentence, head: int) -> Predicate | None:
    tokens = sentence.tokens
    if tokens[head].pos not in ("VERB", "ADJ") or tokens[head].lemma == HIDDEN:
        return None
    span = bunsetsu_of(tokens, head)
    first = head
    while (
        first > span.start and tokens[first - 1].relation == "compound" and tokens[first - 1].end == tokens[first].start
    ):
        first -= 1
    last = head
    while last > first and tokens[last].lemma in ASPECT_VERBS and tokens[last - 1].pos in ("VERB", "ADJ"):
        last -= 1
    stop = head + 1
    while stop < span.stop and tokens[stop].relation != "punct":
        stop += 1
    has_prefix = tokens[first].lemma == "御" and first < last
    core = tokens[first + has_prefix : last + 1]
    light = next((token for token in tokens[last + 1 : min(last + 3, stop)] if token.text != "に"), None)
    if light and (light.lemma not in (*LIGHT_VERBS, "成る") or light.pos != "AUX" or tokens[head].pos != "VERB"):
        light = None
    if light and light.lemma == "為さる" and core[-1].form and not has_prefix:
        light = None  # 書きなさい is a step, not an honorific frame
    found = _word(core, has_prefix, light)
    if found is None:
        return None
    word, lemmas = found

    carrier, start, light_verb = word, core[0].start, None
    if light and (has_prefix or core[-1].form or light.lemma not in (SURU, "出来る")):
        light_verb = word_of(light.base, light.lemma, light.conjugation)
        if light_verb is None:
            return None
        carrier, start = light_verb, light.start
    chain, end = chain_at(sentence, carrier, start, tokens[last:stop])
    rest = sentence.text[end : tokens[stop - 1].end]
    if chain:
        chain = settled(chain, sentence, head, end, rest)
    prefix = tokens[first].text if has_prefix else ""
    return Predicate(head, first, tokens[first].start, end, word, lemmas, chain, rest, prefix, light_verb)


def _word(core: Sequence[Token], has_prefix: bool, light: Token | None) -> tuple[Word, tuple[str, ...]] | None:
    last = core[-1]
    before = "".join([token.text for token in core[:-1]])
    lemmas = tuple([token.lemma for token in core])
    if last.conjugation:
        base, conjugation = as_conjugated(last.text, last.base, last.conjugation)
        word = word_of(base, last.lemma, conjugation)
        if word and word.kind == "愛する" and last.text.endswith(("し", "せ")):
            word = word._replace(kind="達する")
        # The stem is taken from the text, since a base is unvoiced even in 位置づける.
        return (Word(before + last.text[: len(word.stem)], word.kind), lemmas) if word else None
    if light is None:
        stem = last.text.removesuffix("な") if last.tag == "連体詞" else last.text
        return (Word(before + stem, "だ"), lemmas) if last.pos == "ADJ" and "タリ" not in last.tag else None
    if has_prefix and (verb := _verb_behind(before + last.text)):
        return verb
    return Word(before + last.text, "する"), (*lemmas, SURU)


def shares_suru(sentence: Sentence, predicate: Predicate) -> bool:
    """In 収集、分析する the one する serves both nouns."""
    before = sentence.tokens[max(predicate.first - 2, 0) : predicate.first]
    if predicate.word.kind != "する" or len(before) < 2:
        return False
    return before[0].pos == "NOUN" and "サ変" in before[0].tag and before[1].text in _COORDINATORS


def opened(sentence: Sentence, predicate: Predicate) -> Predicate:
    """A compound such as 数え直す, read as its first verb and a step."""
    found = _OPEN_COMPOUND.fullmatch(predicate.word.text)
    if not found or predicate.prefix or predicate.light_verb or not (verb := _verb_behind(found[1])):
        return predicate
    tokens = [token for token in sentence.tokens if predicate.start < token.end <= predicate.end]
    chain, end = chain_at(sentence, verb[0], predicate.start, tokens)
    if chain is None or end != predicate.end:
        return predicate
    chain = settled(chain, sentence, predicate.head, end, predicate.rest)
    return predicate._replace(word=verb[0], lemmas=verb[1], chain=chain)


@lru_cache(maxsize=2_000)
def _verb_behind(noun: str) -> tuple[Word, tuple[str, ...]] | None:
    """UniDic reads the 調べ of お調べする as a noun."""
    verb, *others = tokenise(f"{noun}ます")
    word = word_of(verb.base, verb.lemma, verb.conjugation) if len(others) == 1 else None
    return (word, (verb.lemma,)) if word else None


def chain_at(sentence: Sentence, word: Word, start: int, tokens: Sequence[Token]) -> tuple[Chain | None, int]:
    """How the word at `start` is inflected, and where that ends: at the end of one of the tokens."""
    # Without its stem, every word of a paradigm shares one cached reading.
    stem = word.stem[-1:] if word.kind in ("ある", "い") and word.stem[-1:] in "あ有在な無よ良" else ""
    start += len(word.stem) - len(stem)
    ends = tuple([token.end - start for token in tokens])
    found = read_chain(Word(stem, word.kind), sentence.text[start : tokens[-1].end], ends)
    return (found[0], start + found[1]) if found else (None, tokens[0].end)


def settled(chain: Chain, sentence: Sentence, head: int, end: int, rest: str) -> Chain:
    """Tells apart the forms that are spelt alike."""
    steps, closing = chain
    token, following = sentence.tokens[head], sentence.text[end : end + 1]
    if closing == "plain":
        if _BEFORE_ATTRIBUTIVE.match(rest) or (not rest and (token.relation == "acl" or following.isalnum())):
            closing = "attributive"
        elif _BEFORE_BARE.match(rest):
            closing = "bare"
    elif closing == "bare" and token.relation == "acl" and not rest:
        closing = "attributive"
    elif closing == "imperative" and token.conjugation == "五段-可能" and token.form != "命令形" and not steps:
        steps, closing = (POTENTIAL,), "continuative"
    elif closing == "adverbial" and sentence.text[end - 1] == "く" and not rest:
        has_subject = any(
            sentence.tokens[i].relation in ("が", "は", "も") for i in dependents_of(sentence.tokens, head)
        )
        is_result = sentence.tokens[token.head].lemma in ("成る", SURU) and following.isalnum()
        if (has_subject or not following.isalnum()) and not is_result and token.relation != "root":
            closing = "continuative"
    if steps[:1] == ("される",):
        steps = (CAUSATIVE, PASSIVE, *steps[1:])
    return Chain(steps, closing)
