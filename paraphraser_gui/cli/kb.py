"""kb build, check, info and install."""

import os
import sys
from contextlib import closing
from pathlib import Path
from typing import TYPE_CHECKING

import click

from paraphraser_gui import locations
from paraphraser_gui.cli.output import needing_extras
from paraphraser_gui.errors import ParaphraserError
from paraphraser_gui.knowledge.checksums import has_changed, sha256_of
from paraphraser_gui.knowledge.pack import LANGUAGES, Pack, shipped_folder
from paraphraser_gui.knowledge.part import OPTIONAL_PARTS, PARTS, Part, part_path
from paraphraser_gui.text.display import one_line

if TYPE_CHECKING:
    from paraphraser_gui.builder.recipe import Recipe

PATH = click.Path(path_type=Path)
recipes_argument = click.argument("recipes", nargs=-1, type=PATH, metavar="[RECIPE...]")
sources_option = click.option("--sources", type=PATH, help="The folder that the recipe's outside sources are in.")
cache_option = click.option("--cache", type=PATH, help="Where finished steps are kept.")


def read_recipes(paths: tuple[Path, ...], sources: Path | None = None, cache: Path | None = None) -> list["Recipe"]:
    """Without paths, the checkout's own."""
    from paraphraser_gui.builder.recipe import read_recipe

    paths = paths or tuple(sorted(locations.KB.glob("*/recipe.toml")))
    if not paths:
        raise ParaphraserError("name a recipe file")
    return [read_recipe(path, (cache or locations.user_cache()).resolve(), sources) for path in paths]


@click.group()
def kb() -> None:
    """Build, check, describe and install language packs."""


@kb.command()
@recipes_argument
@sources_option
@cache_option
@click.option("--output", type=PATH, help="The pack's folder.  [default: pack, beside the recipe]")
@click.option("--archive", type=PATH, help="Also write the pack as one file, for `kb install`.")
@click.option("--only", type=click.Choice(PARTS), multiple=True, help="Build just this part, even if it is up to date.")
@click.option("--jobs", type=click.IntRange(min=1), default=os.cpu_count() or 1, help="Processes for the shard step.")
@click.option("--scheduler", metavar="ADDRESS", help="Run the shard step on this Dask cluster.")
@click.option("--every", type=click.IntRange(min=1), default=1, help="Count only one shard in so many, for a trial.")
def build(
    recipes: tuple[Path, ...],
    sources: Path | None,
    cache: Path | None,
    output: Path | None,
    archive: Path | None,
    only: tuple[str, ...],
    jobs: int,
    scheduler: str | None,
    every: int,
) -> None:
    """Make a pack from a recipe. An interrupted build resumes."""
    with needing_extras():
        from paraphraser_gui.builder.build import Build
        from paraphraser_gui.knowledge import installing

    found = read_recipes(recipes, sources, cache)
    if len(found) > 1 and (output or archive):
        raise ParaphraserError("--output and --archive take one recipe")
    for recipe in found:
        folder = (output or recipe.folder / "pack").resolve()
        with needing_extras():
            built = Build(recipe, folder, scheduler, jobs, every).run(only)
        click.echo(f"{folder}: {'built ' + ', '.join(built) if built else 'up to date'}")
        if archive:
            installing.archive(folder, archive)
            click.echo(f"{archive}: SHA-256 {sha256_of(archive)}")


@kb.command()
@recipes_argument
def check(recipes: tuple[Path, ...]) -> None:
    """Validate a recipe's lexicon and patterns, and run their examples. Exit 1 on any fault."""
    from paraphraser_gui.builder.checking import Check

    faults = 0
    for recipe in read_recipes(recipes):
        checked = Check(recipe)
        changed = [*filter(has_changed, sorted((recipe.folder / "pack").glob("*.sqlite")))]
        for fault in [f"{path} has changed since it was built; build it again" for path in changed] or checked.faults():
            faults += 1
            click.echo(one_line(fault))
        if not changed:  # or else nothing was read
            click.echo(checked.summary())
    sys.exit(1 if faults else 0)


@kb.command()
@click.argument("folders", nargs=-1, type=PATH, metavar="[FOLDER...]")
def info(folders: tuple[Path, ...]) -> None:
    """List the tables, sizes, sources and licences of the packs in use, or of these."""
    for folder in folders or [folder for language in LANGUAGES for folder in Pack.with_installed(language).folders]:
        needed = set(PARTS).difference(OPTIONAL_PARTS) if folder in map(shipped_folder, LANGUAGES) else ()
        paths = [path for name in PARTS if (path := part_path(folder, name)).exists() or name in needed]
        if not paths:
            raise ParaphraserError(f"{folder} holds no pack")
        click.secho(f"{folder}: {sum(path.stat().st_size for path in paths if path.exists()) / 1e6:.1f} MB", bold=True)
        for path in paths:
            with closing(Part(path)) as part:
                part.verify()
                about = f"{part.meta.get('name')}, {part.language}, format {part.meta['format']}"
                lines = [f"{path.name}: {path.stat().st_size / 1e6:.1f} MB ({about})"]
                lines += (f"table {table}: {rows:,} rows" for table, rows in part.tables().items())
                lines += (f"source {name}: {credit} ({licence})" for name, credit, licence in part.sources())
            click.echo("  " + "\n    ".join(map(one_line, lines)))


@kb.command()
@click.argument("location", metavar="FILE|URL")
@click.option("--sha256", default="", help="Refuse the pack unless it has this checksum.")
def install(location: str, sha256: str) -> None:
    """Add a team's pack to the shipped one."""
    from paraphraser_gui.knowledge import installing

    click.echo(f"Installed in {installing.install(location, sha256)}")
