"""Replace a file so that, whatever happens, it holds either the old bytes or the new."""

import errno
import os
import shutil
import sys
import time
from contextlib import suppress
from pathlib import Path

from paraphraser_gui.errors import ParaphraserError

LEFTOVER_SECONDS = 3600


def write_atomically(path: Path, data: bytes) -> None:
    """Writes through a symbolic link, and keeps the file's permissions, owner and extended attributes."""
    target = Path(os.path.realpath(path))
    temporary = target.with_name(f".paraphraser-{os.urandom(6).hex()}.tmp")
    try:
        exists = target.exists()
        if exists and not (target.is_file() and os.access(target, os.W_OK)):
            raise PermissionError(errno.EACCES, "it is read-only or not an ordinary file")
        with temporary.open("xb") as file:
            if exists:
                _copy_attributes(target, temporary)
            file.write(data)
            file.flush()
            os.utime(temporary)
            os.fsync(file.fileno())
        temporary.replace(target)
    except OSError as error:
        with suppress(OSError):
            temporary.unlink()
        raise ParaphraserError(f"cannot save {path}: {error.strerror}") from error
    _flush_folder(target.parent)
    _remove_leftovers(target.parent)


def stamp_of(path: Path) -> tuple[int, int] | None:
    """Differs once the file has been written to. None if there is none."""
    try:
        status = path.stat()
    except OSError:
        return None
    return status.st_mtime_ns, status.st_size


def _copy_attributes(source: Path, copy: Path) -> None:
    # Some file systems have no owners or modes, and only root may give a file away.
    if sys.platform != "win32":
        status = source.stat()
        with suppress(OSError):
            os.chown(copy, -1, status.st_gid)
            os.chown(copy, status.st_uid, -1)
    with suppress(OSError):
        shutil.copystat(source, copy)


def _remove_leftovers(folder: Path) -> None:
    """Those of a process that was killed while it wrote."""
    with suppress(OSError):
        for leftover in folder.glob(f".paraphraser-{'[0-9a-f]' * 12}.tmp"):
            status = leftover.stat()
            if time.time() - max(status.st_mtime, status.st_ctime) > LEFTOVER_SECONDS:
                leftover.unlink()


def _flush_folder(folder: Path) -> None:
    with suppress(OSError):  # Windows cannot open a folder
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)
