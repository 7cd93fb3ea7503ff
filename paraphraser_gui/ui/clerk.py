"""Reads and changes the author's profile on a thread: another process may hold its lock."""

from collections.abc import Callable
from functools import cached_property, partial
from typing import TYPE_CHECKING, TypeVar

from PySide6.QtCore import QObject, Qt, Signal

from paraphraser_gui.errors import ParaphraserError
from paraphraser_gui.ui import phrasebook
from paraphraser_gui.ui.background import Background

if TYPE_CHECKING:
    from paraphraser_gui.knowledge.profile import Profile

_T = TypeVar("_T")


class Clerk(QObject):
    """`done` and `failed` are called on the interface's thread."""

    changed = Signal()  # suggestions may now differ
    revised = Signal()  # and by more than a vote, so that a review may differ too
    notice = Signal(str)
    _answered = Signal(object)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._writer = Background()
        self._answered.connect(self._deliver, Qt.ConnectionType.QueuedConnection)
        self.revised.connect(self.changed)

    def read(
        self, work: Callable[["Profile"], _T], done: Callable[[_T], object], failed: Callable[[str], object]
    ) -> None:
        def attempt() -> None:
            try:
                self._answered.emit(partial(done, work(self._profile)))
            except ParaphraserError as error:
                self._answered.emit(partial(failed, phrasebook.reason(error)))

        self._writer.run(attempt)

    def change(
        self, work: Callable[["Profile"], _T], done: Callable[[_T], object], failed: Callable[[str], object]
    ) -> None:
        def tell(result: _T) -> None:
            self.revised.emit()
            done(result)

        self.read(work, tell, failed)

    def finish(self) -> None:
        self._writer.finish()

    @cached_property
    def _profile(self) -> "Profile":
        from paraphraser_gui.knowledge.profile import Profile

        return Profile(notify=lambda message: self.notice.emit(phrasebook.reason(message)))

    def _deliver(self, delivery: Callable[[], object]) -> None:
        delivery()
