"""The lexicon part's table of rare nouns and the common ones that stand in for them."""

from collections.abc import Iterable
from pathlib import Path

from paraphraser_gui.builder.writing import PartWriter
from paraphraser_gui.errors import ParaphraserError
from paraphraser_gui.text.files import read_table

COLUMNS = ("stand-in", "nouns")


def read_stand_ins(paths: Iterable[Path]) -> dict[str, str]:
    """Each noun's stand-in."""
    stand_ins: dict[str, str] = {}
    for place, row in (found for path in paths for found in read_table(path, COLUMNS)):
        stand_in, nouns = row["stand-in"], row["nouns"].split()
        if len(stand_in.split()) != 1 or not nouns:
            raise ParaphraserError(f"{place}: expected one stand-in, and the nouns that it stands in for")
        for noun in nouns:
            if stand_ins.setdefault(noun, stand_in) != stand_in:
                raise ParaphraserError(f"{place}: {noun!r} already has the stand-in {stand_ins[noun]!r}")
    return stand_ins


def write_stand_ins(writer: PartWriter, paths: Iterable[Path]) -> None:
    if stand_ins := read_stand_ins(paths):
        writer.table("stand_ins", {"noun": str, "stand_in": str}, sorted(stand_ins.items()))
