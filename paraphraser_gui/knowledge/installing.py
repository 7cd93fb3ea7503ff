"""A team's pack as one file: archive it, and install it for this user."""

import re
import shutil
import zipfile
import zlib
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from paraphraser_gui import locations
from paraphraser_gui.errors import ParaphraserError
from paraphraser_gui.knowledge.checksums import has_changed, record_checksum
from paraphraser_gui.knowledge.download import download, is_url, verify_checksum
from paraphraser_gui.knowledge.pack import LANGUAGES, installed_root
from paraphraser_gui.knowledge.part import PARTS, Part, part_path

MAX_PACK_BYTES = 2 << 30
PACK_NAME = re.compile(r"\w[\w-]{0,63}")
_TABLES = {
    "analyser": {"assets"},
    "corpus": {"assets", "triples", "compounds", "bow", "mod"},
    "thesaurus": {"assets", "words", "synonyms"},
    "lexicon": {"assets", "entries", "keys"},
    "ranking": {"tail", "pairwise", "weights"},
    "compounds": {"assets", "usage"},
    "rules": {"rules", "keys", "weights", "opposites"},
}


def archive(folder: Path, path: Path) -> None:
    parts = [part for name in PARTS if (part := part_path(folder, name)).exists()]
    if damaged := next(filter(has_changed, parts), None):
        raise ParaphraserError(f"{damaged} has changed since it was built; build it again")
    unfinished = path.with_name(f"{path.name}.part")
    with zipfile.ZipFile(unfinished, "w", zipfile.ZIP_DEFLATED) as file:
        for part in parts:
            file.write(part, part.name)
    unfinished.replace(path)


def install(location: str, sha256: str = "") -> Path:
    """The pack's new folder. One of the same name is replaced, but only by a whole and readable one."""
    locations.user_data().mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory(dir=locations.user_data(), prefix=".installing-") as scratch:
        source, unpacked = Path(location), Path(scratch, "pack")
        if is_url(location):
            download(location, source := Path(scratch, "download"), sha256, MAX_PACK_BYTES)
        elif sha256:
            verify_checksum(source, sha256, location)
        _unpack(source, unpacked, location)
        language, name = _identify(unpacked, location)
        for part in list(unpacked.iterdir()):  # the archive's own CRCs have vouched for them so far
            record_checksum(part)
        target = installed_root(language) / name
        target.parent.mkdir(parents=True, exist_ok=True)
        if target.exists():
            try:
                target.replace(Path(scratch, "previous"))
            except PermissionError:  # Windows cannot move a file that is open
                raise ParaphraserError(f"cannot replace {target}; if Paraphraser is running, close it") from None
        try:
            return unpacked.replace(target)
        except OSError:
            Path(scratch, "previous").replace(target)
            raise


def _unpack(source: Path, folder: Path, location: str) -> None:
    folder.mkdir()
    try:
        with zipfile.ZipFile(source) as file:
            # Only the parts' own names are read, so no entry chooses where it lands.
            wanted = [
                entry for entry in file.infolist() if entry.filename in {part_path(folder, n).name for n in PARTS}
            ]
            if sum(entry.file_size for entry in wanted) > MAX_PACK_BYTES:
                raise ParaphraserError(f"{location} unpacks to more than {MAX_PACK_BYTES >> 20} MB")
            for entry in wanted:
                with file.open(entry) as packed, (folder / entry.filename).open("wb") as part:
                    shutil.copyfileobj(packed, part)
    except (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError) as error:
        raise ParaphraserError(f"{location} is not a whole pack archive ({error})") from None


def _identify(folder: Path, location: str) -> tuple[str, str]:
    identities = set()
    for path in folder.iterdir():
        try:
            with closing(Part(path)) as part:
                part.verify()
                if missing := _TABLES[path.stem] - part.tables().keys():
                    raise ParaphraserError(f"{path} lacks the tables {', '.join(sorted(missing))}")
                identities.add((part.language, part.meta.get("name", "")))
        except ParaphraserError as error:
            raise ParaphraserError(str(error).replace(str(path), f"{path.name} in {location}")) from None
    if len(identities) != 1:
        raise ParaphraserError(f"{location} does not hold exactly one pack")
    ((language, name),) = identities
    if language not in LANGUAGES or not PACK_NAME.fullmatch(name):
        raise ParaphraserError(f"{location} has an unknown language or an unusable name: {language!r}, {name!r}")
    return language, name
