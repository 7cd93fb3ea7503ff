"""Title Case."""

import re

from paraphraser_gui.languages.english.words import ARTICLES, PREPOSITIONS, listed

SHORTEST_HEADING = 3
SMALL_WORDS = ARTICLES | PREPOSITIONS | listed("and but nor or vs")
_WORD = re.compile(r"(?<![\w'’-])[^\W\d_]+")


def is_heading(text: str) -> bool:
    """A quoted title is a name, and a full stop marks a list of names or a citation."""
    if text.isupper() or re.search(r"[.\"“”]", text):
        return False
    words = _WORD.findall(text)
    main = [word for word in words if word not in SMALL_WORDS]
    return len(words) >= SHORTEST_HEADING and len(main) > 1 and all(word[0].isupper() for word in main)


def title_case(text: str) -> str:
    return _WORD.sub(lambda word: word[0] if word[0] in SMALL_WORDS else word[0][0].upper() + word[0][1:], text)
