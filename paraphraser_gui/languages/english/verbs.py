"""Replace a verb or verbal expression."""

from collections.abc import Sequence

from paraphraser_gui.knowledge.senses import Alternative, Sense
from paraphraser_gui.languages.english.agreement import pronoun_for
from paraphraser_gui.languages.english.clauses import CORE_SLOTS, SUBJECTS, Slot
from paraphraser_gui.languages.english.conjugation import MODALS, conjugate, negate, verb_tag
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
_LEADING_ADVERBS = listed("barely finally formally officially successfully")
_NEGATIVE = listed("fail never no not nothing")


def replace_verb(
    site: Site,
    alternative: Alternative,
    frames: Frames,
    sense: Sense | None,
    adverb: str = "",
    *,
    negated: bool = False,
) -> Rewrite:
    """Without a `sense`, the alternative is known to take the complements. Raises `Unsafe`.

    `adverb` is added, as is "not" if `negated`.
    """
    tree, head = site.tree, site.clause.head
    lead, _, rest = alternative.lemma.partition(" ")
    is_adverb = lead.endswith("ly") or site.analysis.morphology.is_a("ADV", lead)
    has_lead = bool(rest) and is_adverb and not site.analysis.morphology.is_a("VERB", lead)
    target = frames.resolve(rest if has_lead else alternative.lemma)
    draft = Draft(tree)
    if _changes_only_verb(site, target) and not (alternative.moves or adverb or has_lead or negated):
        ending = conjugate(site, target.first, draft)
        return counted(site, target, site.slots, draft.edit(range(head, site.covered[-1] + 1)), ending)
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
        (draft.append if follows and adverb not in _LEADING_ADVERBS else draft.prepend)(head, adverb)
    if negated:
        ending = negate(site, target.first, draft)
    cited_copula = site.clause.copula if site.is_cited and site.is_copular else None
    edit = draft.edit(range(site.covered[0] if cited_copula is None else cited_copula, head + 1))
    infinitive = next((slot.head for slot in slots if slot.name == "inf"), None)
    if target.first in MODALS and infinitive is not None:
        clause = site.analysis.clause(infinitive)
        ending += tuple(part for part in site.analysis.ending(clause) if part not in ("to", "-ing"))
        return Rewrite(edit, site.analysis.predicate(clause), site.analysis.arguments(clause.slots), ending)
    return counted(site, target, slots, edit, ending)


def _changes_only_verb(site: Site, target: Expression) -> bool:
    """In an idiom with a modifier inside it: "pay close attention to", "give close attention to"."""
    tree, (first, *rest) = site.tree, site.covered
    is_modified = any(modifier not in rest for index in rest for modifier in tree.all(index, "amod"))
    old = tuple("a" if tree.words[index] == "an" else tree.words[index] for index in rest)
    new = tuple("a" if word == "an" else word for word in target.fixed)
    return is_modified and first == site.clause.head and old == new and not target.separable and target.first != "be"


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
    # In "quit and get a job", the object may belong to the second verb alone.
    require(
        not target.preposition or not any(s.name == "obj" and not s.in_place and (s.head or 0) > head for s in slots)
    )
    # A preposition that stands further left cannot join the verb: "of which they came out".
    moved = [old for old, new in zip(site.slots, slots, strict=True) if old.name != new.name]
    require(is_one_word or all(slot.in_place or slot.marker is None for slot in moved))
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
        keeps_out = tree.word(last) == target.words[-1] == "out"  # "log out of", "sign out of"
        require(any(slot.marker == last + 1 and (slot.name != "of" or keeps_out) for slot in slots))
    require(tree.word(head - 1) not in DEGREE_ADVERBS - {"so", "as"} or site.is_copular == target.is_copular)
    neighbours = [*tree.conjuncts(tree.first_conjunct(head)), *tree.all(head, "xcomp")]
    if tree[head].relation == "xcomp":
        neighbours.append(tree[head].head)
    require(not is_one_word or all(tree[index].lemma != target.first for index in neighbours if index != head))
