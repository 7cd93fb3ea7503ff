"""Set a checkout up, then start Paraphraser, its tests or the build of its installers.

python3 packaging/launch.py [ARGUMENT...]             runs `paraphraser` with the arguments
python3 packaging/launch.py --test [ARGUMENT...]      runs pytest with them
python3 packaging/launch.py --package [ARGUMENT...]   runs packaging/build.py with them
"""

import hashlib
import importlib.util
import os
import shutil
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
ENVIRONMENT = ROOT / ".venv"
PYTHON = ENVIRONMENT / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
PINS = ROOT / "packaging" / "constraints.txt"

# Each library that Qt loads, and the Debian or Ubuntu package that has it.
QT_LIBRARIES = {
    "libGL.so.1": "libgl1",
    "libEGL.so.1": "libegl1",
    "libglib-2.0.so.0": "libglib2.0-0",
    "libfontconfig.so.1": "libfontconfig1",
    "libdbus-1.so.3": "libdbus-1-3",
    "libxkbcommon.so.0": "libxkbcommon0",
    "libxkbcommon-x11.so.0": "libxkbcommon-x11-0",
    "libX11-xcb.so.1": "libx11-xcb1",
    "libxcb-cursor.so.0": "libxcb-cursor0",
    "libxcb-icccm.so.4": "libxcb-icccm4",
    "libxcb-keysyms.so.1": "libxcb-keysyms1",
    "libxcb-randr.so.0": "libxcb-randr0",
    "libxcb-shape.so.0": "libxcb-shape0",
    "libxcb-sync.so.1": "libxcb-sync1",
    "libxcb-xfixes.so.0": "libxcb-xfixes0",
}
# The app's Depends are read from the libraries that it links, so the build needs every one.
PACKAGING_LIBRARIES = {
    "libwayland-client.so.0": "libwayland-client0",
    "libwayland-cursor.so.0": "libwayland-cursor0",
    "libgssapi_krb5.so.2": "libgssapi-krb5-2",
    f"libpython3.{sys.version_info.minor}.so": f"libpython3.{sys.version_info.minor}",
}


def output_of(*command: str) -> str:
    return subprocess.run(command, capture_output=True, text=True).stdout if shutil.which(command[0]) else ""


def missing_system_packages(packaging: bool) -> list[str]:
    libraries = output_of("/sbin/ldconfig", "-p")
    needed = QT_LIBRARIES | PACKAGING_LIBRARIES if packaging else QT_LIBRARIES
    missing = [package for library, package in needed.items() if library not in libraries]
    if sys.base_prefix != "/usr":  # any other Python has its own library
        missing = [package for package in missing if not package.startswith("libpython")]
    if packaging and not shutil.which("dpkg-shlibdeps"):
        missing.append("dpkg-dev")
    if not output_of("fc-list", ":lang=ja"):
        missing += ["fontconfig", "fonts-noto-cjk"]
    if not importlib.util.find_spec("ensurepip"):
        missing.append(f"python3.{sys.version_info.minor}-venv")
    return missing


def install_system_packages(packaging: bool) -> None:
    if not shutil.which("apt-get") or not (missing := missing_system_packages(packaging)):
        return
    print(f"Installing {' '.join(missing)}", file=sys.stderr)
    if os.geteuid() and not shutil.which("sudo"):
        sys.exit(f"As root, run: apt-get install {' '.join(missing)}")
    apt = ["sudo"] * bool(os.geteuid()) + ["env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq"]
    subprocess.run([*apt, "update"], stdout=sys.stderr)  # one unreachable source need not stop the rest
    subprocess.run([*apt, "install", "-y", "--no-install-recommends", *missing], stdout=sys.stderr, check=True)


def install_project(extras: str) -> None:
    wanted = hashlib.sha256((ROOT / "pyproject.toml").read_bytes() + PINS.read_bytes() + bytes(ROOT)).hexdigest()[:16]
    stamp = ENVIRONMENT / f"installed-{wanted}{extras}"
    if stamp.exists():
        return
    print(f"Installing Paraphraser and its libraries in {ENVIRONMENT}", file=sys.stderr)
    venv.create(ENVIRONMENT, with_pip=True, symlinks=os.name != "nt")
    pip = [str(PYTHON), "-m", "pip", "install", "--quiet", "--no-compile", "--constraint", str(PINS)]
    subprocess.run([*pip, "--editable", f".{extras}"], cwd=ROOT, stdout=sys.stderr, check=True)
    stamp.touch()


def main(arguments: list[str]) -> int:
    if sys.version_info < (3, 11):  # noqa: UP036 - nothing has checked it yet
        sys.exit("Paraphraser needs Python 3.11 or later.")
    testing, packaging = arguments[:1] == ["--test"], arguments[:1] == ["--package"]
    try:
        install_system_packages(packaging)
        install_project("[dev]" if testing else "[package]" if packaging else "")
    except subprocess.CalledProcessError as error:
        sys.exit(f"Set-up failed: {' '.join(error.cmd)}")
    if testing:
        return subprocess.call([PYTHON, "-m", "pytest", *arguments[1:]], cwd=ROOT)
    if packaging:
        return subprocess.call([PYTHON, ROOT / "packaging" / "build.py", *arguments[1:]])
    return subprocess.call([PYTHON, "-P", "-m", "paraphraser_gui", *arguments])  # -P: import nothing from here


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)
