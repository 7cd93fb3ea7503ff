"""Whether an alternative takes the complements at hand. Its writer is trusted only for what they had in mind."""

from collections.abc import Sequence
from dataclasses import replace

from paraphraser_gui.knowledge.senses import FORMS, Alternative, Sense
from paraphraser_gui.languages.english.clauses import CORE_SLOTS, Slot
from paraphraser_gui.languages.english.complementation import governs_after_object, lacks
from paraphraser_gui.languages.english.draft import require
from paraphraser_gui.languages.english.expressions import Expression, expression
from paraphraser_gui.languages.english.frames import Frames
from paraphraser_gui.languages.english.sites import Site
from paraphraser_gui.languages.english.words import CHOSEN_PREPOSITIONS, REFLEXIVES, TELLING_PREPOSITIONS, listed

# Shares of a predicate's uses in the corpus. The parser's mistakes alone give a few percent.
LEAST_TRANSITIVE, MOST_TRANSITIVE = 0.08, 0.75
LEAST_PREPOSITION, TYPICAL_PREPOSITION = 0.012, 0.1
LEAST_OF_THE_ORIGINALS = 0.15
LEAST_FOR_REFLEXIVE, LEAST_CHOSEN_AT = 0.45, 0.2
# WordNet and the lexicon list these frames fully enough for their silence to count against a writer's word.
_WELL_LISTED = listed("obj iobj that to ing inf")
# "Become" and "name him" may go on with a noun or an adjective; "grow" and "render him" only with an adjective.
_TAKE_A_NOUN = listed(
    "appear appoint be become believe brand call christen consider constitute crown declare deem designate dub elect "
    "entitle find judge label make name nickname nominate proclaim pronounce prove remain rename seem stay style term "
    "think title vote"
)
_TAKE_NO_ADJECTIVE = listed("appoint christen crown elect entitle name nickname nominate rename title")
_PREVENTING = listed("ban bar block deter discourage dissuade hinder preclude prevent prohibit restrain")


def with_known_moves(site: Site, alternative: Alternative) -> Alternative:
    """From "forbid them to go" to "prohibit them from going", whether or not the entry says so."""
    if alternative.lemma not in _PREVENTING:
        return alternative
    names = site.slots_and_forms - {old for old, _ in alternative.moves}
    is_complement = site.tree[site.clause.head].lemma == "forbid" or not site.has_doubtful_infinitive
    if {"obj", "to"} <= names and is_complement:
        requires = frozenset("to" if name == "from" else name for name in alternative.requires)
        moves = (*alternative.moves, ("to", "from"))
        return replace(alternative, moves=moves, requires=requires, excludes=alternative.excludes - {"to"})
    return alternative


class Valency:
    """`sense` has no frames where the alternative comes from votes or WordNet. The checks raise `Unsafe`."""

    def __init__(self, site: Site, sense: Sense, alternative: Alternative, frames: Frames) -> None:
        self._site, self._sense, self._alternative, self._frames = site, sense, alternative, frames
        self._original = expression(sense.predicate)
        self._original_frames = frames.written(self._original, adjective=sense.is_adjective)
        self._vouched_for = alternative.requires | {new for _, new in alternative.moves}

    def require_of_verb(self, target: Expression, slots: Sequence[Slot]) -> None:
        tree = self._site.tree
        if any(s.name == "adj" and s.head is not None and tree[s.head].pos in ("NOUN", "PROPN") for s in slots):
            require(target.first in _TAKE_A_NOUN or target.preposition)
        elif any(slot.name == "adj" for slot in slots):
            require(target.first not in _TAKE_NO_ADJECTIVE or self._original.first in _TAKE_NO_ADJECTIVE)
        require(not self._is_known_to_lack(target, slots))
        require(target.words not in (("seem",), ("become",)) or any(s.name in (*CORE_SLOTS, "like") for s in slots))
        if any(s.name == "obj" and s.head is not None and tree.words[s.head] in REFLEXIVES for s in slots):
            require(self._takes_reflexive(target))
        require("attr" not in self._site.forms or self._foresees_attributive())
        self._require_shape(target, slots)
        self._require_prepositions(target, slots, self._frames.written(target))

    def require_of_adjective(self, target: Expression, slots: Sequence[Slot]) -> None:
        site, own = self._site, self._frames.written(target, adjective=True)
        self._require_prepositions(target, slots, own)
        is_of_degree = site.tree.word(site.covered[0] - 1) == "too" or site.tree.word(site.covered[-1] + 1) == "enough"
        for name in {"to", "that", "wh"} & site.slots_and_forms - self._vouched_for:
            if _names(self._original_frames, name) and not _names(self._sense.frames, name) and not is_of_degree:
                require(_names(own, name))

    def _is_known_to_lack(self, target: Expression, slots: Sequence[Slot]) -> bool:
        site = self._site
        shape = frozenset(slot.name for slot in slots) & CORE_SLOTS | site.forms & {"passive"}
        if "to" in shape and (self._has_purpose() or not self._has_infinitive_as_complement()):
            return False
        return lacks(target.words, shape) and not lacks(self._original.words, shape)

    def _has_infinitive_as_complement(self) -> bool:
        """Unlike that of "made a plan to leave"."""
        return any(frame & CORE_SLOTS == self._site.slots_and_forms & CORE_SLOTS for frame in self._original_frames)

    def _takes_reflexive(self, target: Expression) -> bool:
        if target.first == self._original.first or target.preposition:
            return True
        if self._frames.entries(Expression(target.first, ("oneself",))):
            return True
        return (self._frames.share(target, "obj") or 0) >= LEAST_FOR_REFLEXIVE

    def _foresees_attributive(self) -> bool:
        """Before a noun, as in "an estimated 40%", a participle seldom means just what its verb does."""
        marks = [each.requires | each.excludes for each in self._sense.alternatives]
        return _names([*self._sense.frames, *marks], "attr")

    def _require_shape(self, target: Expression, slots: Sequence[Slot]) -> None:
        site, frames = self._site, self._frames
        before, after = site.slots_and_forms, frozenset(slot.name for slot in slots) | site.forms
        shapes = {frame & CORE_SLOTS for frame in self._sense.frames}
        if before & CORE_SLOTS not in shapes and self._has_purpose():
            before, after = before - {"to"}, after - {"to"}
        shape, known = after & CORE_SLOTS, frames.shapes(target)
        is_foreseen = before & CORE_SLOTS in shapes
        if is_foreseen and len(shapes) == 1:
            return
        if not is_foreseen:  # "let [to>inf]" was not meant for a clause without an infinitive
            require(all(old in before or old not in CORE_SLOTS for old, _ in self._alternative.moves))
        if not known:
            require(is_foreseen or (not shapes and shape <= {"obj"}))
            return
        if is_foreseen and (self._vouched_for & after):
            require(shape & _WELL_LISTED - self._vouched_for <= frozenset[str]().union(*known))
            return
        if "quote" in shape and not _names(known, "quote"):
            require(is_foreseen or _names(known, "that"))
            return
        if is_foreseen:
            require(shape & _WELL_LISTED <= frozenset[str]().union(*known))
            if shape in ({"obj"}, {"obj", "to"}, set()) and not _fits(frames.written(target), after):
                require(shape in known and self._is_usual(target, shape))
        elif _fits(self._original_frames, before) and frames.written(target):
            require(_fits(frames.written(target, live=True), after))
            require(not shapes or not {"obj", "to"} <= shape)  # "expect them to come" is not "expect them"
            require("obj" not in shape or self._is_usual(target, shape))
        elif not shape and shapes == {frozenset({"obj"})} and frozenset() not in frames.shapes(self._original):
            require(len(target.words) == 1)  # the parse has lost the object
        else:  # no entry expects these complements, so the parse may be at fault
            require(shape <= frozenset[str]().union(*known) and self._is_usual(target, shape))
            require(shape in known or (shape and not {"obj", "to"} <= shape))

    def _has_purpose(self) -> bool:
        """An infinitive that any verb could have, unlike that of "happened to be"."""
        is_complement = "obj" not in self._site.slots_and_forms and frozenset({"to"}) in self._original_frames
        return self._site.has_doubtful_infinitive and not is_complement

    def _is_usual(self, target: Expression, shape: frozenset[str]) -> bool:
        """Dictionaries also list "hope" with an object and "initiate" without."""
        share = self._frames.share(target, "obj")
        if share is None or shape - {"obj"}:
            return True
        if shape:
            return share >= LEAST_TRANSITIVE
        return share <= max(MOST_TRANSITIVE, self._frames.share(self._original, "obj") or 0)

    def _require_prepositions(self, target: Expression, slots: Sequence[Slot], own: Sequence[frozenset[str]]) -> None:
        """Those that the original chose, as "describe" chooses "as"."""
        frames, written_for = self._frames, self._sense.frames
        for slot, old in zip(slots, self._site.slots, strict=True):
            name = slot.name
            if name not in {*CHOSEN_PREPOSITIONS, "at"} or name != old.name or name in self._vouched_for:
                continue
            if name in self._site.governed and not _names(written_for, name):
                require(governs_after_object(target.first, name) or any({"obj", name} <= frame for frame in own))
                require(not _names(self._original_frames, name) or not written_for)  # another sense was written for it
            usual = frames.share(self._original, name) or 0
            is_listed = _names(self._original_frames, name) or _names(written_for, name)
            least_at = TYPICAL_PREPOSITION if is_listed else LEAST_CHOSEN_AT  # "aim at", but not "meet at"
            if not slot.in_place or (name == "at" and usual < least_at):
                continue
            is_next = slot.marker == self._site.covered[-1] + 1
            is_telling = name in TELLING_PREPOSITIONS or name in self._site.governed
            is_close = is_telling or (is_next and "passive" not in self._site.forms)
            is_chosen = (is_listed and is_close) or (is_next and usual >= TYPICAL_PREPOSITION)
            is_foreseen = bool(written_for) and all(name in frame for frame in written_for)
            if not is_chosen or is_foreseen or self._site.analysis.is_time(slot.head):
                continue
            if not _names(own, name) and not frames.governs(target, name):
                share = frames.share(target, name)
                is_allowed_for = _names(written_for, name)
                least = max(LEAST_PREPOSITION, 0 if is_allowed_for else LEAST_OF_THE_ORIGINALS * usual)
                require(is_allowed_for if share is None else share >= least)


def _names(frames: Sequence[frozenset[str]] | frozenset[frozenset[str]], slot: str) -> bool:
    return any(slot in frame for frame in frames)


def _fits(frames: Sequence[frozenset[str]], present: frozenset[str]) -> bool:
    """Whether a frame lacks nothing, and leaves no object or clause over."""
    return any(present & CORE_SLOTS <= frame and frame - FORMS <= present for frame in frames)
