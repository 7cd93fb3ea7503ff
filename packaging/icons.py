"""The icon, in the formats that desktops want."""

from pathlib import Path

from project import ROOT

SVG = ROOT / "resources" / "icon.svg"


def render(path: Path, size: int) -> Path:
    """The suffix chooses the format: .png, .ico or .icns."""
    from PySide6.QtCore import QSize
    from PySide6.QtGui import QImageReader

    reader = QImageReader(str(SVG))
    reader.setScaledSize(QSize(size, size))
    path.parent.mkdir(parents=True, exist_ok=True)
    if not reader.read().save(str(path)):
        raise SystemExit(f"Qt cannot write {path}")
    return path
