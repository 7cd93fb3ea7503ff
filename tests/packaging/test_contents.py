import configparser
import re
import sys
from pathlib import Path

import contents
import deb
import icons
import licences
import project
import pytest
from PySide6.QtGui import QImage

from paraphraser_gui import locations

linux_only = pytest.mark.skipif(sys.platform != "linux", reason="about the Linux app")


@pytest.mark.parametrize(
    ("name", "refused"),
    [
        ("libreadline.so.8", True),
        ("libreadline.8.dylib", True),
        ("libgdbm_compat.so.4", True),
        ("python3.11/lib-dynload/readline.cpython-311-x86_64-linux-gnu.so", True),
        ("python3.11/lib-dynload/_gdbm.cpython-311-darwin.so", True),
        ("PySide6/Qt/lib/libQt6VirtualKeyboard.so.6", True),
        ("PySide6/Qt6Charts.dll", True),
        ("PySide6/QtGraphs.pyd", True),
        ("PySide6/Qt/lib/QtLottie.framework/Versions/A/QtLottie", True),
        ("PySide6/Qt/lib/libQt6WaylandCompositor.so.6", True),
        ("PySide6/Qt/lib/libQt6WaylandClient.so.6", False),
        ("PySide6/Qt/lib/QtCore.framework/Versions/A/QtCore", False),
        ("PySide6/QtNetwork.abi3.so", False),
        ("PySide6/Qt6Widgets.dll", False),
        ("paraphraser_gui/shipped/resources/history.svg", False),
    ],
)
def test_gpl_only_libraries_are_refused(name, refused):
    assert contents.forbidden([name]) == [name] * refused


@pytest.mark.parametrize(
    ("licence", "refused"),
    [
        ("GPL-3.0-or-later", True),
        ("GNU Affero General Public License v3 (AGPLv3)", True),
        ("MIT AND GPL-2.0-only", True),
        ("GPL-2.0-only OR GPL-3.0-only", True),
        ("LGPL-3.0-only OR GPL-2.0-only", False),
        ("GPL-3.0-or-later WITH GCC-exception-3.1", False),
        ("MIT", False),
    ],
)
def test_gpl_only_licences_are_refused(licence, refused):
    assert licences.is_gpl_only(licence) == refused


@pytest.mark.parametrize(
    ("plugin", "wanted"),
    [
        ("platforms/libqxcb.so", True),
        ("platforms/qwindows.dll", True),
        ("platforms/libqcocoa.dylib", True),
        ("platforminputcontexts/libibusplatforminputcontextplugin.so", True),
        ("iconengines/qsvgicon.dll", True),
        ("platforminputcontexts/libqtvirtualkeyboardplugin.so", False),
        ("imageformats/libqpdf.so", False),
    ],
)
def test_plugins(plugin, wanted):
    assert bool(contents.wanted_plugins([(f"Qt/plugins/{plugin}", "")])) == wanted


@linux_only
@pytest.mark.parametrize(
    ("source", "wanted"),
    [
        ("/lib/x86_64-linux-gnu/libfontconfig.so.1", False),
        ("/usr/lib/x86_64-linux-gnu/libstdc++.so.6", False),
        ("/usr/lib/x86_64-linux-gnu/libxcb-cursor.so.0", True),
        ("/usr/lib/python3.11/lib-dynload/_ssl.so", True),
        ("/env/PySide6/Qt/translations/qtbase_ja.qm", True),
        ("/env/PySide6/Qt/translations/qtbase_de.qm", False),
        ("/checkout/resources/translations/paraphraser_ja.qm", True),
    ],
)
def test_what_is_carried(source, wanted):
    name = Path(source).name if contents.is_system_library(source) else source.split("/", 2)[2]
    assert contents.is_wanted((name, source, "BINARY")) == wanted


def test_an_import_that_the_app_would_lack_is_found():
    warnings = (
        "excluded module named spacy - imported by paraphraser_gui.builder.teacher (delayed), "
        "paraphraser_gui.languages.english (conditional)\n"
        "excluded module named 'scipy.special' - imported by paraphraser_gui.models.ranker (delayed)\n"
        "missing module named yaml - imported by rich.x (top-level), paraphraser_gui.ui.a (delayed, conditional)\n"
        "missing module named winreg - imported by paraphraser_gui.ui.b (delayed, optional)\n"
    )
    assert contents.missing_imports(warnings) == ["scipy.special (for paraphraser_gui.models.ranker)"]


def test_every_pack_part_and_resource_is_carried(tmp_path):
    carried = {Path(folder, Path(source).name).as_posix() for source, folder in contents.own_data(tmp_path)}
    for path in [*locations.KB.glob("*/pack/*"), *locations.RESOURCES.rglob("*.*")]:
        assert f"paraphraser_gui/shipped/{path.relative_to(project.ROOT).as_posix()}" in carried


def test_build_only_libraries_stay_out():
    left_out = set(project.other_modules())
    assert {"spacy", "sklearn", "duckdb", "pytest", "pip"} <= left_out
    assert left_out.isdisjoint({"numpy", "PySide6", "pygls", "attr", "paraphraser_gui"})
    assert "attrs.validators" in contents.library_modules()


def test_every_run_time_library_is_pinned():
    pins = (project.HERE / "constraints.txt").read_text("utf-8")
    assert {*project.run_time_distributions(), "pyinstaller"} <= set(re.findall(r"^(.+)==", pins, re.MULTILINE))


@pytest.mark.skipif(not Path("/usr/share/common-licenses").is_dir(), reason="the GNU texts would be downloaded")
def test_licences_are_gathered(tmp_path):
    licences.gather(tmp_path, [])
    for place, words in {
        "README.txt": "pyside6-essentials",
        "gnu/LGPL-3.txt": "LESSER",
        "fugashi/LICENSE.mecab": "Kudo",
        "unidic-lite/LICENSE.unidic": "UniDic Consortium",
        "paraphraser/NOTICE.md": "WordNet",
    }.items():
        assert words in (tmp_path / place).read_text("utf-8")


@pytest.mark.parametrize(("name", "size"), [("icon.ico", 256), ("icon.icns", 512)])
def test_icons(tmp_path, name, size):
    assert QImage(str(icons.render(tmp_path / name, size))).width() == size


@linux_only
def test_the_menu_entry_names_what_is_installed(tmp_path):
    deb.add_desktop_files(tmp_path)
    entry = configparser.ConfigParser(interpolation=None)
    entry.read(tmp_path / "usr/share/applications/paraphraser.desktop", "utf-8")
    for section in "Desktop Entry", "Desktop Action lookup":
        program = entry[section]["Exec"].split()[0]
        assert (tmp_path / "usr/bin" / program).resolve() == tmp_path / "usr/lib/paraphraser" / program
    assert (tmp_path / f"usr/share/icons/hicolor/48x48/apps/{entry['Desktop Entry']['Icon']}.png").is_file()
