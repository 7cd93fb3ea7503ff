"""One SQLite file of a pack, opened read-only in place."""

import sqlite3
import zlib
from contextlib import AbstractContextManager
from pathlib import Path
from typing import Any

from paraphraser_gui.errors import ParaphraserError
from paraphraser_gui.locations import sqlite_uri

FORMAT = 1
# The large, rarely rebuilt tables are kept apart from the small ones. No id crosses from one part to another.
PARTS = ("analyser", "corpus", "thesaurus", "lexicon", "ranking", "compounds", "rules")
LARGE_PARTS = PARTS[:3]
OPTIONAL_PARTS = ("compounds", "rules")
CACHE_KIB = 800  # enough for the inner pages of its trees; what is read from the leaves is cached decoded

_SIGNS_OF_DAMAGE = sqlite3.Error, zlib.error, ValueError, LookupError, TypeError, AttributeError, ArithmeticError


def part_path(folder: Path, name: str) -> Path:
    return folder / f"{name}.sqlite"


class Part:
    def __init__(self, path: Path) -> None:
        self.path = path
        self._reading = _Reading(path)
        if not path.is_file():
            raise ParaphraserError(f"the language pack lacks {path}; install it again")
        with self.reading():
            uri = f"{sqlite_uri(path.resolve())}?mode=ro&immutable=1"
            self._connection = sqlite3.connect(uri, uri=True, check_same_thread=False)
        try:
            self._read_meta()
        except ParaphraserError:
            self.close()  # Windows cannot remove a file that is open
            raise

    def _read_meta(self) -> None:
        with self.reading():
            self._connection.execute("PRAGMA trusted_schema = OFF")
            self._connection.execute(f"PRAGMA cache_size = -{CACHE_KIB}")
            if self.row("SELECT 1 FROM sqlite_master WHERE type NOT IN ('table', 'index') OR sql LIKE '% VIRTUAL %'"):
                raise ValueError("it holds more than plain tables")
            self.meta: dict[str, str] = dict(self.rows("SELECT key, value FROM meta"))
            self.language = self.meta["language"]
            if int(self.meta["format"]) > FORMAT:
                raise ParaphraserError(
                    f"the pack {self.meta['name']!r} ({self.path}) has format {self.meta['format']}, "
                    f"and this release reads up to format {FORMAT}; upgrade Paraphraser"
                )

    def reading(self) -> AbstractContextManager[None]:
        """Turns a failure to read or decode what the file holds into the user's error."""
        return self._reading

    def rows(self, query: str, *parameters: object) -> list[Any]:
        try:
            return self._connection.execute(query, parameters).fetchall()
        except sqlite3.Error as error:
            raise _damaged(self.path, error) from None

    def typed(self, types: tuple[type, ...], query: str, *parameters: object) -> list[Any]:
        """SQLite lets any column hold any type, and does not notice a flipped bit that changes one."""
        rows = self.rows(query, *parameters)
        for row in rows:
            if tuple(map(type, row)) != types:
                raise _damaged(self.path, "a value has the wrong type")
        return rows

    def row(self, query: str, *parameters: object) -> Any:
        rows = self.rows(query, *parameters)
        return rows[0] if rows else None

    def asset(self, name: str) -> bytes:
        with self.reading():
            return zlib.decompress(self.row("SELECT data FROM assets WHERE name = ?", name)[0])

    def assets(self) -> list[str]:
        return [name for (name,) in self.rows("SELECT name FROM assets ORDER BY name")]

    def sources(self) -> list[tuple[str, str, str]]:
        """Name, credit and licence of what the part was made from."""
        return self.typed((str, str, str), "SELECT name, credit, licence FROM sources")

    def has_table(self, name: str) -> bool:
        return bool(self.row("SELECT 1 FROM sqlite_master WHERE name = ?", name))

    def tables(self) -> dict[str, int]:
        """Each table's number of rows."""
        names = self.rows("SELECT name FROM sqlite_master WHERE type = 'table' AND name NOT IN ('meta', 'sources')")
        quoted = {name: name.replace('"', '""') for (name,) in names}
        return {name: self.row(f'SELECT count(*) FROM "{table}"')[0] for name, table in quoted.items()}

    def verify(self) -> None:
        from paraphraser_gui.knowledge.checksums import has_changed

        if has_changed(self.path):
            raise _damaged(self.path, "it no longer has the checksum that is recorded beside it")
        if (verdict := self.row("PRAGMA quick_check")[0]) != "ok":
            raise _damaged(self.path, verdict)

    def close(self) -> None:
        self._connection.close()


class _Reading:
    """Entered for every key that is read, where `contextmanager` would cost as much as the query."""

    def __init__(self, path: Path) -> None:
        self._path = path

    def __enter__(self) -> None:
        pass

    def __exit__(self, kind: object, error: BaseException | None, traceback: object) -> None:
        if error and isinstance(error, _SIGNS_OF_DAMAGE):
            raise _damaged(self._path, error) from None


def _damaged(path: Path, cause: object) -> ParaphraserError:
    return ParaphraserError(f"the pack file {path} is damaged ({' '.join(str(cause).split())[:100]})")
