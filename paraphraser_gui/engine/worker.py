"""Analysis in a process of its own. The parsers hold the GIL, so a thread would make typing wait."""

import gc
import os
import signal
import sys
import threading
from collections.abc import Callable, Hashable
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cache
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess
from typing import TYPE_CHECKING, Any, cast

from paraphraser_gui.engine.spawning import end_with_parent, spawn_context
from paraphraser_gui.errors import ParaphraserError
from paraphraser_gui.text.suggestions import Finding

if TYPE_CHECKING:
    from multiprocessing.connection import _ConnectionBase

    from paraphraser_gui.engine.paraphraser import Paraphraser

PATIENCE_SECONDS = 120
IDLE_SECONDS = 1
CONTEXT = 10_000  # sent on each side of the range, so that the cost of a job does not grow with the document
REVIEWED_AROUND = 1500  # enough to see a repetition, or which style a passage is in
SHOWN = 5
OFFERED = 9  # one for each digit


@dataclass(frozen=True, slots=True)
class Job:
    text: str
    within: tuple[int, int]
    tone: str = "any"
    markdown: bool = False
    word_at: int | None = None  # answer for the word at this offset too
    only_worth_changing: bool = False
    lang: str = "auto"
    paragraphs: bool = False  # each line is one, as in a Word file
    narrow: bool = False  # only the phrases that touch the range, and not the rest of their sentences


@dataclass(frozen=True, slots=True)
class Answer:
    findings: tuple[Finding, ...] = ()
    error: str = ""  # one line; a language that still works may have findings
    notice: str = ""  # for the author, once
    restart: int = 0  # later jobs on this Markdown can leave out the text before this offset


Analyser = Callable[[Job], list[Finding]]
Reply = Callable[[Answer], None]

_notices: list[str] = []
_damage: list[str] = []  # found during the present job


def analyse(job: Job) -> list[Finding]:
    engine = worker_engine()
    if job.only_worth_changing:
        return _worth_changing(job)
    text = _marked(job, job.text)
    options: dict[str, Any] = {"lang": job.lang, "tone": job.tone, "markdown": job.markdown}
    if job.narrow:
        found = engine.stream_at(text, job.within, top=OFFERED, all=True, **options)
    else:
        found = engine.stream(text, within=job.within, top=OFFERED, all=True, **options)
    findings = list(map(_rest_behind_more, found))
    if job.word_at is None:
        return findings
    word = engine.suggest_word(text, job.word_at, **options)
    return [*findings, word] if word else findings


def _worth_changing(job: Job) -> list[Finding]:
    from paraphraser_gui.text.blocks import whole_blocks

    first, last = job.within
    start, end = max(first - REVIEWED_AROUND, 0), last + REVIEWED_AROUND
    if job.paragraphs:
        start, end = job.text.rfind("\n", 0, start) + 1, job.text.find("\n", end) + 1 or len(job.text)
    else:
        start, end = whole_blocks(job.text, (start, end))
    remarks = worker_engine().check(
        _marked(job, job.text[start:end]), top=SHOWN, lang=job.lang, tone=job.tone, markdown=job.markdown
    )
    placed = (moved(remark, start) for remark in remarks)
    return [finding for finding in placed if finding.end >= first and finding.start <= last]


def _marked(job: Job, text: str) -> str:
    from paraphraser_gui.text.prose import as_paragraphs

    return as_paragraphs(text) if job.paragraphs else text


def moved(finding: Finding, by: int) -> Finding:
    suggestions = tuple(replace(each, start=each.start + by, end=each.end + by) for each in finding.suggestions)
    return replace(finding, start=finding.start + by, end=finding.end + by, suggestions=suggestions)


def _rest_behind_more(finding: Finding) -> Finding:
    rest = (replace(suggestion, weak=True) for suggestion in finding.suggestions[SHOWN:])
    return replace(finding, suggestions=(*finding.suggestions[:SHOWN], *rest))


@cache
def worker_engine() -> "Paraphraser":
    """The one engine of a worker process, for any analyser."""
    from paraphraser_gui.engine.paraphraser import Paraphraser
    from paraphraser_gui.knowledge.profile import Profile

    return Paraphraser(profile=Profile(notify=_notices.append), on_damage=_damage.append)


class Worker:
    """Runs one job at a time. No method waits for analysis; replies are called on the worker's own thread."""

    def __init__(self, analyser: Analyser = analyse) -> None:
        self._analyser = analyser
        self._waiting: dict[Hashable, tuple[Job, Reply]] = {}
        self._changed = threading.Condition()
        self._closed = False
        self._held_notice = ""
        self._process, self._pipe = self._spawn()
        self._thread = threading.Thread(target=self._dispatch, name="analysis", daemon=True)
        self._thread.start()

    @property
    def pid(self) -> int | None:
        return self._process.pid

    def submit(self, key: Hashable, job: Job, reply: Reply) -> None:
        """The newest job goes first, and replaces one with the same key that has not started."""
        with self._changed:
            self._waiting.pop(key, None)
            self._waiting[key] = job, reply
            self._changed.notify()

    def warm_up(self, text: str) -> None:
        """Have the engine and the language of `text` loaded before they are needed."""
        self.submit("warm up", Job(text, (0, len(text))), self._hold_notice)

    def close(self) -> None:
        with self._changed:
            self._closed = True
            self._process.kill()
            self._changed.notify()
        self._thread.join()
        self._process.join()
        self._pipe.close()

    def _spawn(self) -> tuple[BaseProcess, "_ConnectionBase"]:  # Windows has its own kind of pipe
        context = spawn_context()
        ours, theirs = context.Pipe()
        process = context.Process(target=_serve, args=(theirs, self._analyser), daemon=True)
        process.start()
        theirs.close()
        return process, ours

    def _dispatch(self) -> None:
        while True:
            with self._changed:
                self._changed.wait_for(lambda: self._waiting or self._closed)
                if self._closed:
                    return
                _, (job, reply) = self._waiting.popitem()
            # The process may have died before this job. If it dies twice, the job is to blame.
            answer = self._attempt(job) or self._attempt(job)
            if not self._closed:
                answer = answer or Answer(error="analysis stopped unexpectedly on this passage")
                held, self._held_notice = self._held_notice, ""
                reply(replace(answer, notice=answer.notice or held))

    def _hold_notice(self, answer: Answer) -> None:
        self._held_notice = answer.notice

    def _attempt(self, job: Job) -> Answer | None:
        with suppress(EOFError, OSError):
            self._pipe.send(job)
            if self._pipe.poll(PATIENCE_SECONDS):
                return cast(Answer, self._pipe.recv())
        with self._changed, suppress(OSError):
            if not self._closed:
                self._process.kill()
                self._pipe.close()
                self._process, self._pipe = self._spawn()
        return None


def settle_in(niceness: int) -> None:
    """The first act of a process that works for the editor."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C in a terminal is for the editor
    _lower_priority(niceness)
    gc.set_threshold(100_000)  # nearly all that the engine allocates is cached, so collecting often finds nothing
    end_with_parent()


def failure_line(error: Exception) -> str:
    message = str(error) if isinstance(error, ParaphraserError) else f"analysis failed: {error!r}"
    return " ".join(message.split())


def _serve(pipe: Connection, analyser: Analyser) -> None:
    from paraphraser_gui.engine.tidying import keep_to_budget, release_dictionary

    settle_in(niceness=5)
    with suppress(EOFError, OSError):
        while True:
            answer = _answer(analyser, pipe.recv())
            pipe.send(replace(answer, notice=_notices.pop() if _notices else ""))
            keep_to_budget()
            if not pipe.poll(IDLE_SECONDS):
                release_dictionary()


def _answer(analyser: Analyser, job: Job) -> Answer:
    _damage.clear()
    try:
        findings = tuple(analyser(job))
        return Answer(findings, error=_damage[0] if _damage else "", restart=_restart(job))
    except Exception as error:
        return Answer(error=failure_line(error))


def _restart(job: Job) -> int:
    if not job.markdown or job.within[0] < 2 * CONTEXT:
        return 0
    from paraphraser_gui.text.blocks import whole_blocks

    wanted = job.within[0] - CONTEXT
    return whole_blocks(job.text, (wanted, wanted))[0]


def _lower_priority(niceness: int) -> None:
    if sys.platform == "win32":
        import ctypes

        this_process, below_normal = ctypes.c_void_p(-1), 0x4000
        ctypes.windll.kernel32.SetPriorityClass(this_process, below_normal)
    else:
        with suppress(OSError):
            os.nice(niceness)
