"""What the dialogs have in common. None is modal, so the author can go on writing."""

from collections.abc import Callable

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QDialog, QLineEdit, QPushButton, QVBoxLayout, QWidget

from paraphraser_gui.ui.clerk import Clerk
from paraphraser_gui.ui.dialogs import Dialogs
from paraphraser_gui.ui.widgets import announce, plain_label


class Frame(QDialog):
    def __init__(self, window: QWidget, clerk: Clerk, width: int, height: int) -> None:
        super().__init__(window)
        self.status = plain_label()
        self._clerk = clerk
        self._dialogs = Dialogs(self, self)
        self._column = QVBoxLayout(self)
        self._column.setContentsMargins(20, 18, 20, 16)
        self._column.setSpacing(10)
        self.setObjectName("teaching")
        self.resize(self.screen().availableSize().boundedTo(QSize(width, height)))

    def appear(self) -> None:
        self.show()
        self.raise_()
        self.activateWindow()

    def say(self, message: str) -> None:
        self.status.setText(message)
        announce(self, message)


def button(text: str, command: Callable[[], object]) -> QPushButton:
    made = QPushButton(text)
    made.setAutoDefault(False)  # Enter in a field or a list does what that field or list says
    made.clicked.connect(lambda: command())
    return made


def field(name: str, placeholder: str = "") -> QLineEdit:
    made = QLineEdit()
    made.setAccessibleName(name)
    made.setPlaceholderText(placeholder or name)
    return made
