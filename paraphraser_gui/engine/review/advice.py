"""Alternatives for the few places that a review reports. Only here are sentences parsed and the models asked."""

from collections.abc import Callable, Collection, Iterable
from dataclasses import replace
from functools import lru_cache

from paraphraser_gui.engine.assessment import Assessment, assess
from paraphraser_gui.engine.compounds import Unpacker
from paraphraser_gui.engine.review.lines import Line
from paraphraser_gui.engine.review.notices import Advice
from paraphraser_gui.engine.selection import Selection
from paraphraser_gui.engine.toolkit import Toolkit
from paraphraser_gui.engine.words import assess_word
from paraphraser_gui.languages.style import Stock
from paraphraser_gui.text.analysis import Edit, Phrase, Sentence
from paraphraser_gui.text.suggestions import Suggestion

# No model scores an edit that a rule makes. Each further one gets a fixed share of the score before it.
SURE, LIKELY, POSSIBLE = 0.9, 0.75, 0.5
_NEXT_BEST = 0.85
# A verb that the corpus has less often than this reads worse than the phrase that it would shorten.
_LEAST_FAMILIAR = 15
_UNSCORED = ("tail", "pairwise", "fit", "grammaticality", "similarity")


class Adviser:
    """For one language in one document."""

    def __init__(self, toolkit: Toolkit, selection: Selection, document: str) -> None:
        self._toolkit, self._selection = toolkit, selection
        self._spelling = toolkit.language.spelling(document)
        self._taste = selection.author.taste(toolkit)
        self._unpacker = Unpacker(toolkit)
        self._parsed = lru_cache(maxsize=1)(self._parse)

    def given(
        self, line: Line, start: int, end: int, edits: Iterable[Edit | tuple[Edit, str]], score: float, *tags: str
    ) -> Advice:
        """Edits that a rule has made, best first, each perhaps with a note."""
        suggestions = []
        for each in edits:
            edit, note = (each, "") if isinstance(each, Edit) else each
            if start < edit.start <= end:
                edit = Edit(start, edit.end, line.passage.text[start : edit.start] + edit.replacement)
            if not self._writes_banned(line, edit) and (located := line.passage.edit(edit)):
                scores: dict[str, float | None] = dict.fromkeys(_UNSCORED)
                suggestions.append(Suggestion(*located, round(score, 4), scores, "pattern", tags=tags, note=note))
                score *= _NEXT_BEST
        return Advice(start, end, tuple(suggestions[: self._selection.top]))

    def shorter(self, line: Line, start: int, end: int, patterns: Collection[str]) -> Advice | None:
        """What these patterns make of the predicate there."""
        sentence, phrases = self._parsed(line.passage.text)
        for phrase in sorted(phrases, key=lambda phrase: abs(sentence.tokens[phrase.head].start - start))[:2]:
            rewrites = self._toolkit.language.apply_patterns(sentence, phrase)
            edits = [
                found.rewrite.edit
                for found in rewrites
                if found.pattern in patterns and self._is_familiar(found.rewrite.predicate, phrase)
            ]
            if not (edits := [edit for edit in edits if edit.start < end and start < edit.end]):
                continue
            assessed = [found for found in assess(self._toolkit, sentence, phrase) if found.candidate.lemma in patterns]
            if suggestions := self._chosen(line, assessed):
                return Advice(
                    *_whole_words(sentence, min(e.start for e in edits), max(e.end for e in edits)), suggestions
                )
        return None

    def shorter_divided(self, line: Line, packed: Stock, patterns: Collection[str]) -> Advice | None:
        """The same for a compound, if the corpus has its first noun as an argument of its second."""
        (division,) = packed.edits
        sentence, phrases = self._parse(division.apply(line.passage.text))
        shift = len(division.replacement)
        for phrase in phrases:
            if division.start < sentence.tokens[phrase.head].start < packed.end + shift:
                for found in assess(self._toolkit, sentence, phrase):
                    start, end, words = found.candidate.rewrite.edit
                    noun = sentence.text[packed.start : start]
                    is_attested = any(each.seen and each.noun == noun for each in found.evidence)
                    if found.candidate.lemma in patterns and start == division.start and is_attested:
                        edits = [Edit(start, end - shift, words)]
                        advice = self.given(line, packed.start, end - shift, edits, LIKELY, "concise")
                        return advice if advice.suggestions else None
        return None

    def other_predicates(self, line: Line, start: int, end: int, *, insist: bool = False) -> Advice | None:
        """Alternatives that do not use the predicate there. Without a good one it stays, unless the check insists."""
        sentence, phrases = self._parsed(line.passage.text)
        for phrase in phrases:
            if start <= sentence.tokens[phrase.head].start < end:
                assessed = list(filter(_drops(phrase), assess(self._toolkit, sentence, phrase)))
                if found := self._chosen(line, assessed, insist=insist):
                    return Advice(start, end, found)
        return None

    def unpacked(self, line: Line, start: int, end: int) -> Advice | None:
        """The compound there, spelled out."""
        sentence, _ = self._parsed(line.passage.text)
        for compound in self._toolkit.language.compounds(sentence):
            if compound.start < end and start < compound.end:
                assessed = self._unpacker.assess(sentence, compound)
                if found := self._chosen(line, assessed):
                    return Advice(start, end, found)
        return None

    def replacements(self, line: Line, start: int, end: int) -> Advice:
        """For words that must go, whatever they are. A doubtful alternative is better than none."""
        sentence, phrases = self._parsed(line.passage.text)
        own = self._taste.alternatives.in_sentence(sentence.text)
        assessed = [each for place, found in own if place.start < end and start < place.end for each in found]
        heads = [phrase for phrase in phrases if start <= sentence.tokens[phrase.head].start < end]
        for phrase in heads[-1:]:
            assessed += assess(self._toolkit, sentence, phrase)
        for index, token in enumerate(() if heads else sentence.tokens):
            if (token.start, token.end) == (start, end):
                assessed += assess_word(self._toolkit, sentence, index)
        # An edit that leaves the words standing is refused when it is chosen, as any that writes a banned word is.
        assessed = [each for each in assessed if (edit := each.candidate.rewrite.edit).start < end and start < edit.end]
        return Advice(*_whole_words(sentence, start, end), self._chosen(line, assessed, insist=True))

    def _is_familiar(self, predicate: tuple[str, ...], phrase: Phrase) -> bool:
        return predicate == phrase.predicate or self._toolkit.frequency(predicate) >= _LEAST_FAMILIAR

    def _writes_banned(self, line: Line, edit: Edit) -> bool:
        end = edit.start + len(edit.replacement)
        return any(
            each.start < end and edit.start < each.end
            for each in self._taste.banned.find(edit.apply(line.passage.text))
        )

    def _chosen(self, line: Line, assessed: list[Assessment], *, insist: bool = False) -> tuple[Suggestion, ...]:
        """Nothing if all are weak, unless the check insists: `--all` adds alternatives, not remarks."""
        found = replace(self._selection, weak_too=True).choose(self._toolkit, line.passage, assessed, self._spelling)
        if not found or found[0].weak:
            return found if insist else ()
        return tuple(each for each in found if self._selection.weak_too or not each.weak)

    def _parse(self, text: str) -> tuple[Sentence, list[Phrase]]:
        (sentence,) = self._toolkit.language.analyse([text])
        return sentence, self._toolkit.language.phrases(sentence)


def _whole_words(sentence: Sentence, start: int, end: int) -> tuple[int, int]:
    """The span, with the noun of a particle that starts it and the auxiliaries that end it."""
    for token in sentence.tokens:
        if token.start <= end < token.end and ((token.pos == "AUX" and token.conjugation) or token.start < end):
            end = token.end
    if any(token.start == start and token.pos == "ADP" for token in sentence.tokens):
        for token in reversed(sentence.tokens):
            if token.end == start and token.pos in ("NOUN", "PROPN", "PRON"):
                start = token.start
    return start, end


def _drops(phrase: Phrase) -> Callable[[Assessment], bool]:
    def drops(assessment: Assessment) -> bool:
        rewrite = assessment.candidate.rewrite
        return phrase.predicate[0] not in (*rewrite.predicate, *(argument.noun for argument in rewrite.arguments))

    return drops
