"""A window's menus and shortcuts."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject
from PySide6.QtGui import QAction, QActionGroup, QKeySequence
from PySide6.QtWidgets import QMenu

from paraphraser_gui.documents.document import Document
from paraphraser_gui.documents.text_file import ENCODINGS
from paraphraser_gui.ui.window import Window

if TYPE_CHECKING:
    from paraphraser_gui.ui.app import Editor

_Key = QKeySequence.StandardKey


class Menus(QObject):
    def __init__(self, window: Window, editor: "Editor") -> None:
        super().__init__(window)
        self._window = window
        self._editor = editor
        bar = window.menuBar()
        self._fill_file(bar.addMenu(self.tr("&File")))
        self._fill_edit(bar.addMenu(self.tr("&Edit")))
        self._fill_phrases(bar.addMenu(self.tr("&Phrases")))
        self._fill_view(bar.addMenu(self.tr("&View")))

    def _fill_file(self, menu: QMenu) -> None:
        window, editor = self._window, self._editor
        _add(menu, self.tr("&New"), lambda: editor.show(Document()), "Ctrl+N")
        _add(menu, self.tr("&Open…"), lambda: editor.ask_to_open(window), "Ctrl+O")
        reopen = menu.addMenu(self.tr("&Reopen with Encoding"))
        for encoding, name in ENCODINGS.items():
            _add(reopen, name, partial(window.filing.reopen, encoding))
        menu.aboutToShow.connect(lambda: reopen.setEnabled(window.filing.document.path is not None))
        menu.addSeparator()
        _add(menu, self.tr("&Save"), window.save, "Ctrl+S")
        _add(menu, self.tr("Save &As…"), window.filing.save_as, "Ctrl+Shift+S")
        menu.addSeparator()
        _add(menu, self.tr("&Close"), window.close, "Ctrl+W")
        _add(menu, self.tr("&Quit"), editor.quit, "Ctrl+Q").setMenuRole(QAction.MenuRole.QuitRole)

    def _fill_edit(self, menu: QMenu) -> None:
        page = self._window.page
        for text, command, key, available in (
            (self.tr("&Undo"), page.undo, _Key.Undo, page.undoAvailable),
            (self.tr("&Redo"), page.redo, _Key.Redo, page.redoAvailable),
            (self.tr("Cu&t"), page.cut, _Key.Cut, page.copyAvailable),
            (self.tr("&Copy"), page.copy, _Key.Copy, page.copyAvailable),
        ):
            action = _add(menu, text, command, key)
            action.setEnabled(False)
            available.connect(action.setEnabled)
        _add(menu, self.tr("&Paste"), page.paste, _Key.Paste)
        _add(menu, self.tr("Select &All"), page.selectAll, _Key.SelectAll)

    def _fill_phrases(self, menu: QMenu) -> None:
        assistant = self._window.assistant
        _add(menu, self.tr("Show &Alternatives"), assistant.open_list, "Alt+Return", "Alt+Enter")
        _add(menu, self.tr("&Next Phrase"), assistant.go_to_next, "F8")
        _add(menu, self.tr("&Previous Phrase"), assistant.go_to_previous, "Shift+F8")
        _add(menu, self.tr("&Why"), self._window.panel.offers.why.click)
        _add(menu, self.tr("&Tone…"), self._window.status.tone.showPopup)

    def _fill_view(self, menu: QMenu) -> None:
        editor = self._editor
        _add(menu, self.tr("&Larger Type"), partial(editor.change_type_size, 1), "Ctrl++", "Ctrl+=")
        _add(menu, self.tr("&Smaller Type"), partial(editor.change_type_size, -1), "Ctrl+-")
        menu.addSeparator()
        group = QActionGroup(menu)
        names = {"system": self.tr("S&ystem Colours"), "light": self.tr("L&ight"), "dark": self.tr("&Dark")}
        actions = {key: _add(menu, name, partial(editor.set_appearance, key)) for key, name in names.items()}
        for action in actions.values():
            group.addAction(action).setCheckable(True)
        menu.aboutToShow.connect(lambda: actions.get(editor.appearance, actions["system"]).setChecked(True))


def _add(menu: QMenu, text: str, command: Callable[[], object], *keys: str | QKeySequence.StandardKey) -> QAction:
    action = menu.addAction(text)
    action.setShortcuts([QKeySequence(key) for key in keys])
    action.triggered.connect(lambda: command())
    return action
