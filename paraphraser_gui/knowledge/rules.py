"""A paraphrase with slots, mined from two versions of a text or written by the author."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import NamedTuple

from paraphraser_gui.errors import ParaphraserError
from paraphraser_gui.knowledge.senses import Alternative, Sense, parse_alternatives, parse_frames


class Rule(NamedTuple):
    """In the lexicon's notation (docs/lexicon.md), so that it is matched and inflected like an entry."""

    language: str
    predicate: str  # "arrive at"
    alternative: str  # "reach", with any marks
    frames: str = ""  # empty for whatever the predicate takes
    is_adjective: bool = False
    score: float = 1.0  # the estimated chance that it is right
    origin: str = ""  # what it was learned from; empty for the author's own alternative
    senses: tuple[str, ...] = ()  # the keys of those that its predicate had where the rule was seen

    def parsed(self) -> Alternative:
        """Raises ParaphraserError if either side or the score is malformed."""
        try:
            (alternative,) = parse_alternatives(self.alternative)
            if 0 <= self.score <= 1 and all(spelling.strip() for spelling in self.predicate.split("/")):
                return alternative
        except ValueError:
            pass
        raise ParaphraserError(f"cannot read {self.predicate!r} → {self.alternative!r} as one word for another")


@dataclass(frozen=True, slots=True, eq=False)
class RuleSense(Sense):
    """The rules that share a left side, as an entry that has no gloss and no cues."""

    rules: tuple[Rule, ...] = ()  # one for each alternative


def rule_senses(rules: Iterable[Rule]) -> Iterator[RuleSense]:
    groups: dict[tuple[str, str, bool], list[Rule]] = {}
    for rule in rules:
        groups.setdefault((rule.predicate, rule.frames, rule.is_adjective), []).append(rule)
    for (predicate, frames, is_adjective), group in groups.items():
        yield RuleSense(
            spellings=tuple(predicate.split("/")),
            label=f"{'a' if is_adjective else 'v'} {predicate} {frames}",
            prior=1.0,
            frames=parse_frames(frames),
            gloss="",
            example="",
            cues={},
            alternatives=tuple(rule.parsed() for rule in group),
            rules=tuple(group),
        )
