"""Turn a compound round: the head, a link, and the modifier with its own number and article."""

import math

from paraphraser_gui.knowledge.compounds import CompoundKnowledge
from paraphraser_gui.languages.english import compounds_links as links
from paraphraser_gui.languages.english.draft import Draft, require
from paraphraser_gui.languages.english.morphology import Morphology, indefinite_article
from paraphraser_gui.languages.english.tree import Tree
from paraphraser_gui.languages.english.words import PREPOSITIONS
from paraphraser_gui.languages.protocol import Compound, Unpacked

# With this many sightings, the corpus's form for the very pair overrules the modifier's usual one.
TELLING_SIGHTINGS = 4
_COMMON = ("of", "for", "in", "on", "to", "with", "from")
_FORM_BY_CLASS = {"@the": links.DEFINITE, "@count": links.PLURAL, "@mass": links.BARE, "@action": links.BARE}
# From the name of an action to its verb.
_VERB_ENDINGS = (
    *(("ysis", "yze"), ("tenance", "tain"), ("uction", "uce"), ("isition", "ire"), ("ication", "y"), ("ition", "ize")),
    *(("ation", "ate"), ("ation", "e"), ("ation", ""), ("ion", "e"), ("ion", ""), ("ment", ""), ("al", "e")),
    *(("al", ""), ("ance", ""), ("age", "e"), ("ery", "er"), ("", "")),
)


class CompoundRewriter:
    def __init__(self, tree: Tree, compound: Compound, morphology: Morphology, knowledge: CompoundKnowledge) -> None:
        self._tree, self._compound, self._morphology, self._knowledge = tree, compound, morphology, knowledge
        self._first, self._split, self._last = compound.tokens
        self._signals: dict[str, float] = {}
        determiner = tree.child(self._last, "det", "poss", "nummod")
        self._determiner = "" if determiner is None else tree.word(determiner)
        self._is_plural = morphology.normalise(tree.word(self._last)) != compound.head

    def unpack(self, wording: str) -> Unpacked:
        """Raises `Unsafe`."""
        tree, link = self._tree, links.as_link(wording, self._morphology)
        require(link.words)
        sightings = self._sightings(link)
        self._check(link)
        words = [*map(self._uncapitalised, range(self._split, self._last + 1)), *self._joining(link)]
        words += self._gerund() if link.form == links.GERUND else self._modifier(link, sightings)
        if link.wants_the and not (self._is_plural or self._determiner or self._is_described()):
            words.insert(0, "the")
        draft = Draft(tree)
        draft.delete(range(self._first, self._last))
        draft.replace(self._last, *words)
        seen, phrase = sum(sightings.values()), f"{self._compound.head} {link.words[0]} {self._compound.modifier}"
        self._signals["attested"] = 0.35 * math.log1p(seen)
        self._signals |= self._preposition_signals(link)
        reasons = (f"{phrase}: seen {seen:,} times.",) if seen else ()
        return Unpacked(draft.edit(range(self._last, self._last + 1)), self._signals, reasons)

    def _is_described(self) -> bool:
        before = self._tree[self._first - 1]
        return self._first <= before.head <= self._last and before.pos in ("ADJ", "NOUN", "VERB", "DET", "NUM")

    def _sightings(self, link: links.Link) -> dict[str, int]:
        """Of the head, this preposition and the modifier, by the modifier's form."""
        usage = self._knowledge.usage(self._compound.head) if len(link.words) == 1 and not link.is_clause else {}
        keys = {form: f"{link.words[0]} {form} {self._compound.modifier}" for form in links.FORMS}
        return {form: usage[key] for form, key in keys.items() if key in usage}

    def _preposition_signals(self, link: links.Link) -> dict[str, float]:
        """Whether the head is usually followed by this preposition."""
        if link.is_clause or link.words[0] not in PREPOSITIONS:
            return {"verb": 0.1}
        usage = self._knowledge.usage(self._compound.head)
        share = (usage.get(link.words[0], 0) + 1) / (usage.get("=", 0) + sum(usage.get(p, 0) for p in _COMMON) + 10)
        return {"usual preposition": 0.15 * (math.log(share) + 2.5), "of": 0.1 * (link.words[0] == "of")}

    def _check(self, link: links.Link) -> None:
        tree, signals = self._tree, self._compound.signals
        following = tree.word(self._last + 1)
        require("before of" not in signals or link.words == ("of",))
        require("possessive" not in signals or link.form != links.SPECIFIC)
        if link.is_clause or link.words[0] not in PREPOSITIONS:
            # What follows would attach to the new verb.
            require(following not in ("that", "which", "who") and tree[self._last + 1].relation != "acl")
            self._signals["verb before a phrase"] = -0.6 * ("before a phrase" in signals)
        if following == link.words[-1] != "of":
            self._signals["preposition twice"] = -1.2

    def _joining(self, link: links.Link) -> list[str]:
        if not link.is_clause:
            return list(link.words)
        verb, *rest = link.words
        verb = {"be": "are"}.get(verb, verb) if self._is_plural else self._morphology.inflect(verb, "VBZ")
        return ["who" if "@person" in self._knowledge.classes(self._compound.head) else "that", verb, *rest]

    def _uncapitalised(self, index: int) -> str:
        text = self._tree[index].text
        return text.lower() if text.istitle() and (self._tree.is_heading or self._tree.opens_sentence(index)) else text

    def _modifier(self, link: links.Link, sightings: dict[str, int]) -> list[str]:
        words = list(map(self._uncapitalised, range(self._first, self._split)))
        usual = self._usual_form(self._compound.modifier)
        form = link.form
        if form in (links.GENERIC, links.SPECIFIC):
            form = self._specific_form(usual) if form == links.SPECIFIC else usual
            attested = max(sightings, key=sightings.__getitem__, default="")
            is_telling = sightings.get(attested, 0) >= TELLING_SIGHTINGS and attested in (
                links.BARE,
                links.PLURAL,
                links.DEFINITE,
            )
            if (
                is_telling
                and len(words) == 1
                and (link.form == links.GENERIC or form == usual)
                and form not in sightings
            ):
                form = attested
                self._signals.pop("unclear number", None)
        else:
            self._signals.pop("unclear number", None)
            form = self._countable_form(form, usual)
        return self._in_form(words, form)

    def _countable_form(self, form: str, usual: str) -> str:
        """No "staffs" or "a research", whatever the link asks for."""
        noun = self._compound.modifier
        is_mass = not self._morphology.is_countable(noun) or "@uncountable" in self._knowledge.classes(noun)
        return usual if is_mass and form in (links.PLURAL, links.DEFINITE_PLURAL, links.INDEFINITE) else form

    def _specific_form(self, usual: str) -> str:
        """The modifier is as definite as the whole: "the door of the car", but "doors of cars"."""
        if usual != links.PLURAL or not self._determiner:
            return usual
        if self._determiner in ("the", "this", "that"):
            self._signals["one or many"] = -0.4 * self._is_plural
            return links.DEFINITE
        return links.PLURAL if self._is_plural else links.INDEFINITE

    def _usual_form(self, noun: str) -> str:
        """When it is spoken of in general: "of water", "of olives", "of the government"."""
        classes = self._knowledge.classes(noun)
        if listed := next((form for name, form in _FORM_BY_CLASS.items() if name in classes), ""):
            return listed
        usage = self._knowledge.usage(noun)
        bare, plural, definite, definite_plural, indefinite = (usage.get(f"= {form}", 0) for form in links.FORMS)
        counted = plural + (definite_plural + indefinite) / 2
        if max(bare, counted) < 2.5 * min(bare, counted) + 2:
            self._signals["unclear number"] = -0.6
        if definite > 5 * (bare + counted) + 5:
            return links.DEFINITE
        return links.BARE if bare >= counted or not self._morphology.is_countable(noun) else links.PLURAL

    def _in_form(self, words: list[str], form: str) -> list[str]:
        *rest, noun = words
        is_plural = self._morphology.normalise(noun) != self._compound.modifier
        if is_plural and form == links.INDEFINITE:
            form = links.PLURAL
        if form in (links.PLURAL, links.DEFINITE_PLURAL) and not is_plural:
            is_acronym = noun.isupper() and not self._tree.sentence.text.isupper()
            noun = f"{noun}s" if is_acronym else self._morphology.inflect(noun.lower(), "NNS")
        article = {links.DEFINITE: "the", links.DEFINITE_PLURAL: "the", links.INDEFINITE: indefinite_article(words[0])}
        return [article.get(form, ""), *rest, noun]

    def _gerund(self) -> list[str]:
        """ "Reviewing budgets", for "budget review"."""
        action, object_ = self._compound.modifier, self._tree[self._split - 2]
        require(self._split - self._first == 2 and object_.pos == "NOUN")
        require("@action" in self._knowledge.classes(action))
        lemma = self._morphology.lemma(object_.text, "NNS" if object_.text.endswith("s") else "NN")
        require(self._knowledge.usage(action).get("of", 0) and "@doer" not in self._knowledge.classes(lemma))
        form, noun = self._usual_form(lemma), self._uncapitalised(self._split - 2)
        if form == links.PLURAL and self._morphology.normalise(noun) == lemma:
            noun = self._morphology.inflect(noun, "NNS")
        return [self._participle(action), "the" if form == links.DEFINITE else "", noun]

    def _participle(self, action: str) -> str:
        if action.endswith("ing"):
            return action
        stems = (action.removesuffix(old) + new for old, new in _VERB_ENDINGS if action.endswith(old))
        verb = next((stem for stem in stems if self._morphology.frequencies["VERB"].get(stem, 0) > 20), "")
        require(verb)
        return self._morphology.inflect(verb, "VBG")
