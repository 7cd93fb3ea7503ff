"""Records the author's choices in their profile."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from paraphraser_gui.errors import ParaphraserError
from paraphraser_gui.ui import phrasebook
from paraphraser_gui.ui.clerk import Clerk
from paraphraser_gui.ui.marks import Mark, Offer
from paraphraser_gui.ui.page import Page

if TYPE_CHECKING:
    from paraphraser_gui.knowledge.profile import Profile


class Votes(Clerk):
    def accept(self, page: Page, mark: Mark, offer: Offer) -> None:
        """The offer has just gone into the page. If the next edit there is an undo, it was no real choice."""
        cast: list[int] = []
        steps = page.document().availableUndoSteps()
        self._vote(offer, lambda profile: cast.append(profile.accept(mark.finding, offer.suggestion)))

        def follow_edit() -> None:
            page.edited.disconnect(follow_edit)
            if page.document().availableUndoSteps() < steps and page.document().isRedoAvailable():
                self._vote(offer, lambda profile: cast and profile.take_back(cast[0]))

        page.edited.connect(follow_edit)

    def keep(self, mark: Mark) -> None:
        if mark.offers:
            self._vote(mark.offers[0], lambda profile: profile.keep(mark.finding))

    def never(self, mark: Mark, offer: Offer) -> None:
        self._vote(offer, lambda profile: profile.never(mark.finding, offer.suggestion))

    def _vote(self, about: Offer, edit: Callable[["Profile"], object]) -> None:
        if about.takes_votes:
            self._writer.run(self._write, edit)

    def _write(self, edit: Callable[["Profile"], object]) -> None:
        try:
            edit(self._profile)
        except ParaphraserError as error:
            self.notice.emit(
                self.tr("Your choice was not remembered: {reason}").format(reason=phrasebook.reason(error))
            )
        else:
            self.changed.emit()
