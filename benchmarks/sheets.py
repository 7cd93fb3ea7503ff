"""What the judging scripts share: a sheet for blind judges, its key, their answers, and the table of labels."""

import json
import sys
from itertools import chain, zip_longest
from pathlib import Path

from paraphraser_gui.builder.recipe import read_recipe
from paraphraser_gui.engine.toolkit import Toolkit
from paraphraser_gui.knowledge.pack import Pack


def open_recipe(path, sources):
    """The recipe, and the shipped pack's toolkit for its language."""
    recipe = read_recipe(Path(path), Path(), Path(sources))
    return recipe, Toolkit(Pack.shipped(recipe.language))


def in_turn(groups):
    return filter(None, chain.from_iterable(zip_longest(*groups)))


def write_sheet(sheet, blocks, key):
    Path(sheet).write_text("\n".join(blocks), "utf-8")
    Path(f"{sheet}.key").write_text(json.dumps(key), "utf-8")


def answered(sheet, answer_files, alphabet, letters_for=lambda item: 1):
    """Each item of the sheet's key, with each judge's letters for it."""
    judges = [_read_answers(name) for name in answer_files]
    for number, item in enumerate(json.loads(Path(f"{sheet}.key").read_text("utf-8")), 1):
        wanted = letters_for(item)
        answers = [judge.get(str(number), "") if wanted else "" for judge in judges]
        for name, letters in zip(answer_files, answers, strict=True):
            if len(letters) != wanted or letters.strip(alphabet):
                sys.exit(f"{name}: item {number} needs {wanted} of the letters {alphabet}")
        yield item, answers


def _read_answers(name):
    lines = filter(None, map(str.split, Path(name).read_text("utf-8").splitlines()))
    return {number.strip("#.:"): "".join(letters).upper() for number, *letters in lines}


def write_table(path, columns, rows):
    Path(path).write_text("".join("\t".join(map(str, row)) + "\n" for row in [columns, *rows]), "utf-8")


def dispatch(usage, *commands):
    """Run the function that the first argument names."""
    named = {command.__name__: command for command in commands}
    if len(sys.argv) < 2 or sys.argv[1] not in named:
        sys.exit(usage)
    named[sys.argv[1]](*sys.argv[2:])
