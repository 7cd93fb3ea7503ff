"""A page's text as a list of lines, for the counts, the outline and the draft.

A key only notes which lines it touched. A moment later those alone are read, however long the text is.
"""

from collections import Counter

from PySide6.QtCore import QObject, QTimer, Signal

from paraphraser_gui.documents.counts import Counts, count
from paraphraser_gui.documents.outline import Heading, Outline
from paraphraser_gui.documents.splices import Splice
from paraphraser_gui.ui.page import Page

DELAY_MS = 300
LINES_A_TURN = 200  # counted between two events, when a text is first read


class Mirror(QObject):
    spliced = Signal(object)  # the Splice
    changed = Signal()  # the counts or the headings may have

    def __init__(self, page: Page) -> None:
        super().__init__(page)
        self.lines = [""]
        self._page = page
        self._untouched: tuple[int, int] | None = None  # how many lines at the start and at the end
        self._outline: Outline | None = None
        self._counts = Counts()
        self._uncounted: list[str] = []
        self._delay = QTimer(self, singleShot=True, interval=DELAY_MS)
        self._delay.timeout.connect(self.catch_up)
        self._counting = QTimer(self, singleShot=True, interval=0)
        self._counting.timeout.connect(self._count_some)
        page.document().contentsChange.connect(self._note)

    @property
    def counts(self) -> Counts | None:
        """None while a long text is being counted."""
        return None if self._uncounted else self._counts

    def headings(self) -> list[Heading]:
        self._outline = self._outline or Outline(self.lines)
        return self._outline.headings

    def reset(self, text: str) -> None:
        """The page has just been given `text`."""
        self.lines = text.split("\n")
        self._untouched = self._outline = None
        self._counts, self._uncounted = Counts(), self.lines.copy()
        self._count_some()

    def catch_up(self) -> None:
        if self._untouched is None:
            return
        (head, tail), self._untouched = self._untouched, None
        document = self._page.document()
        first, last = (document.findBlockByNumber(number) for number in (head, document.blockCount() - 1 - tail))
        text = self._page.text_between(first.position(), last.position() + last.length() - 1)
        splice = Splice(head, len(self.lines) - tail, text.split("\n"))
        removed = self.lines[splice.start : splice.end]
        if removed == splice.lines:
            return
        splice.apply(self.lines)
        self.spliced.emit(splice)
        self._counts = self._counts.changed(*_count_differences(removed, splice.lines))
        if self._outline:
            self._outline.follow(splice)
        self.changed.emit()

    def _note(self, position: int, _removed: int, added: int) -> None:
        document, length = self._page.document(), self._page.length()
        head = document.findBlock(min(position, length)).blockNumber()
        tail = document.blockCount() - 1 - document.findBlock(min(position + added, length)).blockNumber()
        if self._untouched is None:
            self._untouched = head, tail
            self._delay.start()  # not again at each key, or steady typing would never be kept
        else:
            self._untouched = min(head, self._untouched[0]), min(tail, self._untouched[1])

    def _count_some(self) -> None:
        self._counts = self._counts.changed(Counts(), count(self._uncounted[-LINES_A_TURN:]))
        del self._uncounted[-LINES_A_TURN:]
        if self._uncounted:
            self._counting.start()
        else:
            self.changed.emit()


def _count_differences(old: list[str], new: list[str]) -> tuple[Counts, Counts]:
    """Two edits far apart have many lines between them that need no counting."""
    before, after = Counter(old), Counter(new)
    return count((before - after).elements()), count((after - before).elements())
