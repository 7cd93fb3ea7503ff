"""align."""

import json

import click

from paraphraser_gui.cli.inputs import read_versions
from paraphraser_gui.cli.output import report
from paraphraser_gui.knowledge.pack import LANGUAGES
from paraphraser_gui.text.display import one_line


@click.command()
@click.argument("a")
@click.argument("b")
@click.option("--json", "as_json", is_flag=True, help="Print one JSON object a pair.")
@click.option("--lang", type=click.Choice(["auto", *LANGUAGES]), expose_value=False, help="Any gives the same pairs.")
def align(a: str, b: str, as_json: bool) -> None:
    """The matching sentences of two versions of a text ("-" reads standard input)."""
    from paraphraser_gui.documents.text_file import is_markdown
    from paraphraser_gui.learning import alignment

    first, second = read_versions([a, b])
    pairs = alignment.align(first, second, markdown=is_markdown(a) or is_markdown(b))
    for pair in pairs:
        if as_json:
            print(json.dumps(pair._asdict()))
        else:
            click.echo(f"< {one_line(first[slice(*pair.a)])}\n> {one_line(second[slice(*pair.b)])}\n")
    if not pairs:
        report(f"no sentence of {a} matches one of {b}")
