"""Alternatives for the few places that a review reports. Only here are sentences parsed and the models asked."""

from collections.abc import Callable, Collection, Iterable, Iterator
from dataclasses import replace
from functools import lru_cache
from itertools import pairwise

from paraphraser_gui.engine.assessment import Assessment, assess
from paraphraser_gui.engine.review.lines import Line
from paraphraser_gui.engine.review.notices import Advice
from paraphraser_gui.engine.selection import Selection
from paraphraser_gui.engine.toolkit import Toolkit
from paraphraser_gui.engine.words import assess_word
from paraphraser_gui.text.analysis import Edit, Phrase, Sentence
from paraphraser_gui.text.suggestions import Suggestion

# No model scores an edit that a rule makes. Each further one gets a fixed share of the score before it.
SURE, LIKELY, POSSIBLE = 0.9, 0.75, 0.5
_NEXT_BEST = 0.85
_UNSCORED = ("tail", "pairwise", "fit", "grammaticality", "similarity")


class Adviser:
    """For one language in one document."""

    def __init__(self, toolkit: Toolkit, selection: Selection, document: str) -> None:
        self._toolkit, self._selection = toolkit, selection
        self._spelling = toolkit.language.spelling(document)
        self._parsed = lru_cache(maxsize=1)(self._parse)

    def given(
        self, line: Line, start: int, end: int, edits: Iterable[Edit | tuple[Edit, str]], score: float, *tags: str
    ) -> Advice:
        """Edits that a rule has made, best first, each perhaps with a note."""
        suggestions = []
        for each in edits:
            edit, note = (each, "") if isinstance(each, Edit) else each
            if start < edit.start and edit.end <= end:
                edit = Edit(start, edit.end, line.passage.text[start : edit.start] + edit.replacement)
            if located := line.passage.edit(edit):
                scores: dict[str, float | None] = dict.fromkeys(_UNSCORED)
                suggestions.append(Suggestion(*located, round(score, 4), scores, "pattern", tags=tags, note=note))
                score *= _NEXT_BEST
        return Advice(start, end, tuple(suggestions[: self._selection.top]))

    def shorter(self, line: Line, start: int, end: int, patterns: Collection[str]) -> Advice | None:
        """What these patterns make of the predicate there."""
        sentence, phrases = self._parsed(line.passage.text)
        for phrase in sorted(phrases, key=lambda phrase: abs(sentence.tokens[phrase.head].start - start))[:2]:
            rewrites = self._toolkit.language.apply_patterns(sentence, phrase)
            edits = [found.rewrite.edit for found in rewrites if found.pattern in patterns]
            if not (edits := [edit for edit in edits if edit.start < end and start < edit.end]):
                continue
            assessed = [found for found in assess(self._toolkit, sentence, phrase) if found.candidate.lemma in patterns]
            if suggestions := self._chosen(line, assessed, weak_too=self._selection.weak_too):
                return Advice(*_whole_words(sentence, edits[0]), suggestions)
        return None

    def other_predicates(self, line: Line, start: int, end: int, *, insist: bool = False) -> Advice | None:
        """Alternatives that do not use the predicate there. With `insist`, doubtful ones are better than none."""
        for sentence, phrase in self._phrases_at(line, start, end):
            assessed = list(filter(_drops(phrase), assess(self._toolkit, sentence, phrase)))
            found = self._chosen(line, assessed, weak_too=self._selection.weak_too)
            if insist and not found:
                found = self._chosen(line, assessed, weak_too=True)
            if found and (insist or not found[0].weak):
                return Advice(start, end, found)
        return None

    def other_words(self, line: Line, start: int, end: int) -> Advice:
        """Synonyms, if a single noun or adverb is there."""
        sentence, _ = self._parsed(line.passage.text)
        for index, token in enumerate(sentence.tokens):
            if (token.start, token.end) == (start, end):
                return Advice(
                    start, end, self._chosen(line, assess_word(self._toolkit, sentence, index), weak_too=True)
                )
        return Advice(start, end, ())

    def _phrases_at(self, line: Line, start: int, end: int) -> Iterator[tuple[Sentence, Phrase]]:
        sentence, phrases = self._parsed(line.passage.text)
        return ((sentence, phrase) for phrase in phrases if start <= sentence.tokens[phrase.head].start < end)

    def _chosen(self, line: Line, assessed: list[Assessment], *, weak_too: bool) -> tuple[Suggestion, ...]:
        selection = replace(self._selection, weak_too=weak_too)
        return selection.choose(self._toolkit, line.passage, assessed, self._spelling)

    def _parse(self, text: str) -> tuple[Sentence, list[Phrase]]:
        (sentence,) = self._toolkit.language.analyse([text])
        return sentence, self._toolkit.language.phrases(sentence)


def _whole_words(sentence: Sentence, edit: Edit) -> tuple[int, int]:
    """The edit's span, with the noun of a particle that starts it and the auxiliaries that end it."""
    start, end, _ = edit
    for before, token in pairwise(sentence.tokens):
        if before.end == token.start == edit.start and token.pos == "ADP":
            start = before.start
        elif token.start <= end < token.end and (token.pos == "AUX" or token.start < end):
            end = token.end
    return start, end


def _drops(phrase: Phrase) -> Callable[[Assessment], bool]:
    def drops(assessment: Assessment) -> bool:
        rewrite = assessment.candidate.rewrite
        return phrase.predicate[0] not in (*rewrite.predicate, *(argument.noun for argument in rewrite.arguments))

    return drops
