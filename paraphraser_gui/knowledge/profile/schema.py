"""The profile's tables. A released migration is never edited: a change is a new one at the end."""

import sqlite3

APPLICATION_ID = 0x50505246  # "PPRF"

# A profile's format is the number of these that it has had.
MIGRATIONS = {
    "votes, word lists and sources": (
        "CREATE TABLE state (revision TEXT NOT NULL)",
        "INSERT INTO state VALUES ('')",
        """CREATE TABLE votes (
            id INTEGER PRIMARY KEY AUTOINCREMENT, time TEXT NOT NULL, verdict TEXT NOT NULL, language TEXT NOT NULL,
            kind TEXT NOT NULL, phrase TEXT NOT NULL, sense_key TEXT NOT NULL, sense TEXT NOT NULL,
            alternative TEXT NOT NULL, name TEXT NOT NULL, rivals TEXT NOT NULL)""",
        """CREATE TABLE entries (
            kind TEXT NOT NULL, phrase TEXT NOT NULL, alternative TEXT NOT NULL, note TEXT NOT NULL,
            UNIQUE (kind, phrase, alternative))""",
        """CREATE TABLE sources (
            id INTEGER PRIMARY KEY AUTOINCREMENT, time TEXT NOT NULL, kind TEXT NOT NULL, name TEXT NOT NULL,
            digest TEXT NOT NULL, UNIQUE (kind, name), UNIQUE (kind, digest))""",
        """CREATE TABLE rules (
            id INTEGER PRIMARY KEY AUTOINCREMENT, source INTEGER NOT NULL REFERENCES sources ON DELETE CASCADE,
            language TEXT NOT NULL, predicate TEXT NOT NULL, alternative TEXT NOT NULL, frames TEXT NOT NULL,
            is_adjective INTEGER NOT NULL, score REAL NOT NULL, draft TEXT NOT NULL, edited TEXT NOT NULL,
            senses TEXT NOT NULL DEFAULT '')""",
        """CREATE TABLE collocations (
            source INTEGER NOT NULL REFERENCES sources ON DELETE CASCADE, language TEXT NOT NULL, noun TEXT NOT NULL,
            slot TEXT NOT NULL, predicate TEXT NOT NULL, times INTEGER NOT NULL,
            PRIMARY KEY (source, language, noun, slot, predicate)) WITHOUT ROWID""",
    ),
}


def current_format() -> int:
    return len(MIGRATIONS)


def migrate(db: sqlite3.Connection, old_format: int) -> None:
    """Runs inside the caller's transaction, so that it happens wholly or not at all."""
    for statements in list(MIGRATIONS.values())[old_format:]:
        for statement in statements:
            db.execute(statement)
    db.execute(f"PRAGMA application_id = {APPLICATION_ID}")
    db.execute(f"PRAGMA user_version = {current_format()}")
