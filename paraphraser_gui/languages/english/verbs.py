"""Replace a verb or verbal expression."""

from collections.abc import Sequence

from paraphraser_gui.knowledge.senses import Alternative
from paraphraser_gui.languages.english.agreement import bind_pronouns
from paraphraser_gui.languages.english.clauses import CORE_SLOTS, SUBJECTS, Slot
from paraphraser_gui.languages.english.conjugation import MODALS, conjugate
from paraphraser_gui.languages.english.counting import counted
from paraphraser_gui.languages.english.draft import Draft, require
from paraphraser_gui.languages.english.expressions import Expression
from paraphraser_gui.languages.english.frames import Frames
from paraphraser_gui.languages.english.moves import complement_span, is_light, make_moves
from paraphraser_gui.languages.english.sites import Site
from paraphraser_gui.languages.english.words import (
    ARTICLES,
    DEGREE_ADVERBS,
    LEADING_PARTICLES,
    PARTICLES,
    PREPOSITIONS,
    PURE_PREPOSITIONS,
    listed,
)
from paraphraser_gui.text.analysis import Rewrite

_NO_PASSIVE = listed("become befall come comprise consist cost fit get go have lack last let resemble suit")
_NO_PROGRESSIVE = listed("belong comprise consist contain know lack own possess prefer resemble seem understand")
_NEGATIVE = listed("fail never no not nothing")
# WordNet and the lexicon list these frames fully enough for their silence to count against a writer's word.
_WELL_LISTED = listed("obj iobj that to ing inf")


def replace_verb(
    site: Site, alternative: Alternative, frames: Frames, written_for: Sequence[frozenset[str]], adverb: str = ""
) -> Rewrite:
    """`written_for` holds the frames of the alternative's sense. `adverb` is added. Raises `Unsafe`."""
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
        _require_known_frame(site, target, alternative, slots, frames.shapes(target), written_for)
        _place_words(site, target, slots, frames, draft)
    if adverb:
        follows = {slot.name for slot in slots}.isdisjoint(CORE_SLOTS) and not target.fixed
        (draft.append if follows else draft.prepend)(head, adverb)
    edit = draft.edit(range(site.covered[0], head + 1))
    infinitive = next((slot.head for slot in slots if slot.name == "inf"), None)
    if target.first in MODALS and infinitive is not None:
        clause = site.analysis.clause(infinitive)
        ending += tuple(part for part in site.analysis.ending(clause) if part not in ("to", "-ing"))
        return Rewrite(edit, site.analysis.predicate(clause), site.analysis.arguments(clause.slots), ending)
    return counted(site, target, slots, edit, ending)


def _require_suitable_clause(site: Site, target: Expression, slots: Sequence[Slot]) -> None:
    tree, head, last = site.tree, site.clause.head, site.covered[-1]
    is_one_word = len(target.words) == 1
    require(site.covered[0] >= tree.hyphenated(head)[0] and tree.child(head, "expl") is None)
    require(is_one_word or "attr" not in site.forms)
    require(is_one_word or not any(subject > head for subject in tree.all(head, *SUBJECTS)))  # "Yes," said Ann
    require("neg" not in site.forms or _NEGATIVE.isdisjoint(target.words))
    require("prog" not in site.forms or not is_one_word or target.first not in _NO_PROGRESSIVE)
    if "passive" in site.forms:
        require(target.first not in _NO_PASSIVE and ARTICLES.isdisjoint(target.words))
        require(target.preposition != "by" and len(target.fixed) < 3)
    if target.first in MODALS:
        require({slot.name for slot in slots} & CORE_SLOTS == {"inf"})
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


def _require_known_frame(
    site: Site,
    target: Expression,
    alternative: Alternative,
    slots: Sequence[Slot],
    known: frozenset[frozenset[str]],
    written_for: Sequence[frozenset[str]],
) -> None:
    """The fewer frames an alternative was written for, the further its writer is trusted."""
    before, after = site.slots_and_forms & CORE_SLOTS, frozenset(slot.name for slot in slots) & CORE_SLOTS
    shapes = {frame & CORE_SLOTS for frame in written_for}
    if shapes == {before} or target.first in MODALS:
        return
    if not known:
        require(before in shapes or (not shapes and after <= {"obj"}))
        return
    doubtful = after - alternative.requires - {new for _, new in alternative.moves}
    if before in shapes:
        doubtful &= _WELL_LISTED
    elif "quote" in doubtful:
        doubtful = doubtful - {"quote"} | {"that"}
    require(doubtful <= frozenset[str]().union(*known))
    require(after or frozenset() in known or alternative.moves or alternative.requires)
    if before not in shapes and {"obj", "to"} <= doubtful:
        require(after in known)


def _place_words(site: Site, target: Expression, slots: Sequence[Slot], frames: Frames, draft: Draft) -> None:
    """Everything after the verb, round the object."""
    tree, head, last = site.tree, site.clause.head, site.covered[-1]
    fixed, separable = bind_pronouns(site, target.fixed), bind_pronouns(site, target.separable)
    names = {slot.name for slot in slots}
    governed = next((slot for name in ("obj", "wh", "ing") for slot in slots if slot.name == name), None)
    span = complement_span(site, governed) if governed and governed.in_place else range(0)
    if governed and governed.name != "obj":
        span = range(0) if separable or not target.preposition else span
    objects = [complement_span(site, s) for s in slots if s.name in ("obj", "iobj") and s.in_place]
    inside = [i for i in range(head + 1, last) if i not in site.covered and not any(i in each for each in objects)]
    require(all(tree[index].pos == "ADV" for index in inside))
    require("iobj" not in names or len(target.words) == 1)
    is_pronoun = len(span) == 1 and tree[span[0]].tag == "PRP"

    if separable:
        leads = separable[0] in LEADING_PARTICLES if len(separable) == 1 else separable[0] in ("in", "into")
        is_short = bool(span) and is_light(tree, span)
        require(
            leads
            or is_short
            or not span
            or (
                len(separable) == 1
                and names & CORE_SLOTS == {"obj"}
                and separable[0] not in PARTICLES
                and not site.analysis.morphology.frequency("VERB", separable[0])
                > site.analysis.morphology.frequency("ADJ", separable[0])
            )
        )
        trails = is_pronoun or (is_short and (not leads or len(separable) > 1))
        draft.append(head, *fixed)
        draft.append(span[-1] if trails else head, *separable)
    elif target.preposition and governed:
        require(
            not is_pronoun
            or len(fixed) > 1
            or target.is_copular
            or fixed[0] in PURE_PREPOSITIONS
            or _is_prepositional(site, target, frames)
        )
        require(not span or tree.word(span[0]) != "if")
        require(target.preposition != "to" or "inf" not in names)
        _require_no_echo(site, target, span)
        if inside and tree.words[last] in PREPOSITIONS and len(fixed) == 1:
            draft.replace(last, *fixed)  # "depends heavily on", "rests heavily on"
        else:
            draft.append(head, *fixed[:-1])
            (draft.prepend if span else draft.append)(span[0] if span else head, fixed[-1])
        return
    else:
        if target.preposition and "inf" not in names:
            if draft.text(last + 1).lower() == target.preposition:
                fixed = fixed[:-1]  # the sentence has it already
            else:
                require(target.preposition in PARTICLES and len(fixed) == 1)
        # An idiom that holds its own object takes no other, unless that can come last: "keep in mind the cost".
        require(
            not fixed or "obj" not in names or (not is_pronoun and not target.is_copular and ARTICLES.isdisjoint(fixed))
        )
        draft.append(head, *fixed)
    if inside and objects and inside[0] < objects[0].start:  # "look closely into it", "closely examine it"
        require(not site.is_copular and tree.words[inside[-1]].endswith("ly") and tree[head - 1].pos != "ADV")
        require(tree[head].text.islower())
        draft.delete(inside)
        draft.prepend(head, *(tree[index].text for index in inside))
    require(len(target.words) == 1 or draft.text(last + 1).lower() != (fixed + separable or ("",))[-1] or bool(span))


def _is_prepositional(site: Site, target: Expression, frames: Frames) -> bool:
    """Whether "on" in "rely on" is known not to be a particle, which would follow a pronoun."""
    bare = site.analysis.morphology.complements.get(target.first, "obj")
    return frames.is_inseparable(target) or "obj" not in bare or site.tree.words[site.covered[-1]] == target.preposition


def _require_no_echo(site: Site, target: Expression, span: range) -> None:
    """A stranded preposition must not run into another: "was looked for for years"."""
    require(span or site.tree.word(site.covered[-1] + 1) != target.preposition)
