"""Rewrites between a verb and its noun: 調査を行う and 調査する, 増加が見られる and 増加している."""

from paraphraser_gui.languages.japanese.chain import NEGATIVE, PASSIVE, POLITE, PROGRESSIVE, Chain
from paraphraser_gui.languages.japanese.clauses import Filler
from paraphraser_gui.languages.japanese.conjugation import Word
from paraphraser_gui.languages.japanese.nouns import is_agent, noun_at
from paraphraser_gui.languages.japanese.parser import bunsetsu_of, dependents_of
from paraphraser_gui.languages.japanese.particles import noun_span, with_particle
from paraphraser_gui.languages.japanese.predicates import SURU, predicate_at
from paraphraser_gui.languages.japanese.sites import Edits, Pattern, Site
from paraphraser_gui.text.analysis import Edit, Token

_FEWEST_USES_AS_VERB = 5


def drop_light_verb(site: Site, pattern: Pattern) -> Edits:
    """調査を行う → 調査する, with what modified the noun turned to suit a verb."""
    tokens, noun = site.sentence.tokens, site.just_before
    if site.clause.predicate.word.text not in pattern["verbs"] or noun is None or noun.slot != "を":
        return
    token = tokens[noun.token]
    verb = (
        site.tables["native_verbs"].get(token.text) or site.tables["changes"].get(token.text) or _with_suru(site, token)
    )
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
    if "nouns" in pattern and token.text not in site.tables[pattern["nouns"]]:
        return
    if step := pattern.get("step"):
        # 調査を続ける → 調査し続ける
        if not (noun.focus or site.clause.forms & {"passive", "causative", "potential"}) and kind != "adjective":
            yield [*changes, site.replaced(verb, token.start, Chain((step, *site.chain.steps), site.chain.closing))]
        return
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
        has_subject = any(tokens[other].relation in ("が", "の") for other in dependents_of(tokens, index))
        return None if has_subject else _as_adverb(site, index, verb)
    if modifier.relation in ("への", "との", "からの", "での", "についての", "としての"):
        return Edit(end - 1, end, "")
    genitive = noun_at(tokens, index)[0]
    is_object = site.transitive.get(verb + SURU) or verb in site.tables["actions"]
    if modifier.relation != "の" or not is_object or is_agent(genitive) or not _can_be_genitive_argument(site, index):
        return None
    has_object = any(f.slot == "を" and f.token != noun.token for f in site.clause.fillers)
    return None if has_object else Edit(end - 1, end, "が" if "passive" in site.clause.forms else "を")


def _can_be_genitive_argument(site: Site, index: int) -> bool:
    """原因の分析 names what is analysed, and 今回の分析 does not."""
    noun = noun_at(site.sentence.tokens, index)[0]
    is_adverbial = site.sentence.tokens[index].tag.endswith(("副詞可能", "形状詞可能", "助数詞可能"))
    return bool(noun) and not (noun.startswith("@") or is_adverbial or noun in site.tables["not_objects"])


def _as_adverb(site: Site, index: int, noun: str = "") -> Edit | None:
    """An adjective of degree suits only a change, which is what no `noun` stands for."""
    adjective = predicate_at(site.sentence, index)
    if adjective is None or adjective.rest:
        return None
    word, end = adjective.word, noun_span(site.sentence, index)[1]
    if site.sentence.tokens[index].lemma in ("大きい", "小さい"):
        word = Word(word.stem, "い")
    is_degree = word.text in site.tables["degree_adjectives"] and (not noun or noun in site.tables["changes"])
    if not (is_degree or word.text in site.tables["manner_adjectives"] or word.stem.endswith("的")):
        return None
    is_plain = adjective.chain == Chain((), "attributive")
    return Edit(adjective.start, end, word.form("adverbial") or "") if is_plain else None


def add_light_verb(site: Site, pattern: Pattern) -> Edits:
    """調査する → 調査を行う, and 原因を調査する → 原因の調査を行う."""
    predicate, clause = site.clause.predicate, site.clause
    if predicate.word.kind != "する" or predicate.word.stem not in site.tables["actions"]:
        return
    if clause.forms & {"passive", "causative"} or any(f.slot in ("quote", "と", "に", "へ") for f in clause.fillers):
        return
    if pattern["verb"] == "する" and "potential" in clause.forms:
        return
    steps, closing = site.chain
    # 調査し続ける → 調査を続ける. No other pattern adds a verb to a compound.
    step = steps[0] if steps and steps[0] in site.tables["second_verbs"] else None
    if step != pattern.get("step") or (closing == "continuative" and predicate.rest):
        return
    chain = Chain(steps[1:], closing) if step else site.chain
    verb = site.replaced(f"{predicate.word.stem}を{pattern['verb']}", predicate.start, chain)
    objects = [filler for filler in clause.fillers if filler.slot == "を"]
    if not objects and site.sentence.tokens[predicate.head].relation != "acl":
        if not any(token.relation == "を" for token in site.sentence.tokens[: predicate.head]):
            yield [verb]
    elif objects == [site.just_before] and objects[0].particle == "を" and not objects[0].focus:
        is_thing = objects[0].noun not in ("", "@number", "@time")
        yield [with_particle(site.sentence, objects[0], "の") if is_thing else None, verb]


def drop_existence(site: Site, pattern: Pattern) -> Edits:
    """売上に大幅な増加が見られる → 売上が大幅に増加している."""
    tokens, noun, (steps, closing) = site.sentence.tokens, site.just_before, site.chain
    word = site.clause.predicate.word.text
    if word not in pattern["verbs"] or noun is None or noun.particle not in ("が", ""):
        return
    if word != "ある" and steps[:1] != (PASSIVE,):
        return
    steps = steps if word == "ある" else steps[1:]
    token = tokens[noun.token]
    verb = site.tables["changes"].get(token.text)
    if verb is None or len(bunsetsu_of(tokens, noun.token)) != 2 or noun.focus not in ("", "は"):
        return
    if not {POLITE, NEGATIVE, PROGRESSIVE}.issuperset(steps) or (noun.focus and not site.chain.is_negative):
        return
    owner, edits = site.bunsetsu_before(noun.token), []
    known = {owner}
    if owner is not None and tokens[owner].pos == "ADJ":
        adverb = _as_adverb(site, owner)
        edits.append(adverb and adverb._replace(replacement=adverb.replacement + noun.focus))
        known.add(owner := site.bunsetsu_before(owner))
    if owner is None or not known.issuperset(dependents_of(tokens, noun.token)):
        return
    relation, end = tokens[owner].relation, noun_span(site.sentence, owner)[1]
    if relation not in ("に", "には", "にも", "の") or not _can_be_genitive_argument(site, owner):
        return
    if any(f.slot == "に" and f.token != owner and f.noun != "@time" for f in site.clause.fillers):
        return
    edits.append(Edit(end - len(relation), end, relation[1:] or ("は" if noun.focus and not edits else "が")))
    if closing != "た" and PROGRESSIVE not in steps:
        steps = (PROGRESSIVE, *steps)
    yield [*edits, site.replaced(verb, token.start, Chain(steps, closing))]
