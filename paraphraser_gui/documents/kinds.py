"""Which kind of document a file becomes in the editor."""

from pathlib import Path
from typing import TYPE_CHECKING, cast

from paraphraser_gui.documents.document import Document
from paraphraser_gui.documents.text_file import is_word

if TYPE_CHECKING:
    from paraphraser_gui.documents.word.document import WordDocument


def as_word(document: Document) -> "WordDocument | None":
    """Unlike `isinstance`, this loads no XML library for a text file."""
    return None if type(document) is Document else cast("WordDocument", document)


def open_document(path: Path, encoding: str | None = None) -> Document:
    if is_word(path):
        from paraphraser_gui.documents.word.document import WordDocument

        return WordDocument.open(path)
    return Document.open(path, encoding)
