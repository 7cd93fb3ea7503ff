"""What F8, Alt+Enter and a digit do.

A command may have to wait for analysis. Those that follow it wait in turn, so the keys mean the same however fast they
come. Typing or moving the caret calls them all off.
"""

from collections import deque
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtGui import QInputMethodEvent, QKeyEvent

from paraphraser_gui.ui.analysis import Analysis
from paraphraser_gui.ui.marked_page import MarkedPage
from paraphraser_gui.ui.marks import Mark, Offer, mark_at
from paraphraser_gui.ui.popup import Popup, is_for_list, leaves_list_open
from paraphraser_gui.ui.preview import Preview
from paraphraser_gui.ui.widgets import announce

SEARCH_STEP = 1000
_MODIFIER_KEYS = (Qt.Key.Key_Shift, Qt.Key.Key_Control, Qt.Key.Key_Alt, Qt.Key.Key_AltGr, Qt.Key.Key_Meta)


class Assistant(QObject):
    current_changed = Signal(object)  # a Mark or None
    message = Signal(str)
    accepted = Signal(object, object)  # the Mark and the Offer
    rejected = Signal(object, object)
    kept = Signal(object)

    def __init__(self, page: MarkedPage, analysis: Analysis, popup: Popup) -> None:
        super().__init__(page)
        self.current: Mark | None = None
        self._page = page
        self._analysis = analysis
        self._popup = popup
        self._preview = Preview(page)
        self._chosen: Mark | None = None  # by a command, in place of the smallest mark at the caret
        self._just_accepted = False  # so F8 passes over the new wording
        self._commands: deque[Callable[[], None]] = deque()
        self._question: object | None = None  # identifies the answer that the commands wait for
        self._list_requested = False
        self._running = False
        analysis.changed.connect(self._show_current)
        analysis.outdated.connect(self._start_afresh)
        page.cursorPositionChanged.connect(self._start_afresh)
        page.verticalScrollBar().valueChanged.connect(popup.hide)
        page.verticalScrollBar().valueChanged.connect(self._preview.clear)
        popup.highlighted.connect(self.preview)
        popup.offers.accepted.connect(self.accept)
        popup.offers.rejected.connect(self.reject)
        popup.offers.keep.clicked.connect(self.keep)
        page.installEventFilter(self)

    @property
    def is_waiting(self) -> bool:
        return self._question is not None

    def go_to_next(self) -> None:
        self.then(partial(self._go, forwards=True))

    def go_to_previous(self) -> None:
        self.then(partial(self._go, forwards=False))

    def go_to(self, mark: Mark) -> None:
        """To one that analysis may not have, such as a remark of the review."""
        self._page.move_caret(mark.start)
        self._start_afresh()
        self._choose(mark)

    def open_list(self) -> None:
        if not self._page.is_composing():
            self._list_requested = True
            self.then(self._open_list)

    def accept(self, offer: Offer) -> None:
        mark = self.current
        self._popup.hide()
        if not mark or offer not in mark.offers or self._page.is_composing():
            return
        start, end = mark.start + offer.start, mark.start + offer.end
        self._just_accepted = self._page.replace(start, end, offer.original, offer.suggestion.replacement)
        if self._just_accepted:
            self.accepted.emit(mark, offer)
        elif self._page.text_between(start, end) != offer.original:  # or else the page has said why not
            self.message.emit(self.tr("The text has changed, so nothing was replaced."))

    def keep(self) -> None:
        """The author prefers the present wording."""
        self.then(self._keep)

    def reject(self, offer: Offer | None = None) -> None:
        """Never suggest `offer`, or else the one that is selected in the list."""
        if not offer and not self._popup.isVisible():
            self.open_list()
        elif mark := self.current:
            offer = offer or self._popup.selected
            self._popup.hide()
            if not offer.takes_votes:
                self.message.emit(self.tr("This correction cannot be turned off. Keep Mine clears its mark."))
                return
            self._chosen = mark.without(offer)
            self._analysis.withdraw(mark, offer)
            self.rejected.emit(mark, offer)
            message = self.tr("“{wording}” will not be suggested in this sense again.")
            self.message.emit(message.format(wording=offer.after))

    def preview(self, offer: Offer | None) -> None:
        offer = offer or (self._popup.selected if self._popup.isVisible() else None)
        if self.current and offer and offer in self.current.offers and not self._page.is_composing():
            self._preview.display(self.current, offer)
        else:
            self._preview.clear()

    def then(self, command: Callable[[], None]) -> None:
        """Run `command` after those that are waiting."""
        self._commands.append(command)
        self._run()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QKeyEvent) and event.type() == QEvent.Type.KeyPress:
            return event.key() not in _MODIFIER_KEYS and self._take_key(event)
        if isinstance(event, QInputMethodEvent) and event.preeditString():
            self._start_afresh()
        elif event.type() in (QEvent.Type.FocusOut, QEvent.Type.Resize):
            self._popup.hide()
            self._preview.clear()
        return False

    def _keep(self) -> None:
        mark = self.current
        self._popup.hide()
        if mark and not mark.kept:
            self._chosen = replace(mark, kept=True)
            self._analysis.keep(mark)
            self.kept.emit(mark)
            self.message.emit(self.tr("Your wording is kept."))

    def _take_key(self, event: QKeyEvent) -> bool:
        listing = self._popup.isVisible() or (self._list_requested and self.is_waiting)
        if listing and is_for_list(event):
            self._list_requested = leaves_list_open(event.key())
            self.then(partial(self._popup.press, event.key()))
            return True
        if listing or self.is_waiting:
            self._start_afresh()
        return False

    def _run(self) -> None:
        if self._running:
            return
        self._running = True
        try:
            while self._commands and not self.is_waiting:
                self._commands.popleft()()
        finally:
            self._running = False
        self._list_requested &= self.is_waiting

    def _ask(self, start: int, end: int, reply: Callable[[list[Mark]], None], word_at: int | None = None) -> None:
        question = self._question = object()

        def resume(marks: list[Mark] | None) -> None:
            if question is self._question:
                self._question = None
                if marks is not None:
                    self._commands.appendleft(partial(reply, marks))
                self._run()

        self._analysis.ask(start, end, resume, word_at)

    def _start_afresh(self) -> None:
        if not self._running:  # the author did it, not a command
            self._commands.clear()
            self._question = None
            self._list_requested = False
        self._chosen = None
        self._just_accepted = False
        self._popup.hide()
        self._preview.clear()
        self._show_current()

    def _show_current(self) -> None:
        current = self._chosen or mark_at(self._analysis.marks, self._page.caret())
        self._page.show_marks(self._analysis.marks, (current.start, current.end) if current else None)
        if current != self.current:
            self.current = current
            self._preview.clear()
            self.current_changed.emit(current)

    def _choose(self, mark: Mark) -> None:
        self._chosen = mark
        self._show_current()

    def _open_list(self) -> None:
        caret = self._page.caret()
        known = self.current and self._analysis.is_fresh(caret) and caret < self.current.end
        listed = self.current if self._popup.isVisible() else None
        if not listed and (self._chosen or known):
            self._show_list(self.current)
            return

        def show(marks: list[Mark]) -> None:
            # Asking again turns from the phrase to the word at the caret, and back.
            others = (mark for mark in marks if not listed or mark.is_word != listed.is_word)
            self._show_list(mark_at(others, caret) or listed)

        self._ask(max(caret - 1, 0), min(caret + 1, self._page.length()), show, word_at=caret)

    def _show_list(self, mark: Mark | None) -> None:
        if mark and mark.offers:
            self._choose(mark)
            self._page.ensureCursorVisible()
            self._popup.open(mark)
        else:
            self.message.emit(self.tr("No alternatives here."))

    def _go(self, forwards: bool) -> None:
        caret = self._page.caret()
        at_caret = (caret, 0 if self._just_accepted and forwards else -self._page.length() - 1)
        here = self._chosen.order if self._chosen else at_caret
        stretches = _stretches(caret, self._page.length(), forwards)

        def nearest(marks: list[Mark], wrapped: bool) -> Mark | None:
            ahead = (m for m in marks if m.underlined and (wrapped or (m.order > here if forwards else m.order < here)))
            return (min if forwards else max)(ahead, key=lambda mark: mark.order, default=None)

        def search(marks: list[Mark], wrapped: bool) -> None:
            if mark := nearest(marks, wrapped):
                self._page.move_caret(mark.start)
                self._popup.hide()
                self._choose(mark)
                announce(self._page, mark.text)
            elif stretch := next(stretches, None):
                self._ask(stretch[0], stretch[1], partial(search, wrapped=stretch[2]))
            else:
                self.message.emit(self.tr("No phrase has alternatives."))

        search(self._analysis.marks if self._analysis.is_fresh(caret) else [], wrapped=False)


def _stretches(caret: int, length: int, forwards: bool) -> Iterator[tuple[int, int, bool]]:
    """The whole text in the order of a search from the caret: start, end, and whether it has wrapped round."""
    after = [(start, min(start + SEARCH_STEP, length)) for start in range(caret, length, SEARCH_STEP)]
    before = [(max(end - SEARCH_STEP, 0), min(end + 1, length)) for end in range(caret, 0, -SEARCH_STEP)]
    first, second = (after, before[::-1]) if forwards else (before or after[:1], after[::-1])
    yield from ((start, end, False) for start, end in first)
    yield from ((start, end, True) for start, end in [*second, *first[:1]])
