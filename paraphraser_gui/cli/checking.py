"""check."""

import sys
from collections.abc import Callable, Iterator
from functools import cache, partial
from typing import TYPE_CHECKING, Any

import click

from paraphraser_gui.cli.batches import Output, Source, jobs_option, length, print_all, printed
from paraphraser_gui.cli.suggesting import shared_options
from paraphraser_gui.engine.parallel import Crew
from paraphraser_gui.engine.steps import Step
from paraphraser_gui.text.remarks import Remark

if TYPE_CHECKING:
    from paraphraser_gui.engine.paraphraser import Paraphraser
    from paraphraser_gui.languages.style import Survey

CHARACTERS_PER_PROCESS = 15_000  # with less, a second process spends as long loading as it saves
CHARACTERS_FOR_PROGRESS = 50_000
STEP_CHARACTERS = 1500
SURVEYING = 0.6  # its share of the progress

Surveyed = tuple[dict[str, "Survey"], float]  # and how many files are done


@click.command()
@click.argument("files", nargs=-1, required=True, metavar="FILE...")
@shared_options
@click.option("--quoted", is_flag=True, help="Check quoted speech too.")
@jobs_option
def check(files: tuple[str, ...], as_json: bool, jobs: int | None, **options: Any) -> None:
    """Only what is worth changing; exit status 1 if there is any ("-" reads standard input)."""
    found, failed = print_all(files, partial(_work, as_json, options), jobs, CHARACTERS_PER_PROCESS)
    sys.exit(2 if failed else int(found))


def _work(as_json: bool, options: dict[str, Any], crew: Crew, sources: list[Source]) -> Iterator[Output]:
    """A check weighs the whole document, so a long one is surveyed first, and every process is given all of that."""
    first, files = sources[0].number, sources[-1].number + 1 - sources[0].number
    surveyed: dict[str, Survey] = {}
    if crew.is_shared or length(sources) >= CHARACTERS_FOR_PROGRESS:
        for surveys, done in crew.run(partial(_survey_steps, sources, options["lang"])):
            surveyed |= surveys
            yield Output("", first + SURVEYING * (done - first))
    for text, done in crew.run(partial(_remark_steps, sources, as_json, options | {"surveyed": surveyed})):
        yield Output(text, first + SURVEYING * files + (1 - SURVEYING) * (done - first))


def _survey_steps(sources: list[Source], lang: str, engine: "Paraphraser") -> Iterator[Callable[[], Surveyed]]:
    from paraphraser_gui.engine.review.surveys import Surveyor

    def surveyed(source: Source, step: Step[dict[str, "Survey"]]) -> Surveyed:
        return step.run(), source.share(step.end)

    surveyor = Surveyor(engine.toolkit, lang)
    for source in sources:
        yield from (partial(surveyed, source, step) for step in surveyor.steps(source.text, markdown=source.markdown))


def _remark_steps(
    sources: list[Source], as_json: bool, options: dict[str, Any], engine: "Paraphraser"
) -> Iterator[Callable[[], Output]]:
    for source in sources:
        yield from printed(source, _stretches(engine, source, options), as_json)


def _stretches(engine: "Paraphraser", source: Source, options: dict[str, Any]) -> Iterator[Step[list[Remark]]]:
    # Only a process that is dealt a part of the document reviews it.
    reviewer = cache(lambda: engine.reviewer(source.text, markdown=source.markdown, **options))

    def remarks(end: int) -> list[Remark]:
        return list(reviewer().remarks(end - STEP_CHARACTERS, end))

    ends = range(STEP_CHARACTERS, len(source.text) + STEP_CHARACTERS, STEP_CHARACTERS)
    return (Step(end, partial(remarks, end)) for end in ends)
