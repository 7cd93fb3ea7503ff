"""align."""

import json
from pathlib import Path

import click

from paraphraser_gui.cli.output import one_line, report
from paraphraser_gui.knowledge.pack import LANGUAGES


@click.command()
@click.argument("a", type=click.Path(path_type=Path))
@click.argument("b", type=click.Path(path_type=Path))
@click.option("--json", "as_json", is_flag=True, help="Print one JSON object a pair.")
@click.option("--lang", type=click.Choice(["auto", *LANGUAGES]), expose_value=False, help="Any gives the same pairs.")
def align(a: Path, b: Path, as_json: bool) -> None:
    """The matching sentences of two versions of a text."""
    from paraphraser_gui.documents.text_file import is_markdown, read_text
    from paraphraser_gui.learning import alignment

    first, second = read_text(a), read_text(b)
    pairs = alignment.align(first, second, markdown=is_markdown(a) or is_markdown(b))
    for pair in pairs:
        if as_json:
            print(json.dumps(pair._asdict()))
        else:
            click.echo(f"< {one_line(first[slice(*pair.a)])}\n> {one_line(second[slice(*pair.b)])}\n")
    if not pairs:
        report(f"no sentence of {a} matches one of {b}")
