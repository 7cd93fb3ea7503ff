"""Model judges' labels on suggestions. They name corpus sentences by file, line and offset, and quote none."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path

from paraphraser_gui.errors import ParaphraserError
from paraphraser_gui.evaluation.gold import Item
from paraphraser_gui.text.files import read_lines, read_table

COLUMNS = (
    "corpus",
    "line",
    "offset",
    "replacement",
    "shown",
    "score",
    "preferences",
    "judges",
    "accepted",
    "grammatical",
)
JUDGED = "judged"


@dataclass(frozen=True, slots=True)
class Label:
    corpus: str
    line: int
    offset: int  # of the predicate in the line
    replacement: str  # empty if the phrase had no candidate
    shown: int  # its place among the shown suggestions, from 1; 0 if hidden
    score: float
    preferences: bool  # whether it had tail and pairwise scores
    judges: int
    accepted: int
    grammatical: int

    @property
    def place(self) -> tuple[str, int, int]:
        return self.corpus, self.line, self.offset

    @property
    def unanimous(self) -> bool:
        return self.accepted == self.judges


def read_labels(path: Path) -> Iterator[Label]:
    for place, row in read_table(path, COLUMNS):
        try:
            line, offset, shown, preferences, *votes = (int(row[COLUMNS[index]]) for index in (1, 2, 4, 6, 7, 8, 9))
            yield Label(
                row["corpus"], line, offset, row["replacement"], shown, float(row["score"]), bool(preferences), *votes
            )
        except ValueError as error:
            raise ParaphraserError(f"{place}: {error}") from None


def judged_items(labels: Iterable[Label], corpora: Mapping[str, Path]) -> list[Item]:
    """Their votes are for inflected replacements."""
    votes: dict[tuple[str, int, int], dict[str, tuple[int, int]]] = defaultdict(dict)
    for label in labels:
        if label.judges:
            votes[label.place][label.replacement] = (label.accepted, label.judges)
    lines = lines_at({place[:2] for place in votes}, corpora)
    return [
        Item(JUDGED, lines[place[:2]], place[2], place[2] + 1, found)
        for place, found in votes.items()
        if place[:2] in lines
    ]


def lines_at(places: Collection[tuple[str, int]], corpora: Mapping[str, Path]) -> dict[tuple[str, int], str]:
    """By corpus and line number."""
    lines: dict[tuple[str, int], str] = {}
    for corpus in {name for name, _ in places}:
        if corpus not in corpora:
            raise ParaphraserError(f"the labels refer to the corpus {corpus!r}, which the recipe does not list")
        wanted = {line for name, line in places if name == corpus}
        numbered = zip(range(1, max(wanted) + 1), read_lines(corpora[corpus]), strict=False)
        lines |= {(corpus, number): text for number, text in numbered if number in wanted}
    return lines
