"""check."""

import sys
from typing import Any

import click

from paraphraser_gui.cli.suggesting import print_findings, shared_options


@click.command()
@click.argument("files", nargs=-1, required=True, metavar="FILE...")
@shared_options
@click.option("--quoted", is_flag=True, help="Check quoted speech too.")
def check(files: tuple[str, ...], as_json: bool, **options: Any) -> None:
    """Only what is worth changing; exit status 1 if there is any ("-" reads standard input)."""
    found, failed = print_findings(files, as_json, lambda engine, **file: engine.stream_check(**file, **options))
    sys.exit(2 if failed else int(found))
