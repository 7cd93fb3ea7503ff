"""A file argument, where "-" is standard input."""

import sys
from collections.abc import Sequence
from pathlib import Path

import click

STANDARD_INPUT = "standard input"


def read_argument(name: str) -> str:
    from paraphraser_gui.documents.text_file import decode_text, read_stream, read_text

    if name == "-":
        return decode_text(read_stream(sys.stdin.buffer, STANDARD_INPUT), STANDARD_INPUT)
    return read_text(Path(name))


def read_versions(names: Sequence[str]) -> tuple[str, str]:
    """Two files, or one Word file with tracked changes."""
    if len(names) == 1:
        from paraphraser_gui.documents import word

        return word.versions(Path(names[0]))
    if set(names) == {"-"}:
        raise click.UsageError("only one of the two versions can come from standard input")
    return read_argument(names[0]), read_argument(names[1])
