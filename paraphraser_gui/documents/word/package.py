"""The ZIP archive of a .docx file: opened within limits, and packed again with some parts replaced."""

import io
import posixpath
import re
import zipfile
import zlib
from collections.abc import Container, Mapping
from urllib.parse import unquote

from lxml import etree

from paraphraser_gui.documents.word.markup import Element
from paraphraser_gui.errors import ParaphraserError

MAX_UNPACKED_MEGABYTES = 256
MAX_XML_MEGABYTES = 64
MAX_PARTS = 10_000
MAX_TAGS = 4_000_000  # of one part: parsed, an empty element takes thirty times its bytes

_COMPOUND_FILE = b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1"  # the container of .doc, and of an encrypted .docx
_ID = re.compile(rb":id=[\"']([0-9]{1,10})[\"']")
_ENCRYPTED = "is encrypted: remove its password in Word, and open that copy"


class Package:
    def __init__(self, data: bytes, name: str) -> None:
        """`name` is for error messages."""
        self.name = name
        if data.startswith(_COMPOUND_FILE) and "EncryptedPackage".encode("utf_16_le") in data:
            raise self.error(_ENCRYPTED)
        if data.startswith(_COMPOUND_FILE):
            raise self.error("is in the old .doc format: save it from Word as .docx")
        if not data.startswith(b"PK"):
            raise self.error("is not a Word (.docx) file")
        try:
            with zipfile.ZipFile(io.BytesIO(data)) as archive:
                self._entries = archive.infolist()
                self._check_entries()
                self._parts = {_key(entry.filename): _unpacked(archive, entry) for entry in self._entries}
        except (zipfile.BadZipFile, zlib.error, EOFError, ValueError, NotImplementedError, OverflowError) as error:
            raise self.error("is truncated or damaged") from error
        if len(self._parts) < len(self._entries):
            raise self.error("is damaged: two of its parts have the same name")

    def error(self, problem: str) -> ParaphraserError:
        return ParaphraserError(f"{self.name} {problem}")

    def related(self, part: str, kind: str) -> str | None:
        """The part that `part` ("" for the package) names as its `kind`, in Transitional and Strict files alike."""
        folder, name = posixpath.split(part)
        listing = posixpath.join(folder, "_rels", f"{name}.rels")
        for link in self.parse(listing).iterchildren("{*}Relationship") if listing in self._parts else ():
            target = _key(posixpath.normpath(posixpath.join(folder, link.get("Target", ""))))
            if link.get("Type", "").endswith(f"/{kind}") and target in self._parts:
                return target
        return None

    def parse(self, part: str) -> Element:
        data = self._parts[part]
        if len(data) > MAX_XML_MEGABYTES << 20 or data.count(b"<") > MAX_TAGS:
            raise self.error(f"has a part beyond the limit of {MAX_XML_MEGABYTES} MB or {MAX_TAGS:,} tags of XML")
        try:
            # Without huge_tree, libxml2 refuses nesting beyond 256 levels and entities that multiply.
            root = etree.fromstring(data, etree.XMLParser(resolve_entities=False, no_network=True))
        except etree.XMLSyntaxError as error:
            raise self.error(f"is damaged: {part} is not sound XML, or is nested too deeply") from error
        if root.getroottree().docinfo.internalDTD is not None:
            raise self.error(f"is damaged: {part} has a DTD, which Word files may not")
        return root

    def ids_outside(self, parts: Container[str]) -> set[str]:
        """A revision's id is unique in the whole document, with its headers, comments and styles."""
        others = (data for part, data in self._parts.items() if part.endswith(".xml") and part not in parts)
        return {found[1].decode() for data in others for found in _ID.finditer(data)}

    def replacing(self, roots: Mapping[str, Element]) -> bytes:
        """The archive, in which every other part keeps its name, place and bytes."""
        packed = io.BytesIO()
        with zipfile.ZipFile(packed, "w") as archive:
            for entry in self._entries:
                data = self._parts[part := _key(entry.filename)]
                if part in roots:
                    data = etree.tostring(
                        roots[part].getroottree(), encoding="UTF-8", xml_declaration=True, standalone=True
                    )
                archive.writestr(zipfile.ZipInfo(entry.filename, entry.date_time), data, entry.compress_type)
        return packed.getvalue()

    def _check_entries(self) -> None:
        if len(self._entries) > MAX_PARTS:
            raise self.error(f"has more than the limit of {MAX_PARTS:,} parts")
        if sum(entry.file_size for entry in self._entries) > MAX_UNPACKED_MEGABYTES << 20:
            raise self.error(f"unpacks to more than the limit of {MAX_UNPACKED_MEGABYTES} MB")
        if any(entry.flag_bits & 1 for entry in self._entries):
            raise self.error(_ENCRYPTED)
        if any(entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED) for entry in self._entries):
            raise self.error("is not a Word (.docx) file: Word does not compress in this way")


def _unpacked(archive: zipfile.ZipFile, entry: zipfile.ZipInfo) -> bytes:
    # With a size, zipfile inflates no more than that, and the checksum exposes a header that understates it.
    with archive.open(entry) as file:
        return file.read(entry.file_size + 1)


def _key(name: str) -> str:
    return unquote(name).lstrip("/").lower()
