"""An alternative shown in its place, on a sheet laid over the page. The author's document never holds it."""

from PySide6.QtCore import QObject, Qt

from paraphraser_gui.ui.marked_page import MarkedPage
from paraphraser_gui.ui.marks import Mark, Offer, units

BELOW_SCREEN = 500  # characters that a shorter wording could pull into view


class Sheet(MarkedPage):
    def __init__(self, page: MarkedPage) -> None:
        super().__init__()
        self.setParent(page.viewport())
        self.setReadOnly(True)
        self.setUndoRedoEnabled(False)
        self.setAccessibleName(self.tr("Preview"))
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)

    def _centre_column(self) -> None:
        """It covers the page's column exactly."""


class Preview(QObject):
    def __init__(self, page: MarkedPage) -> None:
        super().__init__(page)
        self._page = page
        self._sheet: Sheet | None = None

    def display(self, mark: Mark, offer: Offer) -> None:
        page, (first, last) = self._page, self._page.visible_range()
        start, end = mark.start + offer.start, mark.start + offer.end
        if not first <= start <= last:
            self.clear()
            return
        sheet = self._sheet = self._sheet or Sheet(page)
        replacement = offer.suggestion.replacement.replace("\r\n", "\n")
        sheet.set_type(page.font(), page.line_spacing, 0)
        sheet.setGeometry(page.viewport().rect())
        sheet.setPlainText(page.text_between(first, start) + replacement + page.text_between(end, last + BELOW_SCREEN))
        shown_from = min(start, mark.start) - first
        sheet.show_marks([], (max(shown_from, 0), shown_from + units(offer.after)))
        sheet.show()
        drop = page.rect_at(first).top() - sheet.cursorRect().top()
        sheet.setGeometry(page.viewport().rect().adjusted(0, drop, 0, 0))

    def clear(self) -> None:
        if self._sheet:
            self._sheet.hide()
