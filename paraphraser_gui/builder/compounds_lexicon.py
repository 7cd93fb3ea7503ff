"""Read the text files of the compound lexicon (docs/compounds.md)."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from paraphraser_gui.builder.recipe import Recipe
from paraphraser_gui.errors import ParaphraserError
from paraphraser_gui.knowledge.ballots import PANEL, PEOPLE
from paraphraser_gui.knowledge.compounds import ANY, LinkRule, Poll
from paraphraser_gui.languages.protocol import Language
from paraphraser_gui.text.files import read_lines, read_table

KINDS = ("links", "classes", "fixed", "votes", "examples", "sentences", "verdicts", "labels")
USUAL_CHANCE = "8"
LEFT_ALONE = "-"

_PEOPLE_S_ROW = re.compile(r"(\S[^\t]* [^\t ]+)\t([^\t]+)(?:\t([0-9]{1,4}))?")


def files_of(kind: str, paths: Sequence[Path]) -> list[Path]:
    """A file's name begins with what it holds."""
    for path in paths:
        if not path.name.startswith(KINDS):
            raise ParaphraserError(f"{path}: the name of a compound file must begin with one of {', '.join(KINDS)}")
    return [path for path in paths if path.name.startswith(kind)]


def read_lexicon(paths: Sequence[Path]) -> dict[str, list[Any]]:
    """The part's assets, by name."""
    members, kinds = [], []
    for path in files_of("classes", paths):
        for place, row in read_table(path, ("class", "kinds", "nouns")):
            senses = [kind.replace("_", " ").partition("#") for kind in row["kinds"].split()]
            if not row["class"].startswith("@") or not all((number or "1").isdecimal() for _, _, number in senses):
                raise ParaphraserError(f"{place}: a class begins with @, and a kind is a noun or noun#number")
            members += [(row["class"], noun) for noun in row["nouns"].split()]
            kinds += [(row["class"], noun, int(number or 1)) for noun, _, number in senses]
    lines = (line for path in files_of("fixed", paths) for line in read_lines(path))
    fixed = sorted({tuple(entry.split()) for line in lines for entry in line.split(",") if entry.strip()})
    classes = {name for name, _ in members} | {name for name, _, _ in kinds}
    rules = [rule for path in files_of("links", paths) for rule in _rules(path, classes)]
    return {"rules": rules, "members": members, "kinds": kinds, "fixed": fixed}


def read_polls(recipe: Recipe, language: Language) -> list[Poll]:
    people = [poll for path in recipe.paths("compound_votes") for poll in _people_s_polls(path, language)]
    return people + _panel_s_polls(recipe.paths("compounds"), language)


def _people_s_polls(path: Path, language: Language) -> Iterator[Poll]:
    """SemEval's format: a compound, a paraphrase and, if they were recorded, its votes."""
    votes: dict[str, Counter[str]] = defaultdict(Counter)
    for number, line in enumerate(read_lines(path), 1):
        if not (row := _PEOPLE_S_ROW.fullmatch(line)) and line:
            raise ParaphraserError(f"{path}:{number}: expected a compound, a paraphrase and its votes, in columns")
        if row:
            votes[row[1]][language.paraphrase("", "", row[2])] += int(row[3] or 0)
    for compound, tally in votes.items():
        modifier, head = map(language.name, compound.rsplit(" ", 1))
        yield Poll(modifier, head, PEOPLE, dict(tally))


def _panel_s_polls(paths: Sequence[Path], language: Language) -> list[Poll]:
    """A model panel's proposals. Each row is one rater's."""
    votes: dict[tuple[str, str], Counter[str]] = defaultdict(Counter)
    for path in files_of("votes", paths):
        for _, row in read_table(path, ("modifier", "head", "links")):
            nouns = row["modifier"], row["head"]
            votes[nouns].update({language.paraphrase(*nouns, link) for link in _links(row["links"])})
    return [Poll(*nouns, PANEL, dict(sorted(tally.items()))) for nouns, tally in votes.items() if tally]


def _rules(path: Path, classes: set[str]) -> Iterator[LinkRule]:
    heads: list[str] = []
    for place, row in read_table(path, ("heads", "modifiers", "links", "chance")):
        heads, modifiers = row["heads"].split() or heads, row["modifiers"].split() or [ANY]
        chance = row["chance"] or USUAL_CHANCE
        if not heads or not row["links"] or chance not in set("123456789"):
            raise ParaphraserError(f"{place}: a row needs heads, links, and a chance from 1 to 9 or none")
        if unknown := [word for word in (*heads, *modifiers) if word.startswith("@") and word not in classes]:
            raise ParaphraserError(f"{place}: no classes file defines {unknown[0]}")
        yield LinkRule(heads, modifiers, _links(row["links"]), int(chance) / 10)


def _links(cell: str) -> list[str]:
    return [link for link in map(str.strip, cell.split(",")) if link not in ("", LEFT_ALONE)]
