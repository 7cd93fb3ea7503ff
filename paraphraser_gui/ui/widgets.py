"""Small parts that the window is made of. Their object names select their look in resources/editor.qss."""

import html
import re
from collections.abc import Callable, Iterable

from PySide6.QtCore import Qt
from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent, QKeyEvent
from PySide6.QtWidgets import QBoxLayout, QFrame, QHBoxLayout, QLabel, QScrollArea, QToolButton, QVBoxLayout, QWidget

from paraphraser_gui.ui import phrasebook

Margins = tuple[int, int, int, int]


def plain_label(text: str = "", name: str = "", wrap: bool = True) -> QLabel:
    """A label that never takes the author's text for HTML."""
    label = QLabel()
    label.setTextFormat(Qt.TextFormat.PlainText)
    label.setObjectName(name)
    label.setText(text)
    label.setWordWrap(wrap)
    if wrap:
        label.setMinimumWidth(1)  # or one long word would widen all around it
    return label


def show_text(label: QLabel, text: str) -> None:
    """Without any, the label takes no room."""
    label.setText(text)
    label.setVisible(bool(text))


def plain_tip(text: str) -> str:
    """A tooltip has no plain format: Qt guesses whether it is HTML."""
    return f'<p style="white-space:pre-wrap">{html.escape(text)}</p>'


def plain_caption(text: str) -> str:
    """For a menu, tab or button, where & marks a mnemonic and a tab starts the shortcut."""
    return " ".join(text.replace("&", "&&").replace("\t", " ").splitlines())


def without_mnemonic(caption: str) -> str:
    """Japanese puts it in brackets, after the words."""
    return re.sub(r"\(&\w\)|&", "", caption)


def announce(widget: QWidget, message: str) -> None:
    """Tell a screen reader of something that does not have the focus."""
    if QAccessible.isActive():
        QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(widget, message))


def flat_button(text: str, name: str = "") -> QToolButton:
    """`name` says what a symbol means."""
    button = QToolButton()
    button.setObjectName("flat")
    button.setText(text)
    button.setAccessibleName(name)
    button.setToolTip(name)
    button.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # a click leaves the caret in the text
    return button


def row_of(*widgets: QWidget | None, margins: Margins = (0, 0, 0, 0), spacing: int = 6) -> QWidget:
    """None is a gap that takes the spare room."""
    return _box(QHBoxLayout(), widgets, margins, spacing)


def column_of(*widgets: QWidget | None) -> QWidget:
    return _box(QVBoxLayout(), widgets, (0, 0, 0, 0), 0)


def _box(layout: QBoxLayout, widgets: Iterable[QWidget | None], margins: Margins, spacing: int) -> QWidget:
    box = QWidget()
    box.setLayout(layout)
    layout.setContentsMargins(*margins)
    layout.setSpacing(spacing)
    for widget in widgets:
        if widget is None:
            layout.addStretch(1)
        else:
            layout.addWidget(widget)
    return box


def scrolling(content: QWidget) -> QScrollArea:
    area = QScrollArea()
    area.setWidget(content)
    area.setWidgetResizable(True)
    area.setFrameShape(QFrame.Shape.NoFrame)
    area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    area.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
    return area


class Notice(QFrame):
    """One line above the text, which does not stop the author from typing."""

    def __init__(self) -> None:
        super().__init__()
        self.setObjectName("notice")
        self.label = plain_label()
        self.button = flat_button("")
        self._action: Callable[[], object] = self.hide
        self.button.clicked.connect(lambda: self._action())
        self._dismiss = dismiss = flat_button(self.tr("Dismiss"))
        dismiss.clicked.connect(self.hide)
        layout = QHBoxLayout(self)
        layout.setContentsMargins(16, 4, 8, 4)
        layout.addWidget(self.label, 1)
        layout.addWidget(self.button)
        layout.addWidget(dismiss)
        self.hide()

    def say(self, text: str, button: str = "", action: Callable[[], object] | None = None) -> None:
        self.label.setText(text)
        self.button.setText(button)
        self.button.setVisible(bool(button))
        self._action = action or self.hide
        self.setFocusProxy(self.button if button else self._dismiss)
        self.setVisible(bool(text))
        announce(self, text)

    def explain(self, message: str) -> None:
        """Say what the library has reported."""
        self.say(phrasebook.reason(message))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.hide()
        else:
            super().keyPressEvent(event)
