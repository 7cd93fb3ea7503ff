"""Make a verb of an action noun where the clause then needs a new subject."""

from paraphraser_gui.languages.english.agreement import form_of_be, present_tag
from paraphraser_gui.languages.english.clauses import CORE_SLOTS, FINITE_TAGS, Clause, Slot
from paraphraser_gui.languages.english.draft import Draft, Unsafe, is_clitic, require
from paraphraser_gui.languages.english.morphology import VERB_ENDINGS
from paraphraser_gui.languages.english.phrases import Analysis
from paraphraser_gui.languages.english.voice import (
    ends_noun_phrase,
    has_dangling_modifier,
    in_case,
    movable,
    without_time,
)
from paraphraser_gui.text.analysis import Rewrite


def from_existential(analysis: Analysis, noun: int, verb: str, adverb: str) -> Rewrite:
    """From "there was a sharp rise in prices" to "prices rose sharply". Raises `Unsafe`."""
    tree, be = analysis.tree, analysis.tree[noun].head
    there, changed = tree.child(be, "expl"), tree.child(noun + 1, "pobj")
    if there is None or changed is None:
        raise Unsafe
    require(tree[be].lemma == "be" and tree.word(be + 1) in ("a", "an") and noun == be + 3 and adverb)
    require(tree.word(noun + 1) == "in" and tree[changed].pos == "NOUN" and not analysis.is_time(changed))
    require(tree[changed].lemma not in analysis.morphology.classes)  # "in the city" says where
    require(tree.child(be, "conj") is None and tree.child(noun, "conj") is None)
    subject = movable(tree, without_time(analysis, changed))
    require(subject.start == noun + 2 and ends_noun_phrase(analysis, be, subject.stop))
    require(
        all(
            tree[index].pos not in ("VERB", "NUM") and tree.words[index] not in ("from", "to", "by")
            for index in subject
        )
    )
    # So may "a dip in the road", unlike "a dip in the price of oil".
    require(tree.word(subject.start) != "the" or tree[changed].tag == "NNS" or tree.word(changed + 1) == "of")
    require(not has_dangling_modifier(tree, be, there))
    draft = Draft(tree)
    tag = _agree(analysis, range(there + 1, be + 1), changed, draft)
    draft.delete(range(be, subject.stop))
    draft.replace(there, in_case(analysis, subject, 0))
    draft.replace(be, analysis.morphology.inflect(verb, tag), adverb)
    ending = (*(tree[index].lemma for index in range(there + 1, be)), *filter(None, [VERB_ENDINGS.get(tag)]))
    return Rewrite(draft.edit(range(be, noun + 1)), (verb,), analysis.arguments([Slot("subj", changed)]), ending)


def from_passive_object(analysis: Analysis, clause: Clause, noun: int, verb: str) -> Rewrite:
    """From "an analysis of the soil was performed" to "the soil was analyzed". Raises `Unsafe`."""
    tree, patient = analysis.tree, analysis.tree.child(noun + 1, "pobj")
    if patient is None or clause.copula is None:
        raise Unsafe
    subject = movable(tree, tree.span(patient))
    require(tree.word(noun + 1) == "of" and subject == range(noun + 2, clause.auxiliaries[0]))
    require(all(tree[index].pos not in ("ADP", "VERB", "PRON") or tree.words[index] == "of" for index in subject))
    require(all(slot.name not in CORE_SLOTS - {"to"} and slot.name != "on" for slot in clause.slots[1:]))
    draft, start = _passive_draft(analysis, clause, noun, verb)
    tag = _agree(analysis, range(subject.stop, clause.copula + 1), patient, draft)
    draft.replace(clause.copula, form_of_be(tree, tag, patient))
    draft.delete(range(start, subject.stop))
    draft.replace(start, tree.text(subject))
    edit = draft.edit(range(clause.head, clause.head + 1))
    return Rewrite(edit, (verb,), analysis.arguments([Slot("obj", patient)]), analysis.ending(clause))


def from_passive_clause(analysis: Analysis, clause: Clause, noun: int, verb: str, markers: frozenset[str]) -> Rewrite:
    """From "a decision was made to wait" to "it was decided to wait". Raises `Unsafe`."""
    tree, following = analysis.tree, analysis.tree[clause.head + 1]
    require(following.text in markers and following.relation in ("aux", "mark"))
    require(tree[noun].tag == "NN" and clause.auxiliaries[0] == noun + 1)
    draft, start = _passive_draft(analysis, clause, noun, verb)
    draft.delete(range(start, noun + 1))
    draft.replace(start, "it")
    return Rewrite(draft.edit(range(clause.head, clause.head + 1)), (verb,), (), analysis.ending(clause))


def _passive_draft(analysis: Analysis, clause: Clause, noun: int, verb: str) -> tuple[Draft, int]:
    """With the new participle in place, and where the old subject starts."""
    tree, start = analysis.tree, analysis.tree.span(noun)[0]
    require(tree.words[start:noun] in ([], ["a"], ["an"], ["the"]) and tree[start - 1].pos not in ("NOUN", "ADJ", "X"))
    require(clause.negation is None and tree.child(clause.head, "conj") is None and tree.child(noun, "conj") is None)
    require(clause.particle in (None, clause.head + 1))
    draft = Draft(tree)
    draft.delete([] if clause.particle is None else [clause.particle])
    draft.replace(clause.head, analysis.morphology.inflect(verb, "VBN"))
    return draft, start


def _agree(analysis: Analysis, verbs: range, subject: int, draft: Draft) -> str:
    """Makes a "have" before "been" agree with the new subject, and gives the tag for the place of "be"."""
    tree, first = analysis.tree, analysis.tree[verbs[0]]
    require(first.tag in (*FINITE_TAGS, "MD") and not any(is_clitic(tree[index].text) for index in verbs))
    require(all(tree[index].lemma == "have" or tree[index].tag == "MD" for index in verbs[:-1]))
    tense = present_tag(tree, subject) if first.tag in ("VBZ", "VBP") else first.tag
    if first.lemma == "have":
        draft.replace(verbs[0], analysis.morphology.inflect("have", tense))
    return tense if len(verbs) == 1 else tree[verbs[-1]].tag
