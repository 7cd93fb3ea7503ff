"""What suggest and check share: read the files, divide the work, and print it in order with its progress."""

import sys
import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import closing
from functools import partial
from typing import NamedTuple, TypeVar

import click

from paraphraser_gui.cli.inputs import read_argument
from paraphraser_gui.cli.output import Printer, json_line, report
from paraphraser_gui.engine.parallel import Crew, default_processes
from paraphraser_gui.engine.steps import Step
from paraphraser_gui.errors import ParaphraserError
from paraphraser_gui.text.suggestions import Finding

GROUP_CHARACTERS = 500_000  # short files are worked on together, up to about this length
QUIET_SECONDS = 0.5

F = TypeVar("F", bound=Finding)

jobs_option = click.option(
    "--jobs", type=click.IntRange(min=1), help="Most processes for a long text.  [default: one a core, up to 4]"
)


class Source(NamedTuple):
    name: str
    text: str
    markdown: bool
    number: int  # among the arguments

    def share(self, offset: int) -> float:
        """How many files are done when this one is done up to the offset."""
        return self.number + min(offset / len(self.text), 1)


class Output(NamedTuple):
    text: str
    files_done: float


Work = Callable[[Crew, list[Source]], Iterator[Output]]


def printed(source: Source, steps: Iterable[Step[list[F]]], as_json: bool) -> Iterator[Callable[[], Output]]:
    """Steps that also word their findings, so that a worker has only a string to send back."""
    line = partial(json_line, file=source.name) if as_json else Printer(source.text, source.name).format

    def output(step: Step[list[F]]) -> Output:
        return Output("".join(f"{line(finding)}\n" for finding in step.run()), source.share(step.end))

    return (partial(output, step) for step in steps)


def length(sources: Iterable[Source]) -> int:
    return sum(len(source.text) for source in sources)


def print_all(files: Sequence[str], work: Work, jobs: int | None, characters_per_process: int) -> tuple[bool, bool]:
    """Whether anything was found, and whether any file or pack could not be read."""
    found, read = False, 0
    with closing(_Progress(len(files))) as progress, closing(Crew(progress.report)) as crew:
        for group in _groups(_sources(files, progress.report)):
            read += len(group)
            crew.grow_to(min(jobs or default_processes(), length(group) // characters_per_process))
            for text, files_done in work(crew, group):
                if text:
                    found = True
                    progress.erase()
                    click.echo(text, nl=False)
                progress.show(files_done)
    return found, read < len(files) or crew.met_damage


def _sources(files: Sequence[str], report: Callable[[str], None]) -> Iterator[Source]:
    from paraphraser_gui.documents.text_file import is_markdown

    for number, name in enumerate(files):
        try:
            text = read_argument(name)
        except ParaphraserError as error:
            report(str(error))
        else:
            yield Source(name, text, is_markdown(name), number)


def _groups(sources: Iterator[Source]) -> Iterator[list[Source]]:
    group, total = [], 0
    for source in sources:
        group.append(source)
        total += len(source.text)
        if total >= GROUP_CHARACTERS:
            yield group
            group, total = [], 0
    if group:
        yield group


class _Progress:
    """One line on a terminal's standard error. The output may share the terminal, so the line makes way for it."""

    def __init__(self, files: int) -> None:
        self._files, self._shown = files, ""
        self._from = time.monotonic() + QUIET_SECONDS if sys.stderr.isatty() else float("inf")

    def show(self, files_done: float) -> None:
        if time.monotonic() >= self._from:
            self._shown = f"paraphraser: {int(100 * files_done / self._files):3}%"
            click.echo(f"\r{self._shown}\r", err=True, nl=False)

    def erase(self) -> None:
        if self._shown:
            click.echo(f"\r{' ' * len(self._shown)}\r", err=True, nl=False)
            self._shown = ""

    def report(self, message: str) -> None:
        self.erase()
        report(message)

    close = erase
