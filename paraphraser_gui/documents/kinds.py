"""Which kind of document a file becomes in the editor."""

from pathlib import Path

from paraphraser_gui.documents.document import Document
from paraphraser_gui.documents.text_file import is_word
from paraphraser_gui.errors import ParaphraserError


def open_document(path: Path, encoding: str | None = None) -> Document:
    if is_word(path):
        raise ParaphraserError(f"{path} is a Word file: `paraphraser suggest` reads it, but the editor does not")
    return Document.open(path, encoding)
