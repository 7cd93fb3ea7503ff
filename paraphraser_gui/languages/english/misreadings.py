"""Places where any alternative, or one in particular, would read badly although the parse allows it."""

import re
from collections.abc import Sequence
from functools import lru_cache

from paraphraser_gui.languages.english.expressions import Expression
from paraphraser_gui.languages.english.sites import Site
from paraphraser_gui.languages.english.words import PREPOSITIONS, listed

SHORTEST_STEM = 4
_GIVING_OFFICE = listed("appoint crown declare elect name nominate proclaim vote")
_OFFICES = listed("chair head")
_SEQUENCING = listed("follow precede")
# Directly before a person, the second word is a preposition.
_AGAINST_A_PERSON = (("turn", "on"), ("get", "over"), ("see", "through"))


@lru_cache(maxsize=16)
def is_misread(site: Site, entry: Expression) -> bool:
    tree, head = site.tree, site.clause.head
    noun, agent = (next((s.head for s in site.slots if s.name == name), None) for name in ("obj", "subj"))
    if entry.first in _SEQUENCING and "passive" in site.forms and tree.word(head + 1) == "by":
        return not _is_person(site, agent)  # "a talk followed by dinner"
    if entry.first in _GIVING_OFFICE and tree.word(head + 1) == "her" and noun is not None and noun > head + 1:
        return tree[noun].tag == "NN" and (_is_person(site, noun) or tree[noun].lemma in _OFFICES)
    infinitive = next((slot.head for slot in site.slots if slot.name == "inf"), None)
    if entry.words == ("make",) and infinitive is not None and site.analysis.is_mistaken_noun(infinitive):
        return True
    if entry.words == ("let",) and tree.word(head + 1) == "us" and _is_proposal(site):
        return True
    if entry.words in (("help",), ("let",)) and noun is not None and {"inf", "to"}.isdisjoint(site.slots_and_forms):
        return _hides_infinitive(site, noun)
    if entry.separable and site.covered[-1] == head + 1:
        # "Turned on him" is not "turned him on".
        is_pronoun = tree[head + 2].tag == "PRP" and tree[head + 2].relation in ("dobj", "pobj")
        return is_pronoun or (
            entry.words in _AGAINST_A_PERSON and "passive" not in site.forms and _is_person(site, noun)
        )
    return False


def _is_proposal(site: Site) -> bool:
    """Whether "let us" is "let's", and no request for leave."""
    tree, head = site.tree, site.clause.head
    is_imperative = tree[head].tag == "VB" and tree.child(head, "nsubj", "aux") is None
    is_shared = tree[head].relation in ("conj", "ccomp") and site.clause.subject is not None
    return is_imperative and not is_shared and tree.word(head - 1) != "please"


def _hides_infinitive(site: Site, noun: int) -> bool:
    """The parser takes "the child control attention", after "helps", for one compound."""
    tree = site.tree
    return any(
        tree[index - 1].pos in ("NOUN", "PROPN", "PRON")
        and tree[index - 1].tag != "PRP$"
        and tree[index].pos in ("NOUN", "VERB")
        and site.analysis.morphology.is_a("VERB", tree.word(index))
        and (index != noun or tree[index - 1].tag == "NNS" or _is_person(site, index - 1))
        for index in range(site.clause.head + 2, noun + 2)
    )


def _is_person(site: Site, noun: int | None) -> bool:
    if noun is None:
        return False
    token = site.tree[noun]
    return token.tag == "PRP" or site.analysis.morphology.classes.get(token.lemma) == "@person"


def repeats_neighbour(site: Site, words: Sequence[str]) -> bool:
    """As "clear" would in "clearly evident"."""
    stems = _stems_nearby(site)
    return any(len(word) >= SHORTEST_STEM and word not in PREPOSITIONS and _stem(word) in stems for word in words)


@lru_cache(maxsize=16)
def _stems_nearby(site: Site) -> set[str]:
    tree, head = site.tree, site.clause.head
    near = [*tree.all(head, "advmod", "dobj", "acomp"), *([tree[head].head] if "attr" in site.forms else [])]
    return {_stem(tree[index].lemma) for index in near if index not in site.covered} - {_stem(tree[head].lemma)}


@lru_cache(maxsize=2_000)
def _stem(word: str) -> str:
    return re.sub(r"(?<=...)(ally|al|ily|ly|ing|ed|ion|ment|ness|le|e|y)$", "", word)
