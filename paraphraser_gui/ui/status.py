"""The status bar: passing messages, the counts, how the file is stored, and what is marked."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QStatusBar, QToolButton

from paraphraser_gui.documents.counts import Counts
from paraphraser_gui.ui.widgets import announce, flat_button, plain_label

MESSAGE_MS = 4000


class Status(QStatusBar):
    def __init__(self) -> None:
        super().__init__()
        self.counts = plain_label(name="fact", wrap=False)
        self.format = self._menu_button(self.tr("Encoding and line ends"))
        self.marking = self._menu_button(self.tr("What is underlined"))
        self.tone = self._menu_button(self.tr("Tone"))
        self.setSizeGripEnabled(False)
        self.setContentsMargins(8, 0, 8, 0)
        for widget in self.counts, self.format, self.marking, self.tone:
            self.addPermanentWidget(widget)

    def say(self, message: str) -> None:
        self.showMessage(message, MESSAGE_MS)
        announce(self, message)

    def count(self, whole: Counts | None, selected: Counts | None) -> None:
        if whole is None:
            self.counts.clear()
            return
        words, characters = (f"{number:,}" for number in whole)
        if selected:
            part = self.tr("{selected:,} of {whole}")
            words = part.format(selected=selected.words, whole=words)
            characters = part.format(selected=selected.characters, whole=characters)
        words = (self.tr("{} word") if whole.words == 1 else self.tr("{} words")).format(words)
        characters = (self.tr("{} character") if whole.characters == 1 else self.tr("{} characters")).format(characters)
        # Each Japanese character counts as a word, so in a Japanese text the words would say nothing new.
        is_japanese = whole.words > 1 and 3 * whole.words > 2 * whole.characters
        self.counts.setText(characters if is_japanese else f"{words} · {characters}")

    def _menu_button(self, name: str) -> QToolButton:
        button = flat_button("", name)
        button.setPopupMode(QToolButton.ToolButtonPopupMode.InstantPopup)
        button.setFocusPolicy(Qt.FocusPolicy.NoFocus)  # the menu bar has the same menus
        return button
