"""Structural rewrites. Each pattern of the pack names one of these operations, and gives it its words."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from typing import Any

from paraphraser_gui.knowledge.senses import Alternative
from paraphraser_gui.languages.japanese.carrying import carry
from paraphraser_gui.languages.japanese.chain import CAUSATIVE, NEGATIVE, PASSIVE, POLITE, POTENTIAL, Chain, derive
from paraphraser_gui.languages.japanese.clauses import GAP, Clause, Filler
from paraphraser_gui.languages.japanese.conjugation import Word
from paraphraser_gui.languages.japanese.nouns import is_agent, noun_at
from paraphraser_gui.languages.japanese.parser import INNER, bunsetsu_of, dependents_of
from paraphraser_gui.languages.japanese.particles import noun_span, with_particle
from paraphraser_gui.languages.japanese.predicates import SURU, chain_at, predicate_at, settled
from paraphraser_gui.languages.japanese.wordings import Wording, wording
from paraphraser_gui.text.analysis import Edit, Sentence, Token

_LONGEST_ENDING = 14  # in tokens
_FEWEST_USES_AS_VERB = 5


@dataclass(frozen=True)
class Site:
    """Where a pattern may apply, and what it may consult."""

    sentence: Sentence
    clause: Clause
    chain: Chain
    tables: Mapping[str, Any]
    transitive: Mapping[str, bool]
    count: Callable[[tuple[str, ...]], int]

    def replaced(self, lemma: str, start: int, chain: Chain | None = None) -> Edit | None:
        """From `start` to the end of the predicate becomes `lemma`, inflected."""
        predicate, target = self.clause.predicate, wording(lemma)
        if target is None:
            return None
        inflected = carry(predicate.word, chain or self.chain, predicate.rest, target, Alternative(lemma))
        return Edit(start, predicate.end, inflected.text) if inflected else None

    def just_before(self) -> Filler | None:
        first = self.clause.predicate.first
        nouns = (filler for filler in self.clause.fillers if filler.particle != GAP)
        start = self.sentence.tokens[first].start
        return next((filler for filler in nouns if noun_span(self.sentence, filler.token)[1] == start), None)


Edits = Iterator[list[Edit | None]]


def _drop_light_verb(site: Site, pattern: Mapping[str, Any]) -> Edits:
    """調査を行う → 調査する, with what modified the noun turned to suit a verb."""
    tokens, noun = site.sentence.tokens, site.just_before()
    if site.clause.predicate.word.text not in pattern["verbs"] or noun is None or noun.slot != "を":
        return
    token = tokens[noun.token]
    verb = site.tables["native_verbs"].get(token.text) or _with_suru(site, token)
    if verb is None or len(bunsetsu_of(tokens, noun.token)) != 2:
        return
    # A bare adverbial noun, as in 毎朝、点検を行う, belongs to the verb wherever it was attached.
    modifiers = [
        index
        for index in dependents_of(tokens, noun.token)
        if tokens[index].relation != "nmod" or not tokens[index].tag.endswith("副詞可能")
    ]
    changes = [_for_a_verb(site, index, noun) for index in modifiers]
    kinds = {"genitive" if tokens[index].pos != "ADJ" else "adjective" for index in modifiers}
    kind = "genitive" if "genitive" in kinds else "adjective" if kinds else "none"
    if kind != pattern["modifier"] or ("passive" in site.clause.forms and kind != "genitive"):
        return
    if sum(tokens[index].relation == "の" for index in modifiers) > 1:
        return
    if not noun.focus:
        yield [*changes, site.replaced(verb, token.start)]
    elif kind != "genitive" and site.clause.predicate.word.text != "する":
        yield [*changes, site.replaced("する", site.clause.predicate.start)]


def _with_suru(site: Site, noun: Token) -> str | None:
    is_rare = site.count((SURU,)) and site.count((noun.lemma, SURU)) < _FEWEST_USES_AS_VERB
    return None if "サ変" not in noun.tag or noun.lemma in site.tables["not_verbs"] or is_rare else f"{noun.text}する"


def _for_a_verb(site: Site, index: int, noun: Filler) -> Edit | None:
    tokens = site.sentence.tokens
    modifier, verb = tokens[index], tokens[noun.token].lemma
    end = noun_span(site.sentence, index)[1]
    if modifier.pos == "ADJ":
        adjective = predicate_at(site.sentence, index)
        if adjective is None or adjective.chain != Chain((), "attributive") or dependents_of(tokens, index):
            return None
        is_manner = adjective.word.text in site.tables["manner_adjectives"] or adjective.word.stem.endswith("的")
        return Edit(adjective.start, end, adjective.word.form("adverbial") or "") if is_manner else None
    if modifier.relation in ("への", "との", "からの", "での", "についての", "としての"):
        return Edit(end - 1, end, "")
    genitive = noun_at(tokens, index)[0]
    is_object = site.transitive.get(verb + SURU) or verb in site.tables["actions"]
    if modifier.relation != "の" or not is_object or not genitive or genitive.startswith("@") or is_agent(genitive):
        return None
    if modifier.tag.endswith(("副詞可能", "形状詞可能", "助数詞可能")) or genitive in site.tables["not_objects"]:
        return None
    return Edit(end - 1, end, "が" if "passive" in site.clause.forms else "を")


def _add_light_verb(site: Site, pattern: Mapping[str, Any]) -> Edits:
    """調査する → 調査を行う, and 原因を調査する → 原因の調査を行う."""
    predicate, clause = site.clause.predicate, site.clause
    if predicate.word.kind != "する" or predicate.word.stem not in site.tables["actions"]:
        return
    if clause.forms & {"passive", "causative"} or any(f.slot in ("quote", "と", "に") for f in clause.fillers):
        return
    verb = site.replaced(f"{predicate.word.stem}を{pattern['verb']}", predicate.start)
    objects = [filler for filler in clause.fillers if filler.slot == "を"]
    if not objects and site.sentence.tokens[predicate.head].relation != "acl":
        if not any(token.relation == "を" for token in site.sentence.tokens[: predicate.head]):
            yield [verb]
    elif objects == [site.just_before()] and objects[0].particle == "を" and objects[0].noun and not objects[0].focus:
        yield [with_particle(site.sentence, objects[0], "の"), verb]


def _change_ending(site: Site, pattern: Mapping[str, Any]) -> Edits:
    """読むことができる → 読める: one ending for another, at any step of the chain."""
    sentence, predicate = site.sentence, site.clause.predicate
    tokens = sentence.tokens[predicate.first : predicate.head + _LONGEST_ENDING]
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
            if inflected := carry(old, chain, rest, Wording("", new, ()), Alternative("")):
                # Only a potential verb marks its object with が.
                is_potential = pattern["from"][0][0] == "potential"
                objects = [f for f in site.clause.fillers if is_potential and f.slot == "を" and f.particle == "が"]
                yield [*(with_particle(sentence, f, "を") for f in objects), Edit(predicate.start, end, inflected.text)]


def _is_that_ending(site: Site, pattern: Mapping[str, Any], chain: Chain, count: int) -> bool:
    """The same letters may be another ending: られる a passive, and 待って no contraction."""
    form = pattern["from"][0][0]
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
    return None if joint is None else Word(joint + text.removesuffix(Word("", kind).text), kind)


def _make_active(site: Site, pattern: Mapping[str, Any]) -> Edits:
    """本が彼によって書かれた → 本を彼が書いた."""
    clause = site.clause
    agents = [f for f in clause.fillers if f.particle in ("によって", "により") and is_agent(f.noun) and not f.focus]
    if site.chain.steps[:1] != (PASSIVE,) or len(agents) != 1 or any(f.particle == "を" for f in clause.fillers):
        return
    # In a chain of clauses, the next one would lose its subject.
    if site.sentence.tokens[clause.predicate.head].relation in ("root", "acl"):
        subjects = [with_particle(site.sentence, f, "を") for f in clause.fillers if f.particle == "が"]
        verb = site.replaced(clause.predicate.word.text, clause.predicate.start, _without_first_step(site.chain))
        yield [*subjects, with_particle(site.sentence, agents[0], "が"), verb]


def _change_transitivity(site: Site, pattern: Mapping[str, Any]) -> Edits:
    """決められた → 決まった, and 終わらせた → 終えた. The particles already suit the partner."""
    clause, word = site.clause, site.clause.predicate.word.text
    step = {"passive": PASSIVE, "causative": CAUSATIVE}[pattern["voice"]]
    partner = site.tables[pattern["partners"]].get(word)
    particles = {filler.particle for filler in clause.fillers}
    if partner is None or site.chain.steps[:1] != (step,) or PASSIVE in site.chain.steps[1:]:
        return
    if step == PASSIVE:
        has_agent = any(filler.slot == "が" for filler in clause.fillers)
        is_event = "た" in site.chain.ending or "prog" in clause.forms
        if has_agent or "を" in particles or "neg" in clause.forms or not is_event:
            return
    elif "を" not in particles or any(f.particle == "に" and is_agent(f.noun) for f in clause.fillers):
        return
    yield [site.replaced(partner, clause.predicate.start, _without_first_step(site.chain))]


def _change_subject_particle(site: Site, pattern: Mapping[str, Any]) -> Edits:
    """背が高い人 → 背の高い人."""
    noun, predicate = site.just_before(), site.clause.predicate
    if noun and noun.noun and noun.particle == pattern["from"] and not noun.focus and "attr" in site.clause.forms:
        modified = site.sentence.tokens[predicate.head].head
        is_alone = (
            not dependents_of(site.sentence.tokens, noun.token)
            and sum(f.particle != GAP for f in site.clause.fillers) == 1
        )
        if is_alone and site.sentence.tokens[modified].lemma not in ("事", "為", "場合", "時") and not predicate.rest:
            text = site.sentence.text[predicate.start : predicate.end]
            yield [with_particle(site.sentence, noun, pattern["to"]), Edit(predicate.start, predicate.end, text)]


def _without_first_step(chain: Chain) -> Chain:
    return Chain(chain.steps[1:], chain.closing)


OPERATIONS: dict[str, Callable[[Site, Mapping[str, Any]], Edits]] = {
    "drop_light_verb": _drop_light_verb,
    "add_light_verb": _add_light_verb,
    "change_ending": _change_ending,
    "make_active": _make_active,
    "change_transitivity": _change_transitivity,
    "change_subject_particle": _change_subject_particle,
}
