"""The author's own alternatives, typed as plain words. Predicates become rules; other words are swapped in place."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache

from paraphraser_gui.engine.assessment import Assessment, weigh
from paraphraser_gui.engine.candidates import Candidate
from paraphraser_gui.engine.learned import OWN_CHANCE
from paraphraser_gui.engine.personal.terms import Occurrence, Terms
from paraphraser_gui.engine.toolkit import Toolkit
from paraphraser_gui.knowledge.profile import Entry
from paraphraser_gui.knowledge.rules import Rule
from paraphraser_gui.models.ranker import logit_of
from paraphraser_gui.text.analysis import Phrase, Rewrite, Sentence

REMEMBERED = 1_000

# Anything else would be read as the lexicon's notation, or could not be inflected.
_ONLY_WORDS = re.compile(r"(?:[^\W_]|[ '’-])+")
_NOTE_BRACKETS = str.maketrans("()", "[]")


class OwnAlternatives:
    def __init__(self, toolkit: Toolkit, entries: Sequence[Entry]) -> None:
        self._toolkit = toolkit
        self._rules = {entry: list(self._as_rules(entry)) for entry in entries}
        self._entries: dict[str, list[Entry]] = {}
        for entry in entries:
            self._entries.setdefault(entry.phrase, []).append(entry)
        self._terms = Terms(toolkit.language.plain, self._entries)
        self._cached = lru_cache(maxsize=REMEMBERED)(self._assess)

    @property
    def rules(self) -> list[Rule]:
        return [rule for rules in self._rules.values() for rule in rules]

    def in_sentence(self, text: str) -> list[tuple[Phrase, list[Assessment]]]:
        """The places that rules do not see to, each with its alternatives."""
        return self._cached(text) if self._terms else []

    def _as_rules(self, entry: Entry) -> Iterator[Rule]:
        language = self._toolkit.language
        if not _ONLY_WORDS.fullmatch(entry.phrase + entry.alternative):
            return
        old, new = language.plain.headwords(entry.phrase), language.plain.headwords(entry.alternative)
        note = f" ({entry.note.translate(_NOTE_BRACKETS)})" if entry.note else ""
        for pos in ("VERB", "ADJ"):
            left, right = (next((each for each in side if each.pos == pos), None) for side in (old, new))
            if left and right and left.form != right.form and (left.is_usual or right.is_usual):
                yield Rule(language.code, left.form, right.form + note, is_adjective=pos == "ADJ")
        # 問題がある for 危ない: in Japanese, verbs and adjectives take the same endings.
        if old and new and {old[0].pos, new[0].pos} == {"VERB", "ADJ"} and language.plain.predicates_mix:
            yield Rule(language.code, old[0].form, new[0].form + note, is_adjective=old[0].pos == "ADJ")

    def _assess(self, text: str) -> list[tuple[Phrase, list[Assessment]]]:
        toolkit = self._toolkit
        if not (occurrences := self._terms.find(text)):
            return []
        (sentence,) = toolkit.language.analyse([text])
        heads = {phrase.head for phrase in toolkit.language.phrases(sentence)}
        places: dict[range, list[Candidate]] = {}
        for found in occurrences:
            if tokens := _tokens(sentence, found):
                is_predicate = not heads.isdisjoint(tokens)
                places.setdefault(tokens, []).extend(self._candidates(sentence, found, tokens, is_predicate))
        assessed = []
        for tokens, candidates in places.items():
            words = sentence.tokens[tokens.start : tokens.stop]
            lemmas = tuple(word.lemma for word in words)
            phrase = Phrase(words[0].start, words[-1].end, tokens[-1], lemmas, False, (), frozenset(), (), ())
            if assessments := weigh(toolkit, sentence, phrase, candidates, [], []):
                for assessment in assessments:
                    assessment.logit, assessment.grammaticality = logit_of(OWN_CHANCE), None
                assessed.append((phrase, assessments))
        return assessed

    def _candidates(
        self, sentence: Sentence, found: Occurrence, tokens: range, is_predicate: bool
    ) -> Iterator[Candidate]:
        toolkit, plain = self._toolkit, self._toolkit.language.plain
        written = sentence.text[found.start : found.end]
        for entry in self._entries[found.term]:
            wording = entry.alternative
            if self._rules[entry] and (is_predicate or plain.headwords(wording)[0].pos == "VERB"):
                continue
            # "User" for "end user" is not offered inside "end user".
            around = sentence.text[max(found.end - len(wording), 0) : found.start + len(wording)]
            if len(wording) > len(written) and wording.casefold() in around.casefold():
                continue
            inflected = _letters(written) != _letters(entry.phrase)
            if edit := plain.replace(sentence, tokens, wording, inflected=inflected):
                rewrite = Rewrite(edit, toolkit.lemmas(wording) or (wording,), (), ())
                yield Candidate(rewrite, "own", wording, toolkit.name(wording) or wording, note=entry.note)


def _tokens(sentence: Sentence, found: Occurrence) -> range:
    """Empty unless the occurrence is made of whole tokens."""
    starts = [index for index, token in enumerate(sentence.tokens) if token.start == found.start]
    ends = [index for index, token in enumerate(sentence.tokens) if token.end == found.end]
    return range(starts[0], ends[0] + 1) if starts and ends else range(0)


def _letters(text: str) -> str:
    return "".join(filter(str.isalnum, text.casefold()))
