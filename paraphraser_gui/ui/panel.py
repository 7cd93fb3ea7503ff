"""The side panel, which follows the caret."""

from PySide6.QtCore import QEvent
from PySide6.QtWidgets import QFrame, QVBoxLayout

from paraphraser_gui.text.remarks import Remark
from paraphraser_gui.ui import theme
from paraphraser_gui.ui.marks import Mark
from paraphraser_gui.ui.offer_list import OfferList
from paraphraser_gui.ui.review.wording import Wording
from paraphraser_gui.ui.widgets import plain_label, scrolling, show_text


class Panel(QFrame):
    def __init__(self) -> None:
        super().__init__()
        self._wording = Wording(self)
        self.offers = OfferList()
        self.heading = plain_label(name="phrase")
        self.heading.setFont(theme.text_font(theme.TYPE_SIZE + 2))
        self.remark = plain_label(name="remark")
        self._hint = plain_label(
            self.tr(
                "Put the caret in an underlined phrase.\n\n"
                "F8 goes to the next phrase.\nAlt+Enter opens the list for any word.\n"
                "Press it again for a noun inside a phrase.\nA digit accepts, and 0 keeps your wording."
            ),
            "hint",
        )
        self.setObjectName("panel")
        self.setAccessibleName(self.tr("Alternatives"))
        self.setMinimumWidth(340)
        column = QVBoxLayout(self)
        column.setContentsMargins(6, 0, 4, 0)
        column.setSpacing(0)
        column.addWidget(self.heading)
        column.addWidget(self.remark)
        column.addWidget(self._hint)
        column.addWidget(scrolling(self.offers), 1)
        self.setFocusProxy(self.offers.why)
        self._mark: Mark | None = None
        self._fill(None)

    def show_mark(self, mark: Mark | None) -> None:
        # A mark that has only moved has the same rows.
        if (mark and (mark.text, mark.offers)) != (self._mark and (self._mark.text, self._mark.offers)):
            self._fill(mark)

    def _fill(self, mark: Mark | None) -> None:
        self._mark = mark
        self.heading.setText(" ".join(mark.text.split()) if mark else self.tr("Alternatives"))
        show_text(self.remark, self._wording.message(mark.finding) if mark and isinstance(mark.finding, Remark) else "")
        self._hint.setVisible(mark is None)
        self.offers.setVisible(mark is not None)
        self.offers.show_mark(mark)

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.PaletteChange and self.offers.rows:
            self.offers.rebuild()  # the diffs carry their colours
        super().changeEvent(event)
