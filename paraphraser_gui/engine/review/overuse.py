"""Predicates that a text leans on far more than the corpus does."""

from collections.abc import Iterator, Sequence
from functools import partial

from paraphraser_gui.engine.review.advice import Adviser
from paraphraser_gui.engine.review.notices import MOST_RELATED, Notice
from paraphraser_gui.engine.review.predicates import Concordance, Sighting
from paraphraser_gui.engine.toolkit import Toolkit
from paraphraser_gui.models.grammaticality import ROOT
from paraphraser_gui.text.remarks import Usage

LEAST_USES = 6
LEAST_RATIO = 4
LEAST_SHARE = 0.03  # of the text's predicates
CHARTED = 10
# A word that the corpus lacks is taken to be as common as one seen this often.
_UNSEEN = 5


def usage(concordance: Concordance, toolkit: Toolkit, least: int = 2) -> list[tuple[Usage, Sequence[Sighting]]]:
    """The commonest predicates, the overused ones first."""
    commonest = sorted(concordance.sightings.values(), key=len, reverse=True)
    rows = [
        (_usage(concordance, toolkit, sightings), sightings)
        for place, sightings in enumerate(commonest)
        if len(sightings) >= least and (place < CHARTED or len(sightings) >= LEAST_SHARE * concordance.total)
    ]
    return sorted(rows, key=lambda row: not row[0].overused)[:CHARTED]


def overuses(concordance: Concordance, toolkit: Toolkit) -> Iterator[Notice]:
    for row, sightings in usage(concordance, toolkit, LEAST_USES):
        if row.overused:
            line, use = sightings[-1]
            ratio = round(row.count / row.expected)
            advise = partial(Adviser.other_predicates, line=line, start=use.start, end=use.end)
            related = row.places[-MOST_RELATED - 1 : -1]
            yield Notice("overused", line, {"word": row.word, "count": row.count, "ratio": ratio}, advise, related)


def _usage(concordance: Concordance, toolkit: Toolkit, sightings: Sequence[Sighting]) -> Usage:
    (line, use), count = sightings[0], len(sightings)
    rate = max(toolkit.frequency(use.lemmas), _UNSEEN) / toolkit.pack.counts.postings("triples", ROOT).total
    expected = rate * concordance.total
    is_frequent = count >= max(LEAST_USES, LEAST_RATIO * expected, LEAST_SHARE * concordance.total)
    overused = is_frequent and not concordance.is_term(sightings)
    return Usage(use.name, line.language, count, expected, overused, tuple(each.place for each in sightings))
