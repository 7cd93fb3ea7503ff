"""A part's SHA-256, kept beside it. SQLite checks the shape of its trees, but not the counts in them."""

import hashlib
from pathlib import Path

SUFFIX = ".sha256"


def sha256_of(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def record_checksum(part: Path) -> None:
    """As `sha256sum` writes it."""
    part.with_suffix(SUFFIX).write_bytes(f"{sha256_of(part)}  {part.name}\n".encode())


def has_changed(part: Path) -> bool:
    """False where no checksum was recorded."""
    record = part.with_suffix(SUFFIX)
    return record.exists() and not record.read_bytes().startswith(sha256_of(part).encode())
