"""Follows what is fixed in a Word file while its text is edited, in Qt's positions."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, NamedTuple

from paraphraser_gui.errors import ParaphraserError
from paraphraser_gui.ui.marks import units

if TYPE_CHECKING:
    from paraphraser_gui.documents.word.document import WordDocument
    from paraphraser_gui.documents.word.guard import Guard


class Change(NamedTuple):
    start: int
    end: int
    text: str = ""

    @property
    def growth(self) -> int:
        return units(self.text) - (self.end - self.start)


class Fence:
    def __init__(self, document: "WordDocument", text: Callable[[], str]) -> None:
        self._document = document
        self._text = text
        # Qt reports the undoing of changes in several places as one change that spans them all.
        self._pins_by_text: dict[int, Sequence[int]] = {hash(document.content.text): document.pins}
        self._guard: Guard | None = None  # None while the text has an edit that cannot be saved
        self._rebuild()

    def refusal(self, change: Change) -> str | None:
        return self._guard.refusal(*change) if self._guard else None

    def fixed_in(self, start: int, end: int) -> list[tuple[int, int]]:
        return [span[:2] for span in self._guard.fixed_in(start, end)] if self._guard else []

    def pins(self, text: str) -> Sequence[int]:
        return self._guard.pins(text) if self._guard else ()

    def locator(self) -> Callable[[str], Sequence[int]] | None:
        """`pins` as of now, for another thread to call later."""
        return self._guard.copy().pins if self._guard else None

    def remember(self) -> None:
        text = self._text()
        self._pins_by_text[hash(text)] = self.pins(text)

    def follow(self, position: int, removed: int, added: int) -> None:
        if not (self._guard and self._guard.follow(position, removed, added)):
            self._rebuild()

    def _rebuild(self) -> None:
        text = self._text()
        try:
            self._guard = self._document.edited(text, self._pins_by_text.get(hash(text), ())).guard(utf16=True)
        except ParaphraserError:  # saving says why, and offers a text file
            self._guard = None
