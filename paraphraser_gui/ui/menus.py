"""The window's menus and shortcuts. Commands look for the tab in front when they run."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject
from PySide6.QtGui import QAction, QActionGroup, QKeySequence
from PySide6.QtWidgets import QMenu

from paraphraser_gui.documents.document import Document
from paraphraser_gui.documents.text_file import ENCODINGS
from paraphraser_gui.ui import theme, translation
from paraphraser_gui.ui.dialogs import Dialogs
from paraphraser_gui.ui.widgets import plain_caption, without_mnemonic

if TYPE_CHECKING:
    from paraphraser_gui.ui.window import Window

_Key = QKeySequence.StandardKey


def add_command(menu: QMenu, text: str, command: Callable[[], object], *keys: str | _Key) -> QAction:
    action = menu.addAction(text)
    bindings = ([QKeySequence(key)] if isinstance(key, str) else QKeySequence.keyBindings(key) for key in keys)
    # A key that is bound twice is ambiguous to Qt, and does nothing.
    action.setShortcuts(list({key.toString(): key for each in bindings for key in each}.values()))
    action.triggered.connect(lambda: command())
    return action


class Menus(QObject):
    def __init__(self, window: "Window") -> None:
        super().__init__(window)
        self._window = window
        self._settings = window.settings
        self._choices: dict[str, dict[str, QAction]] = {}
        bar = window.menuBar()
        self.file = bar.addMenu(self.tr("&File"))
        self.edit = bar.addMenu(self.tr("&Edit"))
        self.phrases = bar.addMenu(self.tr("&Phrases"))
        self.view = bar.addMenu(self.tr("&View"))
        self._fill_file(self.file)
        self._fill_edit(self.edit)
        self._fill_phrases(self.phrases)
        self._fill_view(self.view)
        self._settings.changed.connect(self._show_choices)
        self._show_choices()

    def show_format(self) -> None:
        """How the text in front is stored, and the menu that changes it."""
        tab, button = self._window.tab, self._window.status.format
        is_tracked = self._settings.choice("word_edits") == "tracked"
        word = self.tr("Word · tracked changes") if is_tracked else self.tr("Word · plain edits")
        button.setText(word if tab.page.fence else tab.filing.format)
        button.setMenu(self._word_edits if tab.page.fence else self._encodings)

    def _choose_author(self) -> None:
        if (name := Dialogs(self._window, self).author(self._settings.author)) is not None:
            self._settings.set("author", name)

    def _fill_file(self, menu: QMenu) -> None:
        window, tabs = self._window, self._window.tabs
        add_command(menu, self.tr("&New"), lambda: tabs.show_document(Document()), "Ctrl+N")
        add_command(menu, self.tr("&Open…"), tabs.ask_to_open, "Ctrl+O")
        self.recent = menu.addMenu(self.tr("Open &Recent"))
        self.recent.aboutToShow.connect(self._fill_recent)
        reopen = menu.addMenu(self.tr("Reopen with &Encoding"))
        for encoding, name in ENCODINGS.items():
            add_command(reopen, name, partial(lambda encoding: window.tab.filing.reopen(encoding), encoding))
        reopen.aboutToShow.connect(partial(self._enable_for_files, reopen))
        self._encodings = reopen
        menu.addSeparator()
        add_command(menu, self.tr("&Save"), lambda: window.tab.save(), "Ctrl+S")
        add_command(menu, self.tr("Save &As…"), lambda: window.tab.filing.save_as(), "Ctrl+Shift+S")
        add_command(menu, self.tr("Save A&ll"), tabs.save_all)
        ways = {"tracked": self.tr("As &Tracked Changes"), "plain": self.tr("&Plainly")}
        self._word_edits = self._add_choices(menu, self.tr("Save Edits to &Word Files"), "word_edits", ways)
        self._word_edits.addSeparator()
        add_command(self._word_edits, self.tr("&Name on Changes…"), self._choose_author)
        menu.addSeparator()
        add_command(menu, self.tr("&Close"), lambda: tabs.close_tab(window.tab), "Ctrl+W")
        add_command(menu, self.tr("&Quit"), window.close, "Ctrl+Q").setMenuRole(QAction.MenuRole.QuitRole)

    def _enable_for_files(self, menu: QMenu) -> None:
        tab = self._window.tab
        for action in menu.actions():
            action.setEnabled(tab.filing.document.path is not None and not tab.page.fence)

    def _fill_recent(self) -> None:
        self.recent.clear()
        paths = self._settings.recent_files()
        for number, path in enumerate(paths, 1):
            caption = f"&{number % 10}  " + plain_caption(f"{path.name} — {path.parent}")
            add_command(self.recent, caption, partial(self._window.tabs.open, [path]))
        self.recent.addSeparator()
        clear = add_command(self.recent, self.tr("&Clear the List"), partial(self._settings.set_recent_files, []))
        clear.setEnabled(bool(paths))

    def _fill_edit(self, menu: QMenu) -> None:
        window = self._window
        add_command(menu, self.tr("&Undo"), lambda: window.tab.page.undo(), _Key.Undo)
        add_command(menu, self.tr("&Redo"), lambda: window.tab.page.redo(), _Key.Redo)
        menu.addSeparator()
        add_command(menu, self.tr("Cu&t"), lambda: window.tab.page.cut(), _Key.Cut)
        add_command(menu, self.tr("&Copy"), lambda: window.tab.page.copy(), _Key.Copy)
        add_command(menu, self.tr("&Paste"), lambda: window.tab.page.paste(), _Key.Paste)
        add_command(menu, self.tr("Select &All"), lambda: window.tab.page.selectAll(), _Key.SelectAll)
        self.editing = menu.actions()  # the context menu has these too
        menu.addSeparator()
        add_command(menu, self.tr("&Find…"), lambda: window.tab.find_text(replacing=False), "Ctrl+F")
        add_command(menu, self.tr("Find &Next"), lambda: window.tab.find_again(forwards=True), "F3", "Ctrl+G")
        previous = ("Shift+F3", "Ctrl+Shift+G")
        add_command(menu, self.tr("Find Pre&vious"), lambda: window.tab.find_again(forwards=False), *previous)
        add_command(menu, self.tr("R&eplace…"), lambda: window.tab.find_text(replacing=True), "Ctrl+H", "Ctrl+R")

    def _fill_phrases(self, menu: QMenu) -> None:
        window = self._window
        add_command(menu, self.tr("Show &Alternatives"), lambda: window.tab.open_list(), "Alt+Enter", "Alt+Return")
        add_command(menu, self.tr("&Next Phrase"), lambda: window.tab.assistant.go_to_next(), "F8")
        add_command(menu, self.tr("&Previous Phrase"), lambda: window.tab.assistant.go_to_previous(), "Shift+F8")
        add_command(menu, self.tr("&Review the Text"), window.go_to_review, "F7")
        menu.addSeparator()
        add_command(menu, self.tr("&Keep Mine"), lambda: window.tab.assistant.keep(), "Alt+K")
        add_command(menu, self.tr("Never &Suggest This"), lambda: window.tab.assistant.reject(), "Alt+Shift+K")
        add_command(menu, self.tr("&Why"), self._toggle_why, "Alt+Y")
        menu.addSeparator()
        levels = {"off": self.tr("&No Marks"), "worth": self.tr("&Worth Changing"), "all": self.tr("&Every Phrase")}
        window.status.marking.setMenu(self._add_choices(menu, self.tr("&Mark"), "marking", levels))
        for number, action in enumerate(self._choices["marking"].values(), 1):
            action.setShortcut(QKeySequence(f"Ctrl+{number}"))
        tones = {
            "any": self.tr("&Any Tone"),
            "plain": self.tr("&Plain"),
            "formal": self.tr("&Formal"),
            "concise": self.tr("&Concise"),
            "literary": self.tr("&Literary"),
            "honorific": self.tr("&Honorific (尊敬語)"),
            "humble": self.tr("H&umble (謙譲語)"),
        }
        window.status.tone.setMenu(self._add_choices(menu, self.tr("&Tone"), "tone", tones))

    def _toggle_why(self) -> None:
        window, popup = self._window, self._window.tab.popup
        panel = window.review if window.review.isVisible() else window.panel
        (popup.offers if popup.isVisible() else panel.offers).why.click()

    def _fill_view(self, menu: QMenu) -> None:
        window, settings = self._window, self._settings
        self._outline = add_command(menu, self.tr("&Outline"), partial(self._toggle, "outline"))
        self._side_panel = add_command(menu, self.tr("Side &Panel"), partial(self._toggle, "side_panel"), "F9")
        for action in self._outline, self._side_panel:
            action.setCheckable(True)
        add_command(menu, self.tr("F&ull Screen"), window.toggle_full_screen, "F11", "Ctrl+Meta+F")
        menu.addSeparator()
        add_command(menu, self.tr("Go to &Heading"), window.go_to_outline, "Ctrl+Shift+O")
        add_command(menu, self.tr("Ne&xt Part of the Window"), window.focus_next_part, "F6")
        add_command(menu, self.tr("&Next Tab"), partial(window.tabs.turn, 1), "Ctrl+PgDown", _Key.NextChild)
        add_command(menu, self.tr("Pre&vious Tab"), partial(window.tabs.turn, -1), "Ctrl+PgUp", _Key.PreviousChild)
        menu.addSeparator()
        add_command(menu, self.tr("&Larger Type"), partial(settings.zoom, 1), "Ctrl++", "Ctrl+=")
        add_command(menu, self.tr("&Smaller Type"), partial(settings.zoom, -1), "Ctrl+-")
        add_command(menu, self.tr("Usual Si&ze"), partial(settings.set, "type_size", theme.TYPE_SIZE), "Ctrl+0")
        faces = {"serif": self.tr("&Serif"), "sans": self.tr("S&ans Serif"), "mono": self.tr("&Fixed Width")}
        add_command(self._add_choices(menu, self.tr("&Font"), "typeface", faces), self.tr("&Other…"), self._choose_font)
        lengths = {
            "narrow": self.tr("&Narrow"),
            "medium": self.tr("&Medium"),
            "wide": self.tr("&Wide"),
            "full": self.tr("&Fill the Window"),
        }
        self._add_choices(menu, self.tr("Line L&ength"), "line_length", lengths)
        spacings = {"tight": self.tr("&Tight"), "comfortable": self.tr("&Comfortable"), "loose": self.tr("&Loose")}
        self._add_choices(menu, self.tr("Line Spac&ing"), "line_spacing", spacings)
        colours = {"system": self.tr("&System"), "light": self.tr("&Light"), "dark": self.tr("&Dark")}
        self._add_choices(menu, self.tr("&Colours"), "appearance", colours)
        languages = {"system": self.tr("&System"), **translation.NAMES}
        self._add_choices(menu, self.tr("Lan&guage (言語)"), "language", languages)

    def _toggle(self, part: str) -> None:
        self._settings.set(part, "hidden" if self._settings.choice(part) == "shown" else "shown")

    def _choose_font(self) -> None:
        if font := Dialogs(self._window, self).typeface(self._window.tab.page.font()):
            self._settings.set("typeface", font.family())
            self._settings.set("type_size", font.pointSize())

    def _add_choices(self, parent: QMenu, title: str, setting: str, captions: dict[str, str]) -> QMenu:
        menu = parent.addMenu(title)
        group = QActionGroup(menu)
        self._choices[setting] = {}
        for value, caption in captions.items():
            action = self._choices[setting][value] = add_command(
                menu, caption, partial(self._settings.set, setting, value)
            )
            group.addAction(action).setCheckable(True)
        return menu

    def _show_choices(self) -> None:
        settings, status = self._settings, self._window.status
        for setting, actions in self._choices.items():
            chosen = settings.typeface if setting == "typeface" else settings.choice(setting)
            for value, action in actions.items():
                action.setChecked(value == chosen)
        for button, setting in (status.marking, "marking"), (status.tone, "tone"):
            button.setText(without_mnemonic(self._choices[setting][settings.choice(setting)].text()))
        self._outline.setChecked(settings.choice("outline") == "shown")
        self._side_panel.setChecked(settings.choice("side_panel") == "shown")
