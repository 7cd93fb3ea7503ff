"""What differs between desktops and operating systems, as far as any one of them can show it."""

import os
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path, PurePosixPath, PureWindowsPath

import pytest
import unidic_lite
from PySide6.QtCore import QObject, QTimer
from PySide6.QtGui import QFileOpenEvent
from PySide6.QtWidgets import QApplication

from paraphraser_gui import cli
from paraphraser_gui.locations import sqlite_uri
from paraphraser_gui.ui.desktop import OpenRequests, input_method_settings

PORTAL = {"IBUS_USE_PORTAL": "1"}


@pytest.mark.parametrize(
    ("environment", "settings"),
    [
        ({}, {}),
        ({"QT_IM_MODULE": "ibus", "XMODIFIERS": "@im=ibus"}, {}),
        ({"QT_IM_MODULE": "compose", "XMODIFIERS": "@im=fcitx"}, {}),
        ({"XMODIFIERS": "@im=none"}, {}),
        ({"QT_IM_MODULE": "fcitx"}, {"QT_IM_MODULES": "ibus", **PORTAL}),
        ({"QT_IM_MODULE": "fcitx5"}, {"QT_IM_MODULES": "ibus", **PORTAL}),
        ({"QT_IM_MODULE": "ibus", "XMODIFIERS": "@im=fcitx"}, PORTAL),
        ({"QT_IM_MODULES": "wayland;fcitx;ibus"}, {"QT_IM_MODULES": "wayland;ibus", **PORTAL}),
        ({"XMODIFIERS": "@im=fcitx"}, {"QT_IM_MODULES": "wayland;ibus;compose", **PORTAL}),
        ({"QT_IM_MODULE": "xim", "XMODIFIERS": "@im=ibus"}, {"QT_IM_MODULES": "wayland;ibus;compose"}),
    ],
)
def test_input_methods(environment, settings):
    assert input_method_settings(environment) == settings


@pytest.mark.parametrize(
    ("path", "uri"),
    [
        (PurePosixPath("/a b/表?#.sqlite"), "file:///a%20b/%E8%A1%A8%3F%23.sqlite"),
        (PureWindowsPath(r"C:\Users\a b\p.sqlite"), "file:///C:/Users/a%20b/p.sqlite"),
        (PureWindowsPath(r"\\server\share\p.sqlite"), "file:////server/share/p.sqlite"),
    ],
)
def test_sqlite_uris(path, uri):
    assert sqlite_uri(path) == uri


@pytest.mark.skipif(sys.platform == "win32", reason="it would name a server")
def test_sqlite_takes_the_form_of_a_network_path(tmp_path):
    with closing(sqlite3.connect(sqlite_uri(PureWindowsPath(f"/{tmp_path}/p.sqlite")), uri=True)) as database:
        database.execute("CREATE TABLE t (x)")
    assert (tmp_path / "p.sqlite").is_file()


def test_files_from_finder_wait_for_the_window(qapp, monkeypatch):
    monkeypatch.setattr(sys, "platform", "darwin")
    application, opened = QObject(), []
    requests = OpenRequests(application)
    qapp.sendEvent(application, QFileOpenEvent("/原稿 1.md"))
    requests.deliver_to(opened.extend)
    qapp.sendEvent(application, QFileOpenEvent("/b.txt"))
    assert opened == [Path("/原稿 1.md"), Path("/b.txt")]


def test_with_no_streams_an_error_is_shown_in_a_dialog(qapp, monkeypatch, tmp_path):
    (picture := tmp_path / "photo.png").write_bytes(b"\x89PNG\r\n\x1a\n\0\0\0")
    monkeypatch.setattr(sys, "argv", ["paraphraser-gui", str(picture)])
    for name in "stdin", "stdout", "stderr":
        monkeypatch.setattr(sys, name, None)
    shown = []

    def read_and_close():
        shown.append(QApplication.activeModalWidget().text())
        QApplication.activeModalWidget().close()

    QTimer.singleShot(0, read_and_close)
    with pytest.raises(SystemExit, match="2"):
        cli.main_windowed()
    assert picture.name in shown[0]


@pytest.mark.parametrize("command", [("kb", "build"), ("eval",)])
def test_the_app_says_that_it_cannot_build(run, monkeypatch, command):
    monkeypatch.setattr(sys, "frozen", True, raising=False)
    status, _, error = run(*command)
    assert status == 2
    assert "the installed app cannot" in error


@pytest.mark.skipif(sys.platform == "win32", reason="needs a symbolic link, and quotes in a name")
def test_the_dictionary_opens_in_any_folder(tmp_path):
    (folder := tmp_path / 'author\'s "言い換え" \\表').mkdir()
    (folder / "unidic_lite").symlink_to(Path(unidic_lite.__file__).parent)
    environment = os.environ | {"PYTHONPATH": os.pathsep.join([str(folder), *sys.path])}
    command = [sys.executable, "-m", "paraphraser_gui", "lookup", "電話をかける"]
    assert "電話をする" in subprocess.run(command, env=environment, capture_output=True, encoding="utf-8").stdout
