"""A predicate used again and again within a few sentences."""

from collections.abc import Iterator, Sequence
from functools import partial

from paraphraser_gui.engine.review.advice import Adviser
from paraphraser_gui.engine.review.notices import Notice
from paraphraser_gui.engine.review.predicates import Concordance, Sighting

LEAST_USES = 3
MOST_USES = 5  # in one remark
# From the first of three uses to the last, in sentences.
REACH = 3


def repetitions(concordance: Concordance) -> Iterator[Notice]:
    for sightings in concordance.sightings.values():
        for run in _runs([each for each in sightings if each.line.is_prose]):
            if not concordance.is_term(run):
                line, use = run[-1]
                advise = partial(Adviser.other_predicates, line=line, start=use.start, end=use.end)
                related = tuple(each.place for each in run[:-1])
                yield Notice("repeated-predicate", line, {"word": use.name, "count": len(run)}, advise, related)


def _runs(sightings: Sequence[Sighting]) -> Iterator[Sequence[Sighting]]:
    first = 0
    while first < len(sightings):
        stop = first + LEAST_USES - 1
        while stop < min(len(sightings), first + MOST_USES) and _are_close(sightings[stop + 1 - LEAST_USES : stop + 1]):
            stop += 1
        if stop - first >= LEAST_USES:
            yield sightings[first:stop]
            first = stop
        else:
            first += 1


def _are_close(sightings: Sequence[Sighting]) -> bool:
    first, last = sightings[0].line, sightings[-1].line
    # Three in one sentence are a list, whose members are alike on purpose.
    return first.section == last.section and 0 < last.number - first.number <= REACH
