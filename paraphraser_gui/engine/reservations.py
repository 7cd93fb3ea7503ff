"""Hold back the candidates that may be right, but should not be the first that an author sees."""

from collections.abc import Sequence

from paraphraser_gui.engine.assessment import Assessment
from paraphraser_gui.knowledge.senses import BLUNT, SECOND, STILTED
from paraphraser_gui.models.ranker import logit_of, sigmoid

# A phrase is marked only if its best suggestion reaches the first score; the others then need the second.
LEAST_TO_LEAD = 0.5
LEAST_TO_FOLLOW = 0.42
# A doubtful word, such as one outside its `only=` limit, needs this score, or it sinks among the weak.
LEAST_IF_DOUBTFUL = 0.78
# Where the best word is held back, the next needs this score to lead in its place.
LEAST_TO_STEP_UP = 0.8
MOST_INFORMAL_FOR_STILTED = -0.2
_SUNK = logit_of(LEAST_TO_FOLLOW) - logit_of(LEAST_IF_DOUBTFUL)

Shifted = tuple[Assessment, float]  # with what is added to its logit


def held_back(shifted: Sequence[Shifted], tone: str) -> list[Shifted]:
    after = [(assessment, _shift(assessment, shift, tone)) for assessment, shift in shifted]
    if not after:
        return after
    best = max(range(len(shifted)), key=lambda index: _logit(shifted[index]))
    # A blunt word has the right meaning, so the respectful ones beside it are not in doubt.
    is_held = after[best][1] != shifted[best][1] and after[best][0].candidate.reservation != BLUNT
    if not is_held or max(map(_logit, after)) >= logit_of(LEAST_TO_STEP_UP):
        return after
    return [(each, shift if _is_exempt(each, tone) else _under(LEAST_TO_LEAD, each, shift)) for each, shift in after]


def _logit(shifted: Shifted) -> float:
    return shifted[0].logit + shifted[1]


def _is_exempt(assessment: Assessment, tone: str) -> bool:
    candidate = assessment.candidate
    is_plainer = tone == "plain" and (assessment.preference.plainer_share > 0 or candidate.reservation == BLUNT)
    return is_plainer or candidate.is_personal or candidate.source == "pattern"


def _shift(assessment: Assessment, shift: float, tone: str) -> float:
    candidate, reservation = assessment.candidate, assessment.candidate.reservation
    if not (candidate.is_doubtful or reservation) or _is_exempt(assessment, tone):
        return shift
    if reservation == BLUNT or (reservation == SECOND and candidate.is_doubtful):
        return _under(LEAST_TO_FOLLOW, assessment, shift + _SUNK)
    if candidate.is_doubtful and assessment.logit < logit_of(LEAST_IF_DOUBTFUL):
        return min(shift, 0) + _SUNK  # the right register does not make it fit
    is_everyday = assessment.features["informal"] > MOST_INFORMAL_FOR_STILTED and tone not in candidate.tags
    if reservation == SECOND or (reservation == STILTED and is_everyday):
        return _under(LEAST_TO_LEAD, assessment, shift)
    return shift


def _under(ceiling: float, assessment: Assessment, shift: float) -> float:
    """The shift that keeps its score just under the ceiling. Those that are kept there keep their order."""
    return min(shift, logit_of(ceiling) - 0.2 * (1 - sigmoid(assessment.logit + shift)) - assessment.logit)
