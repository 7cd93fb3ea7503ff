"""What the installers say about the project, and the libraries that it needs at run time."""

import tomllib
from importlib import metadata
from pathlib import Path

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
VERSION: str = PROJECT["version"]
AUTHORS = "The Paraphraser authors"
CONSOLE, WINDOWED = "paraphraser", "paraphraser-gui"  # the executables
_NEVER_IMPORTED = {"pip"}  # for the plugins of sqlite-utils' own command


def run_time_distributions() -> dict[str, metadata.Distribution]:
    """The project's dependencies on this platform, and theirs."""
    found: dict[str, metadata.Distribution] = {}
    waiting = [Requirement(line) for line in PROJECT["dependencies"]]
    while waiting:
        requirement = waiting.pop()
        if (name := canonicalize_name(requirement.name)) in found or name in _NEVER_IMPORTED:
            continue
        found[name] = metadata.distribution(name)
        for needed in map(Requirement, found[name].requires or ()):
            if not needed.marker or any(needed.marker.evaluate({"extra": x}) for x in ("", *requirement.extras)):
                waiting.append(needed)
    return dict(sorted(found.items()))


def other_modules() -> list[str]:
    """Those that are installed here but are no run-time dependency. An optional import would draw them in."""
    wanted = {*run_time_distributions(), PROJECT["name"]}
    owners = metadata.packages_distributions()
    return sorted(
        module
        for module, names in owners.items()
        if module.isidentifier() and module != "paraphraser_gui" and wanted.isdisjoint(map(canonicalize_name, names))
    )
