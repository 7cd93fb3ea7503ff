"""Where the shipped data and the user's own files are."""

import os
from pathlib import Path, PurePath

_PACKAGE = Path(__file__).parent
# A wheel or a built app carries kb/ and resources/ inside the package; a checkout has them beside it.
_SHIPPED = _PACKAGE / "shipped" if (_PACKAGE / "shipped").is_dir() else _PACKAGE.parent

RESOURCES = _SHIPPED / "resources"
KB = _SHIPPED / "kb"


def user_data() -> Path:
    import platformdirs

    return Path(os.environ.get("PARAPHRASER_HOME") or platformdirs.user_data_path("paraphraser", appauthor=False))


def user_cache() -> Path:
    import platformdirs

    home = os.environ.get("PARAPHRASER_HOME")
    return Path(home, "cache") if home else platformdirs.user_cache_path("paraphraser", appauthor=False)


def sqlite_uri(path: PurePath) -> str:
    """SQLite refuses a URI with a host, which is how pathlib writes a Windows network path."""
    uri = path.as_uri()
    return uri if uri.startswith("file:///") else uri.replace("file://", "file:////", 1)
