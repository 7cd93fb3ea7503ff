"""From a phrase's assessments to the suggestions that the author sees."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, field

from paraphraser_gui.engine.assessment import Assessment
from paraphraser_gui.engine.explanations import present
from paraphraser_gui.engine.personal.author import Author, Taste
from paraphraser_gui.engine.personal.ranking import Standing, subject_of, with_taste
from paraphraser_gui.engine.reservations import LEAST_TO_FOLLOW, LEAST_TO_LEAD, held_back
from paraphraser_gui.engine.tones import REPEATED, tone_shift
from paraphraser_gui.engine.toolkit import Toolkit
from paraphraser_gui.errors import ParaphraserError
from paraphraser_gui.knowledge.ballots import COMPOUNDS
from paraphraser_gui.models.ranker import logit_of
from paraphraser_gui.text.analysis import Edit
from paraphraser_gui.text.passages import Passage
from paraphraser_gui.text.prose import Span
from paraphraser_gui.text.suggestions import TONES, Suggestion

# `rank` leaves nothing out, so a wording that clashes with the tone, or that the author has ruled out, only sinks.
CLASHING_TONE = -3.0
RULED_OUT = -20.0

Shifted = tuple[Assessment, float]  # with what is added to its logit


@dataclass(frozen=True, slots=True)
class Selection:
    top: int
    weak_too: bool
    tone: str
    asked: bool = False  # the author asked about this very word, and would rather see a doubtful answer than none
    author: Author = field(default_factory=lambda: Author(None))
    alone: bool = False  # the phrase stands in no text, so it may have any sense, and no term is at risk

    def __post_init__(self) -> None:
        if self.tone not in TONES:
            raise ParaphraserError(f"the tone must be one of {', '.join(TONES)}, not {self.tone!r}")
        if self.top < 1:
            raise ParaphraserError(f"top must be at least 1, not {self.top}")

    def choose(
        self,
        toolkit: Toolkit,
        passage: Passage,
        assessments: Sequence[Assessment],
        spelling: str = "",
        nearby: Collection[tuple[str, ...]] = (),
    ) -> tuple[Suggestion, ...]:
        taste = self.author.taste(toolkit)
        frozen = () if self.alone or not assessments else taste.frozen.find(passage.text)
        standings = self._standings(toolkit, taste, passage.text, self._shifts(taste, assessments), nearby)
        chosen: dict[str, Suggestion] = {}
        is_compound = any(each.candidate.name.startswith(COMPOUNDS) for each in assessments[:1])
        least = toolkit.language.least_for_a_compound if is_compound else LEAST_TO_LEAD
        for standing in sorted(standings, key=lambda standing: -standing.logit):
            weak = not self.asked and standing.logit < logit_of(least)
            if len(chosen) == self.top or (weak and not self.weak_too):
                break
            edit = standing.assessment.candidate.rewrite.edit
            edit = edit if self.asked else edit.trimmed(passage.text)
            original = passage.text[edit.start : edit.end]
            edit = edit._replace(replacement=toolkit.language.respell(edit.replacement, original, spelling))
            result = edit.apply(passage.text)
            if result in chosen or result == passage.text:
                continue
            subject = subject_of(toolkit, standing.assessment, passage.text, alone=self.alone)
            if standing.refused or taste.bans(passage.text, edit, standing.assessment.candidate):
                continue
            if any(term.start < edit.end and edit.start < term.end for term in frozen):
                continue
            # "Carry out" is frozen in "carry it out" too.
            if not self.alone and taste.frozen.is_term(subject.phrase):
                continue
            if located := passage.edit(edit):
                chosen[result] = present(toolkit, standing, subject, located, weak=weak)
                least = least if weak else LEAST_TO_FOLLOW
        return tuple(chosen.values())

    def marked(self, toolkit: Toolkit, passage: Passage, start: int, end: int, best: Suggestion) -> Span:
        """Where in the document a phrase is underlined: just its edit, if a frozen term is among its other words."""
        if any(term.start < end and start < term.end for term in self.author.taste(toolkit).frozen.find(passage.text)):
            return best.start, best.end
        return passage.span(start, end)

    def order(
        self, toolkit: Toolkit, phrase: str, wordings: Sequence[str], assessments: Sequence[Assessment]
    ) -> tuple[Suggestion, ...]:
        """Every one of the wordings for a phrase, best first."""
        taste = self.author.taste(toolkit)
        shifts = ((each, CLASHING_TONE if (s := tone_shift(each, self.tone)) is None else s) for each in assessments)
        suggestions = []
        for wording, standing in zip(wordings, self._standings(toolkit, taste, phrase, shifts), strict=True):
            if standing.refused or taste.banned.find(wording):
                reason = (
                    "You asked never to be offered it here." if standing.refused else "It has a word that you banned."
                )
                standing = standing._replace(logit=RULED_OUT, reasons=(reason, *standing.reasons))
            subject = subject_of(toolkit, standing.assessment, phrase, alone=True)
            suggestions.append(present(toolkit, standing, subject, Edit(0, len(phrase), wording), weak=False))
        return tuple(sorted(suggestions, key=lambda suggestion: -suggestion.score))

    def _shifts(self, taste: Taste, assessments: Sequence[Assessment]) -> list[Shifted]:
        """Without those that clash with the tone. A word that is looked up alone has no context to be wrong in."""
        shifts = [(each, shift) for each in assessments if (shift := tone_shift(each, self.tone)) is not None]
        if self.alone and not any(each.phrase and each.phrase.arguments for each in assessments):
            return shifts
        return [
            (each, shift if _is_habit(taste, each) else held_back(each, shift, self.tone)) for each, shift in shifts
        ]

    def _standings(
        self,
        toolkit: Toolkit,
        taste: Taste,
        text: str,
        shifts: Iterable[Shifted],
        nearby: Collection[tuple[str, ...]] = (),
    ) -> list[Standing]:
        standings = []
        for assessment, shift in shifts:
            repeated = assessment.candidate.source != "pattern" and assessment.candidate.rewrite.predicate in nearby
            standings.append(Standing(assessment, assessment.logit + shift + REPEATED * repeated, repeated))
        if not taste.snapshot.revision:
            return standings
        personal = with_taste(toolkit, taste, text, [*standings], alone=self.alone)
        # Wordings in the tone that is asked for keep their lead over the rest.
        others = [(old, new) for old, new in zip(standings, personal, strict=True) if not self._in_tone(old)]
        gain = max(new.logit for _, new in others) - max(old.logit for old, _ in others) if others else 0
        return [each._replace(logit=each.logit + max(gain, 0)) if self._in_tone(each) else each for each in personal]

    def _in_tone(self, standing: Standing) -> bool:
        return self.tone in standing.assessment.candidate.tags


def _is_habit(taste: Taste, assessment: Assessment) -> bool:
    """The author's own texts show that the word goes with these nouns, whatever the lexicon fears."""
    return bool(taste.snapshot.collocations) and taste.familiarity(assessment)[0] > 0
