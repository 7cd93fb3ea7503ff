"""A page's text as a list of lines, for the counts, the outline and the draft.

A key only notes which lines it touched. A moment later those alone are read, however long the text is.
"""

from PySide6.QtCore import QObject, QTimer, Signal

from paraphraser_gui.documents.counts import Counts
from paraphraser_gui.documents.outline import Heading, Outline
from paraphraser_gui.documents.splices import Splice
from paraphraser_gui.ui.page import Page
from paraphraser_gui.ui.tally import Tally

DELAY_MS = 300


class Mirror(QObject):
    spliced = Signal(object)  # the Splice
    changed = Signal()  # the counts or the headings may have

    def __init__(self, page: Page) -> None:
        super().__init__(page)
        self.lines = [""]
        self._page = page
        self._untouched: tuple[int, int] | None = None  # how many lines at the start and at the end
        self._outline: Outline | None = None
        self._whole = Tally(self)
        self._selected = Tally(self)
        self._selection = 0, 0  # the one that has been counted
        for tally in self._whole, self._selected:
            tally.finished.connect(self.changed)
        self._delay = QTimer(self, singleShot=True, interval=DELAY_MS)
        self._delay.timeout.connect(self.catch_up)
        page.document().contentsChange.connect(self._note)

    @property
    def counts(self) -> Counts | None:
        """None while a long text is being counted."""
        return self._whole.counts

    def selected_counts(self) -> Counts | None:
        """None without a selection, and while a long one is being counted."""
        start, end = selection = self._page.selection()
        if selection != self._selection:
            self._selection = selection
            self._selected.start(self._page.text_between(start, end).split("\n"))
        return self._selected.counts if start < end else None

    def headings(self) -> list[Heading]:
        self._outline = self._outline or Outline(self.lines)
        return self._outline.headings

    def reset(self, text: str) -> None:
        """The page has just been given `text`."""
        self.lines = text.split("\n")
        self._untouched = self._outline = None
        self._whole.start(self.lines)
        self.changed.emit()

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
        self._whole.exchange(removed, splice.lines)
        if self._outline:
            self._outline.follow(splice)
        self.changed.emit()

    def _note(self, position: int, _removed: int, added: int) -> None:
        document, length = self._page.document(), self._page.length()
        head = document.findBlock(min(position, length)).blockNumber()
        tail = document.blockCount() - 1 - document.findBlock(min(position + added, length)).blockNumber()
        self._selection = -1, -1
        if self._untouched is None:
            self._untouched = head, tail
            self._delay.start()  # not again at each key, or steady typing would never be kept
        else:
            self._untouched = min(head, self._untouched[0]), min(tail, self._untouched[1])
