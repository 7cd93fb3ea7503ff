"""Run every check over a document, then work out alternatives for what they noticed."""

from bisect import bisect_left
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cached_property
from itertools import groupby, islice
from typing import TypeVar

from paraphraser_gui.engine.outages import Outages
from paraphraser_gui.engine.review.advice import Adviser
from paraphraser_gui.engine.review.banned import Banned
from paraphraser_gui.engine.review.endings import RepeatedEndings
from paraphraser_gui.engine.review.genre import Genre
from paraphraser_gui.engine.review.lines import Line, Spans, lines
from paraphraser_gui.engine.review.notices import Check, Notice
from paraphraser_gui.engine.review.overuse import overuses, usage
from paraphraser_gui.engine.review.predicates import Concordance
from paraphraser_gui.engine.review.register import MixedStyle
from paraphraser_gui.engine.review.repetition import repetitions
from paraphraser_gui.engine.review.spelling import Spellings
from paraphraser_gui.engine.review.stacks import NounStacks
from paraphraser_gui.engine.review.wordy import Wordy
from paraphraser_gui.engine.selection import Selection
from paraphraser_gui.engine.sentences import log_skipped
from paraphraser_gui.engine.toolkit import Toolkit
from paraphraser_gui.errors import ParaphraserError
from paraphraser_gui.languages.style import Survey, load_style
from paraphraser_gui.text.passages import passages
from paraphraser_gui.text.quotations import quotations
from paraphraser_gui.text.remarks import MESSAGES, Remark, Usage
from paraphraser_gui.text.sentences import language_of
from paraphraser_gui.text.suggestions import Suggestion

BATCH_SENTENCES = 64

# The rules whose remark on the same words says enough. Changing the predicate changes the ending too.
_RIVALS = {"repeated-ending": ("repeated-predicate", "wordy"), "overused": ("repeated-predicate",)}

_T = TypeVar("_T")


class _Desk:
    """The checks of one language."""

    def __init__(self, toolkit: Toolkit, selection: Selection, document: str, surveyed: Mapping[str, Survey]) -> None:
        self._surveyed = surveyed
        self.toolkit = toolkit
        self._style = style = load_style(toolkit.pack, toolkit.language)
        self._taste = selection.author.taste(toolkit)
        self.adviser = Adviser(toolkit, selection, document)
        self._genre = genre = Genre()
        self.concordance = Concordance(genre)
        self._consistency: list[Check] = [Banned(self._taste.banned), MixedStyle(style, genre), Spellings(style)]
        self._endings = RepeatedEndings(style, genre)
        self._wording: list[Check] = [Wordy(style, genre), NounStacks(style, genre), self._endings]

    def see(self, batch: Sequence[Line]) -> None:
        surveys = _guarded(lambda: self._survey([line.passage.text for line in batch]))
        if surveys is None:
            for line in batch if len(batch) > 1 else ():
                self.see([line])
            return
        for line, survey in zip(batch, surveys, strict=True):
            if frozen := self._taste.frozen.find(line.passage.text):
                line = replace(line, frozen=tuple((term.start, term.end) for term in frozen))
            self.concordance.see(line, survey)
            self._genre.see(survey)
            for check in (*self._consistency, *self._wording):
                check.see(line, survey)

    def _survey(self, texts: list[str]) -> list[Survey]:
        new = [text for text in texts if text not in self._surveyed]
        surveys = iter(self._style.survey(new) if new else ())
        return [self._surveyed[text] if text in self._surveyed else next(surveys) for text in texts]

    def notices(self) -> Iterator[Notice]:
        for check in self._consistency:
            yield from check.notices()
        if self._genre.is_legal:
            return
        for check in self._wording:
            yield from check.notices()
        if not (self._genre.is_manual or self._genre.is_dialogue):
            formulas = self._endings.formulas()
            repeated = repetitions(self.concordance, self._genre, self._style.earshot)
            yield from (notice for notice in repeated if notice.line.number not in formulas)
            yield from overuses(self.concordance, self.toolkit)


class Reviewer:
    """One document, surveyed."""

    def __init__(
        self,
        toolkit: Callable[[str], Toolkit],
        selection: Selection,
        document: str,
        lang: str,
        outages: Outages,
        *,
        markdown: bool,
        quoted: bool,
        surveyed: Mapping[str, Survey],  # sentences that have been surveyed ahead
        progress: Callable[[float], object] = lambda share: None,
    ) -> None:
        self._document = document
        self._outages = outages
        self._desks: dict[str, _Desk] = {}
        sentences = passages(document, markdown=markdown)
        coded = ((passage, language_of(passage.text) if lang == "auto" else lang) for passage in sentences)
        unseen = lines(document, coded, Spans(() if quoted else quotations(document)), quoted=quoted)
        while batch := list(islice(unseen, BATCH_SENTENCES)):
            for code in dict.fromkeys(line.language for line in batch):
                if code not in outages:
                    with outages.watching(code):
                        if code not in self._desks:
                            self._desks[code] = _Desk(toolkit(code), selection, document, surveyed)
                        self._desks[code].see([line for line in batch if line.language == code])
            progress(batch[-1].passage.extent[1] / len(document))

    def remarks(self, start: int = 0, end: int | None = None) -> Iterator[Remark]:
        """In the order of the text, each as soon as it is ready: those on the sentences that begin in this range."""
        first, last = (bisect_left(self._notices, at, key=_line_start) for at in (start, end or len(self._document)))
        for _, together in groupby(self._notices[first:last], key=_line_number):
            yield from _without_overlaps([remark for remark in map(self._guarded_remark, together) if remark])
        self._outages.finish()

    def usage(self) -> Iterator[Usage]:
        return self._gathered(lambda desk: usage(desk.concordance, desk.toolkit))

    @cached_property
    def _notices(self) -> list[Notice]:
        return sorted(self._gathered(_Desk.notices), key=_line_number)

    def _gathered(self, ask: Callable[[_Desk], Iterable[_T]]) -> Iterator[_T]:
        for code, desk in self._desks.items():
            if code not in self._outages:
                with self._outages.watching(code):
                    yield from ask(desk)

    def _guarded_remark(self, notice: Notice) -> Remark | None:
        with self._outages.watching(notice.line.language):
            return _guarded(lambda: self._remark(notice))
        return None

    def _remark(self, notice: Notice) -> Remark | None:
        rule, line, parameters, advise, related, kind = notice
        advice = advise(self._desks[line.language].adviser)
        if advice is None or not line.is_free(advice.start, advice.end):
            return None
        start, end = line.passage.span(advice.start, advice.end)
        suggestions = tuple(each for each in advice.suggestions if not line.quoted.touch(each.start, each.end))
        if rule == "wordy":
            suggestions = tuple(_widened(each, self._document, start, end) for each in suggestions)
        parameters = {"phrase": line.passage.text[advice.start : advice.end], **parameters}
        message = MESSAGES[rule].format_map(parameters)
        finding = start, end, self._document[start:end], line.language, kind, suggestions
        return Remark(*finding, rule=rule, message=message, parameters=parameters, related=related)


def _widened(suggestion: Suggestion, document: str, start: int, end: int) -> Suggestion:
    """Over the whole phrase, so that it reads as one: 原因を分析した, not を分析し."""
    before, after = document[start : suggestion.start], document[suggestion.end : end]
    if not f"{before}{after}".isalpha():
        return suggestion
    start, end = suggestion.start - len(before), suggestion.end + len(after)
    return replace(suggestion, start=start, end=end, replacement=before + suggestion.replacement + after)


def _without_overlaps(remarks: list[Remark]) -> list[Remark]:
    kept: list[Remark] = []
    for remark in sorted(remarks, key=lambda remark: (list(MESSAGES).index(remark.rule), remark.start - remark.end)):
        rivals = _RIVALS.get(remark.rule, (remark.rule,))
        if not any(other.rule in rivals and other.start < remark.end and remark.start < other.end for other in kept):
            kept.append(remark)
    return sorted(kept, key=lambda remark: remark.start)


def _line_start(notice: Notice) -> int:
    return notice.line.passage.extent[0]


def _line_number(notice: Notice) -> int:
    return notice.line.number


def _guarded(work: Callable[[], _T]) -> _T | None:
    try:
        return work()
    except ParaphraserError:
        raise
    except Exception as error:
        log_skipped(error)
        return None
