"""Which words are content predicates, and the `Phrase` of each."""

from collections.abc import Iterable
from functools import cached_property
from itertools import takewhile

from paraphraser_gui.languages.english.clauses import CORE_SLOTS, SUBJECTS, Clause, Slot, read_clause
from paraphraser_gui.languages.english.headings import SMALL_WORDS
from paraphraser_gui.languages.english.morphology import VERB_ENDINGS, Morphology
from paraphraser_gui.languages.english.tree import Tree
from paraphraser_gui.languages.english.words import (
    ARTICLES,
    CITED,
    DETERMINING_ADJECTIVES,
    PERSONAL_PRONOUNS,
    PREPOSITIONAL_PARTICIPLES,
    QUOTES,
    TIME_NAMES,
    TIME_NOUNS,
    listed,
)
from paraphraser_gui.text.analysis import Argument, Phrase, Sentence

SPAN_TOKENS = 6  # how far a phrase reaches to take in an argument
_NOMINAL_ROLES = listed("appos attr compound dobj nmod npadvmod nsubj nsubjpass pobj poss")
_ADJECTIVE_ROLES = listed("ROOT acomp advcl amod attr ccomp conj oprd xcomp")
_INTERJECTIONS = listed("fine good great ok okay right sure true")
# Before a noun these are nouns themselves, whatever the tagger says: "patient records".
_NOUN_MODIFIERS = listed("adult animal chemical content executive expert material model patient plastic subject")
# Without an object, these are things.
_MATERIALS = listed(
    "backing bedding binding casing cladding clothing coating decking dressing edging fencing filling flooring "
    "frosting glazing housing icing lighting lining matting netting packaging padding paneling panelling paving piping "
    "plating plumbing roofing sacking seasoning seating sheeting shelving siding stuffing tiling topping trimming "
    "tubing webbing wiring wording wrapping"
)
_STATES_AFTER_GET = listed("dressed going lost married started used")
_SEMI_AUXILIARIES = {"go": ("going",), "have": ("have", "has", "had", "having"), "get": ("got",)}
_FIXED_PAIRS = frozenset(
    tuple(pair.split("+"))
    for pair in listed(
        "as+far as+follows as+long as+opposed at+large due+to for+good given+that granted+that in+general "
        "in+particular in+short let+'s prior+to provided+that providing+that so+called subject+to thank+you "
        "all+right as+possible as+usual as+necessary as+needed if+possible for+sure for+certain for+free in+full "
        "in+common in+private in+public in+vain at+best at+worst at+present generally+speaking strictly+speaking "
        "broadly+speaking roughly+speaking simply+put self+contained note+: god+bless"
    )
)


class Analysis:
    """A sentence with the clause of each predicate."""

    def __init__(self, sentence: Sentence, morphology: Morphology) -> None:
        self.tree = Tree(sentence)
        self.morphology = morphology
        self._clauses: dict[int, Clause] = {}
        self._arguments: dict[tuple[str, int], Argument] = {}

    def clause(self, head: int) -> Clause:
        if head not in self._clauses:
            self._clauses[head] = read_clause(self.tree, head)
        return self._clauses[head]

    @cached_property
    def phrases(self) -> list[Phrase]:
        return [
            self._phrase(self.clause(index))
            for index, token in enumerate(self.tree.tokens)
            if token.pos in ("VERB", "ADJ", "AUX") and self._is_predicate(index)
        ]

    def _is_predicate(self, index: int) -> bool:
        tree, token, word = self.tree, self.tree[index], self.tree.words[index]
        if token.pos == "AUX":
            return self._is_copular_idiom(index)
        if token.form == CITED and len(tree.hyphenated(index)) == 1:
            return True
        if (word, tree.word(index + 1)) in _FIXED_PAIRS or (tree.word(index - 1), word) in _FIXED_PAIRS:
            return False
        written = tree.hyphenated(index)
        if len(written) > 1 and (written[-1] != index or token.relation not in ("amod", "acomp")):
            return False
        if len(written) > 1 and tree[written[0]].tag in ("JJR", "JJS", "RBR", "RBS"):
            return False  # no word has the degree of "best-known"
        if not word.isalpha() or self._is_in_name(index):
            return False
        if token.pos == "ADJ":
            if word in _INTERJECTIONS and tree[index - 1].pos in ("", "PUNCT") and tree[index + 1].pos == "PUNCT":
                return False
            if word in _NOUN_MODIFIERS and token.relation == "amod":
                return False
            return token.relation in _ADJECTIVE_ROLES and not {word, token.lemma} & DETERMINING_ADJECTIVES
        return not self._is_functional_verb(index) and not self.is_mistaken_noun(index)

    def _is_copular_idiom(self, index: int) -> bool:
        """Such as "is in charge": a preposition with a bare noun."""
        tree = self.tree
        is_bare = tree[index + 2].tag == "NN" and tree[index + 2].head == index + 1
        return is_bare and tree[index].lemma == "be" and tree[index + 1].head == index and tree[index + 1].tag == "IN"

    def _is_in_name(self, index: int) -> bool:
        tree, token = self.tree, self.tree[index]
        if token.text.islower():
            return False
        if tree.is_heading:  # capitals tell nothing here, so only a verb that has complements is sure to be no name
            has_complement = tree.child(index, "dobj", "ccomp", "xcomp", "prep", "prt") is not None
            return token.pos == "ADJ" or token.relation == "amod" or not has_complement
        if token.text.isupper():
            return False
        if not tree.opens_sentence(index) or tree[index - 1].tag == "POS":
            return True
        if token.relation == "amod" and tree[index + 1].text.istitle():
            return True
        return tree.word(index - 1) in QUOTES and self._opens_title(index)

    def _opens_title(self, index: int) -> bool:
        words = [token.text for token in takewhile(lambda token: token.text not in QUOTES, self.tree.tokens[index:])]
        main = [word for word in words if word.isalpha() and word not in SMALL_WORDS]
        return len(main) > 1 and all(word[0].isupper() for word in main)

    def _is_functional_verb(self, index: int) -> bool:
        tree, token, word = self.tree, self.tree[index], self.tree.words[index]
        if word == "based" and token.relation in ("prep", "advcl") and tree.child(index, "auxpass") is None:
            # "A film based on it", but not "Based on this, we wait" or "they vary based on age".
            return tree[index - 1].pos not in ("NOUN", "PROPN")
        if token.relation == "prep":
            return True
        if word in PREPOSITIONAL_PARTICIPLES and token.relation != "pcomp" and tree.child(index, "aux") is None:
            return True
        if word == "let" and tree.word(index + 1) == "us" and tree.opens_sentence(index):
            return tree.word(index + 2) != "know"  # otherwise "let's"
        if word == "come" and tree.word(index - 1) == "to" and token.relation in ("acl", "relcl"):
            return tree[index + 1].pos == "PUNCT"  # "in years to come"
        if word in _STATES_AFTER_GET and tree[index - 1].lemma == "get":
            return True
        if word == "got" and any(tree[child].lemma in ("have", "be") for child in tree.all(index, "aux")):
            return tree.child(index, "prt") is None  # "has got" is "has"
        if tree[index + 1].tag == "TO":
            is_habit = word == "used" and token.tag == "VBD"
            return is_habit or word == "supposed" or word in _SEMI_AUXILIARIES.get(token.lemma, ())
        # What an ellipsis leaves: "as they have".
        return token.lemma in ("do", "have") and tree.child(index, "dobj", "ccomp", "prep", "prt", "advmod") is None

    def is_mistaken_noun(self, index: int) -> bool:
        tree, token, word = self.tree, self.tree[index], self.tree.words[index]
        if token.relation in _NOMINAL_ROLES or tree.child(index, "det", "poss", "amod") is not None:
            return True
        if token.relation == "amod" and token.tag == "VB":  # no verb does this: "to last ten years"
            return True
        as_noun, as_verb = self.morphology.frequency("NOUN", word), self.morphology.frequency("VERB", word)
        if not as_noun or token.relation == "amod":
            return False
        before = tree[index - 1]
        if not as_verb or before.lemma in ARTICLES or before.tag == "PRP$":
            return True
        if word in _MATERIALS and tree.child(index, "aux", "dobj", "prt", *SUBJECTS) is None:
            return True
        is_bare = token.relation == "ccomp" and token.tag == "VB" and tree.children[index] == [index - 1]
        if is_bare and tree[token.head].lemma == "make" and as_noun > 4 * as_verb:  # "made him captain"
            return True
        has_verbal_company = tree.child(index, "aux", "dobj", "ccomp", "xcomp", "prt", *SUBJECTS) is not None
        return token.tag in ("VB", "VBP", "VBZ") and not has_verbal_company and as_noun > 4 * as_verb

    def predicate(self, clause: Clause) -> tuple[str, ...]:
        tree, head = self.tree, clause.head
        if tree[head].pos == "AUX":
            return ("be", tree[head + 1].lemma, tree[head + 2].lemma)
        if len(written := tree.hyphenated(head)) > 1:
            return (self.morphology.normalise(tree.text(written)),)
        return (tree[head].lemma,) if clause.particle is None else (tree[head].lemma, tree[clause.particle].lemma)

    def _phrase(self, clause: Clause) -> Phrase:
        tree, head = self.tree, clause.head
        written = tree.hyphenated(head)
        reach = [written[0], head if clause.particle is None else clause.particle]
        if "attr" in clause.forms and clause.subject is not None:
            nouns = [clause.subject]
        else:
            nouns = [s.head for s in clause.slots if s.head and s.head > head and s.name not in CORE_SLOTS - {"obj"}]
        reach += [noun for noun in nouns[:1] if 0 < noun - head <= SPAN_TOKENS]
        neighbours = [tree[child].lemma for child in tree.all(head, "advmod", "acomp", "oprd", "xcomp")]
        if tree[head].relation in ("xcomp", "advcl", "acl", "relcl", "acomp", "amod", "oprd"):
            neighbours.append(tree[tree[head].head].lemma)
        return Phrase(
            start=tree[min(reach)].start,
            end=tree[max(reach)].end,
            head=head,
            predicate=self.predicate(clause),
            is_adjective=clause.is_adjective or len(written) > 1,
            arguments=self.arguments(clause.slots),
            slots_and_forms=slots_and_forms(clause.slots, clause.forms),
            ending=self.ending(clause),
            neighbours=tuple(lemma for lemma in neighbours if lemma.isalpha() and lemma != "be"),
        )

    def ending(self, clause: Clause) -> tuple[str, ...]:
        tree = self.tree
        if clause.is_adjective:
            degree = {"JJR": ("-er",), "JJS": ("-est",)}.get(self.degree(clause.head), ())
            return ("be",) * (clause.copula is not None) + degree
        chain = sorted(clause.auxiliaries + ([] if clause.negation is None else [clause.negation]))
        suffix = VERB_ENDINGS.get("VBN" if "passive" in clause.forms else tree[clause.head].tag)
        return (*(tree[index].lemma for index in chain), *([suffix] if suffix else []))

    def degree(self, adjective: int) -> str:
        """The tag that "more useful" would have if it were one word."""
        before = self.tree[adjective - 1]
        if before.lemma in ("more", "most") and before.head == adjective:
            return "JJR" if before.lemma == "more" else "JJS"
        return self.tree[adjective].tag

    def arguments(self, slots: Iterable[Slot]) -> tuple[Argument, ...]:
        found = []
        for name, head, _, _ in slots:
            if head is not None and (name in ("obj", "iobj") or name not in CORE_SLOTS):
                if (name, head) not in self._arguments:
                    self._arguments[name, head] = Argument(name, self._noun(head, name), head, self._compound(head))
                found.append(self._arguments[name, head])
        return tuple([argument for argument in found if argument.noun])

    def is_time(self, noun: int | None) -> bool:
        return noun is not None and (self.tree[noun].lemma in TIME_NOUNS or self._noun(noun, "") == "@time")

    def _compound(self, noun: int) -> tuple[str, ...]:
        tree, first = self.tree, noun
        while tree[first - 1].relation == "compound" and tree[first - 1].pos == "NOUN":
            first -= 1
        is_compound = first < noun and tree[noun].pos == "NOUN"
        return tuple(token.lemma for token in tree.tokens[first : noun + 1]) if is_compound else ()

    def _noun(self, index: int, slot: str) -> str:
        token, word = self.tree[index], self.tree.words[index]
        if word in PERSONAL_PRONOUNS:
            return "@group" if token.text == "US" else "@person"
        if token.pos == "NUM":
            return "@time" if len(word) == 4 and word.startswith(("1", "20")) and word.isdecimal() else "@number"
        if token.pos == "PROPN":
            return self._name_class(index, slot)
        if word == "%":
            return "@number"
        return token.lemma if token.pos == "NOUN" and word.isalpha() and not word.endswith("thing", 1) else ""

    def _name_class(self, index: int, slot: str) -> str:
        token, classes = self.tree[index], self.morphology.classes
        if token.lemma in TIME_NAMES:
            return "@time"
        if known := classes.get(token.text) or classes.get(token.lemma):
            return known
        if slot in ("in", "at", "near", "across", "throughout"):
            return "@place"
        if token.text.isupper():
            return "@group"
        return "@person" if self.tree.child(index, "det") is None else ""


def slots_and_forms(slots: Iterable[Slot], forms: Iterable[str]) -> frozenset[str]:
    return frozenset(slot.name for slot in slots).union(forms) - {"subj"}
