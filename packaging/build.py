"""Build the self-contained app, smoke-test it, and make this platform's installers in dist/."""

import argparse
import os
import platform
import shutil
import subprocess
import sys
import tarfile
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

import deb
import smoke
from project import CONSOLE, HERE, ROOT, VERSION, WINDOWED


def freeze(output: Path) -> Path:
    """The app's folder."""
    places = ["--distpath", str(output), "--workpath", str(output / "work")]
    command = [sys.executable, "-m", "PyInstaller", "--noconfirm", "--clean", "--log-level", "WARN", *places]
    subprocess.run([*command, str(HERE / "paraphraser.spec")], check=True)
    if sys.platform == "linux":
        (output / "paraphraser" / WINDOWED).symlink_to(CONSOLE)
    return output / ("Paraphraser.app" if sys.platform == "darwin" else "paraphraser")


def test_elsewhere(app: Path) -> None:
    """In a folder whose name has spaces, a quote and Japanese."""
    with TemporaryDirectory(prefix="author's 言い換え 表 ", dir=app.parent, ignore_cleanup_errors=True) as folder:
        copy = shutil.copytree(app, Path(folder, app.name), symlinks=True, copy_function=os.link)
        smoke.test(copy / "Contents" / "MacOS" if sys.platform == "darwin" else copy)


def linux_packages(app: Path, quick: bool) -> Iterator[Path]:
    yield deb.build(app, quick)
    name = f"paraphraser-{VERSION}-linux-{platform.machine()}"
    with tarfile.open(path := app.with_name(f"{name}.tar.gz"), "w:gz", compresslevel=1 if quick else 6) as archive:
        archive.add(app, name, filter=_without_owner)
    yield path


def _without_owner(entry: tarfile.TarInfo) -> tarfile.TarInfo:
    entry.uid = entry.gid = 0
    entry.uname = entry.gname = ""
    return entry


def windows_installer(app: Path, quick: bool) -> Iterator[Path]:
    compiler = shutil.which("iscc") or Path(os.environ["PROGRAMFILES(X86)"], "Inno Setup 6", "ISCC.exe")
    name = f"paraphraser-{VERSION}-windows-x64-setup"
    values = {"Version": VERSION, "App": app, "Compression": "zip/1" if quick else "lzma2"}
    options = [f"/O{app.parent}", f"/F{name}", *(f"/D{key}={value}" for key, value in values.items())]
    subprocess.run([compiler, "/Q", *options, HERE / "windows" / "paraphraser.iss"], check=True)
    yield app.with_name(f"{name}.exe")


def macos_image(app: Path, quick: bool) -> Iterator[Path]:
    path = app.with_name(f"paraphraser-{VERSION}-macos-{platform.machine()}.dmg")
    with TemporaryDirectory(dir=app.parent) as folder:
        subprocess.run(["ditto", app, Path(folder, app.name)], check=True)
        Path(folder, "Applications").symlink_to("/Applications")
        options = ["-volname", "Paraphraser", "-srcfolder", folder, "-format", "UDZO" if quick else "ULMO"]
        subprocess.run(["hdiutil", "create", "-ov", *options, path], check=True)
    yield path


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--quick", action="store_true", help="compress lightly, for a trial")
    parser.add_argument("--app-only", action="store_true", help="stop after the smoke test")
    parser.add_argument("--output", type=Path, default=ROOT / "dist", help="another folder than dist/")
    arguments = parser.parse_args()
    if sys.platform == "linux" and not shutil.which("dpkg-shlibdeps"):
        sys.exit("The Linux app is built on Debian or Ubuntu, with the dpkg-dev package.")
    os.umask(0o022)  # an installed app is read by every user
    app = freeze(arguments.output.resolve())
    test_elsewhere(app)
    print(app)
    if not arguments.app_only:
        package = {"linux": linux_packages, "win32": windows_installer, "darwin": macos_image}[sys.platform]
        for path in package(app, arguments.quick):
            print(f"{path}: {path.stat().st_size / 1e6:.0f} MB", flush=True)


if __name__ == "__main__":
    try:
        main()
    except subprocess.CalledProcessError as error:
        sys.exit(f"The build stopped: {Path(error.cmd[0]).name} failed.")
