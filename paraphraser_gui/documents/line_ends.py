"""An editor sees one kind of line break. These functions put the file's own kinds back."""

import os
import re
from collections import Counter
from collections.abc import Sequence
from difflib import SequenceMatcher

# All that Qt takes for the end of a paragraph, including the two noncharacters that it marks frames with.
_BREAK = re.compile("(\r\n|[\n\r\u2029\ufdd0\ufdd1])")
_NAMES = {"\n": "LF", "\r\n": "CRLF", "\r": "CR"}


def unify(text: str) -> str:
    return text if _has_only_lf(text) else _BREAK.sub("\n", text)


def describe(text: str) -> str:
    """`LF`, `CRLF` or `CR`; several, commonest first, if they are mixed."""
    if "\n" in text and _has_only_lf(text):
        return "LF"
    return " + ".join(_NAMES[end] for end in _by_frequency(_BREAK.findall(text)))


def restore(edited: str, original: str) -> str:
    """`edited` with the line ends of `original`: a line that was there keeps its own, a new one gets the commonest."""
    if "\n" in original and _has_only_lf(original):
        return edited
    pieces = _BREAK.split(original)
    old_lines, old_ends = pieces[::2], pieces[1::2]
    usual = _by_frequency(old_ends)[0]
    if set(old_ends) <= {usual}:
        return edited.replace("\n", usual)
    lines = edited.split("\n")
    ends = [usual] * len(lines)
    old_ends.append(usual)
    for old, new, count in _matching_runs(old_lines, lines):
        ends[new : new + count] = old_ends[old : old + count]
    ends[-1] = ""
    for index in range(len(lines) - 2, -1, -1):
        # CR, an empty line and LF would be read back as a single CRLF.
        if ends[index] == "\r" and not lines[index + 1] and ends[index + 1] == "\n":
            ends[index + 1] = "\r\n"
    return "".join(line + end for line, end in zip(lines, ends, strict=True))


def shared_ends(old: Sequence[object], new: Sequence[object]) -> tuple[int, int]:
    """How many items the two have in common at the start, and how many more at the end."""
    head = _shared_length(old, new)
    return head, _shared_length(old[head:][::-1], new[head:][::-1])


def _has_only_lf(text: str) -> bool:
    """The usual case, and many times quicker to see than with the regular expression."""
    return not any(end in text for end in "\r\u2029\ufdd0\ufdd1")


def _by_frequency(ends: list[str]) -> list[str]:
    return [end for end, _ in Counter(ends).most_common() if end in _NAMES] or [os.linesep]


def _matching_runs(old: list[str], new: list[str]) -> list[tuple[int, int, int]]:
    """Runs of lines that are the same, or were edited in place: old index, new index, length."""
    head, tail = shared_ends(old, new)
    middle = SequenceMatcher(None, old[head : len(old) - tail], new[head : len(new) - tail]).get_opcodes()
    runs = [(head + a, head + b, min(a_end - a, b_end - b)) for _, a, a_end, b, b_end in middle]
    return [(0, 0, head), *runs, (len(old) - tail, len(new) - tail, tail)]


def _shared_length(a: Sequence[object], b: Sequence[object]) -> int:
    return next((index for index, (x, y) in enumerate(zip(a, b, strict=False)) if x != y), min(len(a), len(b)))
