"""Fetch a pack or a corpus that the user asked for. Nothing else opens a connection."""

from pathlib import Path

from paraphraser_gui.errors import ParaphraserError
from paraphraser_gui.knowledge.checksums import sha256_of

TIMEOUT_SECONDS = 30


def is_url(location: str) -> bool:
    return location.lower().startswith(("http://", "https://"))


def verify_checksum(path: Path, sha256: str, name: str) -> None:
    if (actual := sha256_of(path)) != sha256.strip().lower():
        raise ParaphraserError(f"the SHA-256 checksum of {name} is {actual}, not {sha256}")


def download(url: str, path: Path, sha256: str = "", limit: int | None = None) -> None:
    """`path` appears only when it is whole, and has the checksum if one is given."""
    import requests
    from rich.console import Console
    from rich.progress import DownloadColumn, Progress

    path.parent.mkdir(parents=True, exist_ok=True)
    unfinished = path.with_name(f"{path.name}.part")
    console = Console(stderr=True)
    progress = Progress(
        *Progress.get_default_columns(), DownloadColumn(), console=console, disable=not console.is_terminal
    )
    try:
        with requests.get(url, stream=True, timeout=TIMEOUT_SECONDS) as response:
            response.raise_for_status()
            length = response.headers.get("Content-Length", "")
            with unfinished.open("wb") as file, progress:
                task = progress.add_task("Downloading", total=int(length) if length.isdecimal() else None)
                for chunk in response.iter_content(1 << 16):
                    progress.advance(task, file.write(chunk))
                    if limit and file.tell() > limit:
                        raise ParaphraserError(f"{url} is larger than {limit >> 20} MB")
        if sha256:
            verify_checksum(unfinished, sha256, url)
        unfinished.replace(path)
    except requests.exceptions.ChunkedEncodingError:
        raise ParaphraserError(f"the download of {url} was cut off") from None
    except requests.RequestException as error:
        raise ParaphraserError(f"cannot download {url}: {error}") from None
    finally:
        unfinished.unlink(missing_ok=True)
