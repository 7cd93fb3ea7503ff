"""Word (.docx) files as plain text, a paragraph a line, with edits carried back as tracked changes.

`read_text` and `versions` serve the commands. The editor holds a `document.WordDocument`.
"""

from pathlib import Path

from paraphraser_gui.documents.text_file import read_bytes
from paraphraser_gui.documents.word.package import Package
from paraphraser_gui.documents.word.reading import read
from paraphraser_gui.text.prose import as_paragraphs


def read_text(path: Path) -> str:
    """The text with its tracked changes accepted, ready for analysis."""
    return as_paragraphs(read(Package(read_bytes(path), str(path))).text)


def versions(path: Path) -> tuple[str, str]:
    """The text with all tracked changes rejected, and with all accepted, ready for analysis."""
    package = Package(read_bytes(path), str(path))
    before, after = read(package, lambda revision: True).text, read(package).text
    if before == after:
        raise package.error("has no tracked changes to its text: give the earlier and the later version as two files")
    return as_paragraphs(before), as_paragraphs(after)
