"""suggest, lookup and rank."""

import atexit
import gc
import sys
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from paraphraser_gui.cli.output import Printer, print_json, report
from paraphraser_gui.cli.serving import open_lookup_window
from paraphraser_gui.errors import ParaphraserError
from paraphraser_gui.knowledge.pack import LANGUAGES
from paraphraser_gui.knowledge.profile import Profile
from paraphraser_gui.text.suggestions import TONES, Finding

if TYPE_CHECKING:
    from paraphraser_gui.engine.paraphraser import Paraphraser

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


def _engine() -> "Paraphraser":
    # Nearly all that a run allocates is cached, so collecting often finds nothing, and collecting at exit is waste.
    gc.set_threshold(1_000_000)
    atexit.register(gc.freeze)
    from paraphraser_gui.engine.paraphraser import Paraphraser

    return Paraphraser(profile=Profile(notify=report))


@click.command()
@click.argument("files", nargs=-1, required=True, metavar="FILE...")
@shared_options
def suggest(files: tuple[str, ...], as_json: bool, **options: Any) -> None:
    """Every phrase that has alternatives ("-" reads standard input)."""
    _, failed = print_findings(files, as_json, lambda engine, **file: engine.stream(**file, **options))
    sys.exit(2 if failed else 0)


def print_findings(files: tuple[str, ...], as_json: bool, find: Callable[..., Iterable[Finding]]) -> tuple[bool, bool]:
    """Whether anything was found, and whether any file or pack could not be read."""
    from paraphraser_gui.documents.text_file import is_markdown

    engine, found, failed = _engine(), False, False
    for name in files:
        try:
            text = _read(name)
            printer = Printer(text, name)
            for finding in find(engine, text=text, markdown=is_markdown(Path(name))):
                found = True
                if as_json:
                    print_json(finding, file=name)
                else:
                    printer.show(finding)
        except ParaphraserError as error:
            report(str(error))
            failed = True
    sys.stdout.flush()
    return found, failed


def _read(name: str) -> str:
    from paraphraser_gui.documents.text_file import decode_text, read_stream, read_text

    if name != "-":
        return read_text(Path(name))
    return decode_text(read_stream(sys.stdin.buffer, "standard input"), "standard input")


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
    engine = _engine()
    for phrase in phrases:
        _show(engine.lookup(phrase, **options), as_json)


@click.command()
@click.argument("phrase")
@click.argument("candidates", nargs=-1, required=True, metavar="CANDIDATE...")
@shared_options
def rank(phrase: str, candidates: tuple[str, ...], as_json: bool, lang: str, tone: str, **_: Any) -> None:
    """Order your own wordings; for a noun compound, verbs such as "be made of". Every candidate is printed."""
    _show(_engine().rank(phrase, candidates, lang=lang, tone=tone), as_json)


def _show(finding: Finding, as_json: bool) -> None:
    if as_json:
        print_json(finding)
    else:
        Printer(finding.text).show(finding)
