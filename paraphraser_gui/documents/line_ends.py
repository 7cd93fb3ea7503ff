"""An editor sees one kind of line break. These functions put the file's own kinds back."""

import os
import re
from collections import Counter

from paraphraser_gui.documents.sequences import between_anchors, gaps_between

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


def _has_only_lf(text: str) -> bool:
    """The usual case, and many times quicker to see than with the regular expression."""
    return not any(end in text for end in "\r\u2029\ufdd0\ufdd1")


def _by_frequency(ends: list[str]) -> list[str]:
    return [end for end, _ in Counter(ends).most_common() if end in _NAMES] or [os.linesep]


def _matching_runs(old: list[str], new: list[str]) -> list[tuple[int, int, int]]:
    """Runs of lines that are the same, or were edited in place: old index, new index, length."""
    runs, i, j = [], 0, 0
    for first, last, new_first, new_last in between_anchors(old, new):
        for a, a_end, b, b_end in gaps_between(old[first:last], new[new_first:new_last]):
            runs.append((i, j, first + a - i + min(a_end - a, b_end - b)))
            i, j = first + a_end, new_first + b_end
    return [*runs, (i, j, len(old) - i)]
