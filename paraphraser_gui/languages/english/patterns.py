"""Apply the structural rewrites of kb/en/patterns."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import Any, NamedTuple

from paraphraser_gui.knowledge.senses import Alternative, Sense, parse_alternatives
from paraphraser_gui.languages.english.action_nouns import Adverbs, action_noun, read_modifiers
from paraphraser_gui.languages.english.clauses import CORE_SLOTS, Clause, Slot
from paraphraser_gui.languages.english.draft import Unsafe, require
from paraphraser_gui.languages.english.expressions import lexicon_keys
from paraphraser_gui.languages.english.frames import Frames
from paraphraser_gui.languages.english.matching import find_matches, phrase_keys, reads_as_adjective
from paraphraser_gui.languages.english.phrases import Analysis
from paraphraser_gui.languages.english.sites import Site, site_at
from paraphraser_gui.languages.english.subjects import from_existential, from_passive_clause, from_passive_object
from paraphraser_gui.languages.english.verbs import replace_verb
from paraphraser_gui.languages.english.voice import to_active
from paraphraser_gui.languages.english.words import listed
from paraphraser_gui.languages.protocol import PatternRewrite
from paraphraser_gui.text.analysis import Phrase, Rewrite

LEAST_FIT = 0.5
Pattern = dict[str, Any]
_Attempt = tuple[Pattern, str, Callable[[], Rewrite]]


class _Rule(NamedTuple):
    pattern: Pattern
    sense: Sense


class Patterns:
    def __init__(self, data: dict[str, Any], frames: Frames) -> None:
        self._frames = frames
        self._adverbs = Adverbs(data)
        self.terms = frozenset(map(str.strip, ",".join(data.get("terms", {}).values()).split(",")))
        self._voices = [pattern for pattern in data.get("pattern", []) if pattern.get("kind") == "active"]
        self._expressions: dict[str, list[_Rule]] = defaultdict(list)
        self._nouns: dict[tuple[str, str], list[tuple[Pattern, tuple[Alternative, ...]]]] = defaultdict(list)
        for pattern in data.get("pattern", []):
            for words, alternatives in data.get("words", {}).get(pattern["name"], {}).items():
                self._add(pattern, words, parse_alternatives(alternatives))

    def _add(self, pattern: Pattern, words: str, alternatives: tuple[Alternative, ...]) -> None:
        if pattern["kind"] == "existential":
            self._nouns["there be", words].append((pattern, alternatives))
        elif pattern["kind"] == "nominalization":
            verbs, _, noun = words.rpartition(" ")
            for verb in verbs.split("/"):
                self._nouns[verb, noun].append((pattern, alternatives))
        else:
            frames = tuple(frozenset(frame.split("+")) - {"-"} for frame in pattern["frames"].split())
            sense = Sense(tuple(words.split("/")), "v1", 1, frames, pattern["gloss"], "", {}, alternatives)
            for key in lexicon_keys(sense):
                self._expressions[key].append(_Rule(pattern, sense))

    def apply(self, analysis: Analysis, phrase: Phrase) -> list[PatternRewrite]:
        found = []
        for pattern, note, rewrite in self._attempts(analysis, phrase):
            with suppress(Unsafe):
                tags, note = tuple(pattern.get("tags", ())), note or pattern.get("note", "")
                found.append(PatternRewrite(pattern["name"], pattern["gloss"], pattern["prior"], rewrite(), tags, note))
        return found

    def _attempts(self, analysis: Analysis, phrase: Phrase) -> Iterator[_Attempt]:
        clause = analysis.clause(phrase.head)
        if "passive" in clause.forms:
            yield from ((pattern, "", partial(to_active, analysis, clause)) for pattern in self._voices)
            yield from self._passive_attempts(analysis, clause)
        if "attr" in clause.forms and (noun := clause.subject) is not None:
            for pattern, (change, *_) in self._nouns.get(("there be", analysis.tree.words[noun]), ()):
                adverb = self._adverbs.adverb(analysis.tree.words[phrase.head], change.lemma, analysis.morphology) or ""
                yield pattern, change.note, partial(from_existential, analysis, noun, change.lemma, adverb)
        for key in phrase_keys(analysis, phrase):
            for pattern, sense in self._expressions.get(key, ()):
                for match in find_matches(analysis, phrase, [sense]):
                    site = site_at(analysis, phrase.head, match.tokens, as_adjective=reads_as_adjective(sense))
                    if match.likelihood >= LEAST_FIT and _tense(site) in pattern.get("tenses", [_tense(site)]):
                        for each in sense.alternatives:
                            yield pattern, each.note, partial(self._replace, site, each)
        for slot in clause.slots:
            # The noun is the object, or follows a preposition that belongs to the verb: "come to a decision".
            if slot.in_place and slot.head is not None and (slot.name == "obj" or slot.marker == phrase.head + 1):
                verb = [*phrase.predicate, *([] if slot.marker is None else [analysis.tree.words[slot.marker]])]
                lemma = analysis.tree[action_noun(analysis.tree, slot.head)].lemma
                for pattern, alternatives in self._nouns.get((" ".join(verb), lemma), ()):
                    if not _suits_subject(analysis, clause.subject, pattern):
                        continue
                    for each in alternatives:
                        yield pattern, each.note, partial(self._denominalize, analysis, phrase.head, slot.head, each)

    def _passive_attempts(self, analysis: Analysis, clause: Clause) -> Iterator[_Attempt]:
        noun = analysis.tree.child(clause.head, "nsubjpass")
        if noun is None or clause.copula is None or " ".join(analysis.tree.words[noun : noun + 3]) in self.terms:
            return
        for pattern, verbs in self._nouns.get((" ".join(analysis.predicate(clause)), analysis.tree[noun].lemma), ()):
            for verb in verbs:
                if ("of", "obj") in verb.moves and verb.lemma.isalpha():
                    yield pattern, verb.note, partial(from_passive_object, analysis, clause, noun, verb.lemma)
                if markers := listed(pattern.get("impersonal", {}).get(verb.lemma, "")):
                    yield pattern, verb.note, partial(from_passive_clause, analysis, clause, noun, verb.lemma, markers)

    def _replace(self, site: Site, alternative: Alternative, adverb: str = "", *, negated: bool = False) -> Rewrite:
        # "A decrease in March" is not one in sales.
        times = [slot for slot in site.slots if slot.name in ("in", "on", "for") and site.analysis.is_time(slot.head)]
        site = replace(
            site, slots=tuple(slot._replace(name="during") if slot in times else slot for slot in site.slots)
        )
        require(site.is_cited or alternative.allows(site.slots_and_forms))
        return replace_verb(site, alternative, self._frames, None, adverb, negated=negated)

    def _denominalize(self, analysis: Analysis, verb: int, head: int, alternative: Alternative) -> Rewrite:
        """From "made a quick decision" to "decided quickly"."""
        tree, clause = analysis.tree, analysis.clause(verb)
        noun = action_noun(tree, head)
        modifiers = range(tree.span(head)[0], noun)
        determiner, degree, adjective = read_modifiers(tree, clause, modifiers)
        adverb = self._adverbs.adverb(adjective, alternative.lemma, analysis.morphology) if adjective else ""
        if adverb is None or (degree and not adverb):
            raise Unsafe
        if adverb:
            require(tree.child(verb, "advmod") not in (verb - 1, noun + 1))
            adverb = " ".join([*degree, adverb])
        preposition = tree[head].head if tree[head].relation == "pobj" else None
        covered = (verb, *(index for index in (clause.particle, preposition) if index is not None), *modifiers, noun)
        site = site_at(analysis, verb, tuple(sorted(covered)), as_adjective=False)
        # "The decision" is one already known, unless the words after it say which.
        is_specified = any(slot.marker == noun + 1 for slot in site.slots if slot.name in ("of", "to", "that"))
        require(determiner != "the" or is_specified)
        require(all(_is_complete(analysis, slot) for slot in site.slots if slot.name == "that"))
        moved = {old for old, _ in alternative.moves}
        require(site.slots_and_forms & CORE_SLOTS <= alternative.requires | moved)
        return self._replace(site, alternative, adverb, negated=determiner == "no")


def _suits_subject(analysis: Analysis, subject: int | None, pattern: Pattern) -> bool:
    """A chart that shows a decrease does not itself decrease."""
    if "not_subjects" not in pattern:
        return True
    excluded = pattern["not_subjects"].split()
    return subject is not None and not analysis.is_time(subject) and analysis.tree[subject].lemma not in excluded


def _is_complete(analysis: Analysis, clause: Slot) -> bool:
    """Whether a clause after a noun is surely no relative clause, as it is in "a decision that nobody liked"."""
    if clause.head is None or clause.marker is None:
        return False
    return any(slot.name in CORE_SLOTS for slot in analysis.clause(clause.head).slots)


def _tense(site: Site) -> str:
    verb = site.clause.head if site.clause.copula is None else site.clause.copula
    return "past" if site.tree[verb].tag == "VBD" else "present"
