"""Describe a compound and its place in the sentence, for the network that guesses its link."""

import math
from collections.abc import Iterator

import numpy as np

from paraphraser_gui.knowledge.link_rules import Choice
from paraphraser_gui.languages.english import compounds_links as links
from paraphraser_gui.languages.english.compounds_network import Traits
from paraphraser_gui.languages.english.compounds_usage import NounUsage, log_share
from paraphraser_gui.languages.english.tree import Tree
from paraphraser_gui.languages.protocol import Compound

# Vectors are of unit length. This brings them to the scale of the other numbers.
VECTOR_SCALE = 3
_PREPOSITIONS = ("of", "for", "in", "on", "from", "at", "to", "with", "by", "about", "between", "among", "against")
_FUNCTION_WORDS = ("ADP", "PUNCT", "PART", "CCONJ", "SCONJ")
_DESCRIBING = ("ADJ", "NOUN", "PROPN", "VERB")


def traits_of(tree: Tree, compound: Compound, usage: NounUsage, choice: Choice | None) -> Traits:
    first, split, _ = compound.tokens
    modifier, head = compound.modifier, compound.head.rpartition(" ")[2]
    is_described = split - first > 1 or (tree[split - 2].pos in _DESCRIBING and tree[split - 2].head > split - 2)
    before = tree.word(split - 2) if is_described else ""
    names = [*_setting(tree, compound), *_listed(choice), f"before the modifier {before}"]
    for role, noun in (("modifier", modifier), ("head", head)):
        kinds = (*usage.knowledge.classes(noun), *usage.knowledge.hypernyms(noun), noun, f"-{noun[-3:]}")
        names += (f"{role} {kind}" for kind in kinds)
    sightings = [usage.sightings(head, preposition, modifier) for preposition in _PREPOSITIONS]
    names += (f"seen as {form}" for forms in sightings for form in forms)
    vectors = VECTOR_SCALE * usage.knowledge.vectors((modifier, head, before))
    cosines = (vectors @ vectors.T)[(0, 0, 1), (1, 2, 2)] / VECTOR_SCALE
    counts = [math.log1p(sum(forms.values())) for forms in sightings] + list(_counts(usage, modifier, head, before))
    return Traits(frozenset(names), np.concatenate([counts, cosines, vectors.ravel()], dtype=np.float32))


def _setting(tree: Tree, compound: Compound) -> Iterator[str]:
    first, split, last = compound.tokens
    before, after, index = tree[first - 1], tree[last + 1], tree.child(last, "det", "poss", "nummod")
    determiner = "" if index is None else tree.word(index) if tree[index].tag == "DT" else tree[index].tag
    yield f"determiner {determiner}"
    yield f"determiner {determiner} {tree[last].tag}"
    yield f"tags {tree[split - 1].tag} {tree[last].tag}"
    yield f"words {split - first} {last - split}"
    yield f"relation {tree[last].relation}"
    yield f"before {tree.word(first - 1)}"
    yield f"before {before.tag} {'inner' if first <= before.head < last else before.head == last}"
    yield f"before {tree[first - 2].pos} {before.pos} {len(tree.hyphenated(first - 1)) > 1}"
    yield f"after {tree.word(last + 1) if after.pos in _FUNCTION_WORDS else after.tag}"
    yield f"after {after.pos} {tree[last + 2].pos}"


def _listed(choice: Choice | None) -> Iterator[str]:
    if choice:
        link = links.parse_link(choice.rule.links[0] if choice.rule.links else "")
        yield f"listed for {choice.tier} {' '.join(link.words)}"
        yield f"listed at {choice.rule.chance > 0.75} {' '.join(link.words)}"
        yield f"listed as {choice.tier == 'pair'} {link.form}"
        yield f"listed with the {link.wants_the}"


def _counts(usage: NounUsage, modifier: str, head: str, before: str) -> Iterator[float]:
    """Partial triples: each preposition after the head and before the modifier, each noun's forms, and their pairs."""
    of_modifier, of_head = map(usage.knowledge.usage, (modifier, head))
    for preposition in _PREPOSITIONS:
        yield log_share(of_head.get(preposition, 0), of_head.get("=", 0) + of_head.get("of", 0), 0.05) / 2
        ahead = sum(of_modifier.get(f"> {preposition} {form}", 0) for form in links.FORMS)
        yield log_share(ahead, of_modifier.get(">", 0), 0.07) / 2
    for counts in (of_modifier, of_head):
        yield from (log_share(counts.get(f"= {form}", 0), counts.get("=", 0), 0.2) / 2 for form in links.FORMS)
        yield math.log1p(counts.get("=", 0)) / 3 - 2
    for word, counts in ((modifier, of_head), (before, of_head), (before, of_modifier)):
        yield math.log1p(counts.get(f"< {word}", 0) + counts.get(f"~ {word}", 0))
        yield f"# {word}" in counts
