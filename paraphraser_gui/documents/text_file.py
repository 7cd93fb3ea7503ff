"""Bytes to text and back, without changing what the author did not change."""

import codecs
import re
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import BinaryIO

from paraphraser_gui.errors import ParaphraserError

MAX_MEGABYTES = 64
# Python's name for each encoding, and the name that authors see.
ENCODINGS = {
    "utf_8": "UTF-8",
    "utf_16_le": "UTF-16 LE",
    "utf_16_be": "UTF-16 BE",
    "cp932": "Shift_JIS (CP932)",
    "euc_jp": "EUC-JP",
    "iso2022_jp_ext": "ISO-2022-JP",
    "cp1252": "Windows-1252",
}
MARKDOWN_SUFFIXES = (".md", ".markdown", ".mdown", ".mkd", ".mdx", ".qmd", ".rmd")
WORD_SUFFIXES = (".docx", ".docm", ".dotx", ".dotm", ".doc")  # the last so that it is refused with advice

_BOMS = {"utf_8": codecs.BOM_UTF8, "utf_16_le": codecs.BOM_UTF16_LE, "utf_16_be": codecs.BOM_UTF16_BE}
_BINARY_SIGNATURES = (b"\x89PNG", b"\xff\xd8\xff", b"GIF87a", b"GIF89a", b"%PDF-", b"PK\x03\x04", b"\x1f\x8b")
_MAYBE_JAPANESE = re.compile(rb"\x81|[\x80-\xff].?[\x80-\xff]")
_SHIFT_TO_KANJI = re.compile(rb"\x1b\$[@B]")
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x1a\x1c-\x1f]")


class UnencodableError(ParaphraserError):
    """The text has a character that the file's encoding lacks."""


@dataclass(frozen=True, slots=True)
class TextFile:
    text: str = ""  # line ends as they are, no BOM
    encoding: str = "utf_8"
    bom: bool = False

    def encode(self, previous: bytes = b"") -> bytes:
        """The bytes to save. Lines that are also in `previous` keep their bytes: CP932 spells 髙 in two ways."""
        if not _survives(self.text, self.encoding):
            lost = next(character for character in dict.fromkeys(self.text) if not _survives(character, self.encoding))
            raise UnencodableError(f"{ENCODINGS[self.encoding]} has no character {lost!r}")
        data = self.text.encode(self.encoding)
        if self.encoding in _BOMS:
            return _BOMS[self.encoding] + data if self.bom else data
        spelling = {}
        for line in previous.splitlines(keepends=True):
            with suppress(UnicodeError):
                spelling[line.decode(self.encoding).encode(self.encoding)] = line
        return b"".join(spelling.get(line, line) for line in data.splitlines(keepends=True))


def is_markdown(path: Path | str) -> bool:
    return Path(path).suffix.lower() in MARKDOWN_SUFFIXES


def is_word(path: Path | str) -> bool:
    return Path(path).suffix.lower() in WORD_SUFFIXES


def read_text(path: Path) -> str:
    """What the commands analyse: the text of a text, Markdown or Word file."""
    if is_word(path):
        from paraphraser_gui.documents import word

        return word.read_text(path)
    return decode_text(read_bytes(path), str(path))


def decode_text(data: bytes, name: str) -> str:
    return decode(data, name).text


def read_stream(stream: BinaryIO, name: str) -> bytes:
    """It may be endless, so no more is read than shows that it is too long."""
    data = stream.read((MAX_MEGABYTES << 20) + 1)
    _check_size(data, name)
    return data


def read_bytes(path: Path) -> bytes:
    try:
        if path.is_dir():
            raise ParaphraserError(f"{path} is a folder, not a text file")
        with path.open("rb") as file:
            return read_stream(file, str(path))
    except OSError as error:
        raise ParaphraserError(f"cannot read {path}: {error.strerror}") from error


def decode(data: bytes, name: str, encoding: str | None = None) -> TextFile:
    """Read `data` in `encoding`, or else in the one that it seems to have. `name` is for error messages."""
    _check_size(data, name)
    codec = encoding or _detect(data)
    if codec is not None:
        body = data.removeprefix(_BOMS.get(codec, b""))
        try:
            text = body.decode(codec)
        except UnicodeDecodeError as error:
            position = error.start + len(data) - len(body)
            raise ParaphraserError(f"{name} is not valid {ENCODINGS[codec]} (at byte {position})") from error
        if encoding or not _is_binary(text):
            return TextFile(text, codec, bom=len(body) < len(data))
    raise ParaphraserError(
        f"{name} is not a text file in UTF-8, UTF-16, Shift_JIS, EUC-JP, ISO-2022-JP or Windows-1252"
    )


def _detect(data: bytes) -> str | None:
    if data.startswith(_BINARY_SIGNATURES):
        return None
    for encoding, bom in _BOMS.items():
        if data.startswith(bom):
            return encoding
    if data.isascii() and _SHIFT_TO_KANJI.search(data):
        return "iso2022_jp_ext"
    if _is_utf_8(data):
        return "utf_8"

    from charset_normalizer import from_bytes

    candidates = ["cp932", "euc_jp", "cp1252"]
    if b"\0" in data and _is_binary(data.decode("latin_1")):
        candidates = ["utf_16_le", "utf_16_be"]
    elif not _MAYBE_JAPANESE.search(data):
        candidates = ["cp1252"]  # or a lone £ or ’ may be taken for Japanese
    match = from_bytes(data, cp_isolation=candidates, threshold=0.5, preemptive_behaviour=False).best()
    return match.encoding if match else None


def _is_utf_8(data: bytes) -> bool:
    """Also if it has a few bad bytes, which are then reported: as Shift_JIS, all of it would be nonsense."""
    text = data.decode(errors="ignore")
    bad_bytes = len(data) - len(text.encode())
    multibyte_characters = len(text) - len(text.encode("ascii", "ignore"))
    # UTF-16 without a BOM can be valid UTF-8 too, but is then full of control characters.
    return 4 * bad_bytes <= multibyte_characters and not _is_binary(text)


def _is_binary(text: str) -> bool:
    sample = text[:65536]
    return len(_CONTROL.findall(sample)) > max(3, len(sample) // 20)


def _survives(text: str, encoding: str) -> bool:
    # Encoding without an error is not enough: EUC-JP quietly turns ¥ into a backslash.
    return text.encode(encoding, "replace").decode(encoding, "replace") == text


def _check_size(data: bytes, name: str) -> None:
    if len(data) > MAX_MEGABYTES << 20:
        raise ParaphraserError(f"{name} is larger than the limit of {MAX_MEGABYTES} MB")
