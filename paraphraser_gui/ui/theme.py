"""Type and colour."""

from PySide6.QtCore import QDir, Qt
from PySide6.QtGui import QColor, QFont, QGuiApplication, QPalette
from PySide6.QtWidgets import QApplication

from paraphraser_gui import locations

TYPE_SIZE = 13
# Japanese families are named because a system in another language falls back to Chinese glyph forms.
_LATIN_SERIF = ["Iowan Old Style", "Cambria", "Noto Serif"]
_JAPANESE_SERIF = ["Hiragino Mincho ProN", "Yu Mincho", "Noto Serif CJK JP", "Noto Serif JP", "IPAexMincho"]
_JAPANESE_SANS = ["Hiragino Sans", "Yu Gothic UI", "Meiryo", "Noto Sans CJK JP", "Noto Sans JP", "IPAexGothic"]
_TYPEFACES = {
    "serif": [*_LATIN_SERIF, *_JAPANESE_SERIF],
    "sans": ["Helvetica Neue", "Segoe UI", "Noto Sans"],
    "mono": ["Menlo", "Consolas", "Noto Sans Mono CJK JP", "DejaVu Sans Mono"],
}

_Role = QPalette.ColorRole
_COLOURS = {  # light, dark
    (_Role.Base, _Role.ToolTipBase, _Role.Light): ("#fdfcf8", "#1d1f22"),
    (_Role.Window, _Role.Button): ("#f4f2ec", "#26282c"),
    (_Role.AlternateBase, _Role.Midlight): ("#e6ebe8", "#303a3f"),
    (_Role.Mid, _Role.Dark): ("#dcd8cd", "#41454b"),
    (_Role.Text, _Role.WindowText, _Role.ButtonText, _Role.ToolTipText): ("#26241f", "#e4e1d9"),
    (_Role.PlaceholderText,): ("#68645b", "#a5a49e"),
    (_Role.Link, _Role.Accent): ("#1f6a7a", "#7cc4d2"),
    (_Role.Highlight,): ("#c5dde2", "#35565f"),
    (_Role.HighlightedText,): ("#14130f", "#ffffff"),
}


def text_font(points: int, typeface: str = "serif") -> QFont:
    """`typeface` is `serif`, `sans`, `mono` or the name of a family."""
    return QFont([*_TYPEFACES.get(typeface, [typeface]), *_JAPANESE_SANS], points)


def marker(palette: QPalette) -> QColor:
    """For what a search has found."""
    return QColor(235, 180, 40, 70 if palette.base().color().lightness() < 128 else 95)


def tint(palette: QPalette, opacity: float) -> QColor:
    colour = QColor(palette.color(_Role.Link))
    colour.setAlphaF(opacity)
    return colour


def make_palette(dark: bool) -> QPalette:
    palette = QPalette(QColor(_COLOURS[_Role.Window, _Role.Button][dark]))
    for roles, colours in _COLOURS.items():
        for role in roles:
            palette.setColor(role, QColor(colours[dark]))
    for role in _Role.Text, _Role.WindowText, _Role.ButtonText:
        palette.setColor(QPalette.ColorGroup.Disabled, role, QColor("#8c8a84"))
    return palette


def apply(application: QApplication, appearance: str) -> None:
    """`appearance` is `light`, `dark` or `system`."""
    system_is_dark = QGuiApplication.styleHints().colorScheme() == Qt.ColorScheme.Dark
    font = application.font()
    font.setFamilies([font.family(), *_JAPANESE_SANS])
    font.setPointSizeF(max(font.pointSizeF(), 9.5))
    application.setFont(font)
    application.setPalette(make_palette(appearance == "dark" or (appearance == "system" and system_is_dark)))
    QDir.setSearchPaths("resources", [str(locations.RESOURCES)])
    application.setStyleSheet((locations.RESOURCES / "editor.qss").read_text(encoding="utf-8"))
