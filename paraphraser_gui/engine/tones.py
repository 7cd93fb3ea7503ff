"""What the author asked for, and has just written, moves a candidate's odds."""

import math

from paraphraser_gui.engine.assessment import Assessment

REPEATED = -0.7
_WANTED = 1.5
_DEFERENTIAL = {"honorific", "humble"}
# 敬語 says something about who acts, which an unasked suggestion must not.
_UNASKED_DEFERENCE = -3.0
# Raters seldom propose 敬語, so its votes undersell it.
_ASKED_DEFERENCE = 4.5
# Raters accept a wordier form of the author's own word, but it should not stand before a good new word.
_MOST_FOR_A_LAST_RESORT = 0.3
_CLASHES = {
    "plain": {"formal", "literary", "honorific", "humble"},
    "formal": {"casual"},
    "literary": {"casual"},
    "honorific": {"casual", "humble"},
    "humble": {"casual", "honorific"},
}


def tone_shift(assessment: Assessment, tone: str) -> float | None:
    """What to add to the logit; None if the candidate clashes with the tone."""
    tags, edit = assessment.candidate.tags, assessment.candidate.rewrite.edit
    plainer = assessment.preference.plainer_share
    if not _CLASHES.get(tone, set()).isdisjoint(tags) and not (tone == "plain" and plainer > 0.2):
        return None
    if tone in tags and tone in _DEFERENTIAL:
        return _ASKED_DEFERENCE
    shift = (_WANTED if tone in tags else 0.0) + (0.0 if _DEFERENTIAL.isdisjoint(tags) else _UNASKED_DEFERENCE)
    if assessment.candidate.is_last_resort:
        shift += min(_MOST_FOR_A_LAST_RESORT - assessment.logit, 0)
    if tone == "plain":
        shift += 5 * math.sqrt(plainer) + 0.3 * max(min(assessment.frequency_gain, 3), -3)
    elif tone == "concise":
        saved = 1 - len(edit.replacement) / max(edit.end - edit.start, 1)
        return shift + 2 * saved if saved > 0 else None
    return shift
