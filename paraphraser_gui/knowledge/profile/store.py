"""The profile's file. Each transaction opens it anew, so any thread or process may use, replace or remove it."""

import os
import sqlite3
import time
from collections.abc import Callable
from contextlib import closing, suppress
from pathlib import Path
from typing import TypeVar

from paraphraser_gui.errors import ParaphraserError
from paraphraser_gui.knowledge.profile.schema import APPLICATION_ID, current_format, migrate
from paraphraser_gui.locations import sqlite_uri

WAIT_SECONDS = 10.0

T = TypeVar("T")
Work = Callable[[sqlite3.Connection], T]

_CAUSES = {
    sqlite3.SQLITE_BUSY: "another program has it locked",
    sqlite3.SQLITE_FULL: "the disk is full",
    sqlite3.SQLITE_IOERR: "the disk is full or failing",
    sqlite3.SQLITE_READONLY: "it or its folder is read-only",
    sqlite3.SQLITE_CANTOPEN: "it or its folder is read-only or cannot be opened",
}


class ProfileError(ParaphraserError):
    """The profile cannot be read or written now, and is as it was."""


class Damaged(Exception):
    """The file is not a whole profile."""


class Store:
    def __init__(self, path: Path, notify: Callable[[str], object], wait: float = WAIT_SECONDS) -> None:
        self.path, self._notify, self._wait = path, notify, wait

    def read(self, work: Work[T], empty: T) -> T:
        """`empty` is the answer where there is no profile yet."""

        def attempt() -> T:
            if not self.path.exists():
                return empty
            with closing(self._connect()) as db:
                db.execute("BEGIN")
                if not (found := self._format(db)):
                    return empty
                if found == current_format():
                    return work(db)
            return self._transact(work)

        return self._guarded(attempt, "read")

    def write(self, work: Work[T]) -> T:
        return self._guarded(lambda: self._transact(work), "save to")

    def compact(self) -> None:
        """Deleted rows are zeroed at once. This also drops any copies left behind when pages were rearranged."""
        with suppress(sqlite3.Error), closing(self._connect()) as db:
            db.execute("VACUUM")

    def _connect(self) -> sqlite3.Connection:
        return sqlite3.connect(f"{sqlite_uri(self.path)}?mode=rw", self._wait, isolation_level=None, uri=True)

    def _transact(self, work: Work[T]) -> T:
        if not self.path.exists():
            self.path.parent.mkdir(parents=True, exist_ok=True)
            self.path.touch(0o600)
        with closing(self._connect()) as db:
            db.execute("PRAGMA secure_delete = ON")
            db.execute("PRAGMA foreign_keys = ON")
            db.execute("BEGIN IMMEDIATE")
            if (found := self._format(db)) < current_format():
                migrate(db, found)
            result = work(db)
            if db.total_changes:
                # Random, since a counter would repeat itself in a file that was replaced.
                db.execute("UPDATE state SET revision = ?", (os.urandom(8).hex(),))
            db.execute("COMMIT")
            return result

    def _format(self, db: sqlite3.Connection) -> int:
        """0 for a file with nothing in it yet."""
        (application,) = db.execute("PRAGMA application_id").fetchone()
        (found,) = db.execute("PRAGMA user_version").fetchone()
        if application != APPLICATION_ID or found < 1:
            if application or found or db.execute("SELECT 1 FROM sqlite_master").fetchone():
                raise Damaged
        elif found > current_format():
            raise ProfileError(
                f"the profile {self.path} has format {found}, and this version reads up to format {current_format()}; "
                "upgrade Paraphraser to use it"
            )
        return int(found)

    def _guarded(self, attempt: Callable[[], T], verb: str) -> T:
        try:
            identity = self._identity()
            try:
                return attempt()
            except (Damaged, sqlite3.Error, UnicodeDecodeError) as error:
                # If the file is no longer the same one, another process has already set it aside.
                if self._identity() == identity:
                    if not _shows_damage(error):
                        raise
                    self._set_aside()
            return attempt()
        except (Damaged, sqlite3.Error, UnicodeDecodeError, OSError) as error:
            cause = error.strerror if isinstance(error, OSError) else _CAUSES.get(_code(error))
            raise ProfileError(f"cannot {verb} the profile {self.path}: {cause or 'it is damaged'}") from error

    def _identity(self) -> int | None:
        try:
            return self.path.stat().st_ino
        except (FileNotFoundError, NotADirectoryError):
            return None

    def _set_aside(self) -> None:
        aside = self.path.with_stem(f"{self.path.stem}-damaged-{time.strftime('%Y%m%d-%H%M%S')}-{os.urandom(3).hex()}")
        with suppress(FileNotFoundError):
            self.path.rename(aside)
            self._notify(f"the profile was damaged, so a new one is started; the old one is kept as {aside}")


def _code(error: Exception) -> int:
    return getattr(error, "sqlite_errorcode", 0) & 0xFF


def _shows_damage(error: Exception) -> bool:
    """A locked, read-only or full file is not a damaged one."""
    return (
        isinstance(error, Damaged | UnicodeDecodeError)
        or _code(error) in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)
        or str(error).startswith(("no such table", "no such column", "Could not decode", "unsupported file format"))
    )
