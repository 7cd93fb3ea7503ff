"""Find noun compounds, and decide where each divides into its modifier and its head."""

import re
from collections.abc import Iterator

from paraphraser_gui.languages.english.compounds_links import PLURAL
from paraphraser_gui.languages.english.compounds_terms import is_term
from paraphraser_gui.languages.english.compounds_usage import NounUsage
from paraphraser_gui.languages.english.draft import Unsafe, require
from paraphraser_gui.languages.english.morphology import Morphology
from paraphraser_gui.languages.english.tree import Tree
from paraphraser_gui.languages.english.words import DETERMINING_ADJECTIVES, QUOTES, listed
from paraphraser_gui.languages.protocol import Compound

MOST_NOUNS = 4
_COORDINATORS = listed("and or nor & / and/or versus vs.")
_CLASSIFYING = re.compile(r"(al|ic|ar|ary|an)$")
_ORDINAL = re.compile(r"(\d(st|nd|rd|th)|(teen|tie|nin|ten)th)$")
_SUBORDINATORS = listed("as when if while because until once")
_CHANGES = listed("increase decrease rise fall drop decline change")
_NAMING = listed("called termed named dubbed")
_GRADING = listed("long short high low large small middle full part same upper lower top first second third mid")
_NO_HEADS = listed("today tomorrow yesterday tonight nothing something anything everything north south east west")
_INTRODUCING = listed("color colour term word name")  # "the color blue"
_SETTINGS = ("@organization", "@premises", "@room", "@material")
_DESCRIBING_TAGS = listed("JJ JJR JJS VBN VBG")


class CompoundFinder:
    def __init__(self, tree: Tree, morphology: Morphology, usage: NounUsage) -> None:
        self._tree, self._morphology, self._usage = tree, morphology, usage
        self._knowledge = usage.knowledge

    def compounds(self) -> Iterator[Compound]:
        for run in self._runs():
            try:
                yield self._compound(run)
            except Unsafe:
                continue

    def _runs(self) -> Iterator[range]:
        """Two or more nouns in a row, of which the last heads the rest."""
        tree, first = self._tree, 0
        stands_alone = all(token.pos in ("NOUN", "ADJ") for token in tree.tokens)
        for index, token in enumerate(tree.tokens):
            modifies = token.head > index and token.relation in ("compound", "amod", "nmod")
            if (modifies or stands_alone) and tree[index + 1].pos == "NOUN" and self._is_noun(index):
                continue
            if index > first and (stands_alone or not modifies):
                yield range(first, index + 1)
            first = index + 1

    def _is_noun(self, index: int) -> bool:
        """Before another noun, the tagger often sees an adjective."""
        if self._tree[index].pos != "ADJ":
            return self._tree[index].pos == "NOUN"
        as_noun, as_adjective = (self._morphology.frequency(pos, self._tree.word(index)) for pos in ("NOUN", "ADJ"))
        return as_noun > 3 * as_adjective or (10 * as_noun > as_adjective and self._is_stuff(index))

    def _is_stuff(self, index: int) -> bool:
        return not self._knowledge.classes(self._tree.word(index)).isdisjoint(("@food", "@material"))

    def _compound(self, run: range) -> Compound:
        tree, signals = self._tree, dict[str, float]()
        while len(run) > 1 and self._is_adjectival(run[0]) and not self._is_fixed(run[0], run[1]):
            run = run[1:]
        require(1 < len(run) <= MOST_NOUNS and all(map(self._is_common_noun, run)))
        require(not self._is_fixed(*run) and not self._is_fixed(run[0] - 1, *run))
        split = self._split(run, signals)
        first = self._with_adjective(run[0], split, run[-1])
        self._check_before(first, run[-1], signals)
        self._check_after(run[-1], signals)
        modifier, head = self._lemma(split - 1), self._lemma(run[-1])
        require(modifier != head and not self._is_adjectival(split - 1))
        # Whoever looks up a term by itself wants it spelled out.
        require(len(tree.tokens) == len(run) or split < run[-1] or not is_term(self._usage, modifier, head))
        self._check_phrase(first, run[-1], signals)
        self._check_words(split - 1, run[-1], signals)
        # A "treatment plant" is no mere "plant", so the rules for that noun must not reach it.
        head = " ".join([*tree.words[split : run[-1]], head])
        return Compound(tree[first].start, tree[run[-1]].end, modifier, head, (first, split, run[-1]), (), signals)

    def _lemma(self, index: int) -> str:
        """Whatever the tagger took it for."""
        word = self._tree.word(index)
        return self._morphology.lemma(word, "NNS" if word.endswith("s") or self._tree[index].tag == "NNS" else "NN")

    def _is_fixed(self, *indices: int) -> bool:
        *words, last = (self._morphology.normalise(self._tree.word(index)) for index in indices)
        return any(self._knowledge.is_fixed(*words, head) for head in (last, self._lemma(indices[-1])))

    def _is_adjectival(self, index: int) -> bool:
        return "@adjectival" in self._knowledge.classes(self._lemma(index))

    def _is_common_noun(self, index: int) -> bool:
        """In a title, nothing tells "Harbour Library" from "Budget Review"."""
        tree, text = self._tree, self._tree[index].text
        if not text.islower() and not (text.istitle() and tree.opens_sentence(index)):
            return text.isupper() and "@acronym" in self._knowledge.classes(text.lower())
        is_known = self._morphology.frequency("NOUN", self._lemma(index)) > 0
        return text.isalpha() and len(text) > 2 and is_known and len(tree.hyphenated(index)) == 1

    def _together(self, first: int, second: int, kind: str = "<") -> int:
        word = self._lemma(first) if kind != "~" else self._morphology.normalise(self._tree.word(first))
        return self._knowledge.usage(self._lemma(second)).get(f"{kind} {word}", 0)

    def _split(self, run: range, signals: dict[str, float]) -> int:
        """The head's first token: "budget review | process", but "city | bus driver"."""
        last = run[-1]
        if len(run) == 2:
            return last
        left, right = self._together(last - 2, last - 1), self._together(last - 1, last)
        if self._is_stuff_of(last - 2, last) and right > left == 0:
            return last - 1  # "steel | storage tank"
        if self._acts_on(last - 1, last - 2, is_settled=self._is_fixed(last - 1, last) and not left):
            signals["action in a stack"] = 0.5
            # A "county processing center" is the county's.
            is_owner = not self._knowledge.classes(self._lemma(last - 2)).isdisjoint(("@organization", "@group"))
            signals["owner in a stack"] = -3.0 * (is_owner and not left)
            return last
        if self._is_fixed(last - 2, last - 1) or (left > right if self._is_fixed(last - 1, last) else left):
            signals["unclear stack"] = -0.8 * (right > 4 * left and right > 8)
            return last
        if self._is_fixed(last - 1, last) or right:
            return last - 1
        signals["unclear stack"] = -0.8
        return last

    def _acts_on(self, action: int, noun: int, is_settled: bool) -> bool:
        """Water is treated in a "water treatment plant", but nothing controls the airport in its "control tower"."""
        is_setting = not self._knowledge.classes(self._lemma(noun)).isdisjoint(_SETTINGS)
        is_action = not self._knowledge.classes(self._lemma(action)).isdisjoint(("@action", "@notice"))
        return is_action and not (is_settled and is_setting)

    def _is_stuff_of(self, noun: int, head: int) -> bool:
        of_noun, of_head = (self._knowledge.classes(self._lemma(index)) for index in (noun, head))
        return "@material" in of_noun and not of_head.isdisjoint(("@article", "@gadget", "@container"))

    def _with_adjective(self, first: int, split: int, last: int) -> int:
        """The modifier's first token. An adjective that makes a term with it goes with it: "natural gas production"."""
        tree, before = self._tree, first - 1
        if len(tree.hyphenated(before)) > 1:
            return first
        if tree[before].text.islower() and self._is_fixed(before, first):
            return before  # "third party support"
        is_describing = tree[before].tag in _DESCRIBING_TAGS and tree[before].head > before
        if not (is_describing or tree[before].pos == "NOUN") or tree.word(before) in DETERMINING_ADJECTIVES:
            return first
        require(tree.word(before) != "based")  # "community based care"
        is_outer = "@outer" in self._knowledge.classes(tree.word(before))
        is_listed = self._together(before, first, "#") and not is_outer
        if is_listed or self._is_fixed(before, first) or self._is_fixed(before, *range(first, split)):
            return before
        is_of_stuff = _CLASSIFYING.search(tree.word(before)) and self._is_stuff(first)  # "tubular steel chairs"
        require(is_outer or not is_of_stuff or self._together(before, last, "~") + self._together(before, last))
        return first

    def _check_before(self, first: int, last: int, signals: dict[str, float]) -> None:
        """A word that may belong to the modifier alone would be cut off from it."""
        tree, before = self._tree, self._tree[first - 1]
        require(before.end < tree[first].start or before.text in ("", "(", "[", *QUOTES))
        require(not before.text.endswith("-"))  # "low- and middle- income residents"
        require(before.pos not in ("PROPN", "X", "SYM") or not first <= before.head <= last)
        closing = tree[last + 1 + (tree[last + 1].text in (".", ",", "?", "!"))]
        require(not (before.text in QUOTES and closing.text in QUOTES))
        if tree.word(first - 1) in _COORDINATORS or before.text == ",":
            other = tree[first - 2 - (tree.word(first - 2) == ",")]
            is_shared = other.tag in ("NN", "JJ", "NNP", "VBG")  # "oil and gas prices"
            require(not is_shared or (before.text == "," and other.head < first))
            signals["listed"] = -0.4 * (other.tag == "NNS")
        if before.pos == "NUM":
            require(tree[last].tag == "NNS" and "@unit" not in self._knowledge.classes(self._lemma(first)))

    def _check_after(self, last: int, signals: dict[str, float]) -> None:
        """What follows the head would come to follow the modifier."""
        tree, after = self._tree, self._tree[last + 1]
        require(after.tag not in ("POS", "CD", "NNP") and after.pos != "X" and tree.word(last + 1) != "/")
        if tree.word(last + 1) in _COORDINATORS and tree[last + 2].pos == "NOUN":
            require(tree[last + 3].pos == "NOUN")  # "water supply and demand"
            signals["listed"] = -0.4
        if after.text == "(" and tree[last + 2].text[:2].isupper():
            raise Unsafe  # a term, with its initials

    def _check_phrase(self, first: int, last: int, signals: dict[str, float]) -> None:
        """Signs that the words are a label, or no compound at all."""
        tree = self._tree
        require(not self._ends_clause(last))
        require(self._lemma(last) not in _NO_HEADS and not any(map(self._lacks_apostrophe, range(first, last))))
        require(tree.word(last - 1) not in _INTRODUCING or tree.word(last - 2) != "the" or self._is_seen(last))
        # "long term" in "long term effects" is an adjective that lacks its hyphen.
        grade = tree.word(last - 2)
        is_graded = grade in _GRADING or tree[last - 2].pos == "NUM" or _ORDINAL.search(grade)
        require(not is_graded or "@measure" not in self._knowledge.classes(tree.word(last - 1)))
        is_in_text = len(tree.tokens) > last - first + 1
        if is_in_text and not any(token.pos in ("VERB", "AUX") for token in tree.tokens):
            signals["no verb"] = -0.4
        is_bare = tree[last].tag == "NN" and tree.child(last, "det", "poss", "nummod") is None
        if is_bare and is_in_text and self._usage.usual_form(self._lemma(last)) == (PLURAL, True):
            signals["no article"] = -0.6
        if tree[first - 1].text in QUOTES or tree[last + 1].text in QUOTES or tree.word(first - 1) in _NAMING:
            signals["mentioned"] = -0.8

    def _lacks_apostrophe(self, index: int) -> bool:
        """As in "the worlds deserts". Few nouns are plural before another, as "sales" is."""
        word = self._tree.word(index)
        is_usual = "@plural" in self._knowledge.classes(word) or self._is_fixed(index - 1, index)
        return word.endswith("s") and word != self._lemma(index) and not is_usual

    def _is_seen(self, head: int) -> bool:
        return bool(self._together(head - 1, head))

    def _ends_clause(self, head: int) -> bool:
        """A verb of change with nothing left to follow it: "as prices rise, the amount of demand decreases"."""
        tree = self._tree
        if tree[head].tag != "NNS" or self._lemma(head) not in _CHANGES or tree[head + 1].pos != "PUNCT":
            return False
        start = max((index for index in range(head) if tree[index].text == ","), default=0)
        return start > 0 and not any(token.pos in ("VERB", "AUX") for token in tree.tokens[start:])

    def _may_be_verb(self, head: int) -> bool:
        """The tagger misreads "as the volume increases" and "the water bustles with boats"."""
        tree, lemma, frequency = self._tree, self._lemma(head), self._morphology.frequency
        if tree[head].tag != "NNS" or 2 * frequency("VERB", lemma) < frequency("NOUN", lemma):
            return False
        is_subordinate = any(token.text.lower() in _SUBORDINATORS for token in tree.tokens[max(head - 5, 0) : head])
        return is_subordinate or tree[head].relation in ("ROOT", "advcl", "ccomp")

    def _check_words(self, modifier: int, head: int, signals: dict[str, float]) -> None:
        frequency, words = self._morphology.frequency, self._tree.words
        if words[modifier].endswith("ing") and not self._knowledge.classes(words[modifier]) & {"@mass", "@count"}:
            signals["participle"] = -1.0
        if frequency("ADJ", words[modifier]) > frequency("NOUN", words[modifier]) and not self._is_stuff(modifier):
            signals["adjective as modifier"] = -1.5
        if self._may_be_verb(head):
            signals["head may be the verb"] = -1.0
        if all("@person" in self._knowledge.classes(self._lemma(index)) for index in (modifier, head)):
            signals["two persons"] = -1.0  # "student author"
