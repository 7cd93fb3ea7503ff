"""The `paraphraser` command: a thin layer over the library."""

import io
import os
import sys
from collections.abc import Callable
from importlib import import_module
from pathlib import Path

import click

from paraphraser_gui.errors import ParaphraserError

_GENERAL_OPTIONS = ("-h", "--help", "--version")
# Each command's module and name. Only the one that runs is imported.
_COMMANDS = {
    "suggest": ("suggesting", "suggest"),
    "lookup": ("suggesting", "lookup"),
    "rank": ("suggesting", "rank"),
    "check": ("checking", "check"),
    "align": ("aligning", "align"),
    "learn": ("learning", "learn"),
    "profile": ("profile", "profile_commands"),
    "lsp": ("serving", "lsp"),
    "kb": ("kb", "kb"),
    "eval": ("evaluating", "evaluate"),
}


class _LazyGroup(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return sorted([*_COMMANDS, *self.commands])

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in _COMMANDS:
            return super().get_command(ctx, cmd_name)
        module, name = _COMMANDS[cmd_name]
        command: click.Command = getattr(import_module(f"{__name__}.{module}"), name)
        return command


@click.group(cls=_LazyGroup, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="paraphraser-gui", prog_name="paraphraser")
def commands() -> None:
    """Ranked, inflected alternatives for Japanese and English phrases, offline.

    With no command, `paraphraser [FILE...]` opens the editor.
    """


@commands.command(hidden=True)
@click.argument("files", nargs=-1, type=click.Path(path_type=Path))
def edit(files: tuple[Path, ...]) -> None:
    """Open the editor."""
    from paraphraser_gui.ui.app import run

    sys.exit(run(files))


def _report(message: str) -> None:
    from paraphraser_gui.cli.output import report

    report(message)


def main(report: Callable[[str], None] = _report) -> None:
    arguments = sys.argv[1:]
    if not arguments or arguments[0] not in (*_COMMANDS, *commands.commands, *_GENERAL_OPTIONS):
        arguments.insert(0, "edit")
    _prepare_streams()
    # The matrices are tiny, and a pool of threads only slows the start.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    # Workers are started by `python -c`, which would import a random.py that lies beside the author's text.
    os.environ["PYTHONSAFEPATH"] = "1"
    try:
        sys.exit(commands.main(arguments, "paraphraser", standalone_mode=False))
    except click.Abort:
        sys.exit(130)
    except click.exceptions.NoArgsIsHelpError as error:
        error.show()
    except click.ClickException as error:
        report(error.format_message())
    except ParaphraserError as error:
        report(str(error))
    except OSError as error:
        report(": ".join(str(part) for part in (error.filename, error.strerror or error) if part))
    sys.exit(2)


def main_windowed() -> None:
    """For a start from a menu or a file manager, where nobody sees standard error."""

    def report_in_dialog(message: str) -> None:
        from paraphraser_gui.ui.app import show_failure

        _report(message)
        show_failure(message)

    main(report_in_dialog)


def _prepare_streams() -> None:
    for name, mode in ("stdin", "r"), ("stdout", "w"), ("stderr", "w"):
        if getattr(sys, name) is None:  # a windowed program on Windows has none
            setattr(sys, name, Path(os.devnull).open(mode, encoding="utf-8"))  # noqa: SIM115
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
