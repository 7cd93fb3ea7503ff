"""Rewrites of what follows a predicate's stem."""

import re
from collections.abc import Iterator
from functools import cache

from paraphraser_gui.knowledge.senses import Alternative
from paraphraser_gui.languages.japanese.carrying import carry
from paraphraser_gui.languages.japanese.chain import (
    NEGATIVE,
    PASSIVE,
    POLITE,
    POTENTIAL,
    Chain,
    derive,
    inflect,
)
from paraphraser_gui.languages.japanese.clauses import GAP
from paraphraser_gui.languages.japanese.conjugation import Word
from paraphraser_gui.languages.japanese.nouns import is_agent
from paraphraser_gui.languages.japanese.parser import INNER
from paraphraser_gui.languages.japanese.particles import noun_span, with_particle
from paraphraser_gui.languages.japanese.predicates import chain_at, opened, settled
from paraphraser_gui.languages.japanese.sites import Edits, Pattern, Site
from paraphraser_gui.languages.japanese.wordings import Wording
from paraphraser_gui.text.analysis import Edit
from paraphraser_gui.text.regexes import lazy_regex

_LONGEST_ENDING = 14  # in tokens
_SENTENCE_END = lazy_regex("[。．！]|$")
_QUOTED_COPULA = lazy_regex("(である|(?<![んい])だ)と$")
_CAN = lazy_regex("(?:こと|事)([はも])(でき|出来)")


def change_ending(site: Site, pattern: Pattern) -> Edits:
    """読むことができる → 読める: one ending for another, at any step of the chain."""
    sentence, predicate = site.sentence, site.clause.predicate
    if all(old and _stem(*old[1:]) not in sentence.text[predicate.start :] for old in pattern["from"]):
        return
    tokens = sentence.tokens[predicate.first : predicate.head + _LONGEST_ENDING]
    is_potential = pattern["from"][0][0] == "potential"
    subjects = [f for f in site.clause.fillers if f.particle in ("が", "の", GAP) and not is_agent(f.noun)]
    # 増加が見込める: unless the noun is known to be the object, its が fits no other ending.
    if is_potential and any(f.slot == "が" or f.particle == "の" for f in subjects):
        return
    if pattern["to"][:1] == ["potential"] and predicate.word.text == "する":
        return
    for count, last in enumerate(("", *site.chain.steps)):
        word = derive(predicate.word, site.chain.steps[:count])
        if word is None or last == POLITE or not word.is_verb or last not in pattern.get("after", [last]):
            continue
        if predicate.lemmas[-1] in site.tables.get(pattern.get("unless", ""), ()):
            return
        new = _with_ending(word, pattern["to"])
        for old in (_with_ending(word, ending) for ending in pattern["from"]):
            if old is None or new is None or not sentence.text.startswith(old.stem, predicate.start):
                continue
            chain, end = chain_at(sentence, old, predicate.start, tokens)
            if chain is None or not _is_that_ending(site, pattern, chain, count):
                continue
            last_token = next(index for index, token in enumerate(sentence.tokens) if token.end == end)
            head = last_token if sentence.tokens[last_token].relation not in INNER else sentence.tokens[last_token].head
            rest = sentence.text[end : noun_span(sentence, head)[1]]
            chain = settled(chain, sentence, head, end, rest)
            if chain.closing == "bare" and rest.startswith("と") and not old.is_verb:
                continue
            if inflected := carry(old, chain, rest, Wording("", new, ()), Alternative("")):
                # Only a potential verb marks its object with が.
                objects = [f for f in site.clause.fillers if is_potential and f.slot == "を" and f.particle == "が"]
                yield [*(with_particle(sentence, f, "を") for f in objects), Edit(predicate.start, end, inflected.text)]


def _is_that_ending(site: Site, pattern: Pattern, chain: Chain, count: int) -> bool:
    """The same letters may be another ending: られる a passive, and 待って no contraction."""
    form = pattern["from"][0][0]
    # 始められる may be a potential, and 可能になる needs its adjective.
    if chain.steps[:1] in ((PASSIVE,), (POTENTIAL,)) or chain.closing == "adverbial":
        return False
    if form == "potential" and site.chain.ending[:1] != (POTENTIAL,):
        return False
    if form == "te" and site.chain.steps[count : count + 1] != ("てる",):
        return False
    word = site.clause.predicate.word
    if pattern["to"][:1] == ["potential"] and word.kind == "一段" and chain.ending[-1:] == ("た",):
        return chain.is_negative  # 認められた would be read as a passive
    is_simple = {POLITE, NEGATIVE}.issuperset(chain.steps) and chain.closing in ("plain", "attributive", "た")
    return (is_simple or not pattern.get("simple")) and pattern.get("negative") in (None, chain.is_negative)


def _with_ending(word: Word, ending: list[str]) -> Word | None:
    """An ending is a form of the word, the text after it, and its paradigm. An empty one adds nothing."""
    if not ending:
        return word
    form, text, kind = ending
    joint = word.form(form)
    return None if joint is None else Word(joint + _stem(text, kind), kind)


@cache
def _stem(text: str, kind: str) -> str:
    return text.removesuffix(Word("", kind).text)


def keep_focus(site: Site, pattern: Pattern) -> Edits:
    """設定を変更することもできる → 設定の変更もできる, and 漢字を読むことはできない → 漢字は読めない."""
    sentence, predicate, noun = site.sentence, site.clause.predicate, site.just_before
    found = _CAN.match(predicate.rest)
    if not found or site.chain.steps or predicate.lemmas[-1] in site.tables["no_potential"]:
        return
    focus, end = found[1], predicate.end + found.end()
    has_object = noun is not None and noun.particle == "を" and not noun.focus
    if predicate.word.kind == "する" and predicate.word.stem:
        is_bare = not site.clause.modifiers and all(f.focus or f == noun or f.slot == "で" for f in site.clause.fillers)
        stem = Edit(predicate.start, end, predicate.word.stem + focus + found[2])
        if noun and has_object and is_bare and noun.noun:
            yield [with_particle(sentence, noun, "の"), stem]
        elif not any(token.relation == "を" for token in sentence.tokens[: predicate.head]):
            yield [stem]
    elif noun and has_object and (potential := predicate.word.form("potential")):
        # できる and a potential verb inflect alike.
        yield [with_particle(sentence, noun, focus), Edit(predicate.start, end, potential)]


def trim_ending(site: Site, pattern: Pattern) -> Edits:
    """増えたと言えます → 増えました: a wordy close of the sentence is dropped, or gives way to a shorter one."""
    text, predicate, (steps, closing) = site.sentence.text, site.clause.predicate, site.chain
    if closing not in pattern.get("closings", ("plain", "attributive", "bare", "た")) or POLITE in steps:
        return
    if not re.search(pattern.get("context", ""), text[: predicate.start]):
        return
    for old, (new, tense) in _closes(pattern, text[predicate.end :]):
        end = predicate.end + len(old)
        if not text.startswith(old, predicate.end) or not _SENTENCE_END.match(text, end):
            continue
        if new is not None:
            is_whole = predicate.word.is_verb or closing != "bare"
            yield [Edit(predicate.start, end, text[predicate.start : predicate.end] + new) if is_whole else None]
        elif not (tense.closing == "た" and closing == "た"):
            chain = Chain(_polite(steps) if tense.steps else steps, "た" if closing == "た" else tense.closing)
            if rebuilt := inflect(predicate.word, chain):
                yield [Edit(predicate.start, end, rebuilt)]


def trim_after_copula(site: Site, pattern: Pattern) -> Edits:
    """課題であると言える → 課題である. A noun is no predicate, so this starts from the verb of saying."""
    text, predicate = site.sentence.text, site.clause.predicate
    copula = _QUOTED_COPULA.search(text[: predicate.start])
    if copula is None or not _SENTENCE_END.match(text, predicate.end):
        return
    for old, (new, tense) in _closes(pattern, text[predicate.start - 1 :]):
        if old == text[predicate.start - 1 : predicate.end]:
            plain = new if copula[1] == "だ" else pattern.get("formal")
            ending = (new or "です") if tense.steps else plain or copula[1]
            yield [Edit(copula.start(), predicate.end, ending)]


def _closes(pattern: Pattern, said: str) -> Iterator[tuple[str, tuple[str | None, Chain]]]:
    """Each form of a wordy close that `said` may start with, what replaces it (None for nothing), and its chain."""
    for words, kind in pattern["from"]:
        if not said.startswith(_stem(words, kind)):
            continue
        for closing in ("plain", "た") if pattern.get("past") else ("plain",):
            for chain in (Chain((), closing), Chain((POLITE,), closing)):
                old = inflect(Word(_stem(words, kind), kind), chain)
                if old:
                    yield old, (pattern["to"][len(chain.steps)] if "to" in pattern else None, chain)


def _polite(steps: tuple[str, ...]) -> tuple[str, ...]:
    steps = tuple(step for step in steps if step != "である")
    return (*steps[:-1], POLITE, NEGATIVE) if steps[-1:] == (NEGATIVE,) else (*steps, POLITE)


def unfold_compound(site: Site, pattern: Pattern) -> Edits:
    """数え直す → もう一度数える: an adverb says what the second verb said."""
    predicate = opened(site.sentence, site.clause.predicate)
    if predicate.chain is None or predicate.chain.ending[:1] != (pattern["step"],):
        return
    is_open = predicate.word.kind == "する" or predicate.word.text in site.tables[pattern["verbs"]]
    chain = Chain(predicate.chain.steps[1:], predicate.chain.closing)
    if is_open and not chain.is_negative and not re.search(pattern["unless_said"], site.sentence.text):
        edit = site.replaced(predicate.word.text, predicate.start, chain)
        yield [edit and edit._replace(replacement=pattern["adverb"] + edit.replacement)]
