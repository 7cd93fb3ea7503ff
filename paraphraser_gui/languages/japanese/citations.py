"""The ways to cite a Japanese phrase."""

import re
from collections.abc import Iterator

from paraphraser_gui.caching import remembered
from paraphraser_gui.languages.citation import Citation, Link
from paraphraser_gui.languages.japanese.chain import (
    CAUSATIVE,
    NEGATIVE,
    PASSIVE,
    POLITE,
    POTENTIAL,
    PROGRESSIVE,
    Chain,
    derive,
    plain_step,
)
from paraphraser_gui.languages.japanese.clauses import Clause, Filler
from paraphraser_gui.languages.japanese.genitives import genitives
from paraphraser_gui.languages.japanese.morphemes import tokenisations, word_set
from paraphraser_gui.languages.japanese.parser import bunsetsu_of, dependents_of
from paraphraser_gui.languages.japanese.particles import noun_span
from paraphraser_gui.languages.japanese.predicates import Predicate
from paraphraser_gui.text.analysis import Sentence

# Steps that a rewriter adds or drops without touching what the predicate means.
_IDLE = frozenset({POLITE, PROGRESSIVE, PASSIVE}) | word_set(
    "である てある てしまう ておく てくる ていく てくださる てくれる なさる ていらっしゃる てまいる"
)
_CITABLE = (NEGATIVE, PASSIVE, CAUSATIVE, PROGRESSIVE, "やすい", "にくい", "すぎる", "始める", "続ける", "直す", "合う")
_NEGATIONS = word_set("ない 無い ず 駄目")
_TOKENISATIONS = 20
_CORE = ("を", "quote")
_CHOSEN = ("に", "と", "へ", "から", "について", "として", "ように")
_IS_POSSIBLE = re.compile("(?:こと|事)[がはも](?:でき|出来)")
_CASES = ("が", "を", "に", "で", "と", "から", "へ")


def citations(sentence: Sentence, clause: Clause, takes_object: bool | None) -> Iterator[Citation]:
    yield from _citations(sentence, clause, takes_object)
    # A verbal noun may go either way, so the topic of 売上は向上した may as well be its subject.
    is_open = clause.predicate.word.kind == "する" and clause.forms.isdisjoint({"passive", "causative"})
    topics = [filler for filler in clause.fillers if filler.slot == "を" and not filler.particle]
    if is_open and topics and all(filler.slot != "が" for filler in clause.fillers):
        fillers = tuple(filler._replace(slot="が") if filler in topics else filler for filler in clause.fillers)
        yield from _citations(sentence, clause._replace(fillers=fillers), takes_object=False)


def _citations(sentence: Sentence, clause: Clause, takes_object: bool | None) -> Iterator[Citation]:
    predicate = clause.predicate
    if predicate.chain is None or (predicate.prefix and not predicate.light_verb):
        return
    steps = [step for step in map(plain_step, predicate.chain.steps) if step != POLITE]
    steps += [NEGATIVE] if Chain((), predicate.chain.closing).is_negative else []
    base, head = predicate.word, sentence.tokens[predicate.head]
    if head.lemma.startswith("御") and base.kind == "する":  # ご覧ください has no form with する
        return
    if head.tag == "連体詞" and head.lemma.endswith("い"):  # 小さな
        base = base._replace(kind="い")
    own = frozenset(range(predicate.first, predicate.head + 1))
    homonyms = _homonyms(base.text)
    later = _later_forms(sentence, predicate)
    for count in range(2 if steps and steps[0] in _CITABLE else 1):
        if (word := derive(base, steps[:count])) is None:
            continue
        fillers = clause.fillers
        if count and steps[0] in (PASSIVE, CAUSATIVE):  # the slots are then the particles as written
            fillers = tuple(f._replace(slot="が" if f.is_guessed else f.particle) for f in fillers if f.slot != "quote")
        forms = frozenset(steps[count:]) - _IDLE | (clause.forms & {"adv"}) | later
        is_passive = PASSIVE in steps[count:] and "quote" not in (filler.slot for filler in fillers)
        for lead, covered in (("", frozenset[int]()), *_leads(sentence, clause, fillers)):
            owners = genitives(sentence, (filler for filler in fillers if filler.token in covered))
            links = [_link(filler) for filler in (*fillers, *owners) if filler.token not in covered]
            if is_passive and "を" not in (filler.slot for filler in fillers):
                links.append(Link("を", None, is_core=True))
            modifiers = tuple(i for i in clause.modifiers if i not in covered and _is_manner(sentence, i))
            placed = covered | {owner.token for owner in owners}
            modifiers += tuple(i for noun in covered for i in dependents_of(sentence.tokens, noun) if i not in placed)
            unsaid = frozenset({"を"} if takes_object and "を" not in lead and not count else ())
            text, cited = lead + word.text, own | covered
            yield Citation(text, not word.is_verb, cited, tuple(links), forms, modifiers, count, unsaid, homonyms)


def _link(filler: Filler) -> Link:
    return Link(filler.slot, filler.token, filler.slot in _CORE, filler.slot in _CHOSEN and filler.noun != "@time")


def _later_forms(sentence: Sentence, predicate: Predicate) -> set[str]:
    """使うことができない has those of 使えない."""
    is_negated = _is_negated_later(sentence, predicate)
    if _IS_POSSIBLE.match(sentence.text, predicate.end):
        return {POTENTIAL, NEGATIVE} if is_negated else {POTENTIAL}
    return {"negated later"} if is_negated else set()


@remembered
def _homonyms(word: str) -> frozenset[tuple[str, ...]]:
    """すむ is 住む as well as 済む."""
    if not all("ぁ" <= character <= "ゖ" for character in word):
        return frozenset()
    return frozenset(tuple(each.lemma for each in found) for found in tokenisations(word, _TOKENISATIONS))


def _is_negated_later(sentence: Sentence, predicate: Predicate) -> bool:
    """By what follows its own chain: 動くな, 動いてはいけない, 動くことはない."""
    tokens = sentence.tokens
    stop = bunsetsu_of(tokens, predicate.head).stop
    governor = tokens[predicate.head].head
    if stop < len(tokens) and bunsetsu_of(tokens, governor).start == stop:
        stop = bunsetsu_of(tokens, governor).stop
    is_forbidden = predicate.word.is_verb and predicate.rest in ("な", "なよ")
    return is_forbidden or any(each.lemma in _NEGATIONS for each in tokens[:stop] if each.start >= predicate.end)


def _leads(sentence: Sentence, clause: Clause, fillers: tuple[Filler, ...]) -> Iterator[tuple[str, frozenset[int]]]:
    """The bunsetsu before the predicate, as in 手を打つ and 多くなる, and the same with its own modifier."""
    tokens, predicate = sentence.tokens, clause.predicate
    near = [i for i in dependents_of(tokens, predicate.head) if bunsetsu_of(tokens, i).stop == predicate.first]
    if not near or noun_span(sentence, near[0])[1] != predicate.start:
        return
    head, span = near[0], bunsetsu_of(tokens, near[0])
    text = sentence.text[tokens[span.start].start : predicate.start]
    if filler := next((each for each in fillers if each.token == head), None):
        particle = filler.particle or filler.slot
        if filler.slot not in _CASES or particle != filler.slot or filler.noun.startswith("@"):
            return
        # こと and これ name nothing, and a clause is no part of a word.
        if not filler.noun and (tokens[head].pos != "ADJ" or particle != "に"):
            return
        text = text.removesuffix(filler.focus).removesuffix(filler.particle) + particle
    elif not _is_manner(sentence, head):
        return
    if not text.isalpha() or any(tokens[index].pos == "NUM" for index in span):
        return
    covered = frozenset(index for index in span if index <= head)
    yield text, covered
    if len(before := dependents_of(tokens, head)) == 1 and not dependents_of(tokens, before[0]):
        outer = bunsetsu_of(tokens, before[0])
        words = sentence.text[tokens[outer.start].start : tokens[span.start].start]
        if outer.stop == span.start and words.isalpha() and tokens[before[0]].pos in ("ADJ", "VERB", "NOUN"):
            yield words + text, covered | {index for index in outer if index <= before[0]}


def _is_manner(sentence: Sentence, index: int) -> bool:
    """An adverb, or a bare て clause such as the 持って of 持って帰る."""
    token = sentence.tokens[index]
    is_bare_verb = token.pos == "VERB" and not dependents_of(sentence.tokens, index)
    return token.pos in ("ADV", "ADJ") or is_bare_verb or token.relation in ("に", "obl")
