"""The status bar: passing messages, the tone, and facts about the file."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QComboBox, QStatusBar

from paraphraser_gui.documents import line_ends
from paraphraser_gui.documents.text_file import ENCODINGS, TextFile
from paraphraser_gui.text.suggestions import TONES
from paraphraser_gui.ui.widgets import plain_label

MESSAGE_MS = 4000


class Status(QStatusBar):
    def __init__(self) -> None:
        super().__init__()
        self.characters = plain_label(name="fact", wrap=False)
        self.format = plain_label(name="fact", wrap=False)
        self.tone = QComboBox()
        self.tone.setAccessibleName(self.tr("Tone"))
        self.tone.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        names = {
            "any": self.tr("Any tone"),
            "plain": self.tr("Plain"),
            "formal": self.tr("Formal"),
            "concise": self.tr("Concise"),
            "literary": self.tr("Literary"),
            "honorific": self.tr("Honorific (尊敬語)"),
            "humble": self.tr("Humble (謙譲語)"),
        }
        for tone in TONES:
            self.tone.addItem(names[tone], tone)
        self.setSizeGripEnabled(False)
        self.setContentsMargins(8, 0, 8, 0)
        for widget in self.characters, self.format, self.tone:
            self.addPermanentWidget(widget)

    def say(self, message: str) -> None:
        self.showMessage(message, MESSAGE_MS)

    def count(self, text: str) -> None:
        count = len(text) - text.count("\n")
        self.characters.setText((self.tr("{:,} character") if count == 1 else self.tr("{:,} characters")).format(count))

    def describe(self, content: TextFile) -> None:
        encoding = ENCODINGS[content.encoding] + (" BOM" if content.bom else "")
        self.format.setText(f"{encoding} · {line_ends.describe(content.text)}")
