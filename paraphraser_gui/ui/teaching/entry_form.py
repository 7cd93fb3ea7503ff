"""Fields for an own alternative, a banned word or a frozen term, and the small dialog that holds only them."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QHBoxLayout, QWidget

from paraphraser_gui.knowledge.profile import ALTERNATIVE, BANNED, FROZEN, Entry
from paraphraser_gui.ui.clerk import Clerk
from paraphraser_gui.ui.teaching.frame import Frame, button, field
from paraphraser_gui.ui.widgets import plain_label


class EntryForm(QWidget):
    added = Signal(str)  # a message, as for `refused`
    refused = Signal(str)

    def __init__(self, clerk: Clerk) -> None:
        super().__init__()
        self._clerk = clerk
        self._kind = ALTERNATIVE
        self.phrase = field(self.tr("Word or phrase"))
        self.alternative = field(self.tr("Your alternative"))
        self.note = field(self.tr("Note"), self.tr("Note (optional)"))
        row = QHBoxLayout(self)
        row.setContentsMargins(0, 0, 0, 0)
        for each in self.phrase, self.alternative, self.note:
            each.returnPressed.connect(self._submit)
            row.addWidget(each, 1)
        row.addWidget(button(self.tr("&Add"), self._submit))

    def begin(self, kind: str, phrase: str = "") -> None:
        self._kind = kind
        self.phrase.setText(phrase)
        self.alternative.clear()
        self.note.clear()
        self.alternative.setVisible(kind == ALTERNATIVE)

    def explanation(self, kind: str) -> str:
        return {
            ALTERNATIVE: self.tr("Your own alternatives are offered first. Give dictionary forms: they are inflected."),
            BANNED: self.tr("A banned word is never suggested, in any inflection, and the review points it out."),
            FROZEN: self.tr("A frozen term is never marked or changed."),
        }[kind]

    def _submit(self) -> None:
        entry = Entry(self._kind, self.phrase.text(), self.alternative.text(), self.note.text())
        if entry.kind == ALTERNATIVE and entry.phrase and not entry.alternative:
            self.alternative.setFocus()
            return
        # Cleared at once, so that the next entry can be typed while this one is being stored.
        self.begin(entry.kind)
        self.phrase.setFocus()
        message = {
            ALTERNATIVE: self.tr("“{alternative}” will be offered for “{phrase}”."),
            BANNED: self.tr("“{phrase}” is banned."),
            FROZEN: self.tr("“{phrase}” is frozen."),
        }[entry.kind].format_map(entry._asdict())

        def give_back(reason: str) -> None:
            if self._kind == entry.kind and not self.phrase.text():
                for each, text in zip((self.phrase, self.alternative, self.note), entry[1:], strict=True):
                    each.setText(text)
            self.refused.emit(reason)

        self._clerk.change(lambda profile: profile.add(entry), lambda _: self.added.emit(message), give_back)


class EntryDialog(Frame):
    def __init__(self, window: QWidget, clerk: Clerk) -> None:
        super().__init__(window, clerk, 620, 120)
        self.form = EntryForm(clerk)
        self._about = plain_label(name="quiet")
        for widget in self._about, self.form, self.status:
            self._column.addWidget(widget)
        self.form.added.connect(self.accept)
        self.form.refused.connect(self.say)

    def ask(self, kind: str, phrase: str) -> None:
        titles = {
            ALTERNATIVE: self.tr("Add My Own Alternative"),
            BANNED: self.tr("Ban This Word"),
            FROZEN: self.tr("Freeze This Term"),
        }
        self.setWindowTitle(titles[kind])
        self._about.setText(self.form.explanation(kind))
        self.status.clear()
        self.form.begin(kind, phrase)
        self.appear()
        (self.form.alternative if phrase and kind == ALTERNATIVE else self.form.phrase).setFocus()
