"""eval."""

from pathlib import Path

import click

from paraphraser_gui.cli.kb import cache_option, read_recipes, recipes_argument, sources_option
from paraphraser_gui.cli.output import needing_extras


@click.command("eval")
@recipes_argument
@sources_option
@cache_option
@click.option("--table", "tables", multiple=True, help="Print just this table.")
def evaluate(recipes: tuple[Path, ...], sources: Path | None, cache: Path | None, tables: tuple[str, ...]) -> None:
    """Measure a recipe's pack against its gold files and labels, and print the tables as Markdown."""
    with needing_extras():
        from paraphraser_gui.builder.measuring import Evaluation

        for recipe in read_recipes(recipes, sources, cache):
            for table in Evaluation(recipe).tables(tables):
                click.echo(table)
