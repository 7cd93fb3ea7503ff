"""Write one part of a pack."""

import zlib
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import closing, contextmanager
from pathlib import Path

from sqlite_utils import Database

from paraphraser_gui.builder.recipe import Recipe, Source
from paraphraser_gui.knowledge.part import FORMAT


class PartWriter:
    def __init__(self, database: Database, path: Path) -> None:
        self._database = database
        self.path = path  # what is written so far can be read here

    def table(self, name: str, columns: Mapping[str, type], rows: Iterable[Sequence[object]], key: int = 1) -> None:
        """Stores rows under their first `key` columns."""
        types = {str: "TEXT", int: "INTEGER", float: "REAL", bytes: "BLOB"}
        definitions = ", ".join(f"[{column}] {types[kind]}" for column, kind in columns.items())
        primary = ", ".join(f"[{column}]" for column in list(columns)[:key])
        # Short rows are stored in their key's own tree; long ones would spill from it onto half-empty pages.
        layout = "" if {"data", "senses"} & {*columns} else "WITHOUT ROWID"
        self._database.execute(f"CREATE TABLE IF NOT EXISTS [{name}] ({definitions}, PRIMARY KEY ({primary})) {layout}")
        self._database.table(name).insert_all((dict(zip(columns, row, strict=True)) for row in rows), batch_size=200)

    def assets(self, assets: Mapping[str, bytes]) -> None:
        rows = ((name, zlib.compress(data, 9)) for name, data in sorted(assets.items()))
        self.table("assets", {"name": str, "data": bytes}, rows)


@contextmanager
def write_part(path: Path, recipe: Recipe, sources: Iterable[Source], fingerprint: str = "") -> Iterator[PartWriter]:
    """The file appears only when it is whole."""
    path.parent.mkdir(parents=True, exist_ok=True)
    unfinished = path.with_suffix(".part")
    unfinished.unlink(missing_ok=True)
    with closing(Database(unfinished)) as database:
        database.execute("PRAGMA page_size = 16384")
        database.execute("PRAGMA journal_mode = OFF")
        database.execute("PRAGMA synchronous = OFF")
        writer = PartWriter(database, unfinished)
        meta = {"format": str(FORMAT), "name": recipe.name, "language": recipe.language, "fingerprint": fingerprint}
        writer.table("meta", {"key": str, "value": str}, meta.items())
        credits = {source.name: (source.name, source.credit, source.licence) for source in sources}
        writer.table("sources", {"name": str, "credit": str, "licence": str}, credits.values())
        yield writer
        database.execute("PRAGMA synchronous = FULL")
        database.vacuum()
    unfinished.replace(path)
