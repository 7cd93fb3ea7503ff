"""The shard step: parse and count each shard, on this machine's cores or on a Dask cluster."""

import gzip
import json
import sys
from collections.abc import Iterator, Sequence
from concurrent.futures import FIRST_COMPLETED, BrokenExecutor, Executor, Future, ProcessPoolExecutor, wait
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cache, partial
from itertools import count, islice
from pathlib import Path

from paraphraser_gui.builder.progress import progress
from paraphraser_gui.builder.recipe import Recipe
from paraphraser_gui.builder.shards import digest, shards
from paraphraser_gui.builder.teacher import load_teacher, teacher_parses
from paraphraser_gui.engine.spawning import end_with_parent, spawn_context
from paraphraser_gui.errors import ParaphraserError
from paraphraser_gui.knowledge.pack import Pack
from paraphraser_gui.languages import load_language
from paraphraser_gui.languages.protocol import Language
from paraphraser_gui.learning.counting import sightings
from paraphraser_gui.text.analysis import Sentence

SCHEDULER_TIMEOUT_SECONDS = 10
MOST_JOBS_ON_WINDOWS = 61  # ProcessPoolExecutor refuses more
# A parser remembers every word that it meets, so it is loaded afresh now and then.
SHARDS_PER_PARSER = 12
_shards_done = count(1)


@dataclass(frozen=True, slots=True)
class Reader:
    """How a worker analyses text."""

    language_code: str
    folders: tuple[Path, ...]  # of packs that may hold an analyser; the worker's own shipped pack lies under them
    teacher: Path | None
    parses: Path

    @property
    def language(self) -> Language:
        return _language(self.language_code, self.folders)

    def analyse(self, sentences: list[str]) -> Iterator[Sentence]:
        if self.teacher:
            from paraphraser_gui.languages.english import English

            if not isinstance(english := self.language, English):
                raise ParaphraserError("only an English recipe can have a teacher")
            yield from map(english.sentence, teacher_parses(self.teacher, sentences, self.parses))
        else:
            for start in range(0, len(sentences), 256):
                yield from self.language.analyse(sentences[start : start + 256])


@cache
def _language(code: str, folders: tuple[Path, ...]) -> Language:
    return load_language(Pack(code, [*Pack.shipped(code).folders, *folders]))


def _forget_words() -> None:
    if next(_shards_done) % SHARDS_PER_PARSER == 0:
        _language.cache_clear()
        load_teacher.cache_clear()


def count_shard(reader: Reader, sentences: list[str]) -> bytes:
    """Gzipped JSON lines. They travel back to the driver, so a cluster needs no shared disk for them."""
    _forget_words()
    found = sightings(reader.language, reader.analyse(sentences))
    encode = json.JSONEncoder(ensure_ascii=False, separators=(",", ":")).encode
    lines = (encode({"name": name, "keys": keys, "words": words, "times": times}) for name, keys, words, times in found)
    return gzip.compress("\n".join(lines).encode(), compresslevel=1, mtime=0)


@contextmanager
def executor_for(scheduler: str | None, jobs: int) -> Iterator[tuple[Executor, int]]:
    """An executor, and how many shards it works on at once."""
    if not scheduler:
        jobs = min(jobs, MOST_JOBS_ON_WINDOWS) if sys.platform == "win32" else jobs
        try:
            with ProcessPoolExecutor(jobs, spawn_context(), end_with_parent) as pool:
                yield pool, jobs
        except BrokenExecutor:
            raise ParaphraserError(
                "a worker process stopped unexpectedly; build again to resume, with fewer --jobs if memory is short"
            ) from None
        return
    from distributed import Client

    try:
        client = Client(scheduler, timeout=SCHEDULER_TIMEOUT_SECONDS, set_as_default=False)
    except (OSError, ValueError) as error:
        raise ParaphraserError(f"cannot reach the Dask scheduler at {scheduler}: {error}") from None
    with client:
        yield client.get_executor(pure=False), max(sum(client.nthreads().values()), 1)


def _parse_shard(teacher: Path, folder: Path, sentences: list[str]) -> None:
    _forget_words()
    teacher_parses(teacher, sentences, folder)


def parse_corpora(recipe: Recipe, teacher: Path, executor: Executor, width: int) -> None:
    """Fills the teacher's cache on all cores. Training, which would otherwise do it, has one."""
    parse = partial(_parse_shard, teacher, recipe.cache / "parses")
    tracked = progress(recipe.paths("corpus"), "Parsing", lambda path: path.name)
    every_shard = (sentences for path in tracked for sentences in shards(path))
    while batch := list(islice(every_shard, 8 * width)):
        list(executor.map(parse, batch))


def count_corpora(
    recipe: Recipe, reader: Reader, version: str, executor: Executor, width: int, every: int
) -> Sequence[tuple[Path, float]]:
    """Each shard's counts file and weight. Shards counted before, by the same `version` of the code, are kept."""
    folder = recipe.cache / "counts"
    folder.mkdir(parents=True, exist_ok=True)
    files = [(path, source.weight) for source in recipe.of("corpus") for path in recipe.files(source)]
    counted: list[tuple[Path, float]] = []
    running: dict[Future[bytes], Path] = {}

    def store_finished() -> None:
        for future in wait(running, return_when=FIRST_COMPLETED).done:
            path = running.pop(future)
            path.with_suffix(".part").write_bytes(future.result())
            path.with_suffix(".part").replace(path)

    tracked = progress(files, "Counting", lambda file: file[0].name)
    every_shard = ((sentences, weight) for path, weight in tracked for sentences in shards(path))
    for sentences, weight in islice(every_shard, 0, None, every):
        path = folder / f"{digest(version, *sentences)}.jsonl.gz"
        counted.append((path, weight))
        if not path.exists():
            running[executor.submit(count_shard, reader, sentences)] = path
        if len(running) > width:
            store_finished()
    while running:
        store_finished()
    return counted
