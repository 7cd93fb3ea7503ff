"""Whether a phrase has the nouns that an alternative's `only=` mark asks for."""

from functools import lru_cache

from paraphraser_gui.engine.toolkit import Toolkit
from paraphraser_gui.knowledge.senses import CLASSES, NEAR, SUBJECTS, Alternative, Sense
from paraphraser_gui.languages.protocol import Match

# At this closeness to an `only=` noun, the limit is met in full.
CLOSE = 0.75
NOTHING_KNOWN = 0.25
# A limit that is met less than this far is not met.
LEAST_WITHIN = 0.65
_OBJECTS = frozenset({"obj", "を"})


def within_limit(toolkit: Toolkit, alternative: Alternative, match: Match) -> float:
    """From 0 to 1. In "she killed the weeds", the person is not the one that "take the life of" asks for."""
    if not alternative.only:
        return 1.0
    limits = toolkit.nouns(alternative.only)
    if any(each.noun in limits and each.noun not in CLASSES for each in match.arguments):
        return 1.0
    has_object = any(each.slot in _OBJECTS for each in match.arguments)
    slots = _slots_meant(match.sense, alternative.only, has_object)
    nouns = [each.noun for each in match.arguments if not slots or each.slot in slots]
    if any(not toolkit.neighbours.classes(noun).isdisjoint(limits) for noun in nouns):
        return 1.0
    known = [found.value for noun in nouns if noun not in CLASSES and (found := toolkit.cues.closeness(noun, limits))]
    return min(max(known, default=NOTHING_KNOWN) / CLOSE, 1.0) ** 2


@lru_cache(maxsize=1_000)
def _slots_meant(sense: Sense, only: tuple[str, ...], has_object: bool) -> tuple[str, ...]:
    """A limit names no slot, but its nouns are among some slot's cues. Empty if it may be any."""
    cued = {slot: cues for slot, cues in sense.cues.items() if slot != NEAR}
    slots = [slot for slot, cues in cued.items() if not set(only).isdisjoint(cues)]
    if CLASSES.isdisjoint(only) or not SUBJECTS.isdisjoint(slots):
        return tuple(slots)
    # Unless the cues say so, the doer is not meant: nearly any verb may have a person for that.
    is_alone = not has_object and (sense.is_adjective or frozenset() in sense.frames)
    return (*slots, *cued.keys() - SUBJECTS, *frozenset[str]().union(*sense.frames), *(SUBJECTS if is_alone else ()))
