"""Predicates that a text leans on far more than the corpus does."""

from collections.abc import Iterator, Sequence
from functools import partial

from paraphraser_gui.engine.review.advice import Adviser
from paraphraser_gui.engine.review.notices import MOST_RELATED, Notice
from paraphraser_gui.engine.review.predicates import Concordance, Sighting
from paraphraser_gui.engine.toolkit import Toolkit
from paraphraser_gui.models.grammaticality import ROOT
from paraphraser_gui.text.remarks import Usage

LEAST_RATIO = 5
# The least uses, and their least share of the text's predicates. Any word but a habitual one may be the text's subject.
HABITUAL = ((5, 0.08), (10, 0.03))
ANY = ((6, 0.15),)
CHARTED = 10
# A word that the corpus lacks is taken to be as common as one seen this often.
_UNSEEN = 5


def usage(concordance: Concordance, toolkit: Toolkit) -> list[Usage]:
    """The commonest predicates, the overused ones first."""
    commonest = sorted(concordance.sightings.values(), key=len, reverse=True)
    rows = [
        _usage(concordance, toolkit, sightings)
        for place, sightings in enumerate(commonest)
        if (place < CHARTED and len(sightings) > 1) or _is_frequent(concordance, sightings)
    ]
    return sorted(rows, key=lambda row: not row.overused)[:CHARTED]


def overuses(concordance: Concordance, toolkit: Toolkit) -> Iterator[Notice]:
    for sightings in concordance.sightings.values():
        if _is_frequent(concordance, sightings) and (row := _usage(concordance, toolkit, sightings)).overused:
            line, use = sightings[-1]
            ratio = round(row.count / row.expected)
            advise = partial(Adviser.other_predicates, line=line, start=use.start, end=use.end)
            related = row.places[-MOST_RELATED - 1 : -1]
            yield Notice("overused", line, {"word": row.word, "count": row.count, "ratio": ratio}, advise, related)


def _is_frequent(concordance: Concordance, sightings: Sequence[Sighting]) -> bool:
    limits = HABITUAL if sightings[0].use.is_habitual else ANY
    is_frequent = any(len(sightings) >= max(uses, share * concordance.total) for uses, share in limits)
    return is_frequent and not concordance.is_term(sightings)


def _usage(concordance: Concordance, toolkit: Toolkit, sightings: Sequence[Sighting]) -> Usage:
    (line, use), count = sightings[0], len(sightings)
    rate = max(toolkit.frequency(use.lemmas), _UNSEEN) / toolkit.pack.counts.postings("triples", ROOT).total
    expected = rate * concordance.total
    overused = count >= LEAST_RATIO * expected and _is_frequent(concordance, sightings)
    return Usage(use.name, line.language, count, expected, overused, tuple(each.place for each in sightings))
