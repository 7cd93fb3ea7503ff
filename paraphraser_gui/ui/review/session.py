"""One review of one tab: its remarks, and which of them still stand as the author edits."""

import gc
from collections.abc import Sequence
from dataclasses import replace

from PySide6.QtCore import QObject, Signal

from paraphraser_gui.text.remarks import Usage
from paraphraser_gui.ui.marks import Mark, Offer, units
from paraphraser_gui.ui.review.places import Edit, Places
from paraphraser_gui.ui.review.task import Chart, Entry, Request
from paraphraser_gui.ui.tab import Tab


class Session(QObject):
    """A remark is known by its number, which is its place in the order of the text."""

    changed = Signal(list)  # the numbers of the remarks that have come or gone
    state_changed = Signal()

    def __init__(self, tab: Tab, tone: str, quoted: bool) -> None:
        super().__init__(tab)
        self.tab = tab
        self.request = Request("", tone, tab.analysis.markdown, tab.analysis.paragraphs, quoted)
        self.entries: list[Entry] = []
        self.usage: list[tuple[Usage, Places]] = []
        self.is_running = True
        self.is_complete = self.is_stale = False
        self.error = ""
        self.current: int | None = None  # where the list was when another tab came to the front
        self._places = Places()
        self._kept: set[int] = set()
        self._edits: list[Edit] = []  # since the text was sent, for the remarks that are still to come
        self._accepting = False
        tab.page.edited.connect(self._follow_edit)
        tab.assistant.kept.connect(self._drop_kept)
        tab.assistant.rejected.connect(self._withdraw)

    def discard(self) -> None:
        self.tab.page.edited.disconnect(self._follow_edit)
        self.tab.assistant.kept.disconnect(self._drop_kept)
        self.tab.assistant.rejected.disconnect(self._withdraw)
        self.entries, self.usage = [], []
        gc.unfreeze()
        self.deleteLater()

    def receive(self, part: Chart | Sequence[Entry]) -> None:
        if isinstance(part, Chart):
            self.usage = [(row, Places(spans, self._edits)) for row, spans in part.rows]
            self.state_changed.emit()
            return
        numbers = range(len(self.entries), len(self.entries) + len(part))
        self.entries += part
        # A full collection would walk a book's remarks, and hold up a key for 60 ms.
        gc.collect(1)
        gc.freeze()
        self._places.extend(Places([(entry.mark.start, entry.mark.end) for entry in part], self._edits))
        kept = self.tab.analysis.kept_spans()
        self._kept.update(number for number in numbers if self._places.span(number) in kept)
        self.changed.emit(list(numbers))

    def end(self, complete: bool, error: str = "") -> None:
        self.is_running, self.is_complete, self.error = False, complete, error
        self._edits = []
        self.state_changed.emit()

    def outdate(self) -> None:
        if not self.is_stale:
            self.is_stale = True
            self.state_changed.emit()

    def stands(self, number: int) -> bool:
        return self._places.is_intact(number) and number not in self._kept

    def start(self, number: int) -> int:
        return self._places.span(number)[0]

    def mark(self, number: int) -> Mark:
        """Where it is now, with the alternatives whose text has not been edited."""
        mark, (start, end), page = self.entries[number].mark, self._places.span(number), self.tab.page
        offers = (o for o in mark.offers if page.text_between(start + o.start, start + o.end) == o.original)
        return replace(mark, start=start, end=end, offers=tuple(offers))

    def go_to(self, number: int) -> None:
        """Make it the phrase that the editor's commands act on."""
        self.tab.assistant.go_to(self.mark(number))

    def accept(self, number: int, offer: Offer) -> None:
        self.go_to(number)
        self._accepting = True
        try:
            self.tab.assistant.accept(offer)
        finally:
            self._accepting = False

    def _follow_edit(self, position: int, removed: int, added: int) -> None:
        edit = Edit(position, removed, added, self._accepting)
        if self.is_running:
            # Each part that arrives replays these, so a run of typing is kept as one.
            joined = self._edits[-1].absorbing(edit) if self._edits else None
            self._edits[-1:] = [joined] if joined else [*self._edits[-1:], edit]
        for _, places in self.usage:
            places.follow(edit)
        candidates = self._places.broken_near(edit)
        changed = self._places.follow(edit)
        for number, start in candidates:
            if self._is_back(self.entries[number], start):
                self._places.mend(number, start)
                changed.append(number)
        if changed:
            self.changed.emit(changed)
        if not self._accepting:
            self.outdate()

    def _is_back(self, entry: Entry, start: int) -> bool:
        before, rest = entry.before[-1:], entry.mark.text + entry.after[:1]
        return self.tab.page.text_between(start - units(before), start + units(rest)) == before + rest

    def _numbers_of(self, mark: Mark) -> list[int]:
        return [number for number in self._places.starting_at(mark.start) if self._places.span(number)[1] == mark.end]

    def _drop_kept(self, mark: Mark) -> None:
        self._kept.update(numbers := self._numbers_of(mark))
        self.changed.emit(numbers)

    def _withdraw(self, mark: Mark, offer: Offer) -> None:
        for number in (numbers := self._numbers_of(mark)):
            old = self.entries[number].mark
            offers = tuple(other for other in old.offers if other.after != offer.after)
            self.entries[number] = self.entries[number]._replace(mark=replace(old, offers=offers))
        self.changed.emit(numbers)
