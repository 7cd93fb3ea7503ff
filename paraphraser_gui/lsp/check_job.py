"""What runs in the server's worker. The worker imports this, so it stays free of pygls."""

from itertools import islice

from paraphraser_gui.engine.worker import Job, worker_engine
from paraphraser_gui.text.suggestions import Finding

MOST_HINTS = 500


def check(job: Job) -> list[Finding]:
    remarks = worker_engine().stream_check(job.text, lang=job.lang, tone=job.tone, markdown=job.markdown)
    return list(islice(remarks, MOST_HINTS))
