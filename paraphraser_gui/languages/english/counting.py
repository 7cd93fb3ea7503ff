"""The phrase that the corpus count would find in a rewritten sentence, worked out without parsing it."""

from collections.abc import Sequence

from paraphraser_gui.languages.english.clauses import Slot, preposition_slot
from paraphraser_gui.languages.english.expressions import Expression
from paraphraser_gui.languages.english.morphology import VERB_ENDINGS, Morphology
from paraphraser_gui.languages.english.sites import Site
from paraphraser_gui.languages.english.words import ARTICLES, PARTICLES, PREPOSITIONS, PURE_PARTICLES
from paraphraser_gui.text.analysis import Argument, Edit, Rewrite


def participle_lemma(word: str, morphology: Morphology, form: str = "VBN") -> str:
    """The verb that the tagger would see in "determined", or "" if it would see an adjective."""
    verbs = [lemma for lemma, tag in morphology.analyses(word, "VERB") if tag == form]
    is_verb = verbs and morphology.frequency("VERB", verbs[0]) > 3 * morphology.frequencies["ADJ"].get(word, 0)
    return verbs[0] if is_verb else ""


def counted(site: Site, target: Expression, slots: Sequence[Slot], edit: Edit, ending: tuple[str, ...]) -> Rewrite:
    morphology = site.analysis.morphology
    first, *rest = map(morphology.normalise, target.anchored.words)
    names: dict[str, str] = {}
    if target.anchored is not target:
        if verb := participle_lemma(first, morphology):
            first, names = verb, {"subj": "obj", "by": "subj"}
            ending = (*(ending or ("be",)), "-en") if ending[-1:] != ("-en",) else ending
        else:
            ending = ("be",) if "be" in ending else ()
    elif target.is_copular and ending[-1:] == ("be",):  # here "be" is the predicate itself
        ending = (*ending[:-1], *filter(None, [VERB_ENDINGS.get(site.tree[site.clause.head].tag)]))
    has_object = any(slot.name in ("obj", "ing", "wh") for slot in slots)
    governs = has_object and bool(target.preposition)
    if governs:
        preposition = preposition_slot(rest.pop())
        if preposition == "of" and rest:  # in "make use of it", it hangs on the noun
            slots = [slot for slot in slots if slot.name != "obj"]
        elif "passive" not in site.forms:
            names["obj"] = names.get(preposition, preposition)
    predicate: tuple[str, ...] = (first,)
    if first == "be":
        predicate += tuple(rest[:2])
    elif rest and (rest[0] in PURE_PARTICLES or (rest[0] in PARTICLES and PREPOSITIONS.issuperset(rest))):
        predicate += (rest.pop(0),)
    own = _own_nouns(site, rest) if rest else ()
    if any(argument.slot == "obj" for argument in own):
        names.setdefault("obj", "iobj")
    renamed = [slot._replace(name=names[slot.name]) if slot.name in names else slot for slot in slots]
    return Rewrite(edit, predicate, site.analysis.arguments(renamed) + own, ending)


def _own_nouns(site: Site, words: list[str]) -> tuple[Argument, ...]:
    """The noun of an idiom is an argument like any other: "place" in "take place"."""
    morphology = site.analysis.morphology
    slot, nouns = "obj", {}
    for before, word in zip(["", *words], words, strict=False):
        if word in PREPOSITIONS:
            slot = preposition_slot(word)
        elif word not in ARTICLES and (as_noun := morphology.frequency("NOUN", word)):
            as_other = morphology.frequency("VERB" if before == "to" else "ADJ", word)
            if before in (*ARTICLES, "one's") or as_noun > as_other:
                nouns[slot] = word if morphology.is_a("NOUN", word) else morphology.lemma(word, "NNS")
    return tuple(Argument(name, noun, site.clause.head) for name, noun in nouns.items())
