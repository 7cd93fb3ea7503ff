"""Gathers the licence of everything in the app."""

import re
import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Iterable, Iterator
from importlib import metadata
from pathlib import Path

from contents import is_system_library
from project import ROOT, run_time_distributions

_LICENCE_FILE = re.compile(r"(LICEN[CS]E|COPYING|NOTICE|AUTHORS)", re.IGNORECASE)
_QT = {"pyside6-essentials", "shiboken6"}
# Qt's wheels hold no licence text, and those of lxml and numpy name the LGPL 2.1 without giving it.
_GNU_TEXTS = {"LGPL-3": "lgpl-3.0.txt", "GPL-3": "gpl-3.0.txt", "LGPL-2.1": "old-licenses/lgpl-2.1.txt"}
_INTRODUCTION = """\
Paraphraser's code is under the MIT licence, and its knowledge base under CC BY-SA 4.0: see paraphraser/.
The other folders hold the licences of what is distributed with it.

Qt, PySide6 and Shiboken are copyright The Qt Company Ltd. and other contributors, and are used unchanged under the GNU
Lesser General Public License, version 3: see gnu/. They are shared libraries, which you may replace with your own
builds. Their source is at https://download.qt.io/official_releases/. The components inside Qt, and the ICU libraries
that come with it on Linux (copyright Unicode, Inc. and others), are listed with their notices at
https://doc.qt.io/qt-6/licenses-used-in-qt.html and https://www.unicode.org/license.txt.

MeCab and UniDic offer a choice of licences, and are used under their BSD licences.
"""


def gather(folder: Path, binaries: Iterable[str]) -> None:
    """`binaries` are the sources of the app's shared libraries."""
    shutil.rmtree(folder, ignore_errors=True)
    index = []
    for name, about, files in [*_own_and_python(), *_distributions(), *_system_packages(binaries)]:
        index.append(f"{name}: {about}")
        if not files and name not in _QT:
            raise SystemExit(f"No licence text was found for {name}")
        for place, source in files.items():
            (folder / name / place).parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(source, folder / name / place)
    (folder / "gnu").mkdir()
    for name, address in _GNU_TEXTS.items():
        (folder / "gnu" / f"{name}.txt").write_bytes(_gnu_text(name, address))
    (folder / "README.txt").write_text("\n".join([_INTRODUCTION, *index, ""]), "utf-8")


# A folder's name, one line about it, and its files by their place in it.
Component = tuple[str, str, dict[str, Path]]


def _own_and_python() -> Iterator[Component]:
    yield "paraphraser", "MIT, CC-BY-SA-4.0", {"LICENSE": ROOT / "LICENSE", "NOTICE.md": ROOT / "kb" / "NOTICE.md"}
    places = (
        Path(sysconfig.get_path("stdlib"), "LICENSE.txt"),
        Path(sys.base_prefix, "LICENSE.txt"),
        Path(f"/usr/share/doc/python3.{sys.version_info.minor}/copyright"),
    )
    yield "python", f"{sys.version.split()[0]}, PSF-2.0", {path.name: path for path in places if path.is_file()}
    if icu := next(Path("/usr/share/doc").glob("libicu*/copyright"), None):  # Qt's wheel has no notice for its copy
        yield "icu", "Unicode's licence", {"copyright": icu}
    loader = "only its loader, whose exception to the GPL allows any program to carry it"
    yield "pyinstaller", loader, _licence_files(metadata.distribution("pyinstaller"))


def _distributions() -> Iterator[Component]:
    for name, distribution in run_time_distributions().items():
        licence = licence_of(distribution)
        if is_gpl_only(licence):
            raise SystemExit(f"{name} is under the GPL alone ({licence})")
        yield name, f"{distribution.version}, {licence}", _licence_files(distribution)


def licence_of(distribution: metadata.Distribution) -> str:
    about = distribution.metadata
    classified = [line.split(" :: ")[-1] for line in about.get_all("Classifier", []) if line.startswith("License ::")]
    named = about.get("License-Expression") or " OR ".join(classified) or about.get("License") or "see its folder"
    return named.splitlines()[0]


def is_gpl_only(licence: str) -> bool:
    return all(re.search(r"\bA?GPL", choice) and " WITH " not in choice for choice in licence.split(" OR "))


def _licence_files(distribution: metadata.Distribution) -> dict[str, Path]:
    return {
        "/".join(file.parts[1:]).removeprefix("licenses/"): Path(str(file.locate()))
        for file in distribution.files or ()
        if file.parts[0].endswith(".dist-info") and ("licenses" in file.parts or _LICENCE_FILE.match(file.name))
    }


def _system_packages(binaries: Iterable[str]) -> Iterator[Component]:
    for library in sorted(Path(source).name for source in binaries if is_system_library(source)):
        owner = subprocess.run(["dpkg-query", "--search", f"*/{library}"], capture_output=True, text=True, check=True)
        package = owner.stdout.split(":")[0]
        yield package, library, {"copyright": Path("/usr/share/doc", package, "copyright")}


def _gnu_text(name: str, address: str) -> bytes:
    if (installed := Path("/usr/share/common-licenses", name)).is_file():
        return installed.read_bytes()
    import requests

    response = requests.get(f"https://www.gnu.org/licenses/{address}", timeout=60)
    response.raise_for_status()
    return response.content
