"""Turn one kind of complement into another: `with>of`, `to>ing`, `obj>on`."""

from paraphraser_gui.languages.english.clauses import CORE_SLOTS, Slot
from paraphraser_gui.languages.english.draft import Draft, Unsafe, require
from paraphraser_gui.languages.english.sites import Site
from paraphraser_gui.languages.english.tree import Tree

LIGHT_TOKENS = 5
_OBJECTS = ("obj", "iobj")
_VERBAL = ("to", "inf", "ing")


def is_light(tree: Tree, span: range) -> bool:
    """Short and simple enough for other words to move round it."""
    is_simple = all(tree[index].pos not in ("VERB", "AUX", "PUNCT") or tree[index].relation == "amod" for index in span)
    return len(span) <= LIGHT_TOKENS and is_simple


def complement_span(site: Site, slot: Slot) -> range:
    """The words of a complement that follows its predicate, less any of the predicate's own."""
    if slot.head is None or not slot.in_place:
        raise Unsafe
    span = site.tree.span(slot.head)
    start = max(span.start, *(index + 1 for index in site.covered if index < slot.head), 0)
    return range(start, min([span.stop, *(index for index in site.covered if index > slot.head)]))


def make_moves(site: Site, moves: tuple[tuple[str, str], ...], draft: Draft) -> tuple[Slot, ...]:
    """The slots afterwards."""
    targets = dict(moves)
    require("subj" not in {*targets, *targets.values()})
    moved = []
    for slot in site.slots:
        name = targets.get(slot.name, slot.name)
        if name != slot.name:
            slot = _move(site, slot, name, draft)
        moved.append(slot)
    names = [slot.name for slot in moved]
    require(all(names.count(new.name) == 1 for old, new in zip(site.slots, moved, strict=True) if old != new))
    _put_object_first(site, moved, draft)
    return tuple(moved)


def _move(site: Site, slot: Slot, name: str, draft: Draft) -> Slot:
    tree = site.tree
    is_gerund = slot.head is not None and tree[_first_verb(tree, slot.head)].tag == "VBG"
    if slot.name in _VERBAL or (name in _VERBAL and is_gerund):
        _move_verb(site, slot, name, draft)
        return slot._replace(name=name)
    name = "to_" if name == "to" else name
    require(all(each in _OBJECTS or each not in CORE_SLOTS for each in (slot.name, name)))
    preposition = "" if name in _OBJECTS else name.removesuffix("_").replace("_", " ")
    if slot.marker is not None:
        if not preposition:
            # A bare gerund is as good as a noun: "use caching".
            is_clause = is_gerund and slot.head is not None and len(tree.span(slot.head)) > 1
            require(slot.in_place and not is_clause and _follows_directly(site, slot.marker))
        # A second one would keep the old preposition: "of this and of that".
        require(tree.child(slot.marker, "conj") is None)
        draft.replace(slot.marker, preposition)
    elif preposition:
        draft.prepend(complement_span(site, slot)[0], preposition)
    return slot._replace(name=name)


def _follows_directly(site: Site, index: int) -> bool:
    ends = [complement_span(site, slot).stop for slot in site.slots if slot.name in _OBJECTS and slot.in_place]
    return index in (site.covered[-1] + 1, *ends)


def _first_verb(tree: Tree, verb: int) -> int:
    """The one that shows the form: "being" in "being told"."""
    return next((index for index in tree.all(verb, "aux", "auxpass") if tree[index].tag != "TO"), verb)


def _move_verb(site: Site, slot: Slot, name: str, draft: Draft) -> None:
    tree = site.tree
    if slot.head is None or not slot.in_place or name in CORE_SLOTS.difference(_VERBAL):
        raise Unsafe
    require(name != "inf" or "passive" not in site.forms)
    marker = "" if name in ("inf", "ing") else name.removesuffix("_")
    tag = "VB" if name in ("to", "inf") else "VBG"
    form = tree[_first_verb(tree, slot.head)].tag
    for verb in tree.conjuncts(slot.head):
        first = _first_verb(tree, verb)
        if verb != slot.head and tree.child(verb, "nsubj", "nsubjpass") is not None:
            break
        require(tree[first].tag == form and form in ("VB", "VBG"))
        draft.replace(first, site.analysis.morphology.inflect(tree[first].lemma, tag))
        own_marker = next((index for index in tree.all(verb, "aux") if tree[index].tag == "TO"), None)
        if verb != slot.head and own_marker is not None:
            draft.replace(own_marker, marker)
    # The parser may have hung a further conjunct on the predicate itself: "wants to stay and work".
    for verb in tree.all(site.clause.head, "conj"):
        require(tree[verb].tag != form or tree.child(verb, "nsubj", "nsubjpass") is not None)
    if slot.marker is not None:
        require(tree[slot.marker - 1].lemma != "not" or not marker or name == "to")
        draft.replace(slot.marker, marker)
    elif marker:
        start = _first_verb(tree, slot.head)
        while tree[start - 1].pos == "ADV" and tree[start - 1].head == slot.head:
            start -= 1
        draft.prepend(start, marker)


def _put_object_first(site: Site, moved: list[Slot], draft: Draft) -> None:
    """After `iobj>to_`, "to her a book" becomes "a book to her"."""
    pairs = list(zip(site.slots, moved, strict=True))
    demoted = next((old for old, new in pairs if old.name in _OBJECTS and new.name not in CORE_SLOTS), None)
    direct = next((old for old, new in pairs if new.name == "obj"), None)
    if demoted and direct:
        first, second = complement_span(site, demoted), complement_span(site, direct)
        if first.start < second.start:
            require(is_light(site.tree, first) and is_light(site.tree, second))
            words = [draft.text(first[0]), *([site.tree.text(first[1:])] if len(first) > 1 else [])]
            require(len(first) == 1 or site.tree[first[0]].end < site.tree[first[1]].start)
            draft.delete(first)
            draft.append(second[-1], *words)
