"""A text as it was last read or saved, and the file that it belongs to."""

import hashlib
import os
from dataclasses import dataclass, field, replace
from pathlib import Path

from paraphraser_gui.documents import line_ends
from paraphraser_gui.documents.atomic import write_atomically
from paraphraser_gui.documents.text_file import ENCODINGS, TextFile, decode, is_markdown, read_bytes
from paraphraser_gui.errors import ParaphraserError


@dataclass(frozen=True, slots=True)
class Document:
    content: TextFile = field(default_factory=TextFile)
    path: Path | None = None
    digest: str = ""  # of the file's bytes when they were last read or written

    @classmethod
    def open(cls, path: Path, encoding: str | None = None) -> "Document":
        data = read_bytes(path)
        return cls(decode(data, str(path), encoding), path.absolute(), digest_of(data))

    @property
    def is_markdown(self) -> bool:
        return self.path is not None and is_markdown(self.path)

    def describe(self) -> str:
        """How it is stored, as in `UTF-8 BOM · CRLF`."""
        encoding = ENCODINGS[self.content.encoding] + (" BOM" if self.content.bom else "")
        return f"{encoding} · {line_ends.describe(self.content.text)}"

    def edited(self, text: str) -> "Document":
        """This document with the editor's `text`, whose lines all end in LF."""
        return replace(self, content=replace(self.content, text=line_ends.restore(text, self.content.text)))

    def in_utf8(self) -> "Document":
        return replace(self, content=TextFile(self.content.text))

    def save(self, path: Path) -> "Document":
        previous = _bytes_at(path)
        data = self.content.encode(previous or b"")
        if data != previous:
            write_atomically(path, data)
        return Document(self.content, path.absolute(), digest_of(data))

    def is_at(self, path: Path) -> bool:
        return self.path is not None and os.path.realpath(self.path) == os.path.realpath(path)

    def matches_file(self) -> bool:
        """Whether the file holds this very text."""
        try:
            data = _bytes_at(self.path) if self.path else None
            return data is not None and data == self.content.encode(data)
        except ParaphraserError:
            return False

    def changed_on_disk(self) -> bool:
        """Whether the file holds something that saving would destroy."""
        try:
            if not (self.path and self.path.is_file()):
                return False
            with self.path.open("rb") as file:
                return hashlib.file_digest(file, "sha256").hexdigest() != self.digest
        except OSError:  # what cannot be read may be anything
            return True


def _bytes_at(path: Path) -> bytes | None:
    try:
        return read_bytes(path) if path.is_file() else None
    except (OSError, ParaphraserError):
        return None


def digest_of(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()
