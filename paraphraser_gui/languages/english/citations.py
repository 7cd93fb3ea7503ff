"""The ways to cite an English phrase."""

from collections.abc import Iterator
from itertools import islice

from paraphraser_gui.languages.citation import Citation, Link
from paraphraser_gui.languages.english.clauses import CORE_SLOTS, Clause, Slot
from paraphraser_gui.languages.english.phrases import Analysis
from paraphraser_gui.languages.english.sites import Site, site_at
from paraphraser_gui.languages.english.tree import Tree
from paraphraser_gui.languages.english.words import (
    ARTICLES,
    CHOSEN_PREPOSITIONS,
    CLAUSE_ADVERBS,
    DEGREE_ADVERBS,
    PARTICLES,
    PREPOSITIONS,
    REFLEXIVES,
    listed,
)
from paraphraser_gui.text.analysis import Phrase

_NEGATIVE = listed("barely hardly neither never no nobody none nor not nothing rarely scarcely seldom without")
_NOT_DOING = listed("avoid cease decline fail forget neglect omit refuse stop unable")
_AFTER_A_STATE = listed("about from of with")
_CHOSEN = CHOSEN_PREPOSITIONS | {"at"}
_DIRECTIONS = PARTICLES | listed("abroad again aloud ashore asleep close home near past short")


def citations(analysis: Analysis, phrase: Phrase) -> Iterator[Citation]:
    tree, clause, head = analysis.tree, analysis.clause(phrase.head), phrase.head
    if tree[head].pos == "AUX":  # "is in charge"
        site = site_at(analysis, head, (head, head + 1, head + 2), as_adjective=False)
        yield from _with_preposition(site, _words(site))
        return
    if len(tree.hyphenated(head)) > 1 or not tree[head].lemma.isalpha():
        return
    if analysis.degree(head) in ("JJR", "JJS"):
        return
    own = (head,) if clause.particle is None else (head, clause.particle)
    is_state = "passive" in clause.forms and clause.slot("subj") is None and clause.particle is None
    if clause.is_adjective or is_state or "attr" in clause.forms:
        word = tree[head].lemma if clause.is_adjective else analysis.morphology.normalise(tree[head].text)
        site = site_at(analysis, head, (head,), as_adjective=True)
        yield _cited(site, word, is_adjective=True, function_words=int(not clause.is_adjective))
        if clause.is_adjective and clause.copula is not None:
            yield from _with_preposition(site, f"be {word}")
        elif clause.copula is not None and tree.word(head + 1) in _AFTER_A_STATE:
            # "Be composed" means something else without its "of".
            yield from islice(_with_preposition(site, f"be {word}"), 1, None)
    if not clause.is_adjective and "attr" not in clause.forms:
        for more in ((), *_extensions(tree, clause)):
            site = site_at(analysis, head, tuple(sorted({*own, *more})), as_adjective=False)
            yield from _with_preposition(site, _words(site))


def _extensions(tree: Tree, clause: Clause) -> Iterator[tuple[int, ...]]:
    """Words that may form an expression with the verb: "pay attention", "put to death", "make clear", "go home"."""
    own = (clause.head, clause.particle)
    for slot in clause.slots:
        if slot.head is None or not slot.in_place or slot.head < clause.head:
            continue
        is_next = tree.span(slot.head)[0] - 1 in own
        if slot.name == "obj" and is_next and (noun := _noun(tree, slot.head)):
            yield noun
        elif slot.name == "adj" and tree[slot.head].tag == "JJ":
            yield (slot.head,)
        elif slot.name not in {*CORE_SLOTS, "subj"} and slot.marker and _follows(tree, clause, slot.marker):
            noun = _noun(tree, slot.head)
            yield from [(slot.marker, *noun)] if noun else []
    for adverb in tree.all(clause.head, "advmod"):
        word = tree.words[adverb]
        is_manner = word.endswith("ly") and word not in CLAUSE_ADVERBS and adverb - 1 in own
        if adverb > clause.head and (is_manner or word in _DIRECTIONS) and _follows(tree, clause, adverb):
            yield (adverb,)


def _follows(tree: Tree, clause: Clause, index: int) -> bool:
    """Whether nothing but an object stands between the verb and this word."""
    ends = [tree.span(s.head)[-1] for s in clause.slots if s.name == "obj" and s.head is not None and s.in_place]
    return index - 1 in (clause.head, clause.particle, *ends)


def _noun(tree: Tree, noun: int) -> tuple[int, ...]:
    """With its determiner, unless it has other words that make it a particular thing."""
    if tree.words[noun] in REFLEXIVES:
        return (noun,)
    before = [child for child in tree.children[noun] if child < noun and tree[child].relation != "amod"]
    is_plain = all(tree.words[child] in ARTICLES or tree[child].tag == "PRP$" for child in before)
    is_alone = tree.child(noun, "conj", "relcl", "appos") is None and len(tree.hyphenated(noun)) == 1
    return (*before, noun) if tree[noun].pos == "NOUN" and tree.words[noun].isalpha() and is_plain and is_alone else ()


def _words(site: Site) -> str:
    tree, (head, *rest) = site.tree, site.covered
    words = [
        "oneself"
        if tree.words[index] in REFLEXIVES
        else "one's"
        if tree[index].tag == "PRP$"
        else site.analysis.morphology.normalise(tree.words[index])
        for index in rest
    ]
    if words[-2:-1] in (["a"], ["an"]) and rest[-1] - rest[-2] > 1:  # the article suited an adjective
        words[-2] = "an" if words[-1][0] in "aeio" else "a"
    has_object = any(slot.name == "obj" for slot in site.slots)
    is_separable = has_object and rest and all(tree[index].relation != "dobj" for index in rest)
    return " ".join([tree[head].lemma, *["_"] * bool(is_separable), *words])


def _with_preposition(site: Site, words: str) -> Iterator[Citation]:
    """The words by themselves, and with a preposition whose noun then counts as their object."""
    copula = int(site.is_copular)
    yield _cited(site, words, function_words=copula)
    if any(slot.name in CORE_SLOTS for slot in site.slots):
        return
    tree, marker = site.tree, site.covered[-1] + 1
    is_marker = any(slot.marker == marker and slot.name != "subj" for slot in site.slots)
    if is_marker and tree.word(marker) in PREPOSITIONS | PARTICLES:
        longer = site_at(site.analysis, site.clause.head, (*site.covered, marker), as_adjective=site.is_copular)
        yield _cited(longer, f"{words} {tree.words[marker]}", function_words=copula + 1)


def _cited(site: Site, text: str, *, is_adjective: bool = False, function_words: int = 0) -> Citation:
    tree, head = site.tree, site.clause.head
    content = [index for index in site.covered if tree[index].pos not in ("DET", "ADP") and tree[index].tag != "PRP$"]
    modifiers = tuple(
        child
        for index in content
        for child in tree.all(index, "advmod", "amod", "npadvmod")
        if child not in site.covered and tree.words[child] not in CLAUSE_ADVERBS | DEGREE_ADVERBS
        if tree.words[child].endswith("ly") or tree[child].relation == "amod" or tree.words[child] in _DIRECTIONS
    )
    forms = {"neg"} if _is_negated(site) else set()
    forms |= {"adjective"} if is_adjective else set()
    links = (*map(_link, site.slots), *_purposes(site))
    return Citation(text, is_adjective, frozenset({head, *content}), links, frozenset(forms), modifiers, function_words)


def _link(slot: Slot) -> Link:
    return Link(slot.name, slot.head, slot.name in CORE_SLOTS, slot.name in _CHOSEN)


def _purposes(site: Site) -> list[Link]:
    """The parser may take the same infinitive for a complement in the other version."""
    tree, taken = site.tree, {slot.head for slot in site.slots}
    clauses = (verb for verb in tree.all(site.clause.head, "advcl") if verb not in taken)
    return [Link("to", verb) for verb in clauses if any(tree[aux].tag == "TO" for aux in tree.all(verb, "aux"))]


def _is_negated(site: Site) -> bool:
    """Also by its subject, its object or what governs it: "nobody came", "found no way", "failed to go"."""
    tree, head = site.tree, site.clause.head
    near = [head, *(slot.head for slot in site.slots if slot.head is not None and slot.name in ("subj", "obj"))]
    if tree[head].relation in ("xcomp", "acomp", "pcomp", "oprd"):
        if tree[tree[head].head].lemma in _NOT_DOING:
            return True
        near.append(tree[head].head)
    words = {tree[index].lemma for word in near for index in (word, *tree.children[word])}
    return "neg" in site.forms or not _NEGATIVE.isdisjoint(words)
