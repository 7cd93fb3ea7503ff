"""Read the public data sets that people labelled."""

import ast
import csv
import json
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path

from paraphraser_gui.text.files import read_lines


@dataclass(frozen=True, slots=True)
class Item:
    """A word in its sentence, and what raters said of its substitutes."""

    dataset: str
    text: str
    start: int
    end: int
    votes: Mapping[str, tuple[int, int]]  # yes votes and votes cast; for proposals, no votes are cast against
    is_verb: bool = True
    is_predicate: bool = True

    @property
    def accepted(self) -> set[str]:
        return {word for word, (yes, cast) in self.votes.items() if 2 * yes > cast}


def read_swords(path: Path) -> Iterator[Item]:
    for row in map(json.loads, read_lines(path)):
        votes = {word: (yes, cast) for word, (yes, cast) in row["yes_of"].items()}
        yield Item(
            "swords", row["text"], row["start"], row["end"], votes, row["pos"] == "VERB", row["pos"] in ("VERB", "ADJ")
        )


def read_coinco(path: Path) -> Iterator[Item]:
    for row in map(json.loads, read_lines(path)):
        votes = {word: (count, count) for word, count in row["votes"].items()}
        yield Item("coinco", row["text"], row["start"], row["end"], votes, row["pos"][0] == "V", row["pos"][0] in "VJ")


def read_prolex(path: Path) -> Iterator[Item]:
    for row in csv.DictReader(read_lines(path)):
        before, word, after = row["Sentence"].split("**", 2)
        votes = dict.fromkeys(ast.literal_eval(row["unacc_subs"]), (0, 1))
        votes |= dict.fromkeys(ast.literal_eval(row["acc_subs"]), (1, 1))
        yield Item("prolex", before + word + after.replace("**", ""), len(before), len(before + word), votes)


IN_CONTEXT = {"swords": read_swords, "coinco": read_coinco, "prolex": read_prolex}


def read_kodaira(path: Path) -> Iterator[tuple[str, str, list[str]]]:
    """For each context: the target, its part of speech, and people's inflected substitutes, the target among them."""
    for row in map(json.loads, read_lines(path)):
        yield row["target"], row["pos"], [word for tier in row["by_simplicity"] for word in tier]


def read_pairs(path: Path) -> Iterator[tuple[str, str]]:
    for line in read_lines(path):
        first, tab, second = line.partition("\t")
        if tab:
            yield first, second
