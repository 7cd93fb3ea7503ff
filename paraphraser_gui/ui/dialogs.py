"""The questions that the editor asks."""

import os
import sys
from pathlib import Path

from PySide6.QtCore import QObject, Qt
from PySide6.QtGui import QFont
from PySide6.QtWidgets import QFileDialog, QFontDialog, QInputDialog, QMessageBox, QWidget

from paraphraser_gui.documents.text_file import MARKDOWN_SUFFIXES, WORD_SUFFIXES, is_word
from paraphraser_gui.ui import phrasebook

_Role = QMessageBox.ButtonRole


class Dialogs(QObject):
    def __init__(self, window: QWidget, owner: QObject) -> None:
        super().__init__(owner)
        self._window = window

    def files_to_open(self, near: Path | None) -> list[Path]:
        folder = str(near.parent) if near else ""
        names, _ = QFileDialog.getOpenFileNames(self._window, self.tr("Open"), folder, self._or_any(""))
        return [Path(name) for name in names]

    def file_to_open(self, title: str, near: Path | None, kinds: str = "") -> Path | None:
        name, _ = QFileDialog.getOpenFileName(
            self._window, title, str(near.parent) if near else "", self._or_any(kinds)
        )
        return Path(name) if name else None

    def file_to_save(self, current: Path | None, kinds: str = "") -> Path | None:
        text = _filter(self.tr("Text and Markdown"), ".txt", *MARKDOWN_SUFFIXES)
        word = _filter(self.tr("Word"), current.suffix) + ";;" if current and is_word(current) else ""
        filters = self._or_any(kinds or word + text)
        proposal = str(current or self.tr("Untitled") + ".txt")
        # Qt's own question would take a file's name for HTML. The dialog of macOS always asks for itself.
        unasked = QFileDialog.Option.DontConfirmOverwrite
        name, _ = QFileDialog.getSaveFileName(self._window, self.tr("Save As"), proposal, filters, "", unasked)
        if name and sys.platform != "darwin" and os.path.lexists(name):
            question = self.tr("{name} already exists. Replace it?").format(name=Path(name).name)
            if self._ask(question, None, self.tr("&Replace")) is None:
                return self.file_to_save(Path(name), kinds)
        return Path(name) if name else None

    def typeface(self, current: QFont) -> QFont | None:
        dialog = QFontDialog(current, self._window)
        font = dialog.selectedFont() if dialog.exec() else None
        dialog.deleteLater()
        return font

    def author(self, current: str) -> str | None:
        question = self.tr("Name on tracked changes (if empty, your login name):")
        name, agreed = QInputDialog.getText(self._window, "Paraphraser", question, text=current)
        return name.strip() if agreed else None

    def confirm(self, question: str, destructive: str) -> bool:
        return self._ask(question, None, destructive) is False

    def save_as_text(self, error: Exception) -> bool:
        question = self.tr("{reason}. Undo that edit, or save the text without its formatting.")
        return bool(self._ask(question.format(reason=phrasebook.reason(error)), self.tr("Save as &Text…"), None))

    def save_changes(self, name: str) -> bool | None:
        """True to save, False to discard, None to cancel."""
        question = self.tr("Save the changes to {name}?").format(name=name)
        return self._ask(question, self.tr("&Save"), self.tr("&Discard"))

    def discard_changes(self, name: str) -> bool:
        question = self.tr("Read {name} again and lose your unsaved changes?").format(name=name)
        return self.confirm(question, self.tr("&Discard"))

    def save_elsewhere(self, name: str) -> bool | None:
        """True for another file, False to overwrite, None to cancel."""
        question = self.tr("Another program has changed {name}. Overwriting it loses those changes.").format(name=name)
        return self._ask(question, self.tr("Save &As…"), self.tr("&Overwrite"))

    def use_utf8(self, error: Exception) -> bool:
        question = self.tr("{reason}. Save the file as UTF-8 instead?")
        return bool(self._ask(question.format(reason=phrasebook.reason(error)), self.tr("Save as &UTF-8"), None))

    def report(self, error: Exception) -> None:
        self._run(self._box(phrasebook.reason(error), QMessageBox.StandardButton.Ok))

    def _ask(self, question: str, safe: str | None, destructive: str | None) -> bool | None:
        box = self._box(question, QMessageBox.StandardButton.Cancel)
        box.setDefaultButton(QMessageBox.StandardButton.Cancel)
        if safe:
            box.setDefaultButton(box.addButton(safe, _Role.AcceptRole))
        if destructive:
            box.addButton(destructive, _Role.DestructiveRole)
        return {_Role.AcceptRole: True, _Role.DestructiveRole: False}.get(self._run(box))

    def _box(self, text: str, button: QMessageBox.StandardButton) -> QMessageBox:
        box = QMessageBox(QMessageBox.Icon.Warning, "Paraphraser", "", button, self._window)
        box.setTextFormat(Qt.TextFormat.PlainText)
        box.setText(text)
        return box

    def _run(self, box: QMessageBox) -> QMessageBox.ButtonRole:
        box.exec()
        box.deleteLater()
        return box.buttonRole(box.clickedButton())

    def _or_any(self, kinds: str) -> str:
        readable = _filter(self.tr("Text, Markdown and Word"), ".txt", *MARKDOWN_SUFFIXES, *WORD_SUFFIXES)
        return ";;".join([kinds or readable, _filter(self.tr("All files"), "")])


def _filter(name: str, *suffixes: str) -> str:
    return f"{name} ({' '.join(f'*{suffix}' for suffix in suffixes)})"
