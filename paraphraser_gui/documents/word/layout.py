"""A Word file's text, and where in the XML each character comes from."""

from bisect import bisect_right
from dataclasses import dataclass, field
from typing import NamedTuple

from paraphraser_gui.documents.word.markup import Element


class Piece(NamedTuple):
    """Editable text: a child of a run, or the line end of a paragraph."""

    start: int
    text: str
    node: Element

    @property
    def end(self) -> int:
        return self.start + len(self.text)


class Fixed(NamedTuple):
    """Text that no edit may remove or enter."""

    start: int
    end: int
    reason: str
    sealed: bool = False  # nor may anything be typed at its start


@dataclass(slots=True)
class Layout:
    text: str = ""  # every paragraph ends in LF, the last one too
    roots: dict[str, Element] = field(default_factory=dict)  # by the name of the part
    pieces: list[Piece] = field(default_factory=list)
    fixed: list[Fixed] = field(default_factory=list)
    controls: list[tuple[int, int]] = field(default_factory=list)  # content controls within a line
    tails: list[tuple[int, int]] = field(default_factory=list)  # from an anchor to a mark that cannot be tracked
    stops: dict[int, Element] = field(default_factory=dict)  # what typed text would follow, or the paragraph it starts
    paragraphs: dict[int, Element] = field(default_factory=dict)  # by the offset of the line end
    twins: list[tuple[Element, Element]] = field(default_factory=list)  # a text box, and its copy for older programs

    def unbreakable(self) -> list[tuple[int, int]]:
        """The spans in which no paragraph may begin, in order and apart."""
        spans: list[tuple[int, int]] = []
        for start, end in sorted([*self.controls, *self.tails]):
            if spans and start < spans[-1][1]:
                start, end = spans[-1][0], max(end, spans.pop()[1])
            spans.append((start, end))
        return spans

    def pieces_in(self, start: int, end: int) -> list[Piece]:
        first = last = bisect_right(self.pieces, start, key=lambda piece: piece.end)
        while last < len(self.pieces) and self.pieces[last].start < end:
            last += 1
        return self.pieces[first:last]
