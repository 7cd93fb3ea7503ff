"""The files in which unsaved text outlives a crash."""

import json
from contextlib import suppress
from dataclasses import asdict
from pathlib import Path

from paraphraser_gui import locations
from paraphraser_gui.documents.atomic import write_atomically
from paraphraser_gui.documents.document import Document
from paraphraser_gui.documents.text_file import ENCODINGS, TextFile
from paraphraser_gui.errors import ParaphraserError

FORMAT_VERSION = 1


def folder() -> Path:
    path = locations.user_data() / "recovery"
    try:
        path.mkdir(mode=0o700, parents=True, exist_ok=True)
    except OSError as error:
        raise ParaphraserError(f"cannot create {path}: {error.strerror}") from error
    return path


def write(draft: Path, document: Document) -> None:
    record = {"format": FORMAT_VERSION, "path": str(document.path or ""), "digest": document.digest}
    if type(document) is not Document:
        from paraphraser_gui.documents.word import recovery

        # With no path, a version that knows no Word files recovers the text as untitled.
        record |= {"path": "", "word": recovery.keep(draft, document)}
    text = json.dumps(record | asdict(document.content), ensure_ascii=False)
    write_atomically(draft, text.encode(errors="surrogatepass"))


def read(draft: Path) -> Document | None:
    """None for a draft that is damaged or in another format. It is left where it is."""
    try:
        record = json.loads(draft.read_bytes())
        if record["format"] != FORMAT_VERSION or record["encoding"] not in ENCODINGS:
            return None
        content = TextFile(str(record["text"]), record["encoding"], record["bom"])
        document = Document(content, Path(record["path"]) if record["path"] else None, record["digest"])
    except (OSError, ValueError, KeyError, TypeError):
        return None
    if "word" in record:
        from paraphraser_gui.documents.word import recovery

        return recovery.recover(draft, record["word"], document)
    return document


def remove(draft: Path) -> None:
    """With it goes the copy of a Word file that it kept."""
    with suppress(OSError):
        for path in (draft, *draft.parent.glob(f"{draft.stem}.*.original")):
            path.unlink(missing_ok=True)
