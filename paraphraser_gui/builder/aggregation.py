"""Add up the shards' counts in DuckDB, out of core, and cut each table to its budget."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from itertools import groupby
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

import duckdb

from paraphraser_gui.builder.progress import progress
from paraphraser_gui.knowledge.postings import STEPS_PER_SIGHTING, pack_postings
from paraphraser_gui.models.grammaticality import ROOT

MEMORY_LIMIT = "900MB"
VOCABULARY = 60_000

Row = tuple[str, int, bytes]  # key, total, postings


class Budget(NamedTuple):
    """The commonest `keys` keys are kept, each with its best `words` words: a pack's size has a ceiling."""

    keys: int
    words: int


_EVERY_WORD = Budget(1, VOCABULARY)
_TRIGRAM = "parent || chr(9) || grandparent"
# A key expression, the grams that it covers, and its budget. Under the root, a 3-gram only repeats the 2-gram.
_TREE_GRAMS = (
    ("''", "true", _EVERY_WORD),
    ("parent", "parent LIKE '<%'", Budget(300, VOCABULARY)),
    ("parent", "parent NOT LIKE '<%'", Budget(16_000, 2_000)),
    (_TRIGRAM, f"parent LIKE '<%' AND grandparent != '{ROOT}'", Budget(42_000, 2_500)),
    (_TRIGRAM, "parent NOT LIKE '<%'", Budget(12_000, 200)),
)
GRAM_TABLES = {
    "triples": _TREE_GRAMS,
    "mds": _TREE_GRAMS,
    "compounds": (("parent", "true", Budget(2, VOCABULARY)), (_TRIGRAM, "true", Budget(3_000, 400))),
}
# For predicates, then for whole phrases.
FEATURE_TABLES = {"bow": (Budget(9_000, 100), Budget(8_000, 40)), "mod": (Budget(9_000, 80), Budget(8_000, 20))}


class Aggregate:
    def __init__(self, database: duckdb.DuckDBPyConnection) -> None:
        self._database = database

    def vocabulary(self, table: str) -> list[str]:
        """Numbers the commonest words of a gram table. The rows that follow use these numbers."""
        self._database.execute(
            """CREATE OR REPLACE TABLE vocabulary AS
               SELECT word, (row_number() OVER (ORDER BY n DESC, word) - 1)::INTEGER AS id FROM (
                   SELECT word, sum(n) AS n FROM (
                       SELECT word, n FROM grams WHERE name = ?
                       UNION ALL SELECT unnest(words), n FROM features WHERE name = 'mod' AND ? = 'triples')
                   WHERE NOT contains(word, chr(10)) GROUP BY word ORDER BY n DESC, word LIMIT ?)""",
            [table, table, VOCABULARY],
        )
        return [word for (word,) in self._database.execute("SELECT word FROM vocabulary ORDER BY id").fetchall()]

    def save_whole_triples(self, path: Path) -> None:
        query = """SELECT DISTINCT grandparent AS head, parent AS paraphrase, word AS modifier
                   FROM grams WHERE name = 'whole'"""
        self._database.sql(query).write_parquet(str(path))

    def gram_rows(self, table: str) -> Iterator[Row]:
        for key, condition, budget in GRAM_TABLES[table]:
            self._keep(f"SELECT {key} AS key, word, n FROM grams WHERE name = '{table}' AND {condition}", budget)
            yield from self._rows("n", budget)

    def feature_rows(self, table: str) -> Iterator[Row]:
        def sighted(key: str) -> str:
            return f"""SELECT {key} AS key, unnest(words) AS word, n
                       FROM features WHERE name = '{table}' AND key IS NOT NULL"""

        self._keep(sighted("''"), _EVERY_WORD)
        self._database.execute(
            "CREATE OR REPLACE TABLE background AS SELECT id, n / total AS p FROM kept JOIN totals USING (k)"
        )
        yield from self._rows("n", _EVERY_WORD)
        # The features that tell most are frequent, and more so here than elsewhere.
        typical = "round(n * ln(n / total / (SELECT p FROM background WHERE background.id = kept.id)), 6)"
        for key, budget in zip(("predicate", "phrase"), FEATURE_TABLES[table], strict=True):
            self._keep(sighted(key), budget)
            yield from self._rows(typical, budget)

    def _keep(self, source: str, budget: Budget) -> None:
        self._database.execute(
            f"""CREATE OR REPLACE TABLE totals AS
                SELECT (row_number() OVER (ORDER BY key))::INTEGER AS k, key, total FROM (
                    SELECT key, sum(n)::BIGINT AS total FROM ({source}) GROUP BY key
                    ORDER BY total DESC, key LIMIT {budget.keys});
                CREATE OR REPLACE TABLE kept AS SELECT k, id, sum(n)::BIGINT AS n
                    FROM ({source}) JOIN totals USING (key) JOIN vocabulary USING (word) GROUP BY k, id"""
        )

    def _rows(self, merit: str, budget: Budget) -> Iterator[Row]:
        totals = {k: rest for k, *rest in self._database.execute("SELECT k, key, total FROM totals").fetchall()}
        cursor = self._database.execute(
            f"""SELECT k, id, least(n, 4294967295)
                FROM (SELECT k, id, n, {merit} AS merit FROM kept JOIN totals USING (k))
                QUALIFY row_number() OVER (PARTITION BY k ORDER BY merit DESC, id) <= {budget.words} ORDER BY k, id"""
        )
        rows = (row for batch in iter(lambda: cursor.fetchmany(50_000), []) for row in batch)
        for k, group in groupby(rows, key=lambda row: row[0]):
            _, ids, steps = zip(*group, strict=True)
            key, total = totals[k]
            yield key, total, pack_postings(list(ids), list(steps))


@contextmanager
def aggregate(counted: Sequence[tuple[Path, float]], cache: Path, threads: int) -> Iterator[Aggregate]:
    settings: dict[str, str | bool | int | float | list[str]] = {
        "memory_limit": MEMORY_LIMIT,
        "threads": min(threads, 2),  # each needs its own share of that memory
        "preserve_insertion_order": False,
        "autoinstall_known_extensions": False,
    }
    with (
        TemporaryDirectory(dir=cache) as folder,
        duckdb.connect(Path(folder, "counts.duckdb"), config=settings) as database,
    ):
        database.execute(
            """SET enable_progress_bar = false;
               CREATE TABLE grams (name TEXT, parent TEXT, grandparent TEXT, word TEXT, n BIGINT);
               CREATE TABLE features (name TEXT, predicate TEXT, phrase TEXT, words TEXT[], n BIGINT)"""
        )
        for path, weight in progress(counted, "Loading counts"):
            database.execute(
                """CREATE OR REPLACE TEMP TABLE shard AS SELECT name, keys, words, times * ? AS n
                   FROM read_json(?, format = 'newline_delimited', compression = 'gzip',
                                  columns = {name: 'TEXT', keys: 'TEXT[]', words: 'TEXT[]', times: 'BIGINT'})""",
                [round(weight * STEPS_PER_SIGHTING), str(path)],
            )
            database.execute(
                """INSERT INTO grams SELECT name, keys[1], keys[2], words[1], n
                       FROM shard WHERE name NOT IN ('bow', 'mod') ORDER BY name;
                   INSERT INTO features SELECT name, keys[-1], keys[-2], words, n
                       FROM shard WHERE name IN ('bow', 'mod') ORDER BY name"""
            )
        yield Aggregate(database)
