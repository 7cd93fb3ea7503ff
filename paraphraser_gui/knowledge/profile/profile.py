"""All that the product has learned about one author."""

import logging
import sqlite3
import time
from collections.abc import Callable, Iterable, Mapping
from pathlib import Path
from typing import Any

from paraphraser_gui.errors import ParaphraserError
from paraphraser_gui.knowledge.profile.records import (
    ACCEPT,
    ALTERNATIVE,
    BANNED,
    FROZEN,
    KEEP,
    MAX_PHRASE_LENGTH,
    NEVER,
    Collocation,
    Entry,
    Item,
    LearnedRule,
    Source,
    Vote,
)
from paraphraser_gui.knowledge.profile.schema import current_format
from paraphraser_gui.knowledge.profile.store import WAIT_SECONDS, Damaged, Store
from paraphraser_gui.knowledge.rules import Rule
from paraphraser_gui.locations import user_data
from paraphraser_gui.text.suggestions import Finding, Suggestion

_log = logging.getLogger(__name__)


class Profile:
    """Reading never creates the file. A method that cannot read or write it raises ProfileError, and changes nothing.

    `notify` is given one line when a damaged file has been set aside. `wait` is for another process's lock, in seconds.
    """

    def __init__(
        self, path: Path | None = None, *, notify: Callable[[str], object] = _log.warning, wait: float = WAIT_SECONDS
    ) -> None:
        self.path = Path(path or user_data() / "profile.sqlite").absolute()
        self.notify = notify
        self._store = Store(self.path, notify, wait)
        self._cast: list[int] = []

    @property
    def revision(self) -> str:
        """Changes whenever any process changes the profile. Empty while there is none."""

        def current(db: sqlite3.Connection) -> str:
            if len(rows := _typed(db, "SELECT revision FROM state", (str,))) != 1:
                raise Damaged
            return str(rows[0][0])

        return self._store.read(current, "")

    def check(self) -> None:
        """Read the whole file, so that damage or a newer format shows now and not in the middle of work."""

        def verify(db: sqlite3.Connection) -> None:
            if db.execute("PRAGMA quick_check(1)").fetchone() != ("ok",):
                raise Damaged

        self._store.read(verify, None)

    # Votes

    def accept(self, finding: Finding, suggestion: Suggestion) -> int:
        """Like `keep`, returns the vote's id: 0 for a review's correction, which has no sense to file it in."""
        return self._vote(ACCEPT, finding, suggestion)

    def keep(self, finding: Finding) -> int:
        """The author prefers their own wording."""
        return self._vote(KEEP, finding, None)

    def never(self, finding: Finding, suggestion: Suggestion) -> int:
        """The suggestion is not to be offered for this sense again."""
        return self._vote(NEVER, finding, suggestion)

    def take_back(self, vote: int | None = None) -> bool:
        """Remove a vote: by default the last that this object cast, never another window's. False if there is none."""
        vote = next(reversed(self._cast), 0) if vote is None else vote
        removed = vote and self._store.write(lambda db: db.execute("DELETE FROM votes WHERE id = ?", (vote,)).rowcount)
        if vote in self._cast:
            del self._cast[-1 - self._cast[::-1].index(vote)]
        return bool(removed)

    def votes(self) -> list[Vote]:
        """Oldest first."""
        rows = self._rows(f"SELECT {', '.join(Vote._fields)} FROM votes ORDER BY id", int, *[str] * 10)
        return [Vote._make((*row, tuple(filter(None, rivals.split("\t"))))) for *row, rivals in rows]

    def _vote(self, verdict: str, finding: Finding, suggestion: Suggestion | None) -> int:
        # Only dictionary forms are kept, never the finding's own text.
        about = suggestion or next(iter(finding.suggestions), None)
        if about is None or not (about.sense_key or about.lemma):
            if verdict == NEVER:
                raise ParaphraserError("this suggestion belongs to no sense; ban its word, or freeze your own")
            self._cast.append(0)
            return 0
        alternative, name = (suggestion.lemma, suggestion.name or suggestion.lemma) if suggestion else ("", "")
        if max(len(about.replaces), len(alternative)) > MAX_PHRASE_LENGTH:
            raise ParaphraserError(f"a vote is for a phrase of at most {MAX_PHRASE_LENGTH} characters")
        rivals = dict.fromkeys(
            other.name
            for other in finding.suggestions
            if other.name != name and other.sense_key == about.sense_key and len(other.name) <= MAX_PHRASE_LENGTH
        )
        subject = (about.replaces, about.sense_key, about.read_as)
        row = (_now(), verdict, finding.language, finding.kind, *subject, alternative, name)
        query = f"INSERT INTO votes ({', '.join(Vote._fields[1:])}) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)"
        self._cast.append(self._store.write(lambda db: db.execute(query, (*row, "\t".join(rivals))).lastrowid or 0))
        return self._cast[-1]

    # Word lists

    def add(self, *entries: Entry) -> int:
        """All of them, or none if one is malformed. Returns how many were new, or had a new note."""
        checked = [entry.checked() for entry in entries]
        query = """INSERT INTO entries (kind, phrase, alternative, note) VALUES (?, ?, ?, ?)
            ON CONFLICT (kind, phrase, alternative) DO UPDATE SET note = excluded.note
            WHERE excluded.note NOT IN ('', note)"""
        return self._store.write(lambda db: db.executemany(query, checked).rowcount) if checked else 0

    def revise(self, old: Entry, new: Entry) -> None:
        """`new` takes the place of `old`, and of any entry that it now repeats."""
        query = """UPDATE OR REPLACE entries SET kind = ?, phrase = ?, alternative = ?, note = ?
            WHERE kind = ? AND phrase = ? AND alternative = ?"""
        values = (*new.checked(), *old.checked()[:3])
        if self._store.write(lambda db: db.execute(query, values).rowcount):
            self._store.compact()
        else:  # it was deleted elsewhere
            self.add(new)

    def add_alternative(self, phrase: str, alternative: str, note: str = "") -> None:
        self.add(Entry(ALTERNATIVE, phrase, alternative, note))

    def ban(self, word: str, note: str = "") -> None:
        self.add(Entry(BANNED, word, note=note))

    def freeze(self, term: str, note: str = "") -> None:
        self.add(Entry(FROZEN, term, note=note))

    def entries(self, kind: str | None = None) -> list[Entry]:
        """In the order that they were added."""
        rows = self._rows("SELECT kind, phrase, alternative, note FROM entries ORDER BY rowid", *[str] * 4)
        return [Entry(*row) for row in rows if kind in (None, row[0])]

    # What was learned from texts

    def learn(
        self,
        kind: str,
        name: str,
        digest: str,
        *,
        rules: Iterable[LearnedRule] = (),
        collocations: Mapping[Collocation, int] | None = None,
    ) -> bool:
        """Store what a source taught, in place of what an earlier one of that name did.

        False, and nothing is added, if content with this digest has been learned already, under any name.
        """
        name = _storable(name)
        rule_rows = [(*_rule_row(each.rule), _storable(each.draft), _storable(each.edited)) for each in rules]

        def store(db: sqlite3.Connection) -> tuple[bool, bool]:
            key = (kind, name, digest)
            replaced = db.execute("DELETE FROM sources WHERE kind = ? AND name = ? AND digest != ?", key).rowcount
            if db.execute("SELECT 1 FROM sources WHERE kind = ? AND digest = ?", (kind, digest)).fetchone():
                return False, bool(replaced)
            insert = "INSERT INTO sources (time, kind, name, digest) VALUES (?, ?, ?, ?)"
            source = db.execute(insert, (_now(), *key)).lastrowid
            db.executemany(
                """INSERT INTO rules (source, language, predicate, alternative, frames, is_adjective, score, senses,
                draft, edited) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)""",
                ((source, *row) for row in rule_rows),
            )
            db.executemany(
                "INSERT INTO collocations (source, language, noun, slot, predicate, times) VALUES (?, ?, ?, ?, ?, ?)",
                ((source, *found, times) for found, times in sorted((collocations or {}).items())),
            )
            return True, bool(replaced)

        added, replaced = self._store.write(store)
        if replaced:
            self._store.compact()
        return added

    def sources(self) -> list[Source]:
        rows = self._rows(
            """SELECT id, time, kind, name, digest, (SELECT count(*) FROM rules WHERE source = sources.id),
            (SELECT count(*) FROM collocations WHERE source = sources.id) FROM sources ORDER BY id""",
            *(int, str, str, str, str, int, int),
        )
        return [Source(*row) for row in rows]

    def rules(self) -> list[LearnedRule]:
        """Each rule's `origin` is its source's name."""
        rows = self._rows(
            """SELECT language, predicate, alternative, frames, is_adjective, score, name, senses, draft, edited,
            rules.id, source FROM rules JOIN sources ON source = sources.id ORDER BY rules.id""",
            *(str, str, str, str, int, float, str, str, str, str, int, int),
        )
        return [
            LearnedRule(
                Rule(code, predicate, other, frames, bool(is_adjective), score, origin, tuple(senses.splitlines())),
                *rest,
            )
            for code, predicate, other, frames, is_adjective, score, origin, senses, *rest in rows
        ]

    def collocations(self) -> dict[Collocation, int]:
        """Summed over the sources."""
        query = "SELECT language, noun, slot, predicate, sum(times) FROM collocations GROUP BY 1, 2, 3, 4"
        rows = self._rows(query, str, str, str, str, int)
        return {Collocation(*key): times for *key, times in rows}

    # Everything

    def delete(self, *items: Item) -> int:
        """Any that were listed; a source goes with all that it taught. Returns how many there were."""
        return self._erase([_deletion(item) for item in items])

    def reset(self) -> None:
        self._erase([(f"DELETE FROM {table}", ()) for table in ("votes", "entries", "sources")])

    def export(self) -> dict[str, Any]:
        """Everything, as values that JSON can hold."""
        return {
            "format": current_format(),
            "votes": [vote._asdict() for vote in self.votes()],
            "entries": [entry._asdict() for entry in self.entries()],
            "sources": [source._asdict() for source in self.sources()],
            "rules": [learned._asdict() | {"rule": learned.rule._asdict()} for learned in self.rules()],
            "collocations": [found._asdict() | {"times": times} for found, times in self.collocations().items()],
        }

    def _erase(self, statements: list[tuple[str, tuple[object, ...]]]) -> int:
        if not self.revision:
            return 0
        removed = self._store.write(lambda db: sum(db.execute(*statement).rowcount for statement in statements))
        if removed:
            self._store.compact()
        return removed

    def _rows(self, query: str, *types: type) -> list[Any]:
        return self._store.read(lambda db: _typed(db, query, types), [])


def _rule_row(rule: Rule) -> tuple[object, ...]:
    language, predicate, alternative, frames, is_adjective, score, _, senses = rule
    return language, predicate, alternative, frames, is_adjective, score, "\n".join(senses)


def _typed(db: sqlite3.Connection, query: str, types: tuple[type, ...]) -> list[Any]:
    """SQLite does not notice a flipped bit that changes a value's type."""
    rows = db.execute(query).fetchall()
    if any(tuple(map(type, row)) != types for row in rows):
        raise Damaged
    return rows


def _deletion(item: Item) -> tuple[str, tuple[object, ...]]:
    if isinstance(item, Entry):
        return "DELETE FROM entries WHERE kind = ? AND phrase = ? AND alternative = ?", item.checked()[:3]
    table = {Vote: "votes", LearnedRule: "rules", Source: "sources"}[type(item)]
    return f"DELETE FROM {table} WHERE id = ?", (item.id,)


def _now() -> str:
    return time.strftime("%Y-%m-%dT%H:%M:%SZ", time.gmtime())


def _storable(text: str) -> str:
    """A file's name may hold bytes that are not UTF-8."""
    return text.encode(errors="backslashreplace").decode()
