"""A change of wording as one short line of rich text."""

import html
import re

from paraphraser_gui.documents.sequences import shared_ends

# A Latin word, a run of kanji or of katakana, or any other one character.
_PIECE = re.compile(r"[A-Za-zÀ-ɏ0-9'’]+|[一-鿿々]+|[ァ-ヺー]+|.")


def diff_html(before: str, after: str, phrase: str, removed_colour: str, added_colour: str) -> str:
    """`phrase` is the heading above the line. If all of it goes, and nothing else, striking it out says nothing."""
    old, new = (_PIECE.findall(re.sub(r"\s+", " ", text)) for text in (before, after))
    head, tail = shared_ends(old, new)
    removed = "" if before == phrase and head == tail == 0 and new else _escape(old[head : len(old) - tail])
    added = _escape(new[head : len(new) - tail])
    parts = [
        _escape(new[:head]),
        f'<s style="color:{removed_colour}">{removed}</s>' if removed else "",
        "&thinsp;" if removed and added else "",
        f'<b style="color:{added_colour}">{added}</b>' if added else "",
        _escape(new[len(new) - tail :]),
    ]
    return "".join(parts)


def _escape(pieces: list[str]) -> str:
    return html.escape("".join(pieces), quote=False)
