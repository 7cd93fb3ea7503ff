"""From a phrase's assessments to the suggestions that the author sees."""

import math
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass

from paraphraser_gui.engine.assessment import Assessment
from paraphraser_gui.engine.explanations import present
from paraphraser_gui.engine.tones import REPEATED, tone_shift
from paraphraser_gui.engine.toolkit import Toolkit
from paraphraser_gui.errors import ParaphraserError
from paraphraser_gui.text.passages import Passage
from paraphraser_gui.text.suggestions import TONES, Suggestion

# A phrase is marked only if its best suggestion reaches the first score; the others then need the second.
LEAST_TO_LEAD = 0.5
LEAST_TO_FOLLOW = 0.42


@dataclass(frozen=True, slots=True)
class Selection:
    top: int
    weak_too: bool
    tone: str
    asked: bool = False  # the author asked about this very word, and would rather see a doubtful answer than none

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
        chosen: dict[str, Suggestion] = {}
        least = LEAST_TO_LEAD
        for logit, repeated, assessment in sorted(self._shifted(assessments, nearby), key=lambda entry: -entry[0]):
            weak = not self.asked and logit < math.log(least / (1 - least))
            if len(chosen) == self.top or (weak and not self.weak_too):
                break
            edit = assessment.candidate.rewrite.edit
            edit = edit if self.asked else edit.trimmed(passage.text)
            original = passage.text[edit.start : edit.end]
            edit = edit._replace(replacement=toolkit.language.respell(edit.replacement, original, spelling))
            result = edit.apply(passage.text)
            if result not in chosen and result != passage.text and (located := passage.edit(edit)):
                chosen[result] = present(toolkit, assessment, located, logit, weak=weak, repeated=repeated)
                least = least if weak else LEAST_TO_FOLLOW
        return tuple(chosen.values())

    def _shifted(
        self, assessments: Sequence[Assessment], nearby: Collection[tuple[str, ...]]
    ) -> Iterator[tuple[float, bool, Assessment]]:
        for assessment in assessments:
            if (shift := tone_shift(assessment, self.tone)) is not None:
                repeated = assessment.candidate.source != "pattern" and assessment.candidate.rewrite.predicate in nearby
                yield assessment.logit + shift + REPEATED * repeated, repeated, assessment
