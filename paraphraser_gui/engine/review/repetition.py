"""A predicate used again and again within a few sentences."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import pairwise

from paraphraser_gui.engine.review.advice import Adviser
from paraphraser_gui.engine.review.genre import Genre
from paraphraser_gui.engine.review.notices import Notice
from paraphraser_gui.engine.review.predicates import Concordance, Sighting

LEAST_USES = 3
MOST_USES = 5  # in one remark
# How near three uses must be, as shares of the language's earshot.
DENSE, LOOSE = 0.55, 1.3


def repetitions(concordance: Concordance, genre: Genre, earshot: int) -> Iterator[Notice]:
    for sightings in concordance.sightings.values():
        if sightings[0].use.is_technical:
            continue
        for run in _runs([each for each in sightings if each.line.is_prose], earshot):
            if genre.is_long and _are_parallel(run):
                continue
            is_refrain = _is_refrain(run[:LEAST_USES], DENSE * earshot)
            insist = is_refrain and not genre.is_long
            stands_out = is_refrain if genre.is_long else genre.is_short or _are_mostly_main(run)
            is_heard = stands_out or run[0].use.is_habitual
            if insist or (is_heard and not concordance.is_term(run)):
                line, use = run[-1]
                advise = partial(Adviser.other_predicates, line=line, start=use.start, end=use.end, insist=insist)
                related = tuple(each.place for each in run[:-1])
                yield Notice("repeated-predicate", line, {"word": use.name, "count": len(run)}, advise, related)


def _runs(sightings: Sequence[Sighting], earshot: int) -> Iterator[Sequence[Sighting]]:
    first = 0
    while first + LEAST_USES <= len(sightings):
        stop, limit = first + LEAST_USES - 1, min(len(sightings), first + MOST_USES)
        while stop < limit and _are_close(sightings[stop + 1 - LEAST_USES : stop + 1], earshot):
            stop += 1
        if stop - first >= LEAST_USES:
            yield sightings[first:stop]
            first = stop
        else:
            first += 1


def _are_close(sightings: Sequence[Sighting], earshot: int) -> bool:
    first, last = sightings[0], sightings[-1]
    # Three in one sentence are a list, whose members are alike on purpose.
    if first.line.section != last.line.section or not 0 < last.line.number - first.line.number <= LEAST_USES:
        return False
    if _is_refrain(sightings, earshot) or (_are_running(sightings) and _reach(sightings) <= DENSE * earshot):
        return True
    # Any word but a habitual one may be the only right one, so it must be hard to miss.
    is_heard = _are_mostly_main(sightings) and first.line.paragraph == last.line.paragraph
    return first.use.is_habitual and is_heard and _reach(sightings) <= LOOSE * earshot


def _are_mostly_main(sightings: Sequence[Sighting]) -> bool:
    return 2 * sum(each.use.is_main for each in sightings) > len(sightings)


def _are_parallel(sightings: Sequence[Sighting]) -> bool:
    """Two of them follow the same word, as in "We believe in this. We believe in that", or have the same noun."""
    leads = {tuple(line.passage.text[: use.start].lower().split()[-1:]) for line, use in sightings}
    nouns = [use.argument for _, use in sightings if use.argument and not use.is_habitual]
    return len(leads) < len(sightings) or len(set(nouns)) < len(nouns)


def _reach(sightings: Sequence[Sighting]) -> int:
    return sightings[-1].place.start - sightings[0].place.start


def _are_running(sightings: Sequence[Sighting]) -> bool:
    return all(before.line.number + 1 == after.line.number for before, after in pairwise(sightings))


def _is_refrain(sightings: Sequence[Sighting], earshot: float) -> bool:
    """The main predicate of each of several sentences running."""
    return all(each.use.is_main for each in sightings) and _are_running(sightings) and _reach(sightings) <= earshot
