"""suggest, lookup and rank."""

import sys
from collections.abc import Callable, Iterator
from functools import partial
from typing import TYPE_CHECKING, Any

import click

from paraphraser_gui.cli.batches import Output, Source, jobs_option, print_all, printed
from paraphraser_gui.cli.output import Printer, json_line, report
from paraphraser_gui.cli.serving import open_lookup_window
from paraphraser_gui.engine.parallel import Crew, batch_engine
from paraphraser_gui.knowledge.pack import LANGUAGES
from paraphraser_gui.text.suggestions import TONES, Finding

if TYPE_CHECKING:
    from paraphraser_gui.engine.paraphraser import Paraphraser

CHARACTERS_PER_PROCESS = 2500  # a quarter to half a second of work

_OPTIONS = (
    click.option("--json", "as_json", is_flag=True, help="Print one JSON object a phrase."),
    click.option("--lang", type=click.Choice(["auto", *LANGUAGES]), default="auto", help="auto decides per sentence."),
    click.option("--top", type=click.IntRange(min=1), default=5, show_default=True, help="Most suggestions a phrase."),
    click.option("--all", is_flag=True, help="Include the weak suggestions."),
    click.option("--tone", type=click.Choice(TONES), default="any", help="Reorder and filter for a register."),
)


def shared_options(command: Callable[..., None]) -> Callable[..., None]:
    for option in reversed(_OPTIONS):
        command = option(command)
    return command


@click.command()
@click.argument("files", nargs=-1, required=True, metavar="FILE...")
@shared_options
@jobs_option
def suggest(files: tuple[str, ...], as_json: bool, jobs: int | None, **options: Any) -> None:
    """Every phrase that has alternatives ("-" reads standard input)."""

    def work(crew: Crew, sources: list[Source]) -> Iterator[Output]:
        return crew.run(partial(_steps, sources, as_json, options))

    _, failed = print_all(files, work, jobs, CHARACTERS_PER_PROCESS)
    sys.exit(2 if failed else 0)


def _steps(
    sources: list[Source], as_json: bool, options: dict[str, Any], engine: "Paraphraser"
) -> Iterator[Callable[[], Output]]:
    for source in sources:
        yield from printed(source, engine.steps(source.text, markdown=source.markdown, **options), as_json)


@click.command()
@click.argument("phrases", nargs=-1, metavar="PHRASE...")
@click.option("--window", is_flag=True, help="Open the look-up window, or raise the running one.")
@click.option("--clipboard", is_flag=True, help="With --window, look up what is on the clipboard.")
@shared_options
def lookup(phrases: tuple[str, ...], window: bool, clipboard: bool, as_json: bool, **options: Any) -> None:
    """Alternatives for a word or phrase with no context, all senses."""
    if window:
        open_lookup_window(phrases, clipboard)
    if clipboard or not phrases:
        raise click.UsageError("--clipboard needs --window" if clipboard else "Missing argument 'PHRASE...'.")
    engine = batch_engine(report)
    for phrase in phrases:
        _show(engine.lookup(phrase, **options), as_json)


@click.command()
@click.argument("phrase")
@click.argument("candidates", nargs=-1, required=True, metavar="CANDIDATE...")
@shared_options
def rank(phrase: str, candidates: tuple[str, ...], as_json: bool, lang: str, tone: str, **_: Any) -> None:
    """Order your own wordings; for a noun compound, verbs such as "be made of". Every candidate is printed."""
    _show(batch_engine(report).rank(phrase, candidates, lang=lang, tone=tone), as_json)


def _show(finding: Finding, as_json: bool) -> None:
    click.echo(json_line(finding) if as_json else Printer(finding.text).format(finding))
