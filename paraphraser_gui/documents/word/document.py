"""A Word file in the editor, held like a text file."""

import gc
import getpass
import os
import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from itertools import count
from pathlib import Path

from paraphraser_gui.documents.atomic import stamp_of, write_atomically
from paraphraser_gui.documents.document import Document, digest_of
from paraphraser_gui.documents.text_file import TextFile, read_bytes
from paraphraser_gui.documents.word.guard import Guard, unwritable
from paraphraser_gui.documents.word.package import Package
from paraphraser_gui.documents.word.planning import Outline
from paraphraser_gui.documents.word.reading import read
from paraphraser_gui.documents.word.writing import write
from paraphraser_gui.errors import ParaphraserError


@contextmanager
def _uncollected() -> Iterator[None]:
    """A book's pieces all live until the job ends, and the collector would search them again as they pile up."""
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_enabled:
            gc.enable()


@dataclass(frozen=True, slots=True)
class Original:
    """The file as it was opened. Every save starts from it, so a second save does not track changes of changes."""

    data: bytes = field(repr=False)
    outline: Outline = field(repr=False)
    suffix: str
    digest: str

    @classmethod
    @_uncollected()
    def of(cls, data: bytes, name: str, suffix: str) -> "Original":
        layout = read(Package(data, name))
        return cls(data, Outline(layout.text, layout.fixed, layout.unbreakable()), suffix, digest_of(data))


@dataclass(frozen=True, slots=True, kw_only=True)
class WordDocument(Document):
    """`content.text` is the editor's text, a paragraph a line. `drafts` keeps and recovers it like any document.

    What an editor does differently:

    - It opens files for which `text_file.is_word` holds with `WordDocument.open`, and offers no encodings.
    - It passes text through `prose.as_paragraphs` before analysis.
    - On loading it takes `guard()`. It asks `refusal` before each edit and calls `follow` after it.
    - It gives `edited` the guard's `pins`.
    - Save writes to `target()`. While `is_saved` is false that is a new file, so the editor may ask first.
    - `dataclasses.replace(document, tracked=..., author=...)` chooses how edits are written.
    - If saving is refused, `as_text()` lets the author keep the text in a text file.
    """

    original: Original
    pins: tuple[int, ...] = ()
    tracked: bool = True
    author: str = ""  # of the tracked changes; the login name if empty
    is_saved: bool = False

    @classmethod
    def open(cls, path: Path, encoding: str | None = None) -> "WordDocument":
        original = Original.of(read_bytes(path), str(path), path.suffix)
        text, fixed, _ = original.outline
        pins = tuple(span.start for span in fixed)
        return cls(TextFile(text[:-1]), path.absolute(), original.digest, original=original, pins=pins)

    def edited(self, text: str, pins: Sequence[int] = ()) -> "WordDocument":
        """This document with the editor's `text`. It is cheap, and refuses nothing.

        `pins` settle what the text alone cannot, such as which of two cells a new paragraph was typed in.
        """
        return replace(self, content=TextFile(text), pins=tuple(pins))

    def guard(self, *, utf16: bool = False) -> Guard:
        """For the text as it is now. Raises RefusedEditError if that already has an edit that cannot be saved."""
        outline, text = self.original.outline, self.content.text + "\n"
        pins = outline.pinned(text, self.pins)
        fixed = [
            span._replace(start=pin, end=pin + span.end - span.start)
            for span, pin in zip(outline.fixed, pins, strict=True)
        ]
        return Guard(text, fixed, outline.controls_in(text, pins), utf16=utf16)

    def target(self) -> Path:
        """The file last saved, or else a free name beside the original."""
        assert self.path
        if self.is_saved:
            return self.path
        stem = re.sub(r" \(edited(?: \d+)?\)$", "", self.path.stem)
        names = (f"{stem} (edited{f' {n}' if n > 1 else ''}){self.path.suffix}" for n in count(1))
        return next(path for path in map(self.path.with_name, names) if not os.path.lexists(path))

    @_uncollected()
    def save(self, path: Path) -> "WordDocument":
        """Raises RefusedEditError, or another ParaphraserError, before anything is written."""
        if path.suffix.lower() != self.original.suffix.lower():
            raise ParaphraserError(f"cannot save {path}: the name of this Word file must end in {self.original.suffix}")
        data, text, stamp = self.original.data, self.content.text + "\n", stamp_of(path)
        if edits := self.original.outline.edits(text, self.pins):
            data = write(Package(data, str(path)), edits, text, self._author() if self.tracked else None)
        if stamp_of(path) != stamp:  # a book takes seconds
            raise ParaphraserError(f"cannot save {path}: another program has just changed it")
        write_atomically(path, data)
        return replace(self, path=path.absolute(), digest=digest_of(data), is_saved=True)

    def as_text(self) -> Document:
        return Document(self.content)

    def _author(self) -> str:
        if unwritable(self.author):
            raise ParaphraserError("the author's name has a character that a Word file cannot hold")
        try:
            return self.author.strip() or getpass.getuser()
        except (KeyError, OSError, ImportError):  # an account with no name
            return "Paraphraser"
