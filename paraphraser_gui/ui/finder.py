"""Find and replace."""

import re
from bisect import bisect_left

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QFrame, QGridLayout, QLineEdit, QToolButton

from paraphraser_gui.ui.marked_page import MATCH_REACH, MarkedPage, Span
from paraphraser_gui.ui.marks import Excerpt, units
from paraphraser_gui.ui.page import verbatim
from paraphraser_gui.ui.widgets import announce, flat_button, plain_label, row_of

CHARACTERS_A_MS = 5000  # the search waits for a pause in the typing, and longer in a long text
# Japanese has no spaces, so only these letters can continue a word.
_LETTER = "[0-9A-Za-zÀ-ÖØ-öø-ɏͰ-ӿ_]"


class Finder(QFrame):
    def __init__(self, page: MarkedPage) -> None:
        super().__init__()
        self._page = page
        self._matches: list[Span] | None = None  # None after an edit, which must not cost a search
        self.query = self._field(self.tr("Find"))
        self.replacement = self._field(self.tr("Replace with"))
        self.match_case = flat_button(self.tr("Match case"))
        self.whole_words = flat_button(self.tr("Whole words"))
        self.tally = plain_label(name="quiet", wrap=False)
        self._pause = QTimer(self, singleShot=True)
        self._pause.timeout.connect(self._search_from_selection)
        self.query.textChanged.connect(self._start_search)
        for option in self.match_case, self.whole_words:
            option.setCheckable(True)
            option.toggled.connect(self._start_search)
        self._lay_out()
        self.setObjectName("finder")
        self.setAccessibleName(self.tr("Find and replace"))
        self.setFocusProxy(self.query)
        page.edited.connect(self._forget_matches)

    def open(self, replacing: bool) -> None:
        start, end = self._page.selection()
        selected = self._page.text_between(start, end) if end - start <= MATCH_REACH else ""
        self.show()
        if selected and "\n" not in selected:
            self.query.setText(verbatim(selected))
        for widget in self.replacement, self._replacing:
            widget.setVisible(replacing)
        self.query.selectAll()
        self.query.setFocus()
        self._page.show_matches(self._pattern())

    def dismiss(self) -> None:
        self._pause.stop()
        self._page.show_matches(None)
        self._page.setFocus()
        self.hide()

    def find_next(self) -> None:
        start, end = self._page.selection()
        self._select(bisect_left(self._all(), (start if self._pause.isActive() else end, 0)))

    def find_previous(self) -> None:
        self._select(bisect_left(self._all(), (self._page.selection()[0], 0)) - 1)

    def replace_one(self) -> None:
        """Only a match that the author can see selected is replaced."""
        if (span := self._page.selection()) in self._all():
            replaced = self._page.replace_all([span], self.replacement.text())
            self._page.move_caret(span[0] + units(self.replacement.text()) if replaced else span[1])
        self.find_next()

    def replace_all(self) -> None:
        self._pause.stop()
        matches = self._all()
        count = self._page.replace_all(matches, self.replacement.text()) if matches else 0
        words = self.tr("{count:,} replaced") if count == len(matches) else self.tr("{count:,} of {found:,} replaced")
        self._say(words.format(count=count, found=len(matches)))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        modifiers, is_enter = event.modifiers(), event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter)
        if event.key() == Qt.Key.Key_Escape:
            self.dismiss()
        elif not is_enter:
            super().keyPressEvent(event)
        elif isinstance(button := self.focusWidget(), QToolButton):
            button.click()
        elif self.focusWidget() is self.replacement:
            (self.replace_all if modifiers & Qt.KeyboardModifier.ControlModifier else self.replace_one)()
        else:
            (self.find_previous if modifiers & Qt.KeyboardModifier.ShiftModifier else self.find_next)()

    def _pattern(self) -> re.Pattern[str] | None:
        if not (source := re.escape(self.query.text())):
            return None
        if self.whole_words.isChecked():
            source = f"(?<!{_LETTER}){source}(?!{_LETTER})"
        return re.compile(source, re.NOFLAG if self.match_case.isChecked() else re.IGNORECASE)

    def _all(self) -> list[Span]:
        if self._matches is None:
            pattern = self._pattern()
            self._matches = Excerpt(self._page.text()).matches(pattern) if pattern else []
        return self._matches

    def _forget_matches(self) -> None:
        self._matches = None
        self.tally.setText("")  # clear() would lay the window out again at every key

    def _start_search(self) -> None:
        self._forget_matches()
        self._page.show_matches(self._pattern())
        self._pause.start(self._page.length() // CHARACTERS_A_MS)

    def _search_from_selection(self) -> None:
        if not self._page.hasFocus():  # or it would select text under the author's next key
            self._select(bisect_left(self._all(), (self._page.selection()[0], 0)))

    def _select(self, index: int) -> None:
        self._pause.stop()
        if matches := self._all():
            start, end = matches[index % len(matches)]
            self._page.move_caret(end, anchor=start)
            self._say(self.tr("{number:,} of {count:,}").format(number=index % len(matches) + 1, count=len(matches)))
        else:
            self._say(self.tr("Not found") if self.query.text() else "")

    def _say(self, text: str) -> None:
        self.tally.setText(text)
        announce(self, text)

    def _field(self, name: str) -> QLineEdit:
        field = QLineEdit()
        field.setPlaceholderText(name)
        field.setAccessibleName(name)
        return field

    def _lay_out(self) -> None:
        buttons = [
            (flat_button("↑", self.tr("Previous match")), self.find_previous),
            (flat_button("↓", self.tr("Next match")), self.find_next),
            (flat_button("×", self.tr("Close")), self.dismiss),
            (flat_button(self.tr("Replace")), self.replace_one),
            (flat_button(self.tr("Replace all")), self.replace_all),
        ]
        for button, command in buttons:
            button.clicked.connect(command)
        previous, following, close, one, every = (button for button, _ in buttons)
        self.query.setMinimumWidth(110)
        self.tally.setMinimumWidth(64)
        self._replacing = row_of(one, every, None, spacing=4)
        grid = QGridLayout(self)
        grid.setContentsMargins(12, 8, 8, 8)
        grid.addWidget(self.query, 0, 0)
        grid.addWidget(self.replacement, 1, 0)
        grid.addWidget(
            row_of(previous, following, self.match_case, self.whole_words, self.tally, None, spacing=4), 0, 1
        )
        grid.addWidget(self._replacing, 1, 1)
        grid.addWidget(close, 0, 2)
        grid.setColumnStretch(0, 1)
