"""The front ends that work beside other programs: the language server and the look-up window."""

import sys
from collections.abc import Sequence
from typing import NoReturn

import click
from click.core import ParameterSource


@click.command()
@click.option("--stdio", is_flag=True, expose_value=False, help="The only transport; some editors pass this anyway.")
def lsp() -> None:
    """A language server for other editors, on standard input and output."""
    from paraphraser_gui.lsp.stdio import serve

    sys.exit(serve())


def open_lookup_window(phrases: Sequence[str], clipboard: bool) -> NoReturn:
    context = click.get_current_context()
    given = {
        name: value
        for name, value in context.params.items()
        if context.get_parameter_source(name) is not ParameterSource.DEFAULT
    }
    if given.keys() & {"as_json", "top", "all"}:
        raise click.UsageError("--json, --top and --all do not apply to --window")
    if phrases and clipboard:
        raise click.UsageError("give a phrase or --clipboard, not both")
    from paraphraser_gui.ui.lookup import Request, run

    sys.exit(run(Request(" ".join(phrases) or None, clipboard, given.get("tone"), given.get("lang"))))
