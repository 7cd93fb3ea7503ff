"""What goes into the app, and the checks that stop a build with something missing or forbidden."""

import re
import sys
from collections.abc import Iterable
from pathlib import Path, PurePath

from project import PROJECT, ROOT, VERSION, run_time_distributions

# PyInstaller's name for a file in the app, its source, and its kind.
Entry = tuple[str, str, str]

UNWANTED_MODULES = ["readline", "_gdbm", "_dbm", "curses", "_curses", "tkinter", "_tkinter", "lxml.isoschematron"]
# Each plugin draws in the libraries that it links. The virtual keyboard's would be GPL, and QML's large.
_QT_PLUGINS = re.compile(
    r"platforms/(lib)?q(xcb|wayland|windows|cocoa|offscreen)|platforminputcontexts/lib(ibus|compose)|platformthemes/"
    r"|(iconengines|imageformats)/(lib)?qsvg|wayland-decoration-client/|wayland-shell-integration/libxdg-shell"
)
# Linux's own libraries must match its drivers and settings, so they stay out. These few are often absent or renamed.
_CARRIED = re.compile(r"lib(python|ffi|bz2|xcb-(cursor|icccm|image|keysyms|render-util|util))")
_UNUSED = re.compile(r"opengl32sw\.dll$|PySide6/(Qt/)?translations/(?!qtbase_(ja|en)\.qm)[^/]*\.qm$")
_GPL_ONLY = re.compile(r"(^|/)(lib|_)?(readline|history|gdbm)([-_.\d][^/]*)?\.(so|dylib|dll|pyd)", re.IGNORECASE)
_QT_MODULE = re.compile(r"(?:^|/)(?:lib)?Qt6?([A-Z]\w+)\.(?:so|dll|framework|abi3|pyd)")
# Some of Qt's modules are GPL only, so one that is not listed here is refused until someone has read its licence.
_LGPL_QT_MODULES = {
    *("Core", "Gui", "Widgets", "Network", "DBus", "Svg", "SvgWidgets", "OpenGL", "PrintSupport"),
    *("XcbQpa", "WaylandClient"),
}
_MISSING = re.compile(r"^(?:missing|excluded) module named '?([\w.]+)'? - imported by (.*)$", re.MULTILINE)
_RUN_TIME_IMPORTER = re.compile(r"(paraphraser_gui(?!\.builder|\.evaluation)[\w.]*) \((?:top-level|delayed)\)")


def own_modules() -> list[str]:
    return _module_names(path.relative_to(ROOT) for path in (ROOT / "paraphraser_gui").rglob("*.py"))


def library_modules() -> list[str]:
    """Every module of the pure-Python libraries, since some import their parts by name, which analysis cannot see."""
    modules = []
    for distribution in run_time_distributions().values():
        if "Root-Is-Purelib: true" in (distribution.read_text("WHEEL") or ""):
            modules += _module_names(file for file in distribution.files or () if file.suffix == ".py")
    return modules


def _module_names(files: Iterable[PurePath]) -> list[str]:
    names = (file.with_suffix("").parts for file in files if file.stem != "__main__")
    return sorted(".".join(parts).removesuffix(".__init__") for parts in names if all(map(str.isidentifier, parts)))


def own_data(work: Path) -> list[tuple[str, str]]:
    """Sources and their folders in the app: the layout of a wheel, with the metadata that `--version` reads."""
    shipped = Path("paraphraser_gui", "shipped")
    packs = (path for suffix in ("sqlite", "sha256") for path in ROOT.glob(f"kb/*/pack/*.{suffix}"))
    files = [*packs, *(path for path in (ROOT / "resources").rglob("*") if path.is_file())]
    work.mkdir(parents=True, exist_ok=True)
    (work / "METADATA").write_text(f"Metadata-Version: 2.1\nName: {PROJECT['name']}\nVersion: {VERSION}\n", "utf-8")
    return [
        *((str(path), str(shipped / path.parent.relative_to(ROOT))) for path in files),
        (str(work / "METADATA"), f"paraphraser_gui-{VERSION}.dist-info"),
    ]


def wanted_plugins(binaries: Iterable[tuple[str, str]]) -> list[tuple[str, str]]:
    return [(source, folder) for source, folder in binaries if _QT_PLUGINS.search(PurePath(source).as_posix())]


def is_system_library(source: str) -> bool:
    return sys.platform == "linux" and bool(re.fullmatch(r"(/usr)?/lib(64)?(/[\w-]+-linux-gnu)?/[^/]+", source))


def is_wanted(entry: Entry) -> bool:
    name, source, _ = entry
    if is_system_library(source):
        return bool(_CARRIED.match(name))
    return not _UNUSED.search(PurePath(name).as_posix())


def forbidden(names: Iterable[str]) -> list[str]:
    """Those of the app's files that are, or may be, under the GPL alone."""
    return [
        name
        for name in (PurePath(name).as_posix() for name in names)
        if _GPL_ONLY.search(name) or not _LGPL_QT_MODULES.issuperset(_QT_MODULE.findall(name))
    ]


def missing_imports(warnings: str) -> list[str]:
    """From PyInstaller's warnings, what the program imports and the app would lack. Building packs does not count."""
    return [
        f"{module} (for {importer})"
        for module, importers in _MISSING.findall(warnings)
        for importer in _RUN_TIME_IMPORTER.findall(importers)
    ]
