"""Words and characters, counted as word processors do: a Japanese character is a word, and a line break is nothing."""

import re
from collections.abc import Iterable
from typing import NamedTuple

_JAPANESE = re.compile("[、-ヿ㐀-鿿豈-﫿！-ﾟ\U00020000-\U0003ffff]+")


class Counts(NamedTuple):
    words: int = 0
    characters: int = 0

    def changed(self, removed: "Counts", added: "Counts") -> "Counts":
        return Counts(self.words - removed.words + added.words, self.characters - removed.characters + added.characters)


def count(lines: Iterable[str]) -> Counts:
    words = characters = 0
    for line in lines:
        rest, runs = (line, 0) if line.isascii() else _JAPANESE.subn(" ", line)
        japanese = len(line) - len(rest) + runs
        # A heading's # or a dash by itself is no word.
        words += japanese + sum(piece.isalnum() or any(map(str.isalnum, piece)) for piece in rest.split())
        characters += len(line)
    return Counts(words, characters)
