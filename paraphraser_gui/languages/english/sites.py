"""A place in a sentence where an expression stands, with the complements that are left round it."""

from dataclasses import dataclass
from functools import cached_property, lru_cache

from paraphraser_gui.languages.english.clauses import CORE_SLOTS, Clause, Slot, antecedent, complements
from paraphraser_gui.languages.english.complementation import governs_after_object
from paraphraser_gui.languages.english.phrases import Analysis, slots_and_forms
from paraphraser_gui.languages.english.tree import Tree
from paraphraser_gui.languages.english.words import CITED, PARTICLES, PREPOSITIONS, WH_WORDS
from paraphraser_gui.text.analysis import Argument


@dataclass(frozen=True, eq=False)
class Site:
    analysis: Analysis
    clause: Clause
    covered: tuple[int, ...]  # the expression's own tokens, in order, without a copula before its head
    slots: tuple[Slot, ...]
    forms: frozenset[str]
    is_copular: bool  # read as "be" with an adjective or a participle

    @cached_property
    def tree(self) -> Tree:
        return self.analysis.tree

    @cached_property
    def slots_and_forms(self) -> frozenset[str]:
        return slots_and_forms(self.slots, self.forms)

    @cached_property
    def is_cited(self) -> bool:
        """Looked up by itself, so that nothing can be told from its lack of complements."""
        after = self.tree.tokens[self.covered[-1] + 1 :]
        return self.tree[self.clause.head].form == CITED and all(token.pos == "PUNCT" for token in after)

    @cached_property
    def arguments(self) -> tuple[Argument, ...]:
        return self.analysis.arguments(self.slots)

    @cached_property
    def governed(self) -> frozenset[str]:
        """The prepositions that the verb is known to choose, beside an object."""
        if len(self.covered) > 1 or "obj" not in self.slots_and_forms:
            return frozenset()
        verb = self.tree[self.clause.head].lemma
        return frozenset(name for name in self.slots_and_forms - CORE_SLOTS if governs_after_object(verb, name))

    @cached_property
    def has_doubtful_infinitive(self) -> bool:
        """One that may be a purpose or a complement: "went on to win", "was built to last"."""
        infinitive = next((slot.head for slot in self.slots if slot.name == "to"), None)
        if infinitive is None:
            return False
        known = self.analysis.morphology.complements.get(self.tree[self.clause.head].lemma, "to").split()
        takes_no_clause = {"to", "obj+to", "that"}.isdisjoint(known) and "obj" in self.slots_and_forms
        return takes_no_clause or self.tree[infinitive].relation == "advcl"


@lru_cache(maxsize=512)  # a word's senses and alternatives share a few sites
def site_at(analysis: Analysis, head: int, covered: tuple[int, ...], *, as_adjective: bool) -> Site:
    tree, clause = analysis.tree, analysis.clause(head)
    is_copular = clause.is_adjective or as_adjective
    slots, forms = list(clause.slots), set(clause.forms)
    if is_copular and "passive" in forms:
        forms.remove("passive")
        slots = [_as_state(slot) for slot in slots]
    if tree[head].lemma == "become":
        slots = [slot._replace(name="obj") if _is_full_noun_phrase(tree, slot) else slot for slot in slots]
    for index in covered:
        is_out_of = tree.words[index] == "out" and tree.word(index + 1) == "of"
        if index != head and (tree[index].pos in ("NOUN", "ADJ", "VERB") or is_out_of):
            slots += [slot for slot in complements(tree, index) if slot not in slots]
    if len(covered) > 1:
        slots = _left_over(tree, clause, covered, slots)
    following = tree[covered[-1] + 1]
    if following.tag == "TO" and following.relation == "aux" and all(slot.name != "to" for slot in slots):
        slots += [] if "attr" in forms else [Slot("to", following.head, covered[-1] + 1)]
    elif (infinitive := _infinitive_after_object(analysis, head, slots)) and len(covered) == 1:
        slots.append(infinitive)
    elif following.text == "to" and following is tree.tokens[-1] and tree[head].form == CITED:
        slots.append(Slot("to", None, in_place=False))
    return Site(analysis, clause, covered, tuple(slots), frozenset(forms), is_copular)


def _infinitive_after_object(analysis: Analysis, verb: int, slots: list[Slot]) -> Slot | None:
    """The parser may take that of "forbids tenants to smoke" for a purpose."""
    tree = analysis.tree
    core = [slot for slot in slots if slot.name in CORE_SLOTS]
    if len(core) != 1 or core[0].name != "obj" or core[0].head is None or not core[0].in_place:
        return None
    marker = core[0].head + 1
    is_possible = "obj+to" in analysis.morphology.complements.get(tree[verb].lemma, "").split()
    is_own = tree[marker].tag == "TO" and tree[tree[marker].head].head == verb
    return Slot("to", tree[marker].head, marker) if is_possible and is_own else None


def _is_full_noun_phrase(tree: Tree, slot: Slot) -> bool:
    """One that could follow "turn into", as the bare title in "became governor" could not."""
    if slot.name != "adj" or slot.head is None or tree[slot.head].pos not in ("NOUN", "PROPN"):
        return False
    return tree[slot.head].tag == "NNS" or tree.child(slot.head, "det", "poss") is not None


def _as_state(slot: Slot) -> Slot:
    """In "is based on", the passive's subject is simply the subject."""
    if slot.name == "subj":
        return slot._replace(name="by")
    return slot._replace(name="subj") if slot.name in ("obj", "iobj") and not slot.in_place else slot


def _left_over(tree: Tree, clause: Clause, covered: tuple[int, ...], slots: list[Slot]) -> list[Slot]:
    last = covered[-1]
    slots = [slot for slot in slots if slot.head not in covered and slot.marker not in covered]
    names = {slot.name for slot in slots}
    if "iobj" in names and "obj" not in names:
        slots = [slot._replace(name="obj") if slot.name == "iobj" else slot for slot in slots]
    if tree[last].tag == "TO" and tree[last].relation == "aux":
        return [*slots, Slot("inf", tree[last].head)]
    governed = tree.child(last, "pobj", "pcomp")
    if governed is not None:
        return [*slots, Slot(_kind_of_object(tree, governed), antecedent(tree, governed), in_place=governed > last)]
    is_stranded = tree.words[last] in PREPOSITIONS and tree[last].relation == "prep"
    if is_stranded and "obj" not in names:
        if tree[clause.head].relation == "relcl" and clause.subject != tree[clause.head].head:
            return [*slots, Slot("obj", tree[clause.head].head, in_place=False)]
        if tree.words[last] not in PARTICLES:
            return [*slots, Slot("obj", None, in_place=False)]
    return slots


def _kind_of_object(tree: Tree, head: int) -> str:
    if tree[head].pos not in ("VERB", "AUX"):
        return "obj"
    first = tree.span(head)[0]
    return "wh" if tree.word(first) in WH_WORDS else "ing" if tree.child(head, "nsubj") is None else "obj"
