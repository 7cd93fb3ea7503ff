"""What the draft of a Word document needs besides its text: the file as it was opened, which may since have changed."""

from pathlib import Path
from typing import Any

from paraphraser_gui.documents.atomic import write_atomically
from paraphraser_gui.documents.document import Document
from paraphraser_gui.documents.text_file import read_bytes
from paraphraser_gui.documents.word.document import Original, WordDocument
from paraphraser_gui.errors import ParaphraserError

_SETTINGS = ("tracked", "author", "is_saved")


def keep(draft: Path, document: Document) -> dict[str, Any]:
    """Copies the original beside the draft, once, and returns the record for `recover`."""
    assert isinstance(document, WordDocument)
    original = document.original
    if not (copy := _copy(draft, original.digest)).exists():
        write_atomically(copy, original.data)
    record = {"path": str(document.path), "original": original.digest, "suffix": original.suffix, "pins": document.pins}
    return record | {name: getattr(document, name) for name in _SETTINGS}


def recover(draft: Path, record: dict[str, Any], text: Document) -> Document:
    """Without its original, the text comes back untitled, so that it cannot be saved over a Word file."""
    try:
        original = Original.of(read_bytes(_copy(draft, record["original"])), record["path"], record["suffix"])
        pins, settings = tuple(map(int, record["pins"])), {name: record[name] for name in _SETTINGS}
        return WordDocument(text.content, Path(record["path"]), text.digest, original=original, pins=pins, **settings)
    except (ParaphraserError, KeyError, TypeError, ValueError, OverflowError):
        return Document(text.content)


def _copy(draft: Path, digest: str) -> Path:
    return draft.with_suffix(f".{digest[:16]}.original")
