"""Replace a verb or verbal expression."""

from collections.abc import Sequence

from paraphraser_gui.knowledge.senses import Alternative, Sense
from paraphraser_gui.languages.english.agreement import pronoun_for
from paraphraser_gui.languages.english.clauses import CORE_SLOTS, SUBJECTS, Slot
from paraphraser_gui.languages.english.conjugation import MODALS, conjugate, verb_tag
from paraphraser_gui.languages.english.counting import counted
from paraphraser_gui.languages.english.draft import Draft, require
from paraphraser_gui.languages.english.expressions import Expression
from paraphraser_gui.languages.english.frames import Frames
from paraphraser_gui.languages.english.moves import make_moves
from paraphraser_gui.languages.english.placement import place_words
from paraphraser_gui.languages.english.sites import Site
from paraphraser_gui.languages.english.valency import Valency
from paraphraser_gui.languages.english.words import (
    ARTICLES,
    DEGREE_ADVERBS,
    listed,
)
from paraphraser_gui.text.analysis import Rewrite

_NO_PASSIVE = listed("become befall come comprise consist cost fit get go have lack last let resemble suit")
_NO_PROGRESSIVE = listed("belong comprise consist contain know lack own possess prefer resemble seem understand")
_NEGATIVE = listed("fail never no not nothing")


def replace_verb(
    site: Site, alternative: Alternative, frames: Frames, sense: Sense | None, adverb: str = ""
) -> Rewrite:
    """Without a `sense`, the alternative is known to take the complements. `adverb` is added. Raises `Unsafe`."""
    tree, head = site.tree, site.clause.head
    lead, _, rest = alternative.lemma.partition(" ")
    has_lead = bool(rest) and lead.endswith("ly") and not site.analysis.morphology.is_a("VERB", lead)
    target = frames.resolve(rest if has_lead else alternative.lemma)
    draft = Draft(tree)
    slots = make_moves(site, alternative.moves, draft)
    draft.delete(index for index in site.covered if index != head)
    ending = conjugate(site, site.analysis.morphology.normalise(target.first), draft)
    if has_lead:
        require(not target.is_copular and not adverb and tree[head - 1].pos != "ADV")
        draft.prepend(head, lead)
    if site.is_cited:
        draft.append(head, *target.words[1:])
    else:
        _require_suitable_clause(site, target, slots)
        if sense and target.first not in MODALS:
            require(sense.frames or site.analysis.morphology.is_a("VERB", target.first.rpartition("-")[2]))
            Valency(site, sense, alternative, frames).require_of_verb(target, slots)
            if frozenset() in sense.frames and not alternative.moves and _has_real_object(site):
                require(not frames.shares_only_intransitively(target, tree[head].lemma))
        place_words(site, target, slots, frames, draft)
    if adverb:
        follows = {slot.name for slot in slots}.isdisjoint(CORE_SLOTS) and not target.fixed
        (draft.append if follows else draft.prepend)(head, adverb)
    cited_copula = site.clause.copula if site.is_cited and site.is_copular else None
    edit = draft.edit(range(site.covered[0] if cited_copula is None else cited_copula, head + 1))
    infinitive = next((slot.head for slot in slots if slot.name == "inf"), None)
    if target.first in MODALS and infinitive is not None:
        clause = site.analysis.clause(infinitive)
        ending += tuple(part for part in site.analysis.ending(clause) if part not in ("to", "-ing"))
        return Rewrite(edit, site.analysis.predicate(clause), site.analysis.arguments(clause.slots), ending)
    return counted(site, target, slots, edit, ending)


def _has_real_object(site: Site) -> bool:
    """Not just an amount, as in "dropped five points"."""
    heads = [slot.head for slot in site.slots if slot.name == "obj"]
    return any(head is None or "NUM" not in (site.tree[head].pos, site.tree[head - 1].pos) for head in heads)


def _require_suitable_clause(site: Site, target: Expression, slots: Sequence[Slot]) -> None:
    tree, head, last = site.tree, site.clause.head, site.covered[-1]
    is_one_word = len(target.words) == 1
    require(site.covered[0] >= tree.hyphenated(head)[0] and tree.child(head, "expl") is None)
    if "attr" in site.forms:  # "the chosen site", but not "the getting water"
        morphology = site.analysis.morphology
        participle = morphology.inflect(morphology.normalise(target.first), verb_tag(site))
        require(is_one_word and morphology.is_a("ADJ", participle))
    require(is_one_word or not any(subject > head for subject in tree.all(head, *SUBJECTS)))  # "Yes," said Ann
    require("neg" not in site.forms or _NEGATIVE.isdisjoint(target.words))
    require("prog" not in site.forms or not is_one_word or target.first not in _NO_PROGRESSIVE)
    if "passive" in site.forms:
        require(target.first not in _NO_PASSIVE and ARTICLES.isdisjoint(target.words))
        require(target.preposition != "by" and len(target.fixed) < 3)
    names = {slot.name for slot in slots}
    require(tree[last + 1].tag != "VB" or "inf" in names or tree[last + 1].relation in ("ROOT", "ccomp"))  # "go tell"
    if target.first in MODALS:
        require(names & CORE_SLOTS == {"inf"})
    if target.is_copular and target.fixed[0] in ("a", "an"):  # "they are a member"
        require(pronoun_for(tree, site.clause.subject) != "they")
    if target.first == "lie":  # "lay" or "lied": only the next word tells
        require(target.words[1:] not in ((), ("to",), ("about",)) or tree[head].tag not in ("VBD", "VBN"))
    # What hung on a word that goes: "out of the box", "the decision that was needed".
    kept = {slot.marker for slot in slots} | {slot.head for slot in slots}
    for index in site.covered:
        if index != head and tree[index].pos == "NOUN":
            require(
                all(
                    child in site.covered or child in kept or tree[child].pos == "PUNCT"
                    for child in tree.children[index]
                )
            )
    if len(site.covered) > 1 and tree.word(last + 1) == "of":
        require(any(slot.marker == last + 1 and slot.name != "of" for slot in slots))
    require(tree.word(head - 1) not in DEGREE_ADVERBS - {"so", "as"} or site.is_copular == target.is_copular)
    neighbours = [*tree.conjuncts(tree.first_conjunct(head)), *tree.all(head, "xcomp")]
    if tree[head].relation == "xcomp":
        neighbours.append(tree[head].head)
    require(not is_one_word or all(tree[index].lemma != target.first for index in neighbours if index != head))
