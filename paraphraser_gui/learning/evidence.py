"""From sightings to rules, with the paper's diminishing scores."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from paraphraser_gui.knowledge.rules import Rule
from paraphraser_gui.learning.extraction import Sighting

_LETTERS = "YZW"
_ENGLISH_SLOTS = {"obj": "{}", "iobj": "{}", "adj": "{}", "inf": "{}", "ing": "{}-ing", "quote": "“{}”", "wh": "{}"}
_JAPANESE_SLOTS = {"quote": "と"}


class Change(NamedTuple):
    """What sightings of one rule share."""

    predicate: str
    alternative: str  # with its move
    is_adjective: bool


def change_of(sighting: Sighting, *, is_own: bool = False) -> Change:
    before, after = sighting.before.citation, sighting.after.citation
    marks = " ".join(f"{old}>{new}" for old, new in _moves(sighting, is_own))
    return Change(before.text, f"{after.text} [{marks}]" if marks else after.text, before.is_adjective)


def frames_of(sighting: Sighting, *, is_own: bool = False) -> list[str]:
    """The frames that it vouches for, the one that was seen first."""
    before, after = sighting.before, sighting.after
    chosen = [link.slot for link in before.citation.links if link.is_chosen and link.slot in before.slots]
    cores = {link.slot for link in before.citation.links if link.is_core}
    needed, seen = (cores | {old for old, _ in _moves(sighting, every)} for every in (False, is_own))
    if needed:
        return ["+".join(sorted(frame)) for frame in ([seen] if seen == needed else [seen, needed])]
    return [*(before.citation.unsaid & after.citation.unsaid), *chosen[-1:], "-"]


def _moves(sighting: Sighting, is_own: bool) -> list[tuple[str, str]]:
    """Those that bring or take an object. Translators swap other prepositions and particles freely, but in the author's
    own edit a new one belongs to the new verb: に相談する, と話し合う."""
    sides = sighting.before, sighting.after
    cores = [{link.slot for link in side.citation.links if link.is_core} for side in sides]
    chosen = [{link.slot for link in side.citation.links if link.is_chosen and is_own} for side in sides]
    return [
        (old, new)
        for old, new in zip(sighting.before.slots, sighting.after.slots, strict=True)
        if old != new and (old in cores[0] or new in cores[1] or (old in chosen[0] and new in chosen[1]))
    ]


def paper_score(occurrences: Iterable[tuple[tuple[str, ...], float]]) -> float:
    """Each sighting adds its anchors' score, halved for each earlier one with the same anchors."""
    seen: Counter[tuple[str, ...]] = Counter()
    total = 0.0
    for anchors, score in occurrences:
        total += score / 2 ** seen[anchors]
        seen[anchors] += 1
    return total


def readable(rule: Rule) -> str:
    """With letters in the slots of its first frame: "X arrive at Y → X reach Y"."""
    alternative = rule.parsed()
    slots = [slot for slot in (rule.frames.split() or ["-"])[0].split("+") if slot != "-"]
    letters, moves = dict(zip(sorted(slots, key=_place), _LETTERS, strict=False)), dict(alternative.moves)
    moved = {moves.get(slot, slot): letter for slot, letter in letters.items()}
    ordered = {slot: moved[slot] for slot in sorted(moved, key=_place)}
    sides = ((rule.predicate.partition("/")[0], letters), (alternative.lemma, ordered))
    if rule.language == "ja":
        return " → ".join(_japanese(words, own) for words, own in sides)
    copula = "be " * rule.is_adjective
    return " → ".join(_english(copula + words, own) for words, own in sides)


def _place(slot: str) -> tuple[bool, bool]:
    return slot != "iobj", slot not in ("obj", "を")


def _japanese(words: str, letters: dict[str, str]) -> str:
    return "".join(["Xが", *(letter + _JAPANESE_SLOTS.get(slot, slot) for slot, letter in letters.items()), words])


def _english(words: str, letters: dict[str, str]) -> str:
    if " _" in words:
        words = words.replace(" _", f" {letters.pop('obj')}" if "obj" in letters else "")
    rest = (_ENGLISH_SLOTS.get(slot, slot.rstrip("_") + " {}").format(letter) for slot, letter in letters.items())
    return " ".join(["X", words, *rest])
