"""A small window to keep beside another program: a field, its alternatives, and what Enter would copy."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QEvent, Qt, Signal
from PySide6.QtGui import QCloseEvent, QGuiApplication, QInputMethodEvent, QKeyEvent
from PySide6.QtWidgets import QFrame, QHBoxLayout, QLineEdit, QVBoxLayout, QWidget

from paraphraser_gui import locations
from paraphraser_gui.engine.worker import Answer, Job
from paraphraser_gui.ui import phrasebook, theme
from paraphraser_gui.ui.analysis import Mailbox
from paraphraser_gui.ui.lookup_instance import Request
from paraphraser_gui.ui.lookup_query import MAX_LENGTH
from paraphraser_gui.ui.lookup_results import Results
from paraphraser_gui.ui.widgets import Notice, announce, plain_label, show_text

_STEPS: dict[int, int] = {Qt.Key.Key_Up: -1, Qt.Key.Key_Down: 1}


class Field(QLineEdit):
    """Always has the focus, and passes on the keys that work the list, unless an input method is composing."""

    stepped = Signal(int)
    entered = Signal()
    numbered = Signal(int)
    escaped = Signal()

    def __init__(self) -> None:
        super().__init__()
        self._composing = False

    def inputMethodEvent(self, event: QInputMethodEvent) -> None:
        self._composing = bool(event.preeditString())
        super().inputMethodEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = event.key()
        if self._composing:
            super().keyPressEvent(event)
        elif key in _STEPS:
            self.stepped.emit(_STEPS[key])
        elif key in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.entered.emit()
        elif key == Qt.Key.Key_Escape:
            self.escaped.emit()
        elif Qt.Key.Key_1 <= key <= Qt.Key.Key_9 and event.modifiers() == Qt.KeyboardModifier.ControlModifier:
            self.numbered.emit(key - Qt.Key.Key_0)
        else:
            super().keyPressEvent(event)


class LookupWindow(QWidget):
    copied = Signal()
    closed = Signal()

    def __init__(self, mailbox: Mailbox) -> None:
        super().__init__()
        self.is_waiting = False
        self.field = Field()
        self.notice = Notice()
        self.results = Results()
        self.message = plain_label(name="hint")
        self.preview = plain_label()
        self.status = plain_label(name="quiet", wrap=False)
        self.options = QHBoxLayout()
        self._mailbox = mailbox
        self._tone, self._lang = "any", "auto"
        self._query = Job("", (0, 0))
        self._held: list[Callable[[], None]] = []
        self._lay_out()
        self.field.textChanged.connect(self._ask)
        self.field.stepped.connect(lambda by: self._when_answered(partial(self.results.step, by)))
        self.field.entered.connect(lambda: self._when_answered(self._copy))
        self.field.numbered.connect(lambda number: self._when_answered(partial(self._copy_numbered, number)))
        self.field.escaped.connect(self._close_after_copying)
        self.results.clicked.connect(self._copy)
        self.results.chosen.connect(self._show_choice)
        mailbox.notice.connect(self.notice.explain)
        self._ask()

    def summon(self, request: Request) -> None:
        self._tone, self._lang = request.tone or self._tone, request.lang or self._lang
        text = QGuiApplication.clipboard().text().strip() if request.clipboard else request.phrase
        if text is not None:
            self.field.setText(text)
        self._ask()
        self.field.selectAll()
        self.setWindowState(self.windowState() & ~Qt.WindowState.WindowMinimized)
        self.show()
        self.raise_()
        self.activateWindow()
        self.field.setFocus()

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.PaletteChange and self.results.rows:
            self.results.rebuild()  # the diffs carry their colours
        super().changeEvent(event)

    def closeEvent(self, event: QCloseEvent) -> None:
        super().closeEvent(event)
        self.closed.emit()

    def _lay_out(self) -> None:
        self.setStyleSheet((locations.RESOURCES / "lookup.qss").read_text("utf-8"))
        self.setWindowTitle(self.tr("Quick look-up"))
        self.resize(520, 560)
        self.setMinimumSize(380, 260)
        self.field.setFont(theme.text_font(theme.TYPE_SIZE + 1))
        self.field.setPlaceholderText(self.tr("A phrase or a sentence"))
        self.field.setAccessibleName(self.field.placeholderText())
        self.results.setAccessibleName(self.tr("Alternatives"))
        self.message.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.preview.setFont(theme.text_font(theme.TYPE_SIZE - 2))
        self.preview.setMaximumHeight(4 * self.preview.fontMetrics().lineSpacing())
        self.preview.setAlignment(Qt.AlignmentFlag.AlignTop)
        self.options.addWidget(self.status, 1)
        footer = QFrame()
        footer.setObjectName("footer")
        lines = QVBoxLayout(footer)
        lines.setContentsMargins(14, 8, 12, 8)
        lines.addWidget(self.preview)
        lines.addLayout(self.options)
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(0)
        for widget, stretch in (self.field, 0), (self.notice, 0), (self.message, 1), (self.results, 1), (footer, 0):
            column.addWidget(widget, stretch)

    def _ask(self) -> None:
        """At every key: the worker skips a question that a newer one has replaced, so no pause is needed."""
        text = self.field.text()
        query = self._query = Job(text, (0, len(text)), tone=self._tone, lang=self._lang)
        self._held.clear()
        if not text.strip():
            self._show(query, Answer(), self.tr("Type or paste Japanese or English\nto see other ways to say it."))
        elif len(text) > MAX_LENGTH:
            advice = self.tr("This window takes up to {count} characters. Use the editor for a longer text.")
            self._show(query, Answer(), advice.format(count=MAX_LENGTH))
        else:
            self.is_waiting = True
            self._mailbox.submit(id(self), query, lambda answer: self._show(query, answer))

    def _show(self, query: Job, answer: Answer, advice: str = "") -> None:
        if query is not self._query:
            return
        self.is_waiting = False
        self.message.setText(advice or phrasebook.reason(answer.error) or self.tr("No alternatives."))
        self.message.setVisible(not answer.findings)
        self.results.setVisible(bool(answer.findings))
        self.results.show_findings(query.text, answer.findings)
        while self._held:
            self._held.pop(0)()

    def _when_answered(self, action: Callable[[], None]) -> None:
        """A key pressed before the answer has come is meant for that answer, not for the rows still on show."""
        if self.is_waiting:
            self._held.append(action)
        else:
            action()

    def _close_after_copying(self) -> None:
        if self._held:
            self._held.append(self.field.escaped.emit)
        else:
            self.close()

    def _show_choice(self) -> None:
        show_text(self.preview, " ".join((self.results.wording or "").split()))
        announce(self.results, self.preview.text())
        self.status.setText(self.tr("↑↓ choose · Enter copies · Esc closes"))

    def _copy_numbered(self, number: int) -> None:
        if number <= len(self.results.rows):
            self.results.choose(number - 1)
            self._copy()

    def _copy(self) -> None:
        if (wording := self.results.wording) is not None:
            QGuiApplication.clipboard().setText(wording)
            self.status.setText(self.tr("Copied"))
            self.copied.emit()
