"""Turn a compound round: the head, a link, and the modifier with its own number and article."""

from paraphraser_gui.languages.english import compounds_links as links
from paraphraser_gui.languages.english.compounds_guessing import article_signals, guess_signals
from paraphraser_gui.languages.english.compounds_usage import NounUsage
from paraphraser_gui.languages.english.draft import Draft, require
from paraphraser_gui.languages.english.morphology import Morphology, indefinite_article
from paraphraser_gui.languages.english.tree import Tree
from paraphraser_gui.languages.english.words import PREPOSITIONS, listed
from paraphraser_gui.languages.protocol import Compound, Unpacked

# With this many sightings, the corpus's form for the very pair overrules the modifier's usual one.
TELLING_SIGHTINGS = 4
LEAST_VERB_FREQUENCY = 20
_GENERAL_FORMS = (links.BARE, links.PLURAL, links.DEFINITE)
_COUNTED_FORMS = (links.PLURAL, links.DEFINITE_PLURAL, links.INDEFINITE)
_DETERMINER_TAGS = listed("DT PRP$ POS CD WDT WP$")
_DESCRIBING_RELATIONS = listed("amod advmod compound nmod npadvmod")
_SORTS = listed("type types kind kinds sort sorts form forms level levels degree deal lack")
_OWNED = ("@people", "@organization", "@particular", "@system", "@organ", "@premises")
_SEVERAL = ("@organization", "@particular", "@premises", "@creature", "@vehicle")
_GOVERNMENTS = listed("state county city town district province")
# Before an action, these say who acts, or where, when or how: "city recycling", "summer maintenance".
_NO_OBJECTS = ("@doer", "@place", "@season", "@span", "@era", "@circumstance")
_AMOUNTS = ("NUM", "SYM")
_MANY = ("@place", "@premises", "@particular")
# From the name of an action to its verb.
_VERB_ENDINGS = (
    *(("ibution", "ibute"), ("ification", "ify"), ("mission", "mit"), ("ension", "end"), ("ersion", "ert")),
    *(("ysis", "yze"), ("tenance", "tain"), ("uction", "uce"), ("isition", "ire"), ("ication", "y"), ("ition", "ize")),
    *(("ation", "ate"), ("ation", "e"), ("ation", ""), ("ion", "e"), ("ion", ""), ("ment", ""), ("al", "e")),
    *(("al", ""), ("ance", ""), ("age", "e"), ("ery", "er"), ("", "")),
)


class CompoundRewriter:
    def __init__(self, tree: Tree, compound: Compound, morphology: Morphology, usage: NounUsage) -> None:
        self._tree, self._compound, self._morphology, self._usage = tree, compound, morphology, usage
        self._classes = usage.knowledge.classes
        self._first, self._split, self._last = compound.tokens
        self._signals: dict[str, float] = {}
        self._head = compound.head.rpartition(" ")[2]
        self._is_plural = self._is_inflected(self._last, self._head)
        start = self._first
        while tree[start - 1].relation in _DESCRIBING_RELATIONS and start <= tree[start - 1].head <= self._last:
            start -= 1
        self._is_described = start < self._first
        determiner = start - 1 if tree[start - 1].tag in _DETERMINER_TAGS else tree.child(self._last, "det", "poss")
        self._determiner = "" if determiner is None else tree.word(determiner)
        self._is_owned = tree.child(self._last, "poss") is not None
        self._follows_of = tree.word(start - 1 - bool(self._determiner)) == "of"

    def unpack(self, wording: str) -> Unpacked:
        """Raises `Unsafe`."""
        link, head, modifier = links.as_link(wording, self._morphology), self._head, self._compound.modifier
        require(link.words and (link.words != ("be",) or link.form == links.AGREEING))
        self._check(link)
        preposition = link.words[0] if len(link.words) == 1 and not link.is_clause else ""
        sightings = self._usage.sightings(self._compound.head, preposition, modifier)
        words = [*map(self._uncapitalised, range(self._split, self._last + 1)), *self._joining(link)]
        draft, form = Draft(self._tree), link.form
        if link.form == links.GERUND:
            words += self._gerund()
            self._signals["gerund"] = 0.3
        elif self._shares_owner(link):
            words += self._with_owner(draft)
            form = links.DEFINITE
        else:
            form = self._form(link, sightings)
            words += self._in_form(range(self._first, self._split), modifier, form)
        self._signals |= guess_signals(self._compound, link, link.form if link.form == links.AGREEING else form)
        if self._needs_the(link):
            words.insert(0, "the")
        draft.delete(range(self._first, self._last))
        draft.replace(self._last, *words)
        seen = sum(sightings.values())
        reasons = [f"{head} + {preposition} + {modifier}: seen {seen:,} times."] if seen else []
        if wording in self._compound.links:
            reasons.append("The link that similar compounds take.")
        is_telling = preposition not in PREPOSITIONS or link.form == links.GERUND
        return Unpacked(draft.edit(range(self._last, self._last + 1)), self._signals, tuple(reasons), is_telling)

    def _needs_the(self, link: links.Link) -> bool:
        """Bare "water quality" is "the quality of water", but one has "sequence homology with" something."""
        if self._is_plural or self._determiner or self._is_described:
            return False
        if self._follows_of and self._tree.word(self._first - 2) in _SORTS:
            return False  # "this type of recruitment of enzymes"
        if link.words == ("of",):
            self._signals |= article_signals(self._compound, link.wants_the)
        if link.wants_the:
            require(self._tree[self._first - 1].pos not in ("NOUN", "ADJ", "NUM"))  # "lifetime alcohol intake"
        return link.wants_the

    def _check(self, link: links.Link) -> None:
        tree = self._tree
        following = tree.word(self._last + 1)
        require(following not in ("of", link.words[-1]) or self._takes_over_of(link) or self._is_quantified(link))
        require(link.words[-1] != "between" or self._is_countable(self._compound.modifier))
        if self._is_owned and not self._shares_owner(link):
            is_of_the = link.words == ("of",) and link.form == links.DEFINITE
            require(link.form != links.SPECIFIC and not is_of_the)  # "our job duties"
            self._signals["possessive"] = -0.4
        if link.is_clause or link.words[0] not in PREPOSITIONS:
            # What follows would attach to the new verb.
            require(following not in ("that", "which", "who") and tree[self._last + 1].relation != "acl")

    def _takes_over_of(self, link: links.Link) -> bool:
        """The "length measurements of the lens" measure the length of the lens."""
        is_chain = link.words == ("of",) and self._tree.word(self._last + 1) == "of" and not self._is_owned
        is_relation = "@relational" in self._classes(self._compound.modifier) and "@finding" in self._classes(
            self._head
        )
        return is_chain and is_relation and self._tree[self._last + 2].pos not in _AMOUNTS

    def _is_quantified(self, link: links.Link) -> bool:
        """An amount can only be the head's: "a rate of failure of 40%"."""
        tree = self._tree
        is_amount = tree.word(self._last + 1) == "of" and tree[self._last + 2].pos in _AMOUNTS
        return is_amount and len(link.words) == 1 and not link.is_clause and "@amount" in self._classes(self._head)

    def _shares_owner(self, link: links.Link) -> bool:
        """Whoever has "his car door" has the car, and "our customer satisfaction" is that of our customers."""
        if self._tree[self._first - 1].tag != "PRP$" or link.words != ("of",):
            return False
        if "@place" in self._classes(self._compound.modifier) and link.form != links.SPECIFIC:
            return False  # "its state religion"
        is_had = not self._classes(self._compound.modifier).isdisjoint(_OWNED)
        return link.form == links.SPECIFIC or (is_had and (link.wants_the or link.form == links.DEFINITE))

    def _with_owner(self, draft: Draft) -> list[str]:
        owner, modifier = self._first - 1, self._compound.modifier
        draft.replace(owner, "the")
        is_many = "@people" in self._classes(modifier) and "@group" not in self._classes(modifier)
        form = links.PLURAL if is_many and self._is_countable(modifier) else links.BARE
        self._signals["owner moved"] = -0.6 * (self._is_plural and self._determiner in ("our", "their"))
        return [self._tree.word(owner), *self._in_form(range(self._first, self._split), modifier, form)]

    def _is_countable(self, noun: str) -> bool:
        return self._morphology.is_countable(noun) and "@uncountable" not in self._classes(noun)

    def _joining(self, link: links.Link) -> list[str]:
        if not link.is_clause:
            return list(link.words)
        verb, *rest = link.words
        verb = {"be": "are"}.get(verb, verb) if self._is_plural else self._morphology.inflect(verb, "VBZ")
        return ["who" if "@person" in self._classes(self._head) else "that", verb, *rest]

    def _is_inflected(self, index: int, lemma: str) -> bool:
        return self._tree[index].tag == "NNS" or self._morphology.normalise(self._tree.word(index)) != lemma

    def _uncapitalised(self, index: int) -> str:
        text = self._tree[index].text
        return text.lower() if text.istitle() and self._tree.opens_sentence(index) else text

    def _form(self, link: links.Link, sightings: dict[str, int]) -> str:
        noun = self._compound.modifier
        usual, is_clear = self._usage.usual_form(noun)
        if self._takes_over_of(link):
            return links.DEFINITE
        if link.form == links.AGREEING:
            return links.PLURAL if self._is_plural else links.INDEFINITE
        if link.form not in (links.GENERIC, links.SPECIFIC):
            form = link.form
        elif link.form == links.SPECIFIC and (specific := self._specific_form(usual)) != usual:
            form = specific
        else:
            attested = max(_GENERAL_FORMS, key=lambda form: sightings.get(form, 0))
            is_telling = sightings.get(attested, 0) >= TELLING_SIGHTINGS and self._split - self._first == 1
            form = attested if is_telling and usual not in sightings else usual
            self._signals["unclear number"] = -0.6 * (not is_clear and form not in sightings)
        if form == links.PLURAL and link.form not in (links.GENERIC, links.SPECIFIC) and self._is_mass_term(usual):
            form = links.BARE
        if form == links.DEFINITE and self._is_plural and "@sole" in self._classes(self._head):
            form = self._one_each()
        if form == links.DEFINITE and self._determiner in ("a", "an") and self._is_one_of_several(link):
            form = links.INDEFINITE
        if form == links.PLURAL and self._determiner == "the" and not self._is_plural:
            self._signals["perhaps one"] = -0.5 * ("@particular" in self._classes(noun))  # "the engine noise"
        if form == links.DEFINITE and self._is_plural and self._determiner != "the":
            self._signals["each its own"] = -0.5 * (not self._classes(noun).isdisjoint(_MANY))  # "city councils"
        is_public = noun in _GOVERNMENTS and link.words == ("of",) and form == links.DEFINITE
        if is_public and "@sole" not in self._classes(self._head):
            # "State programs" are those of any state, and a "county agency" is a kind of agency.
            self._signals["kind of public body"] = -1.5 if self._is_plural and not self._determiner else -0.5
        # No "staffs" or "a research", whatever the link asks for.
        if form in _COUNTED_FORMS and not self._is_countable(noun):
            return links.DEFINITE if usual == links.DEFINITE else links.BARE
        return form

    def _is_one_of_several(self, link: links.Link) -> bool:
        """A department has one head, so "a department head" is that of some department."""
        is_sole = link.words == ("of",) and "@sole" in self._classes(self._head)
        return is_sole and not self._classes(self._compound.modifier).isdisjoint(("@particular", "@premises"))

    def _is_mass_term(self, usual: str) -> bool:
        """No "intellectual properties"."""
        words = self._tree.words[self._first : self._split]
        return usual == links.BARE and len(words) > 1 and self._usage.knowledge.is_fixed(*words)

    def _one_each(self) -> str:
        """Several "state legislatures" are those of several states. "Party leaders" may well have one party."""
        is_person, classes = "@person" in self._classes(self._head), self._classes(self._compound.modifier)
        if classes.isdisjoint(_SEVERAL) or (is_person and "@place" not in classes and "@organization" in classes):
            return links.DEFINITE
        return links.DEFINITE_PLURAL if self._determiner == "the" else links.PLURAL

    def _specific_form(self, usual: str) -> str:
        """The modifier is as definite as the whole: "the door of the car", but "doors of cars"."""
        if usual != links.PLURAL:
            return usual
        classes = self._classes(self._compound.modifier)
        is_in_hand = "@particular" in classes and not (self._is_plural or self._determiner)  # "project scope"
        if self._determiner in ("the", "this", "that") or "@group" in classes or is_in_hand:
            self._signals["one or many"] = -0.4 * self._is_plural
            return links.DEFINITE
        return links.INDEFINITE if self._determiner and not self._is_plural else links.PLURAL

    def _in_form(self, tokens: range, lemma: str, form: str) -> list[str]:
        *rest, noun = map(self._uncapitalised, tokens)
        if self._is_inflected(tokens[-1], lemma):
            form = links.PLURAL if form == links.INDEFINITE else form
        elif form in (links.PLURAL, links.DEFINITE_PLURAL):
            noun = f"{noun}s" if noun.isupper() else self._morphology.inflect(noun.lower(), "NNS")
        if form == links.INDEFINITE:
            return [indefinite_article([*rest, noun][0]), *rest, noun]
        return ["the" if form in (links.DEFINITE, links.DEFINITE_PLURAL) else "", *rest, noun]

    def _gerund(self) -> list[str]:
        """From "budget review" to "reviewing the budget"."""
        action, target = self._compound.modifier, self._tree[self._split - 2]
        require(2 <= self._split - self._first <= 3 and target.pos == "NOUN" and "@action" in self._classes(action))
        lemma = self._morphology.lemma(target.text, "NNS" if target.text.endswith("s") else "NN")
        require(self._classes(lemma).isdisjoint(_NO_OBJECTS))
        require(self._split - self._first == 2 or self._tree[self._first].pos == "NOUN")
        form, is_clear = self._usage.usual_form(lemma)
        self._signals["unclear number"] = -0.6 * (not is_clear)
        return [self._participle(action), *self._in_form(range(self._first, self._split - 1), lemma, form)]

    def _participle(self, action: str) -> str:
        if action.endswith("ing"):
            return action
        stems = (action.removesuffix(old) + new for old, new in _VERB_ENDINGS if action.endswith(old))
        verbs = self._morphology.frequencies["VERB"]
        verb = next((stem for stem in stems if verbs.get(stem, 0) >= LEAST_VERB_FREQUENCY), "")
        require(verb)
        return self._morphology.inflect(verb, "VBG")
