"""Hints: each document is checked in the worker after a pause in its edits."""

import asyncio
from collections.abc import Callable
from contextlib import suppress

from lsprotocol import types

from paraphraser_gui.engine.worker import Answer, Job, Worker
from paraphraser_gui.lsp.document import Document
from paraphraser_gui.lsp.settings import Settings
from paraphraser_gui.text.display import one_line
from paraphraser_gui.text.remarks import Remark

PAUSE_SECONDS = 0.3
MAX_LENGTH = 500_000


def diagnostic(document: Document, remark: Remark) -> types.Diagnostic:
    extent, message = document.range(remark.start, remark.end), one_line(remark.message)
    return types.Diagnostic(extent, message, types.DiagnosticSeverity.Hint, code=remark.rule, source="paraphraser")


class Checker:
    """Used only on the event loop's thread."""

    def __init__(
        self, worker: Worker, publish: Callable[[types.PublishDiagnosticsParams], None], tell: Callable[[str], None]
    ) -> None:
        self._worker, self._publish, self._tell = worker, publish, tell
        self._latest: dict[str, tuple[Job, asyncio.TimerHandle]] = {}
        self._checked: dict[str, tuple[str, list[Remark]]] = {}

    def remarks(self, document: Document) -> list[Remark]:
        """Nothing while an edit is still unchecked, since the fixes might no longer fit."""
        text, remarks = self._checked.get(document.uri, ("", []))
        return remarks if text == document.text else []

    def schedule(self, document: Document, settings: Settings) -> None:
        self._cancel(document.uri)
        loop, text = asyncio.get_running_loop(), document.text
        job = Job(text, (0, len(text)), tone=settings.tone, markdown=document.markdown, lang=settings.language)

        def receive(answer: Answer) -> None:
            if self._latest.get(document.uri, (None,))[0] is job:
                self._store(document, answer)

        def reply(answer: Answer) -> None:
            with suppress(RuntimeError):  # the loop has closed
                loop.call_soon_threadsafe(receive, answer)

        def start() -> None:
            if len(text) > MAX_LENGTH:
                receive(Answer(error=f"a document of more than {MAX_LENGTH:,} characters gets no hints"))
            else:
                self._worker.submit(document.uri, job, reply)

        self._latest[document.uri] = job, loop.call_later(PAUSE_SECONDS, start)

    def forget(self, uri: str) -> None:
        self._cancel(uri)
        self._checked.pop(uri, None)
        self._publish(types.PublishDiagnosticsParams(uri, []))

    def stop(self) -> None:
        for uri in list(self._latest):
            self._cancel(uri)

    def _cancel(self, uri: str) -> None:
        if latest := self._latest.pop(uri, None):
            latest[1].cancel()

    def _store(self, document: Document, answer: Answer) -> None:
        for trouble in filter(None, (answer.notice, answer.error)):
            self._tell(trouble)
        remarks = [finding for finding in answer.findings if isinstance(finding, Remark)]
        self._checked[document.uri] = document.text, remarks
        hints = [diagnostic(document, remark) for remark in remarks]
        self._publish(types.PublishDiagnosticsParams(document.uri, hints, document.version))
