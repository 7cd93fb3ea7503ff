"""What the editor remembers between runs, in editor.ini. A value that makes no sense reads as the default."""

import json
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QByteArray, QObject, QSettings, Signal

from paraphraser_gui import locations
from paraphraser_gui.text.suggestions import TONES
from paraphraser_gui.ui import theme, translation

RECENT_FILES = 10
COLUMN_EMS = {"medium": 38, "narrow": 30, "wide": 50, "full": 0}
LINE_SPACINGS = {"comfortable": 1.85, "tight": 1.55, "loose": 2.2}
# The first of each is the default.
CHOICES = {
    "appearance": ("system", "light", "dark"),
    "language": ("system", *translation.NAMES),
    "marking": ("all", "worth", "off"),
    "tone": TONES,
    "line_length": tuple(COLUMN_EMS),
    "line_spacing": tuple(LINE_SPACINGS),
    "side_panel": ("shown", "hidden"),
    "outline": ("hidden", "shown"),
    "quoted_speech": ("left out", "included"),
    "word_edits": ("tracked", "plain"),
    "lookup_tray": ("on", "off"),
}

# The least, the default and the most.
NUMBERS = {"type_size": (8, theme.TYPE_SIZE, 40), "side_width": (200, 420, 1000), "outline_width": (100, 200, 600)}


class OpenFile(NamedTuple):
    path: Path
    caret: int = 0
    in_front: bool = False


class Settings(QObject):
    changed = Signal(str)  # the name

    def __init__(self) -> None:
        super().__init__()
        self._store = QSettings(str(locations.user_data() / "editor.ini"), QSettings.Format.IniFormat)

    def choice(self, name: str) -> str:
        stored = str(self._store.value(name))
        return stored if stored in CHOICES[name] else CHOICES[name][0]

    def set(self, name: str, value: object) -> None:
        if self._store.value(name) != value:
            self._store.setValue(name, value)
            self.changed.emit(name)

    def flush(self) -> None:
        self._store.sync()

    @property
    def typeface(self) -> str:
        return str(self._store.value("typeface") or "serif")

    @property
    def author(self) -> str:
        """Of tracked changes. Empty for the login name."""
        return str(self._store.value("author") or "")

    def number(self, name: str) -> int:
        (least, default, most), stored = NUMBERS[name], str(self._store.value(name))
        return min(max(int(stored), least), most) if stored.isdecimal() else default

    def zoom(self, steps: int) -> None:
        self.set("type_size", max(self.number("type_size") + steps, 0))

    def layout(self, name: str) -> QByteArray:
        """A state that Qt has saved, such as the window's geometry."""
        stored = self._store.value(name)
        return stored if isinstance(stored, QByteArray) else QByteArray()

    def recent_files(self) -> list[Path]:
        return [file.path for file in self._files("recent_files")]

    def set_recent_files(self, paths: Sequence[Path]) -> None:
        self._set_files("recent_files", [OpenFile(path) for path in dict.fromkeys(paths)][:RECENT_FILES])

    def open_files(self) -> list[OpenFile]:
        return self._files("open_files")

    def set_open_files(self, files: Sequence[OpenFile]) -> None:
        self._set_files("open_files", files)

    def _files(self, name: str) -> list[OpenFile]:
        try:
            rows = json.loads(str(self._store.value(name)))
            return [OpenFile(Path(path), int(caret), bool(in_front)) for path, caret, in_front in rows]
        except (ValueError, TypeError, OverflowError):
            return []

    def _set_files(self, name: str, files: Sequence[OpenFile]) -> None:
        self.set(name, json.dumps(files, default=str))
