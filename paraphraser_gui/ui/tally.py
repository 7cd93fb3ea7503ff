"""Counts many lines a few at a time, between keys."""

from collections import Counter

from PySide6.QtCore import QObject, QTimer, Signal

from paraphraser_gui.documents.counts import Counts, count

CHARACTERS_A_TURN = 10_000


class Tally(QObject):
    finished = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._counts = Counts()
        self._uncounted: list[str] = []
        self._turn = QTimer(self, singleShot=True, interval=0)
        self._turn.timeout.connect(self._take_turn)

    @property
    def counts(self) -> Counts | None:
        """None until it has finished."""
        return None if self._uncounted else self._counts

    def start(self, lines: list[str]) -> None:
        """A few lines are counted at once, with no signal."""
        self._counts, self._uncounted = Counts(), lines.copy()
        self._count_some()

    def exchange(self, old: list[str], new: list[str]) -> None:
        # Two edits far apart have many lines between them that need no counting.
        before, after = Counter(old), Counter(new)
        self._counts = self._counts.changed(count((before - after).elements()), count((after - before).elements()))

    def _take_turn(self) -> None:
        self._count_some()
        if not self._uncounted:
            self.finished.emit()

    def _count_some(self) -> None:
        lines: list[str] = []
        size = 0
        while self._uncounted and size < CHARACTERS_A_TURN:
            lines.append(self._uncounted.pop())
            size += len(lines[-1]) + 1
        self._counts = self._counts.changed(Counts(), count(lines))
        if self._uncounted:
            self._turn.start()
