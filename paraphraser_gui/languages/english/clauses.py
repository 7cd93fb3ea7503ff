"""The grammar round one predicate: its auxiliaries, voice, subject and complements."""

from dataclasses import dataclass, field
from typing import NamedTuple

from paraphraser_gui.languages.english.tree import Tree
from paraphraser_gui.languages.english.words import (
    NEGATIONS,
    PARTICLES,
    PURE_PARTICLES,
    QUOTES,
    RELATIVES,
    WH_WORDS,
    listed,
)

SUBJECTS = ("nsubj", "nsubjpass", "csubj", "csubjpass", "expl")
FINITE_TAGS = ("VBD", "VBP", "VBZ")
CORE_SLOTS = listed("obj iobj that wh quote to inf ing adj")
# Verbs whose object the parser takes for the subject of the infinitive that follows.
BARE_INFINITIVE_VERBS = listed("feel have hear help let make notice see watch")
_JOINING = listed("and but or so then therefore thus yet")
_ADVERBIAL_HEADS = listed("day way time reason place moment year")


class Slot(NamedTuple):
    """A complement. `head` is None where it is understood, and `marker` is its preposition or "to"."""

    name: str
    head: int | None
    marker: int | None = None
    in_place: bool = True  # it follows this predicate, and belongs to no other


@dataclass(slots=True)
class Clause:
    head: int
    is_adjective: bool
    auxiliaries: list[int] = field(default_factory=list)  # its own, or those that it shares with an earlier verb
    negation: int | None = None
    particle: int | None = None
    copula: int | None = None  # the "be" before an adjective or a passive participle
    subject: int | None = None  # as written: a passive's is its `obj` slot
    slots: list[Slot] = field(default_factory=list)
    forms: set[str] = field(default_factory=set)

    def slot(self, name: str) -> Slot | None:
        return next((slot for slot in self.slots if slot.name == name), None)


def preposition_slot(word: str) -> str:
    return "to_" if word == "to" else word


def read_clause(tree: Tree, head: int) -> Clause:
    clause = Clause(head, tree[head].pos == "ADJ")
    (_read_adjective if clause.is_adjective else _read_verb)(tree, clause)
    return clause


def antecedent(tree: Tree, noun: int) -> int:
    """The noun that a relative pronoun stands for, or the word itself."""
    if tree.words[noun] in RELATIVES:
        verb = tree[noun].head
        verb = tree[verb].head if tree[verb].relation == "prep" else verb
        if tree[verb].relation == "relcl":
            return tree[verb].head
    return noun


def subject_of(tree: Tree, verb: int) -> int | None:
    """Its own, or one that it gets by conjunction, control or modifying a noun."""
    for _ in tree.tokens:
        token = tree[verb]
        subjects = tree.all(verb, *SUBJECTS)
        if subjects:
            return antecedent(tree, subjects[-1])
        if token.relation in ("acl", "relcl", "amod"):
            return None if tree.child(verb, "aux") is not None and token.relation != "relcl" else token.head
        if token.relation in ("xcomp", "oprd") and (controller := tree.child(token.head, "dobj")) is not None:
            return controller
        if token.relation not in ("conj", "xcomp", "acomp", "oprd", "advcl"):
            break
        verb = token.head
    return None


def _negation(tree: Tree, verb: int, group: range) -> int | None:
    """Sought among the auxiliaries too, since losing one to a wrong label would reverse the sentence."""
    return next((index for index in (*tree.all(verb, "neg"), *group) if tree[index].lemma in NEGATIONS), None)


def _read_adjective(tree: Tree, clause: Clause) -> None:
    first = tree[tree.first_conjunct(clause.head)]
    clause.subject = subject_of(tree, clause.head)
    if first.relation in ("amod", "compound", "nmod") and first.head > clause.head:
        clause.forms.add("attr")
        clause.subject = first.head
    elif first.relation in ("acomp", "attr") and tree[first.head].lemma == "be":
        clause.copula = first.head
        clause.negation = _negation(tree, first.head, range(first.head, tree.first_conjunct(clause.head)))
        if clause.negation is not None:
            clause.forms.add("neg")
    if clause.subject is not None:
        clause.slots.append(Slot("subj", clause.subject))
    clause.slots += complements(tree, clause.head)
    if clause.copula is not None:
        # The parser hangs "It is hard to say" and "is good for you" on the copula.
        after = [slot for slot in complements(tree, clause.copula) if (slot.marker or slot.head or 0) > clause.head]
        clause.slots += [s for s in after if s.name in ("to", "that", "wh") or s.marker == clause.head + 1]


def _read_verb(tree: Tree, clause: Clause) -> None:
    head, token = clause.head, tree[clause.head]
    owner = head
    while tree[owner].relation == "conj" and tree.child(owner, "aux", "auxpass", *SUBJECTS) is None:
        earlier = tree[owner].head
        if earlier >= owner or token.tag in FINITE_TAGS or tree[earlier].tag != token.tag:
            break
        owner = earlier
    clause.auxiliaries = [index for index in tree.all(owner, "aux", "auxpass") if index < owner]
    clause.negation = _negation(tree, owner, range(min([owner, *clause.auxiliaries]), owner))
    if owner != head and any(tree.words[index] == "but" for index in tree.all(token.head, "cc")):
        clause.negation = _negation(tree, head, range(0))  # "do not sink but float"
    last = tree[clause.auxiliaries[-1]] if clause.auxiliaries else None
    role = tree[owner].relation
    if last:
        has_object = tree.child(head, "dobj") is not None and tree.child(head, "agent") is None
        is_perfect = last.lemma == "have" or (
            tree.words[clause.auxiliaries[-1]] == "'s" and (last.relation == "aux" or has_object)
        )
        is_passive = token.tag in ("VBN", "VBD") and last.lemma in ("be", "get") and not is_perfect
    else:
        is_participle = token.tag == "VBN" or (token.tag == "VBD" and role == "acl")
        is_passive = is_participle and tree.child(head, "dobj") is None
        is_passive = is_passive and (role not in ("ROOT", "conj", "relcl") or tree.child(owner, "nsubj") is None)
    if is_passive and last and last.lemma == "be":
        clause.copula = clause.auxiliaries[-1]
    is_progressive = any(tree.words[index] == "being" for index in clause.auxiliaries[1:]) or (
        token.tag == "VBG" and last is not None and last.lemma == "be"
    )
    flags = {"passive": is_passive, "prog": is_progressive, "neg": clause.negation is not None}
    clause.forms = {form for form, present in flags.items() if present}
    if role == "amod" and tree[owner].head > head:
        clause.forms.add("attr")
    clause.particle = _particle(tree, head)
    clause.subject = subject_of(tree, head)
    clause.slots = [slot for slot in complements(tree, head) if slot.marker is None or slot.marker != clause.particle]
    speaker = clause.slot("obj")
    if speaker and token.tag in FINITE_TAGS and tree.child(head, *SUBJECTS) is None and _follows_quotation(tree, head):
        clause.subject = speaker.head  # "Yes," said Ann
        clause.slots = [slot for slot in clause.slots if slot.name not in CORE_SLOTS]
        clause.slots.append(Slot("quote", None, in_place=False))
    if is_passive:
        clause.slots.insert(0, Slot("iobj" if clause.slot("obj") else "obj", clause.subject, in_place=False))
    else:
        _find_displaced(tree, clause)
        if clause.subject is not None:
            clause.slots.insert(0, Slot("subj", clause.subject))


def _particle(tree: Tree, verb: int) -> int | None:
    for child in tree.children[verb]:
        word, relation = tree.words[child], tree[child].relation
        if child > verb and word in PARTICLES:
            is_bare = tree.child(child, "pobj", "pcomp") is None and word in PURE_PARTICLES
            if relation == "prt" or (is_bare and child == verb + 1 and tree.word(child + 1) != "of"):
                return child
    return None


def _find_displaced(tree: Tree, clause: Clause) -> None:
    """Objects that stand elsewhere: "the plan we made", "buy and sell shares", "Yes," she said."""
    head, token = clause.head, tree[clause.head]
    core = [slot for slot in clause.slots if slot.name in CORE_SLOTS]
    if core:
        what = _fronted_what(tree, head)
        others = [slot for slot in core if slot.head != what]
        if what is not None and len(others) == 1 and others[0].name == "obj" and tree[head + 1].tag == "PRP":
            rest = [slot for slot in clause.slots if slot not in core]  # "what they told us"
            clause.slots = [others[0]._replace(name="iobj"), Slot("obj", what, in_place=False), *rest]
        return
    is_stranded = any(slot.head is None or slot.head < head < (slot.marker or 0) for slot in clause.slots)
    later = tree.child(head, "conj")
    if later == head + 2 and (shared := tree.child(later, "dobj")) is not None:
        clause.slots.append(Slot("obj", shared, in_place=False))
    elif not is_stranded and (what := _fronted_what(tree, head)) is not None:
        clause.slots.append(Slot("obj", what, in_place=False))
    elif token.relation == "relcl" and not is_stranded and clause.subject != token.head:
        has_own_relative = any(tree[index].tag in ("WRB", "WDT", "WP", "WP$") for index in range(token.head, head))
        if not has_own_relative and tree[token.head].lemma not in _ADVERBIAL_HEADS:
            clause.slots.append(Slot("obj", token.head, in_place=False))
    elif token.relation == "xcomp" and tree[token.head].pos == "ADJ" and not is_stranded:
        if tree[token.head].lemma in ("difficult", "easy", "hard", "impossible", "tough"):
            clause.slots.append(Slot("obj", None, in_place=False))
    elif token.relation in ("parataxis", "ROOT") and _follows_quotation(tree, head):
        clause.slots.append(Slot("quote", None, in_place=False))


def _fronted_what(tree: Tree, verb: int) -> int | None:
    """As in "what we would like to know", where it belongs to the last verb."""
    while tree[verb].relation == "xcomp":
        verb = tree[verb].head
    first, subject = tree.span(verb)[0], tree.child(verb, "nsubj")
    return first if tree.word(first) == "what" and subject is not None and tree.span(subject)[0] > first else None


def _follows_quotation(tree: Tree, verb: int) -> bool:
    before = min([verb, *(tree.span(subject)[0] for subject in tree.all(verb, "nsubj"))]) - 1
    return tree.word(before) in QUOTES and tree.word(before - 1) in (",", "?", "!")


def complements(tree: Tree, head: int) -> list[Slot]:
    slots: list[Slot] = []
    for child in tree.children[head]:
        token = tree.tokens[child]
        relation = token.relation
        if relation == "dobj":
            if slots and slots[-1].name == "obj" and slots[-1].in_place:
                if tree[tree.span(child)[0] - 1].pos in ("PUNCT", "CCONJ"):
                    continue  # in apposition to the first
                slots[-1] = slots[-1]._replace(name="iobj")
            slots.append(Slot("obj", antecedent(tree, child), in_place=child > head))
        elif relation in ("prep", "agent", "dative") and (relation != "dative" or token.tag in ("IN", "TO")):
            noun = tree.child(child, "pobj", "pcomp")
            name = "subj" if relation == "agent" else preposition_slot(tree.words[child])
            if token.pos in ("ADP", "PART"):
                slots.append(Slot(name, None if noun is None else antecedent(tree, noun), child, child > head))
        elif relation == "dative":
            slots.append(Slot("iobj", child))
        elif relation in ("acomp", "oprd", "attr") and token.pos != "VERB":
            slots.append(Slot("adj", child))
        elif relation in ("xcomp", "ccomp", "acomp", "oprd") or (relation == "acl" and tree[head].pos == "NOUN"):
            slots += _clause_slots(tree, head, child)
    return slots


def _clause_slots(tree: Tree, head: int, verb: int) -> list[Slot]:
    token = tree[verb]
    if verb < head:
        # The parser joins any two clauses like this, so it takes a comma and a verb that lacks a complement.
        is_complete = any(child > head for child in tree.all(head, "dobj", "ccomp", "xcomp", "acomp"))
        is_set_off = ";" not in tree.words[verb:head] and not {",", *QUOTES}.isdisjoint(tree.words[verb:head])
        is_joined = any(tree.word(child) in _JOINING for child in tree.all(head, "cc", "advmod", "mark"))
        is_reported = is_set_off and not (is_complete or is_joined) and tree.child(head, "auxpass") is None
        return [Slot("quote", verb, in_place=False)] if is_reported else []
    first = tree.span(verb)[0]
    if tree.word(first) in QUOTES or (first - 1 > head and tree.word(first - 1) in QUOTES):
        return [Slot("quote", verb)]
    if tree.word(first) in WH_WORDS and not (tree.word(first) in ("if", "when") and tree.word(first - 1) == ","):
        return [Slot("wh", verb)]
    auxiliaries = tree.all(verb, "aux", "auxpass")
    subject, mark = tree.child(verb, *SUBJECTS), tree.child(verb, "mark")
    raised = [] if subject is None else [Slot("obj", subject)]
    if auxiliaries and tree[auxiliaries[0]].tag == "TO":
        if mark is not None:
            raised = [Slot(tree.words[mark], subject, mark)]
        return [*raised, Slot("to", verb, auxiliaries[0])]
    tag = tree[auxiliaries[0]].tag if auxiliaries else token.tag
    if mark is None:
        if tag == "VBG":
            return [*raised, Slot("ing", verb)]
        if tag == "VB" and (subject is None or tree[head].lemma in BARE_INFINITIVE_VERBS):
            return [*raised, Slot("inf", verb)]
        if not auxiliaries and (tag == "VBN" or token.pos not in ("VERB", "AUX")):
            return [*raised, Slot("adj", verb)]
    return [Slot("that", verb, mark)]
