"""Hold back the candidates that the ranker overrates: some may only follow another, and some are weak."""

from paraphraser_gui.engine.assessment import Assessment
from paraphraser_gui.knowledge.senses import BLUNT, SECOND, STRICT
from paraphraser_gui.models.ranker import logit_of, sigmoid

# A phrase is marked only if its best suggestion reaches the first score; the others then need the second.
LEAST_TO_LEAD = 0.5
LEAST_TO_FOLLOW = 0.42
# A word outside its `only=` limit needs this score to lead, before its tone is counted.
LEAST_OUTSIDE_LIMIT = 0.6


def held_back(assessment: Assessment, shift: float, tone: str) -> float:
    """What to add to its logit, in place of the tone's shift."""
    if (ceiling := _ceiling(assessment, tone)) is None:
        return shift
    # Those that are kept just under a ceiling keep their order.
    return min(shift, logit_of(ceiling) - 0.2 * (1 - sigmoid(assessment.logit + shift)) - assessment.logit)


def _ceiling(assessment: Assessment, tone: str) -> float | None:
    candidate, reservation = assessment.candidate, assessment.candidate.reservation
    is_plainer = tone == "plain" and (assessment.preference.plainer_share > 0 or reservation == BLUNT)
    if is_plainer or candidate.is_personal:
        return None
    if reservation == BLUNT or candidate.is_unconfirmed or (reservation == STRICT and candidate.is_outside_limit):
        return LEAST_TO_FOLLOW
    if reservation == SECOND and tone not in candidate.tags:
        return LEAST_TO_LEAD
    if candidate.is_outside_limit and assessment.logit < logit_of(LEAST_OUTSIDE_LIMIT):
        return LEAST_TO_LEAD
    return None
