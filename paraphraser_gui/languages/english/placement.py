"""Where the words after a new verb go: before its object, after it, or in the old preposition's place."""

from collections.abc import Sequence

from paraphraser_gui.languages.english.agreement import bind_pronouns
from paraphraser_gui.languages.english.clauses import CORE_SLOTS, Slot
from paraphraser_gui.languages.english.draft import Draft, require
from paraphraser_gui.languages.english.expressions import Expression
from paraphraser_gui.languages.english.frames import Frames
from paraphraser_gui.languages.english.moves import complement_span, is_light
from paraphraser_gui.languages.english.sites import Site
from paraphraser_gui.languages.english.tree import Tree
from paraphraser_gui.languages.english.words import (
    ARTICLES,
    LEADING_PARTICLES,
    PARTICLES,
    PREPOSITIONS,
    QUOTES,
    listed,
)

# Like a particle, these may come before a long object: "make clear what is meant".
_LEADING_ADJECTIVES = listed("available clear free known plain possible public")
_JOINED_PARTICLES = (("out", "of"), ("off", "of"))
_DEMONSTRATIVES = listed("that these this those")
_CONTINUATIONS = listed("and of or that which who")


def place_words(site: Site, target: Expression, slots: Sequence[Slot], frames: Frames, draft: Draft) -> None:
    placement = _Placement(site, target, slots, draft)
    if target.separable:
        placement.separable()
    elif target.preposition and placement.governed:
        placement.prepositional(frames)
    else:
        placement.plain()


def _is_pronoun(tree: Tree, span: range) -> bool:
    """Such as "it", "that" and "them all", which come before a particle."""
    is_alone = len(span) == 1 or (len(span) == 2 and tree.word(span[1]) in ("all", "both"))
    return is_alone and (tree[span[0]].tag == "PRP" or tree.word(span[0]) in _DEMONSTRATIVES)


class _Placement:
    def __init__(self, site: Site, target: Expression, slots: Sequence[Slot], draft: Draft) -> None:
        self.site, self.tree, self.target, self.draft = site, site.tree, target, draft
        self.head, self.last = site.clause.head, site.covered[-1]
        self.fixed = bind_pronouns(site, target.fixed)
        self.names = {slot.name for slot in slots} & CORE_SLOTS
        self.governed = next((slot for name in ("obj", "wh", "ing") for slot in slots if slot.name == name), None)
        self.span = complement_span(site, self.governed) if self.governed and self.governed.in_place else range(0)
        self.is_pronoun = _is_pronoun(self.tree, self.span)
        before_and_after = [slot for slot in (*site.slots, *slots) if slot.name in ("obj", "iobj") and slot.in_place]
        objects = {index for slot in before_and_after for index in complement_span(site, slot)}
        self.adverbs = [i for i in range(self.head + 1, self.last) if i not in site.covered and i not in objects]
        require(all(self.tree[index].pos == "ADV" for index in self.adverbs))
        require("iobj" not in self.names or len(target.words) == 1)

    def separable(self) -> None:
        words = bind_pronouns(self.site, self.target.separable)
        is_particle = len(words) == 1 and words[0] in LEADING_PARTICLES
        may_lead = is_particle or (len(words) > 1 and words[0] in ("in", "into")) or words[-1] in _LEADING_ADJECTIVES
        is_light_object = "obj" in self.names and bool(self.span) and is_light(self.tree, self.span)
        # "Pull the troops out of Kabul" has one order only.
        is_joined = bool(self.span) and (words[-1], self.draft.text(self.span.stop)) in _JOINED_PARTICLES
        require(is_light_object or not is_joined)
        trails = self.is_pronoun or is_joined or (is_light_object and not is_particle)
        require(trails or may_lead or not self.span)
        if trails:  # the parse may have cut the object short, or given it a phrase of the verb's
            require(all(self.tree[index].tag != "IN" or self.tree.words[index] == "of" for index in self.span))
            require(self.is_pronoun or self.tree.word(self.span.stop) not in _CONTINUATIONS)
            require(self.tree[self.span[-1]].pos in ("NOUN", "PROPN", "PRON", "X", "DET"))
            require(self.tree[self.span.stop].pos not in ("NOUN", "PROPN") and self.tree.word(self.span.stop) != "-")
        self.draft.append(self.head, *self.fixed)
        self.draft.append(self.span[-1] if trails else self.head, *words)
        self._front_adverbs()

    def prepositional(self, frames: Frames) -> None:
        tree, target, span = self.tree, self.target, self.span
        if self.is_pronoun and len(self.fixed) == 1 and target.preposition in PARTICLES and not target.is_copular:
            # "Rely on it", but "take it on": a particle would have to follow the pronoun.
            is_transitive = "obj" in self.site.analysis.morphology.complements.get(target.first, "obj")
            require(frames.is_inseparable(target) or not is_transitive or tree.words[self.last] == target.preposition)
        require(target.preposition != "to" or "inf" not in self.names)
        require(tree.word(span[0]) != "if" if span else tree.word(self.last + 1) != target.preposition)
        between = [index for index in range(self.last + 1, span.start) if self.draft.text(index)]
        if self.adverbs and tree.words[self.last] in PREPOSITIONS:  # "depends heavily on", "rests heavily on"
            if target.is_copular and not self.site.is_copular:  # "is heavily dependent on"
                require(all(tree.words[i].endswith("ly") for i in self.adverbs) and self.fixed[0] not in PREPOSITIONS)
                self.draft.replace(self.last, *self.fixed)
                return
            self.draft.append(self.head, *self.fixed[:-1])
            self.draft.replace(self.last, self.fixed[-1])
        elif all(tree.words[index] in QUOTES for index in between):
            self.draft.append(self.head, *self.fixed)
        else:
            require(all(tree[index].pos == "ADV" for index in between))
            self.draft.append(self.head, *self.fixed[:-1])
            self.draft.prepend(span[0], self.fixed[-1])

    def plain(self) -> None:
        target, words = self.target, self.fixed
        if target.preposition and "inf" not in self.names:
            if self.draft.text(self.last + 1).lower() == target.preposition:
                words = words[:-1]  # the sentence has it already
            else:
                require(target.preposition in PARTICLES and len(words) == 1)
        if words and "obj" in self.names:
            # An idiom with an object of its own takes no other, unless that can come last: "keep in mind the cost".
            require(not self.is_pronoun and not target.is_copular and ARTICLES.isdisjoint(words))
        self.draft.append(self.head, *words)
        self._front_adverbs()

    def _front_adverbs(self) -> None:
        """From "look closely into it" to "closely examine it": nothing may part a verb from its object."""
        tree, adverbs = self.tree, self.adverbs
        if adverbs and "obj" in self.names and adverbs[0] < self.span.start:
            require(not self.site.is_copular and tree.words[adverbs[-1]].endswith("ly"))
            require(tree[self.head - 1].pos != "ADV" and tree[self.head].text.islower())
            self.draft.delete(adverbs)
            self.draft.prepend(self.head, *(tree[index].text for index in adverbs))
