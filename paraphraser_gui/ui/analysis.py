"""Keeps the marks of a page up to date, by asking the worker about what is on screen."""

from bisect import bisect_right
from collections.abc import Callable
from dataclasses import replace

from PySide6.QtCore import QObject, Qt, QTimer, Signal

from paraphraser_gui.engine.worker import CONTEXT, Answer, Job, Worker
from paraphraser_gui.ui.marks import Excerpt, Mark, Offer
from paraphraser_gui.ui.page import Page

PAUSE_MS = 150
OVERSCAN = 300  # analysed beyond each edge of the screen

Reply = Callable[[list[Mark] | None], None]


class Mailbox(QObject):
    """Brings the worker's answers to the interface's thread."""

    notice = Signal(str)
    _arrived = Signal(object)

    def __init__(self, worker: Worker) -> None:
        super().__init__()
        self._worker = worker
        self._arrived.connect(self._deliver, Qt.ConnectionType.QueuedConnection)

    def submit(self, key: object, job: Job, reply: Callable[[Answer], None]) -> None:
        def deliver(answer: Answer) -> None:
            if answer.notice:
                self.notice.emit(answer.notice)
            reply(answer)

        self._worker.submit(key, job, lambda answer: self._arrived.emit(lambda: deliver(answer)))

    def _deliver(self, delivery: Callable[[], None]) -> None:
        delivery()


class Analysis(QObject):
    changed = Signal()
    outdated = Signal()  # answers to earlier questions will not come
    trouble = Signal(str)  # one line, or "" once it is over

    def __init__(self, page: Page, mailbox: Mailbox) -> None:
        super().__init__(page)
        self.marks: list[Mark] = []
        self.markdown = self.paragraphs = False  # the second for a Word file, in which each line is one
        self._page = page
        self._mailbox = mailbox
        self._tone = "any"
        self._marking = "all"
        self._kept: list[Mark] = []
        # Whether Markdown is prose or code depends on all that comes before it, except at these positions.
        self._restarts = [0]
        self._revision = 0
        self._error = ""
        self._fresh = range(0)  # positions whose marks are complete and reflect the present text
        self._pause = QTimer(self, singleShot=True, interval=PAUSE_MS)
        self._pause.timeout.connect(self.refresh)
        page.edited.connect(self._follow_edit)
        page.verticalScrollBar().valueChanged.connect(self.schedule)
        page.verticalScrollBar().rangeChanged.connect(self.schedule)

    def is_fresh(self, position: int) -> bool:
        return position in self._fresh

    def configure(self, tone: str, marking: str) -> None:
        """`marking` is `off`, `worth` or `all`."""
        if (tone, marking) != (self._tone, self._marking):
            self.marks = self.marks if marking == self._marking else []
            self._tone, self._marking = tone, marking
            self.invalidate()

    def keep(self, mark: Mark) -> None:
        """Stop underlining this one occurrence, until it is edited."""
        self._kept.append(replace(mark, offers=()))
        self.marks = self._with_kept(self.marks)
        self.changed.emit()

    def kept_spans(self) -> set[tuple[int, int]]:
        return {(mark.start, mark.end) for mark in self._kept}

    def withdraw(self, mark: Mark, offer: Offer) -> None:
        self.marks = [left for each in self.marks if (left := each.without(offer) if each == mark else each)]
        self.changed.emit()

    def reconsider(self) -> None:
        """Ask again because the engine has learnt something, without calling off what the author is doing."""
        self._fresh = range(0)
        self.refresh()

    def schedule(self) -> None:
        self._pause.start()

    def invalidate(self) -> None:
        self._revision += 1
        self._fresh = range(0)
        self.schedule()
        self.outdated.emit()
        self.changed.emit()

    def stop(self) -> None:
        self._revision += 1
        self._marking = "off"
        self._pause.stop()

    def ask(self, start: int, end: int, reply: Reply, word_at: int | None = None) -> None:
        """Replies with the marks of the sentences that touch a range, or None on failure; not at all after an edit.

        With `word_at`, they are just the phrases in the range, and the word there.
        """
        self._submit("question", start, end, reply, word_at, narrow=word_at is not None)

    def refresh(self) -> None:
        if self._marking == "off" or not self._page.isVisible():
            return
        first, last = self._page.visible_range()
        if self.is_fresh(first) and self.is_fresh(last):
            return
        start, end = max(first - OVERSCAN, 0), min(last + OVERSCAN, self._page.length())

        def store(marks: list[Mark] | None) -> None:
            self.marks = marks or []
            self._fresh = range(0) if marks is None else range(start, end + 1)
            self.changed.emit()

        def ask_for_screen() -> None:
            self._submit("screen", start, end, store)

        # The phrase at the caret goes first and its sentence next, so that neither waits for a whole screen.
        if self._marking == "all" and first <= (caret := self._page.caret()) <= last and not self.is_fresh(caret):
            self._ask_ahead(caret, narrow=True, then=lambda: self._ask_ahead(caret, narrow=False, then=ask_for_screen))
        else:
            ask_for_screen()

    def _ask_ahead(self, caret: int, *, narrow: bool, then: Callable[[], None]) -> None:
        def store(marks: list[Mark] | None) -> None:
            if marks:
                low, high = min(mark.start for mark in marks), max(mark.end for mark in marks)
                others = (mark for mark in self.marks if mark.end <= low or high <= mark.start)
                self.marks = sorted([*others, *marks], key=lambda mark: mark.order)
                self.changed.emit()
            then()

        self._submit("caret", caret, caret, store, narrow=narrow)

    def _submit(
        self, purpose: str, start: int, end: int, reply: Reply, word_at: int | None = None, *, narrow: bool = False
    ) -> None:
        revision, excerpt = self._revision, self._excerpt(start, end)

        def receive(answer: Answer) -> None:
            if revision != self._revision:
                return
            if (restart := excerpt.position(answer.restart)) not in self._restarts and answer.restart:
                self._restarts = sorted([*self._restarts, restart])
            if answer.error != self._error:
                self._error = answer.error
                self.trouble.emit(answer.error)
            reply(None if answer.error and not answer.findings else self._with_kept(excerpt.marks(answer.findings)))

        within = excerpt.offset(start), excerpt.offset(end)
        word = None if word_at is None else excerpt.offset(word_at)
        job = Job(
            excerpt.text,
            within,
            self._tone,
            self.markdown,
            word,
            self._marking == "worth" and word is None,
            paragraphs=self.paragraphs,
            narrow=narrow,
        )
        self._mailbox.submit((id(self), purpose), job, receive)

    def _with_kept(self, marks: list[Mark]) -> list[Mark]:
        kept = {mark.order for mark in self._kept}
        return [replace(mark, kept=True) if mark.order in kept else mark for mark in marks]

    def _excerpt(self, start: int, end: int) -> Excerpt:
        document = self._page.document()
        first = document.findBlock(max(start - CONTEXT, 0)).position()
        if self.markdown:
            first = self._restarts[bisect_right(self._restarts, max(start - CONTEXT // 2, 0)) - 1]
        last = document.findBlock(min(end + CONTEXT, self._page.length()))
        return Excerpt(self._page.text_between(first, last.position() + last.length()), first)

    def _follow_edit(self, position: int, removed: int, added: int) -> None:
        self.marks, self._kept = (
            [moved for mark in marks if (moved := mark.after_edit(position, removed, added))]
            for marks in (self.marks, self._kept)
        )
        del self._restarts[max(bisect_right(self._restarts, position - 1), 1) :]
        self.invalidate()
