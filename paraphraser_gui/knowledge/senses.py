"""A lexicon entry, and its notation (docs/lexicon.md)."""

import re
import sys
from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

COLUMNS = ("predicate", "sense", "prior", "frames", "gloss", "example", "cues", "alternatives")
REGISTERS = frozenset({"formal", "plain", "casual", "literary", "honorific", "humble"})
SECOND, STRICT, BLUNT = RESERVATIONS = ("second", "strict", "blunt")
FORMS = frozenset({"passive", "neg", "prog", "attr", "adv", "potential", "causative"})
CLASSES = frozenset({"@person", "@group", "@place", "@time", "@number"})
NEAR = "near"
SUBJECTS = frozenset({"subj", "が"})

_LABEL = re.compile(r"[va]\d+")
_ALTERNATIVE = re.compile(r"\s*+([^\[\]();]++)(?:\[([^\[\]]*+)\])?\s*+(?:\(([^()]*+)\))?\s*+(?:;|$)")


@dataclass(frozen=True, slots=True)
class Alternative:
    lemma: str
    tags: tuple[str, ...] = ()
    moves: tuple[tuple[str, str], ...] = ()
    requires: frozenset[str] = frozenset()
    excludes: frozenset[str] = frozenset()
    only: tuple[str, ...] = ()
    takes_no: bool = False
    note: str = ""
    reservation: str = ""  # one of RESERVATIONS, if it may be held back

    def allows(self, slots_and_forms: frozenset[str]) -> bool:
        return self.excludes.isdisjoint(slots_and_forms) and (
            not self.requires or not self.requires.isdisjoint(slots_and_forms)
        )


@dataclass(frozen=True, slots=True, eq=False)
class Sense:
    spellings: tuple[str, ...]
    label: str
    prior: float
    frames: tuple[frozenset[str], ...]
    gloss: str
    example: str
    cues: Mapping[str, tuple[str, ...]]
    alternatives: tuple[Alternative, ...]
    is_installed: bool = False  # a team wrote it, and wants just these alternatives

    @property
    def predicate(self) -> str:
        return self.spellings[0]

    @property
    def key(self) -> str:
        """The name under which votes for this sense are kept."""
        return f"{self.spellings[0]}#{self.label}"

    @property
    def is_adjective(self) -> bool:
        return self.label.startswith("a")


class Outline(NamedTuple):
    """What a sense says of its word's grammar. It is several times quicker to read, and smaller, than all of it."""

    spellings: tuple[str, ...]
    is_adjective: bool
    frames: tuple[frozenset[str], ...]
    notation: str  # of its alternatives, which are seldom asked for

    @property
    def alternatives(self) -> list[str]:
        """Their lemmas."""
        return [lemma.rstrip() for lemma, _, _ in _ALTERNATIVE.findall(self.notation)]


def parse_outline(row: Mapping[str, str]) -> Outline:
    return Outline(spellings_of(row), row["sense"].startswith("a"), _frames_of(row), row["alternatives"].strip())


def parse_sense(row: Mapping[str, str]) -> Sense:
    """Raises ValueError, naming the part that is malformed."""
    if not _LABEL.fullmatch(row["sense"]):
        raise ValueError(f"the sense must look like v1 or a1, not {row['sense']!r}")
    if not (row["prior"].isdecimal() and 1 <= int(row["prior"]) <= 100):
        raise ValueError(f"the prior must be from 1 to 100, not {row['prior']!r}")
    return Sense(
        spellings=spellings_of(row),
        label=row["sense"],
        prior=int(row["prior"]) / 100,
        frames=_frames_of(row),
        gloss=row["gloss"],
        example=row["example"],
        cues=dict(_parse_cue(part) for part in row["cues"].split(";") if part.strip()),
        alternatives=parse_alternatives(row["alternatives"]),
    )


def spellings_of(row: Mapping[str, str]) -> tuple[str, ...]:
    return tuple(row["predicate"].split("/"))


def _frames_of(row: Mapping[str, str]) -> tuple[frozenset[str], ...]:
    return parse_frames(row["frames"].strip() or "-")


def parse_frames(text: str) -> tuple[frozenset[str], ...]:
    return tuple(map(_parse_frame, text.split()))


@lru_cache(maxsize=2_000)  # a set is large, and few differ
def _parse_frame(text: str) -> frozenset[str]:
    return frozenset(text.split("+")) - SUBJECTS - {"-"}


def parse_alternatives(text: str) -> tuple[Alternative, ...]:
    text = text.strip()
    alternatives, position = [], 0
    while position < len(text):
        match = _ALTERNATIVE.match(text, position)
        if not match:
            raise ValueError(f"expected 'word [marks] (note);' at {text[position:][:40]!r}")
        lemma, marks, note = match.groups("")
        alternatives.append(_parse_alternative(lemma.rstrip(), marks, note))
        position = match.end()
    return tuple(alternatives)


def _parse_cue(text: str) -> tuple[str, tuple[str, ...]]:
    slot, colon, nouns = text.partition(":")
    if not colon:
        raise ValueError(f"expected 'slot: noun, noun' at {text.strip()!r}")
    return slot.strip(), _items(nouns)


def _parse_alternative(lemma: str, marks: str, note: str) -> Alternative:
    if not marks:
        return Alternative(lemma, note=note)
    tags, moves, reservation = [], [], ""
    limits: dict[str, tuple[str, ...]] = {"if": (), "not": (), "only": ()}
    for mark in marks.split():
        name, equals, values = mark.partition("=")
        old, arrow, new = mark.partition(">")
        if equals and name in limits:
            limits[name] += _items(values)
        elif old and arrow and new:
            moves.append((old, new))
        elif mark in REGISTERS:
            tags.append(mark)
        elif mark in RESERVATIONS:
            if reservation:
                raise ValueError(f"{lemma!r} can have only one of the marks {', '.join(RESERVATIONS)}")
            reservation = mark
        elif mark != "の":
            raise ValueError(f"unknown mark {mark!r} on {lemma!r}")
    if reservation == STRICT and not limits["only"]:
        raise ValueError(f"the mark strict on {lemma!r} needs an only= limit")
    return Alternative(
        lemma=lemma,
        tags=tuple(tags),
        moves=tuple(moves),
        requires=_names(limits["if"]),
        excludes=_names(limits["not"]),
        only=limits["only"],
        takes_no="の" in marks.split(),
        note=note,
        reservation=reservation,
    )


@lru_cache(maxsize=2_000)
def _names(names: tuple[str, ...]) -> frozenset[str]:
    return frozenset(names)


def _items(text: str) -> tuple[str, ...]:
    return tuple(map(sys.intern, filter(None, map(str.strip, text.split(",")))))
