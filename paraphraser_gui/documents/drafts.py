"""The files in which unsaved text outlives a crash.

The first line of a draft is a whole document, in JSON. Each further line is a splice of its text, so that keeping a
long text costs no more than keeping a short one. Format 1 has the first line only. In the draft of a Word
document, a line with its `pins` follows each group of splices.
"""

import json
import os
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import asdict
from pathlib import Path

from paraphraser_gui import locations
from paraphraser_gui.documents import line_ends
from paraphraser_gui.documents.atomic import write_atomically
from paraphraser_gui.documents.document import Document
from paraphraser_gui.documents.kinds import as_word
from paraphraser_gui.documents.splices import Splice
from paraphraser_gui.documents.text_file import ENCODINGS, TextFile
from paraphraser_gui.errors import ParaphraserError

FORMAT_VERSION = 2
SPLICE_BYTES = 4 << 20  # after this many, the draft is written afresh

Locator = Callable[[str], Sequence[int]]  # gives the pins of a Word document's text
_DAMAGE = ValueError, KeyError, TypeError, OverflowError, RecursionError


def folder() -> Path:
    path = locations.user_data() / "recovery"
    try:
        path.mkdir(mode=0o700, parents=True, exist_ok=True)
    except OSError as error:
        raise ParaphraserError(f"cannot create {path}: {error.strerror}") from error
    return path


class Journal:
    """A document and the edits made to it since."""

    def __init__(self, document: Document, lines: list[str]) -> None:
        self._document = document
        self._lines = lines
        self._unwritten: list[Splice] = []
        self._room = 0  # for splices at the end of the draft
        self._locate: Locator | None = None

    def add(self, splice: Splice, locate: Locator | None = None) -> None:
        self._locate = locate
        splice.apply(self._lines)
        self._unwritten.append(splice)

    def forget_draft(self) -> None:
        self._unwritten, self._room = [], 0

    def write(self, draft: Path) -> None:
        splices, room = b"".join(map(_line, self._unwritten)), self._room
        self.forget_draft()  # a failure may leave half a line, which nothing must follow
        pins = self._locate("\n".join(self._lines)) if self._locate else ()
        splices += _line({"pins": pins}) if pins else b""
        if len(splices) < room and _append(draft, splices):
            self._room = room - len(splices)
            return
        write(draft, _edited(self._document, self._lines, pins))
        self._room = SPLICE_BYTES


def write(draft: Path, document: Document) -> None:
    record: dict[str, object] = {"format": FORMAT_VERSION, "path": str(document.path or ""), "digest": document.digest}
    if as_word(document):
        from paraphraser_gui.documents.word import recovery

        # With no path, a version that knows no Word files recovers the text as untitled.
        record |= {"path": "", "word": recovery.keep(draft, document)}
    write_atomically(draft, _line(record | asdict(document.content)))


def read(draft: Path) -> Document | None:
    """None for a draft that is damaged or in another format. It is left where it is."""
    try:
        first, *splices = draft.read_bytes().split(b"\n")
        record = json.loads(first)
        if record["format"] not in (1, FORMAT_VERSION) or record["encoding"] not in ENCODINGS:
            return None
        content = TextFile(str(record["text"]), record["encoding"], record["bom"])
        document = Document(content, Path(record["path"]) if record["path"] else None, record["digest"])
        lines = line_ends.unify(content.text).split("\n")
        pins: list[int] = []
        with suppress(*_DAMAGE):  # the crash may have cut the last one short
            for value in map(json.loads, splices):
                if isinstance(value, dict):
                    pins = list(map(int, value["pins"]))
                else:
                    _splice(*value).apply(lines)
    except (OSError, *_DAMAGE):
        return None
    if "word" in record:
        from paraphraser_gui.documents.word import recovery

        document = recovery.recover(draft, record["word"], document)
    return _edited(document, lines, pins) if any(splices) else document


def remove(draft: Path) -> None:
    """With it goes the copy of a Word file that it kept."""
    with suppress(OSError):
        for path in (draft, *draft.parent.glob(f"{draft.stem}.*.original")):
            path.unlink(missing_ok=True)


def _splice(start: int, end: int, lines: list[str]) -> Splice:
    if not (0 <= start <= end and isinstance(lines, list) and all(isinstance(line, str) for line in lines)):
        raise ValueError("not a splice")
    return Splice(start, end, lines)


def _edited(document: Document, lines: list[str], pins: Sequence[int]) -> Document:
    text = "\n".join(lines)
    return word.edited(text, pins or word.pins) if (word := as_word(document)) else document.edited(text)


def _line(value: object) -> bytes:
    return json.dumps(value, ensure_ascii=False).encode(errors="surrogatepass") + b"\n"


def _append(draft: Path, data: bytes) -> bool:
    with suppress(OSError), draft.open("r+b") as file:
        file.seek(0, os.SEEK_END)
        file.write(data)
        file.flush()
        os.fsync(file.fileno())
        return True
    return False
