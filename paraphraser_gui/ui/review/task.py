"""The review itself, which runs in an errand's process. It imports no Qt."""

import time
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from paraphraser_gui.engine.errand import Reporter
from paraphraser_gui.engine.worker import SHOWN, worker_engine
from paraphraser_gui.text.remarks import Remark, Usage
from paraphraser_gui.ui.marks import Excerpt, Mark

SURVEY_SHARE = 0.5  # of the time
BATCH, BATCH_SECONDS = 20, 0.3  # the editor unpickles a batch at once, and a key waits for that
BEFORE, AFTER = 40, 80  # characters of context


class Request(NamedTuple):
    text: str
    tone: str
    markdown: bool
    paragraphs: bool
    quoted: bool


class Entry(NamedTuple):
    """A remark, placed in the text as it was sent."""

    remark: Remark
    mark: Mark
    before: str  # the rest of its line, as far as a row could show it
    after: str


class Chart(NamedTuple):
    rows: Sequence[tuple[Usage, list[tuple[int, int]]]]  # each with the spans of its uses


def review(reporter: Reporter, request: Request) -> None:
    """Its parts are the Chart, then lists of Entry in the order of the text."""
    from paraphraser_gui.text.prose import as_paragraphs

    text, excerpt = request.text, Excerpt(request.text)
    reviewer = worker_engine().reviewer(
        as_paragraphs(text) if request.paragraphs else text,
        top=SHOWN,
        tone=request.tone,
        markdown=request.markdown,
        quoted=request.quoted,
        progress=reporter.stage(0, SURVEY_SHARE),
    )
    rows = [
        (replace(row, places=()), [(excerpt.position(use.start), excerpt.position(use.end)) for use in row.places])
        for row in sorted(reviewer.usage(), key=lambda row: (not row.overused, -row.count))
    ]
    reporter.part(Chart(rows))
    advance, sent = reporter.stage(SURVEY_SHARE, 1), time.monotonic()
    batch: list[Entry] = []
    for remark in reviewer.remarks():
        before = text[max(remark.start - BEFORE, 0) : remark.start].rpartition("\n")[2]
        after = text[remark.end : remark.end + AFTER].partition("\n")[0]
        lean = replace(remark, related=())
        batch.append(Entry(lean, excerpt.mark(lean), before, after))
        advance(remark.end / len(text))
        if len(batch) == BATCH or time.monotonic() - sent > BATCH_SECONDS:
            reporter.part(batch)
            batch, sent = [], time.monotonic()
    reporter.part(batch)
