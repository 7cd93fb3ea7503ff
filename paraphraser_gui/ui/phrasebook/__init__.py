"""Puts the library's English into the interface's language.

The library knows no Qt, and its sentences reach the window as plain strings: from other processes, in exceptions and
through signals. So a sentence is recognised by its template when it is shown, and costs nothing until then. One with
no template stays as it is. tests/ui/test_phrasebook.py keeps the templates in step with the library.
"""

import re
from functools import cache

from PySide6.QtCore import QCoreApplication

LONGEST = 2000  # characters; matching is not linear

_PLACEHOLDER = re.compile(r"\{(\w+)\}")
_FIGURES = {"count", "line"}


def reason(cause: object) -> str:
    """An error, or its message."""
    return translated("reason", str(cause))


def translated(kind: str, english: str) -> str:
    """A placeholder that is named after a kind is translated in turn. The others hold the author's text."""
    for template in templates().get(kind, ()) if len(english) <= LONGEST else ():
        if found := _match(template, english):
            values = {name: translated(name.rstrip("2"), value) for name, value in found.groupdict().items()}
            return QCoreApplication.translate(kind, template).format_map(values)
    return english


@cache
def templates() -> dict[str, list[str]]:
    from paraphraser_gui.ui.phrasebook.evidence import EVIDENCE
    from paraphraser_gui.ui.phrasebook.reasons import REASONS

    return {kind: list(map(str, listed)) for kind, listed in (*EVIDENCE.items(), ("reason", REASONS))}


def _match(template: str, english: str) -> re.Match[str] | None:
    pieces = _PLACEHOLDER.split(template)
    if not all(words in english for words in pieces[::2]):  # spares compiling a pattern
        return None
    pieces[::2] = map(re.escape, pieces[::2])
    pieces[1::2] = (f"(?P<{name}>{'[0-9,]+' if name in _FIGURES else '.*?'})" for name in pieces[1::2])
    return re.fullmatch("".join(pieces), english, re.DOTALL)
