"""Go through a text for every phrase that has alternatives, in steps that do not depend on one another."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from heapq import merge
from itertools import chain, pairwise

from paraphraser_gui.engine.assessment import Assessment
from paraphraser_gui.engine.outages import Outages
from paraphraser_gui.engine.selection import Selection
from paraphraser_gui.engine.sentences import Assessed, Place, SentenceAssessor
from paraphraser_gui.engine.steps import Step
from paraphraser_gui.engine.tidying import keep_to_budget
from paraphraser_gui.engine.toolkit import Toolkit
from paraphraser_gui.text.analysis import Phrase
from paraphraser_gui.text.passages import Passage, passages
from paraphraser_gui.text.prose import Span
from paraphraser_gui.text.sentences import MAX_SENTENCE_LENGTH, language_of
from paraphraser_gui.text.suggestions import Finding

STEP_SENTENCES = 32
STEP_BYTES = 2500  # in UTF-8, where a byte costs about the same time and memory in either language

Predicates = frozenset[tuple[str, ...]]
Entries = Iterable[tuple[Place, list[Assessment]]]  # in the order of their sentence


class Scan:
    def __init__(
        self, assessor: Callable[[str], SentenceAssessor], selection: Selection, text: str, lang: str, outages: Outages
    ) -> None:
        self._assessor, self._selection, self._text, self._lang = assessor, selection, text, lang
        self._outages = outages
        self._spellings: dict[str, str] = {}

    def steps(self, markdown: bool, within: Span | None) -> Iterator[Step[list[Finding]]]:
        before, sentences, last = _with_neighbours(self._text, markdown, within)
        for batch, following in pairwise(chain(_batches(sentences), [last])):
            yield Step(batch[-1].extent[1], partial(self._findings, before, batch, following[:1]))
            before = batch[-1:]

    def touching(self, markdown: bool, span: Span) -> Iterator[Finding]:
        """Only the phrases that touch the span, each worked out when it is taken."""
        keep_to_budget()  # now, since the caller may not take them all
        before, sentences, after = _with_neighbours(self._text, markdown, span)
        row = [before, *([passage] for passage in sentences), after]
        for index, (passage,) in enumerate(row[1:-1]):
            if (code := self._code(passage)) not in self._outages:
                with self._outages.watching(code):
                    around = frozenset().union(*map(self._predicates, row[index : index + 3]))
                    found = self._in_sentence(code, passage, self._near(code, passage, span), around)
                    yield from (finding for finding in found if _meet((finding.start, finding.end), span))

    def _near(self, code: str, passage: Passage, span: Span) -> Entries:
        assessor = self._assessor(code)
        # Beside a frozen term, what is marked is the edit, which may lie outside its phrase.
        has_frozen = bool(self._selection.author.taste(assessor.toolkit).frozen.find(passage.text))
        return assessor.one_by_one(passage.text, lambda at: has_frozen or _meet(passage.span(at.start, at.end), span))

    def _findings(self, before: list[Passage], batch: list[Passage], after: list[Passage]) -> list[Finding]:
        assessed = self._assessed(batch)
        predicates = [self._predicates(before), *(each.predicates for each in assessed), self._predicates(after)]
        findings: list[Finding] = []
        for index, (passage, own) in enumerate(zip(batch, assessed, strict=True)):
            if (code := self._code(passage)) not in self._outages:
                with self._outages.watching(code):
                    around = frozenset().union(*predicates[index : index + 3])
                    findings += self._in_sentence(code, passage, own.in_order(), around)
        keep_to_budget()
        return findings

    def _code(self, passage: Passage) -> str:
        return language_of(passage.text) if self._lang == "auto" else self._lang

    def _assessed(self, batch: Sequence[Passage]) -> list[Assessed]:
        texts: dict[str, list[str]] = {}
        for passage in batch:
            texts.setdefault(self._code(passage), []).append(passage.text)
        found: dict[str, Assessed] = {}
        for code, own in texts.items():
            if code not in self._outages:
                with self._outages.watching(code):
                    found |= self._assessor(code).assess(own)
        return [found.get(passage.text, Assessed()) for passage in batch]

    def _predicates(self, neighbour: list[Passage]) -> Predicates:
        if neighbour and (code := self._code(neighbour[0])) not in self._outages:
            with self._outages.watching(code):
                return self._assessor(code).predicates(neighbour[0].text)
        return frozenset()

    def _in_sentence(self, code: str, passage: Passage, own: Entries, predicates: Predicates) -> Iterator[Finding]:
        toolkit, selection = self._assessor(code).toolkit, self._selection
        if code not in self._spellings:
            self._spellings[code] = toolkit.language.spelling(self._text)
        for kind, phrase, assessments in self._places(toolkit, passage, own):
            nearby = predicates - {phrase.predicate} if isinstance(phrase, Phrase) else frozenset()
            if suggestions := selection.choose(toolkit, passage, assessments, self._spellings[code], nearby):
                start, end = selection.marked(toolkit, passage, phrase.start, phrase.end, suggestions[0])
                yield Finding(start, end, self._text[start:end], code, kind, suggestions)

    def _places(
        self, toolkit: Toolkit, passage: Passage, own: Entries
    ) -> Iterator[tuple[str, Place, list[Assessment]]]:
        """With the author's own words, and each with its kind, in the order of the sentence."""
        words = self._selection.author.taste(toolkit).alternatives.in_sentence(passage.text)
        return merge(
            (("predicate" if isinstance(at, Phrase) else "compound", at, found) for at, found in own),
            (("word", at, found) for at, found in sorted(words, key=lambda word: word[0].start)),
            key=lambda place: place[1].start,
        )


def touches(passage: Passage, span: Span) -> bool:
    return _meet(passage.extent, span)


def _meet(one: Span, other: Span) -> bool:
    return one[0] <= other[1] and other[0] <= one[1]


def _batches(sentences: Iterator[Passage]) -> Iterator[list[Passage]]:
    batch, size = [], 0
    for passage in sentences:
        batch.append(passage)
        size += len(passage.text.encode(errors="replace"))
        if size >= STEP_BYTES or len(batch) == STEP_SENTENCES:
            yield batch
            batch, size = [], 0
    if batch:
        yield batch


def _with_neighbours(
    text: str, markdown: bool, within: Span | None
) -> tuple[list[Passage], Iterator[Passage], list[Passage]]:
    """The sentences that touch the range, between the one before and the one after, if there are any."""
    if within is None:
        return [], passages(text, markdown=markdown), []
    reach = max(within[0] - MAX_SENTENCE_LENGTH, 0), within[1] + MAX_SENTENCE_LENGTH
    around = list(passages(text, markdown=markdown, within=reach))
    inside = [index for index, passage in enumerate(around) if touches(passage, within)]
    first, end = (inside[0], inside[-1] + 1) if inside else (0, 0)
    return around[:first][-1:], iter(around[first:end]), around[end : end + 1]
