"""Time every interface beside its peers, and print the tables of docs/performance.md. For Linux."""

import argparse
import compileall
import os
import platform
import re
import sys
import tempfile
import time
from pathlib import Path

import flatness
import scaling
import targets
from running import PRODUCT, run
from texts import Texts

import paraphraser_gui

SECTIONS = {name: module for module in (targets, scaling, flatness) for name in module.SECTIONS}


def describe_machine():
    processor = re.search(r"model name\s*: (.*)", Path("/proc/cpuinfo").read_text())
    display = os.environ.get("QT_QPA_PLATFORM") or "the desktop's"
    return (
        f"{len(os.sched_getaffinity(0))} cores of {processor[1] if processor else platform.machine()}, "
        f"Python {platform.python_version()}, Qt platform: {display}. Load average before: {os.getloadavg()[0]:.1f}."
    )


def prepare(scratch):
    """As an installed program runs: compiled, buffered, and with no profile."""
    for name in "PYTHONDONTWRITEBYTECODE", "PYTHONUNBUFFERED":
        os.environ.pop(name, None)
    os.environ["PARAPHRASER_HOME"] = str(scratch / "home")
    if not any(map(os.environ.get, ("DISPLAY", "WAYLAND_DISPLAY"))):
        os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    compileall.compile_dir(Path(paraphraser_gui.__file__).parent, quiet=1)
    run([*PRODUCT, "lookup", "調べる", "examine"])


def main():
    parser = argparse.ArgumentParser(prog="python benchmarks/speed", description=__doc__)
    parser.add_argument("data", type=Path, help="the folder with ja/corpus, en/corpus and en/translations")
    parser.add_argument("sections", nargs="*", metavar="SECTION", help=f"{', '.join(SECTIONS)}; all by default")
    parser.add_argument("--peers", type=Path, help="the folder with their node_modules and venv")
    options = parser.parse_intermixed_args()
    if unknown := set(options.sections) - set(SECTIONS):
        parser.error(f"no such section: {', '.join(sorted(unknown))}")
    if not all((options.data / code / "corpus").is_dir() for code in ("ja", "en")):
        parser.error(f"{options.data} lacks ja/corpus or en/corpus")
    began, heading = time.monotonic(), None
    with tempfile.TemporaryDirectory() as scratch:
        prepare(Path(scratch))
        print(describe_machine())
        texts = Texts(options.data, Path(scratch))
        for name, module in SECTIONS.items():
            if options.sections and name not in options.sections:
                continue
            if heading != (heading := module.HEADING):
                print(f"\n| {' | '.join(heading)} |\n|{'---|' * len(heading)}")
            for row in module.SECTIONS[name](texts, options.peers and options.peers.resolve()):
                print(f"| {' | '.join(row)} |", flush=True)
    print(f"\nThat took {time.monotonic() - began:.0f} s.", file=sys.stderr)


if __name__ == "__main__":
    main()
