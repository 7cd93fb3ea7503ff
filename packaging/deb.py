"""The Debian package. It has no maintainer scripts, so removing it touches nothing but its own files."""

import gzip
import hashlib
import os
import shutil
import subprocess
from email.utils import formatdate
from pathlib import Path
from tempfile import TemporaryDirectory

import icons
from project import AUTHORS, CONSOLE, HERE, ROOT, VERSION, WINDOWED

MOST_BYTES = 200_000_000
MAINTAINER = f"{AUTHORS} <maintainers@paraphraser.invalid>"
_APP = Path("usr/lib/paraphraser")
_OPTIONAL_PLUGIN = "libqgtk3.so"  # only a GTK desktop loads it
_CONTROL = """\
Package: paraphraser
Version: {version}
Architecture: {architecture}
Maintainer: {maintainer}
Installed-Size: {kilobytes}
Depends: {depends}
Recommends: fonts-noto-cjk | fonts-japanese-gothic
Suggests: ibus-mozc | fcitx5-mozc
Section: editors
Priority: optional
Description: offline writing assistant for Japanese and English
 Paraphraser underlines the phrases of a text and offers ranked, correctly
 inflected alternatives. It has an editor, a quick look-up window, commands
 and a language server. No text leaves the machine.
"""


def build(app: Path, quick: bool) -> Path:
    architecture = _output("dpkg", "--print-architecture")
    package = app.with_name(f"paraphraser_{VERSION}_{architecture}.deb")
    with TemporaryDirectory(dir=app.parent) as folder:
        root = Path(folder, "debian", "paraphraser")  # where dpkg-shlibdeps expects it
        shutil.copytree(app, root / _APP, symlinks=True, copy_function=os.link)
        add_desktop_files(root)
        _add_documents(root / "usr/share/doc/paraphraser")
        _add_control(root, architecture)
        compression = ["-Zzstd", "-z3"] if quick else ["-Zxz", "-z3"]
        _output("dpkg-deb", "--root-owner-group", *compression, "--build", root, package)
    if package.stat().st_size > MOST_BYTES and not quick:
        raise SystemExit(f"{package} is over {MOST_BYTES // 10**6} MB")
    return package


def add_desktop_files(root: Path) -> None:
    (root / "usr/bin").mkdir(parents=True)
    for name in CONSOLE, WINDOWED:
        (root / "usr/bin" / name).symlink_to(Path("..", _APP.relative_to("usr"), name))
    share = root / "usr/share"
    _write(share / "applications/paraphraser.desktop", (HERE / "linux/paraphraser.desktop").read_bytes())
    _write(share / "lintian/overrides/paraphraser", (HERE / "linux/lintian-overrides").read_bytes())
    _write(share / "icons/hicolor/scalable/apps/paraphraser.svg", icons.SVG.read_bytes())
    manual = gzip.compress((HERE / "linux/paraphraser.1").read_bytes(), mtime=0)
    for name in CONSOLE, WINDOWED:
        _write(share / f"man/man1/{name}.1.gz", manual)
    for size in 48, 256:
        icons.render(share / f"icons/hicolor/{size}x{size}/apps/paraphraser.png", size)


def _add_documents(folder: Path) -> None:
    notices = [
        f"The licences of the libraries in this package are in\n/{_APP}/_internal/licences; start at README.txt.\n"
        "Qt is used under the LGPL, version 3: /usr/share/common-licenses/LGPL-3.\n",
        *((ROOT / name).read_text("utf-8") for name in ("LICENSE", "kb/NOTICE.md")),
    ]
    _write(folder / "copyright", "\n".join(notices).encode())
    entry = f"paraphraser ({VERSION}) unstable; urgency=medium\n\n  * See NEWS.gz.\n\n -- {MAINTAINER}  "
    _write(folder / "changelog.gz", gzip.compress(f"{entry}{formatdate(localtime=True)}\n".encode(), mtime=0))
    _write(folder / "NEWS.gz", gzip.compress((ROOT / "CHANGELOG.md").read_bytes(), mtime=0))


def _add_control(root: Path, architecture: str) -> None:
    files = sorted(path for path in root.rglob("*") if path.is_file() and not path.is_symlink())
    for path in files:
        path.chmod(0o755 if path == root / _APP / CONSOLE else 0o644)
    sums = (f"{hashlib.md5(path.read_bytes()).hexdigest()}  {path.relative_to(root)}\n" for path in files)
    _write(root / "DEBIAN/md5sums", "".join(sums).encode())
    control = _CONTROL.format(
        version=VERSION,
        architecture=architecture,
        maintainer=MAINTAINER,
        kilobytes=sum(path.stat().st_size for path in files) // 1024,
        depends=_depends(root, files),
    )
    _write(root / "DEBIAN/control", control.encode())


def _depends(root: Path, files: list[Path]) -> str:
    """The packages of the system libraries that the app's binaries link, at the versions that their symbols need."""
    binaries = [path for path in files if _is_elf(path) and path.name != _OPTIONAL_PLUGIN]
    _write(root.parent / "control", b"Source: paraphraser\n\nPackage: paraphraser\nArchitecture: any\n")
    private = {f"-l{path.parent}" for path in binaries}
    options = ["-O", "--warnings=0", "--ignore-missing-info", *sorted(private)]
    return _output("dpkg-shlibdeps", *options, *binaries, cwd=root.parent.parent).removeprefix("shlibs:Depends=")


def _is_elf(path: Path) -> bool:
    with path.open("rb") as file:
        return file.read(4) == b"\x7fELF"


def _write(path: Path, data: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(data)


def _output(*command: str | Path, cwd: Path | None = None) -> str:
    return subprocess.run(command, stdout=subprocess.PIPE, text=True, check=True, cwd=cwd).stdout.strip()
