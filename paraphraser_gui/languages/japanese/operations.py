"""Structural rewrites. Each pattern of the pack names one of these operations, and gives it its words."""

from collections.abc import Callable

from paraphraser_gui.languages.japanese import endings, light_verbs
from paraphraser_gui.languages.japanese.chain import CAUSATIVE, PASSIVE, Chain
from paraphraser_gui.languages.japanese.clauses import GAP
from paraphraser_gui.languages.japanese.nouns import is_agent
from paraphraser_gui.languages.japanese.parser import dependents_of
from paraphraser_gui.languages.japanese.particles import noun_span, with_particle
from paraphraser_gui.languages.japanese.predicates import predicate_at
from paraphraser_gui.languages.japanese.sites import Edits, Pattern, Site
from paraphraser_gui.text.analysis import Edit

_CLAUSAL_NOUNS = ("事", "為", "場合", "時", "気", "物")


def _make_active(site: Site, pattern: Pattern) -> Edits:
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


def _change_transitivity(site: Site, pattern: Pattern) -> Edits:
    """決められた → 決まった, and 終わらせた → 終えた. The particles already suit the partner."""
    clause, word = site.clause, site.clause.predicate.word.text
    step = {"passive": PASSIVE, "causative": CAUSATIVE}[pattern["voice"]]
    partner = site.tables[pattern["partners"]].get(word)
    particles = {filler.particle for filler in clause.fillers}
    if partner is None or site.chain.steps[:1] != (step,) or PASSIVE in site.chain.steps[1:]:
        return
    if step == PASSIVE:
        has_agent = any(filler.slot in ("が", "quote") for filler in clause.fillers)
        is_event = "た" in site.chain.ending or "prog" in clause.forms
        if has_agent or "を" in particles or "neg" in clause.forms or not is_event:
            return
    elif "を" not in particles or any(f.particle == "に" and is_agent(f.noun) for f in clause.fillers):
        return
    yield [site.replaced(partner, clause.predicate.start, _without_first_step(site.chain))]


def _change_subject_particle(site: Site, pattern: Pattern) -> Edits:
    """背が高い人 → 背の高い人."""
    noun, predicate = site.just_before, site.clause.predicate
    if noun and noun.noun and noun.particle == pattern["from"] and not noun.focus and "attr" in site.clause.forms:
        modified = site.sentence.tokens[predicate.head].head
        is_alone = (
            not dependents_of(site.sentence.tokens, noun.token)
            and sum(f.particle != GAP for f in site.clause.fillers) == 1
        )
        is_simple = len(predicate.lemmas) == 1 and site.sentence.tokens[predicate.head].tag != "連体詞"
        if is_alone and is_simple and site.sentence.tokens[modified].lemma not in _CLAUSAL_NOUNS and not predicate.rest:
            text = site.sentence.text[predicate.start : predicate.end]
            yield [with_particle(site.sentence, noun, pattern["to"]), Edit(predicate.start, predicate.end, text)]


def _change_particle(site: Site, pattern: Pattern) -> Edits:
    """中止となる → 中止になる."""
    sentence, predicate = site.sentence, site.clause.predicate
    noun = site.bunsetsu_before(predicate.head)
    if noun is None or predicate.word.text not in pattern["verbs"] or "passive" in site.clause.forms:
        return
    token, last = sentence.tokens[noun], sentence.tokens[predicate.first - 1]
    is_noun = token.pos != "VERB" and token.pos != "ADV" and not token.form and last.text == pattern["from"]
    if not is_noun or any(other.pos == "AUX" for other in sentence.tokens[noun : predicate.first]):
        return
    if "nouns" not in pattern or token.text in pattern["nouns"]:
        yield [Edit(last.start, predicate.end, pattern["to"] + sentence.text[predicate.start : predicate.end])]


def _predicate_adjective(site: Site, pattern: Pattern) -> Edits:
    """大きな差がある → 差が大きい."""
    tokens, noun = site.sentence.tokens, site.just_before
    if site.clause.predicate.word.text != "ある" or noun is None or noun.particle != "が" or site.chain.is_negative:
        return
    index = site.bunsetsu_before(noun.token)
    if index is None or dependents_of(tokens, noun.token) != [index]:
        return
    # Any other modifier, or a place with に, needs the verb.
    others = [*dependents_of(tokens, index), *(f.token for f in site.clause.fillers if f != noun)]
    if any(tokens[other].relation not in ("は", "には", "では") for other in others):
        return
    adjective = predicate_at(site.sentence, index)
    word = site.tables["scales"].get(noun.noun, "")
    if adjective and adjective.chain == Chain((), "attributive") and adjective.lemmas == (word.removesuffix("だ"),):
        start, end = noun_span(site.sentence, noun.token)
        topics = [with_particle(site.sentence, f, "") for f in site.clause.fillers if f.particle == "に"]
        yield [*topics, Edit(adjective.start, start, ""), site.replaced(word, end)]


def _attribute_adjective(site: Site, pattern: Pattern) -> Edits:
    """効果が高い → 高い効果がある."""
    tokens, noun, predicate = site.sentence.tokens, site.just_before, site.clause.predicate
    if noun is None or noun.particle != "が" or site.tables["scales"].get(noun.noun) != predicate.word.text:
        return
    if dependents_of(tokens, noun.token) or site.clause.modifiers or site.chain.is_negative:
        return
    if all(filler == noun or not filler.particle or filler.particle == GAP for filler in site.clause.fillers):
        start = noun_span(site.sentence, noun.token)[0]
        adjective = "大きな" if predicate.word.text == "大きい" else predicate.word.form("attributive") or ""
        yield [Edit(start, start, adjective), site.replaced("ある", predicate.start)]


def _without_first_step(chain: Chain) -> Chain:
    return Chain(chain.steps[1:], chain.closing)


OPERATIONS: dict[str, Callable[[Site, Pattern], Edits]] = {
    "drop_light_verb": light_verbs.drop_light_verb,
    "add_light_verb": light_verbs.add_light_verb,
    "drop_existence": light_verbs.drop_existence,
    "change_ending": endings.change_ending,
    "keep_focus": endings.keep_focus,
    "trim_ending": endings.trim_ending,
    "trim_after_copula": endings.trim_after_copula,
    "unfold_compound": endings.unfold_compound,
    "change_particle": _change_particle,
    "predicate_adjective": _predicate_adjective,
    "attribute_adjective": _attribute_adjective,
    "make_active": _make_active,
    "change_transitivity": _change_transitivity,
    "change_subject_particle": _change_subject_particle,
}
