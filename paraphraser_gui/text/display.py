"""An author's text, made safe to show in one line of a terminal or a menu."""

import re

_SPACE_OR_CONTROL = re.compile(r"[\s\0-\x1f\x7f-\x9f]+")


def one_line(text: str) -> str:
    return _SPACE_OR_CONTROL.sub(" ", text).strip()
