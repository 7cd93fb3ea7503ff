"""Carry edits of a Word file's text back into its XML."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from itertools import pairwise, takewhile

from paraphraser_gui.documents.sequences import shared_ends
from paraphraser_gui.documents.word.diffing import fused
from paraphraser_gui.documents.word.layout import Layout, Piece
from paraphraser_gui.documents.word.markup import (
    DELETIONS,
    INSERTIONS,
    Element,
    attribute,
    child,
    name_of,
    parent,
    properties,
    qualified,
)
from paraphraser_gui.documents.word.package import Package
from paraphraser_gui.documents.word.reading import adjoining, read
from paraphraser_gui.documents.word.revisions import Reviser, set_text, signature
from paraphraser_gui.text.analysis import Edit

_TRIFLE = re.compile("[ ぁ-ゖ]")  # left standing between two changes, it would only make them harder to read
_BEFORE_TEXT = ("pPr", "bookmarkStart", "bookmarkEnd", "proofErr")


def write(package: Package, edits: list[Edit], edited: str, author: str | None) -> bytes:
    """The file with `edits` made, tracked if there is an `author`. It is read back and checked first."""
    layout = read(package)
    writer = _Writer(package, layout, author)
    touched = writer.apply(edits)
    data = package.replacing({part: root for part, root in layout.roots.items() if root in touched})
    written, ours = Package(data, package.name), writer.reviser.ours
    if read(written).text != edited or (
        author is not None and read(written, lambda revision: attribute(revision, "id") in ours).text != layout.text
    ):
        raise package.error("was not saved: read back, it did not give the same text. Save a copy as plain text")
    return data


def _widen_leading_bookmarks(paragraph: Element) -> None:
    """LibreOffice drops an empty one with the text that follows it, so it spans the paragraph, as Word's own do."""
    opened = set()
    for node in list(takewhile(lambda node: name_of(node) in _BEFORE_TEXT, paragraph)):
        if name_of(node) == "bookmarkStart":
            opened.add(attribute(node, "id"))
        elif name_of(node) == "bookmarkEnd" and attribute(node, "id") in opened:
            paragraph.append(node)


class _Writer:
    def __init__(self, package: Package, layout: Layout, author: str | None) -> None:
        self.reviser = Reviser(list(layout.roots.values()), author, package.ids_outside(layout.roots))
        self._layout = layout
        self._is_tracked = author is not None
        self._headings = _heading_styles(package, layout)
        self._line_ends = list(layout.paragraphs)

    def apply(self, edits: list[Edit]) -> set[Element]:
        """Returns the paragraphs that changed, and all that holds them."""
        edits = self._tidied(edits)
        self._cut_pieces([offset for edit in edits for offset in edit[:2]])
        touched = {holder for edit in edits for holder in self._paragraph_at(edit.start).iterancestors()}
        doomed = [piece for edit in edits if edit.start < edit.end for piece in self._layout.pieces_in(*edit[:2])]
        for edit in edits if self._is_tracked else ():
            if edit.start == 0 or self._layout.text[edit.start - 1] == "\n":
                _widen_leading_bookmarks(self._paragraph_at(edit.start))
        # Deletions come last, because insertions are placed by what they replace.
        for edit in edits:
            if edit.replacement:
                self._insert(edit)
        for piece in doomed:
            if piece.text != "\n":
                self.reviser.delete(self.reviser.isolate(piece.node))
        self._join([piece.node for piece in doomed if piece.text == "\n"], edits)
        for paragraph in dict.fromkeys(self._paragraph_at(edit.end) for edit in edits if edit.replacement):
            if (following := adjoining(paragraph)) is not None:
                self.reviser.keep_apart(paragraph, following)
        for box, copy in reversed(self._layout.twins):
            if box in touched:
                copy[:] = list(self.reviser.copy(box))
        return touched

    def _tidied(self, edits: list[Edit]) -> list[Edit]:
        """The same change of the text, as a person would have made it."""
        text = self._layout.text
        tidy: list[Edit] = []
        for edit in map(self._narrowed, edits):
            if tidy and _TRIFLE.fullmatch(text, tidy[-1].end, edit.start):
                both = fused(text, tidy[-1], edit)
                if "\n" not in both.replacement and self._is_uniform(both.start, both.end):
                    tidy[-1] = both
                    continue
            if self._continues_previous(edit) and (not tidy or tidy[-1].end < edit.start - 1):
                edit = Edit(edit.start - 1, edit.end - 1, "\n" + edit.replacement[:-1])
            tidy.append(edit)
        return tidy

    def _narrowed(self, edit: Edit) -> Edit:
        """A word in several formats keeps the letters that did not change."""
        start, end, added = edit
        if start == end or "\n" in added or self._is_uniform(start, end):
            return edit
        head, tail = shared_ends(list(self._layout.text[start:end]), list(added))
        return Edit(start + head, end - tail, added[head : len(added) - tail])

    def _is_uniform(self, start: int, end: int) -> bool:
        pieces = self._layout.pieces_in(start, end)
        return all(
            a.end == b.start
            and "\n" not in (a.text, b.text)
            and parent(parent(a.node)) is parent(parent(b.node))
            and signature(properties(parent(a.node))) == signature(properties(parent(b.node)))
            for a, b in pairwise(pieces)
        ) and (bool(pieces) and pieces[0].start <= start and end <= pieces[-1].end)

    def _continues_previous(self, edit: Edit) -> bool:
        """Whether these are new paragraphs that should look like the one before them, rather than the one after."""
        if edit.start < edit.end or not edit.replacement.endswith("\n") or not self._is_free_line_end(edit.start - 1):
            return False
        return attribute(child(properties(self._paragraph_at(edit.start - 1)), "pStyle"), "val") not in self._headings

    def _is_free_line_end(self, offset: int) -> bool:
        return [piece.text for piece in self._layout.pieces_in(offset, offset + 1)] == ["\n"]

    def _cut_pieces(self, offsets: list[int]) -> None:
        self._layout.pieces = [part for piece in self._layout.pieces for part in self._cut(piece, offsets)]

    def _cut(self, piece: Piece, offsets: list[int]) -> Iterator[Piece]:
        start, node = piece.start, piece.node
        for cut in dict.fromkeys(offsets[bisect_right(offsets, start) : bisect_left(offsets, piece.end)]):
            node.addprevious(head := node.makeelement(qualified(node, "t")))
            set_text(head, text := piece.text[start - piece.start : cut - piece.start])
            self._layout.stops[cut] = head
            yield Piece(start, text, head)
            start = cut
        if start > piece.start:
            piece = Piece(start, piece.text[start - piece.start :], node)
            set_text(node, piece.text)
        yield piece

    def _insert(self, edit: Edit) -> None:
        paragraph = self._paragraph_at(edit.start)
        marker = paragraph.makeelement("marker")
        settings = self._place(marker, edit)
        while name_of(parent(marker)) in INSERTIONS:  # what is typed here is not part of another author's insertion
            self.reviser.lift(marker)
        ends_paragraph = self._is_free_line_end(edit.end) and self._paragraph_at(edit.end) is paragraph
        for number, line in enumerate(edit.replacement.split("\n")):
            if number and ends_paragraph:
                # The old paragraph keeps its own mark: LibreOffice may overlook a tracked one that follows a note.
                paragraph.addnext(paragraph := self.reviser.new_paragraph(paragraph))
                paragraph.append(marker)
            elif number:
                _start(self.reviser.split(marker), marker)
            if line:
                marker.addprevious(self.reviser.new_run(line, parent(marker), settings))
        parent(marker).remove(marker)

    def _place(self, marker: Element, edit: Edit) -> Element | None:
        """Put `marker` where the new text goes, and return the formatting that it takes."""
        start, end, added = edit
        isolate, stop = self.reviser.isolate, self._layout.stops.get(start)
        before, after = self._text_at(start - 1), self._text_at(start)
        if start < end and after:
            run = last = isolate(after.node)
            for piece in self._layout.pieces_in(after.end, end):
                if piece.text == "\n" or parent(following := isolate(piece.node)) is not parent(run):
                    break
                last = following
            last.addnext(marker)
            is_last = self._control_ends_by(start, end)
        elif after and not before:
            (run := isolate(after.node)).addprevious(marker)
            is_last = False
        else:
            assert stop is not None
            if name_of(stop) == "p":
                _start(stop, marker)
            else:
                isolate(stop).addnext(marker)
            if not before:
                self._leave(marker, forwards=True, controls="\n" in added)
                return self._usual_format(start)
            run, is_last = isolate(before.node), self._control_ends_by(start - 1, end)
        if "\n" in added:
            self._leave(marker, forwards=is_last, controls=True)
        if start == end and self._leave(marker, forwards=bool(before), controls=False):
            return properties(isolate(after.node)) if before and after else self._usual_format(start)
        return properties(run)

    def _leave(self, marker: Element, *, forwards: bool, controls: bool) -> bool:
        """Step out of a link at whose edge the marker is, and with `controls` out of any content control."""
        if controls:
            for holder in list(marker.iterancestors("{*}p", "{*}sdt")):
                if name_of(holder) == "p":
                    break
                (holder.addnext if forwards else holder.addprevious)(marker)
        link = parent(marker)
        if name_of(link) != "hyperlink" or next(marker.itersiblings("{*}r", preceding=not forwards), None) is not None:
            return False
        (link.addnext if forwards else link.addprevious)(marker)
        return True

    def _control_ends_by(self, start: int, end: int) -> bool:
        controls = self._layout.controls
        index = bisect_right(controls, start, key=lambda control: control[1])
        return index < len(controls) and controls[index][1] <= end

    def _text_at(self, offset: int) -> Piece | None:
        return next((piece for piece in self._layout.pieces_in(offset, offset + 1) if piece.text != "\n"), None)

    def _usual_format(self, offset: int) -> Element | None:
        """For text that has no neighbour to take after: that of the paragraph's mark."""
        return child(properties(self._paragraph_at(offset)), "rPr")

    def _paragraph_at(self, offset: int) -> Element:
        return self._layout.paragraphs[self._line_ends[bisect_left(self._line_ends, offset)]]

    def _join(self, paragraphs: list[Element], edits: list[Edit]) -> None:
        """Joined paragraphs look like the first, unless nothing of it is left."""
        text, doomed = self._layout.text, set(paragraphs)
        emptied = {
            piece.node
            for start, end, added in edits
            for piece in self._layout.pieces_in(start, end)
            if piece.text == "\n" and text.rfind("\n", 0, piece.start) + 1 >= start + bool(added.rpartition("\n")[2])
        }
        for paragraph in paragraphs:
            chain: list[Element] = []
            last = paragraph
            while last in doomed or (chain and _has_lost_its_mark(last)):
                if last in doomed:
                    doomed.remove(last)
                    chain.append(last)
                last = next(last.itersiblings("{*}p"))
            if chain:
                self.reviser.join(chain, last, next((first for first in chain if first not in emptied), None))


def _has_lost_its_mark(paragraph: Element) -> bool:
    mark = child(properties(paragraph), "rPr")
    return any(child(mark, name) is not None for name in DELETIONS) and adjoining(paragraph) is not None


def _start(paragraph: Element, marker: Element) -> None:
    paragraph.insert(int(properties(paragraph) is not None), marker)


def _heading_styles(package: Package, layout: Layout) -> set[str | None]:
    """The styles that are followed by another when Enter is pressed."""
    part = package.related(next(iter(layout.roots)), "styles")
    styles = package.parse(part).iterchildren("{*}style") if part else ()
    named = ((attribute(style, "styleId"), attribute(child(style, "next"), "val")) for style in styles)
    return {name for name, following in named if following not in (None, name)}
