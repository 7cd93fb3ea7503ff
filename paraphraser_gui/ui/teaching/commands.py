"""The Learn menu, and the text's context menu. A dialog is loaded and built when it is first wanted."""

import re
from functools import cached_property, partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Qt
from PySide6.QtGui import QContextMenuEvent
from PySide6.QtWidgets import QMenu

from paraphraser_gui.ui.marks import Excerpt
from paraphraser_gui.ui.menus import add_command
from paraphraser_gui.ui.tab import Tab

if TYPE_CHECKING:
    from paraphraser_gui.ui.teaching.entry_form import EntryDialog
    from paraphraser_gui.ui.teaching.profile_dialog import ProfileDialog
    from paraphraser_gui.ui.teaching.texts_dialog import TextsDialog
    from paraphraser_gui.ui.teaching.versions_dialog import VersionsDialog
    from paraphraser_gui.ui.window import Window

REACH = 200  # around the caret, and of a selection
_WORD = re.compile(r"[A-Za-zÀ-ɏ0-9]+(?:['’-][A-Za-zÀ-ɏ0-9]+)*|[一-鿿々\U00020000-\U0003ffff]+|[ァ-ヺー]+|[ぁ-ゖ]+")


class Teaching(QObject):
    def __init__(self, window: "Window") -> None:
        super().__init__(window)
        self._window = window
        menu = self.menu = QMenu(self.tr("&Learn"), window)
        window.menuBar().insertMenu(window.menus.view.menuAction(), menu)
        self._entry_actions = [
            add_command(menu, caption, partial(self._add_entry, kind))
            for kind, caption in (
                ("alternative", self.tr("Add My &Own Alternative…")),
                ("banned", self.tr("&Ban This Word…")),
                ("frozen", self.tr("&Freeze This Term…")),
            )
        ]
        menu.addSeparator()
        add_command(menu, self.tr("Learn from Two &Versions…"), lambda: self.versions.appear())
        add_command(menu, self.tr("Learn from My &Texts…"), self._learn_texts)
        menu.addSeparator()
        add_command(menu, self.tr("Your &Profile…"), lambda: self.profile.appear(), "Ctrl+Shift+P")

    @cached_property
    def versions(self) -> "VersionsDialog":
        from paraphraser_gui.ui.teaching.versions_dialog import VersionsDialog

        return VersionsDialog(self._window, self._window.votes)

    @cached_property
    def texts(self) -> "TextsDialog":
        from paraphraser_gui.ui.teaching.texts_dialog import TextsDialog

        return TextsDialog(self._window, self._window.votes)

    @cached_property
    def profile(self) -> "ProfileDialog":
        from paraphraser_gui.ui.teaching.profile_dialog import ProfileDialog

        return ProfileDialog(self._window, self._window.votes)

    @cached_property
    def entry(self) -> "EntryDialog":
        from paraphraser_gui.ui.teaching.entry_form import EntryDialog

        dialog = EntryDialog(self._window, self._window.votes)
        dialog.form.added.connect(self._window.status.say)
        return dialog

    def show_context_menu(self, event: QContextMenuEvent) -> None:
        """Qt's own menu would cut without asking a Word file's fence."""
        page = self._window.tab.page
        start, end = page.selection()
        clicked = page.position_at(event.pos())
        if event.reason() == QContextMenuEvent.Reason.Mouse and not start <= clicked <= end:
            page.move_caret(clicked)
        menu = QMenu(page)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        menu.addActions(self._entry_actions)
        menu.addSeparator()
        menu.addActions(self._window.menus.editing)
        menu.popup(event.globalPos())

    def _add_entry(self, kind: str) -> None:
        self.entry.ask(kind, phrase_at_caret(self._window.tab, whole=kind == "alternative"))

    def _learn_texts(self) -> None:
        self.texts.appear()
        self.texts.choose(self._window.tab.filing.document.path)


def phrase_at_caret(tab: Tab, whole: bool) -> str:
    """The selection, or else the word at the caret; in its dictionary form if analysis has given one.

    With `whole`, a marked phrase goes before a word in it.
    """
    start, end = tab.page.selection()
    if start < end:
        return " ".join(tab.page.text_between(start, min(end, start + REACH)).split())
    block = tab.page.textCursor().block()
    line = Excerpt(block.text(), block.position())
    at = line.offset(start)
    words = [found for found in _WORD.finditer(line.text, max(at - REACH, 0), at + REACH) if found.start() <= at]
    word = words[-1][0] if words and at <= words[-1].end() else ""
    mark = tab.assistant.current
    cited = mark.offers[0].suggestion.replaces if mark and mark.offers and mark.finding.kind == "predicate" else ""
    # Japanese has no spaces, so a run of one script may be only the stem or the ending of the predicate.
    is_part = cited and not word.isascii() and (cited.startswith(word) or "ぁ" <= word <= "ゖゖ")
    return cited if cited and (whole or is_part) else word
