"""What runs in the server's worker. The worker imports this, so it stays free of pygls."""

from dataclasses import dataclass
from functools import cache
from itertools import islice

import paraphraser_gui
from paraphraser_gui.engine.worker import Job
from paraphraser_gui.text.suggestions import Finding

MOST_HINTS = 500


@dataclass(frozen=True, slots=True)
class CheckJob(Job):
    lang: str = "auto"


def check(job: Job) -> list[Finding]:
    assert isinstance(job, CheckJob)
    remarks = _engine().stream_check(job.text, lang=job.lang, tone=job.tone, markdown=job.markdown)
    return list(islice(remarks, MOST_HINTS))


@cache
def _engine() -> "paraphraser_gui.Paraphraser":
    return paraphraser_gui.Paraphraser()
