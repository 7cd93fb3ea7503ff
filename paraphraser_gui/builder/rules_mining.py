"""Every sighting of a rule in a work, with what the lexicon makes of the sentence that it was seen in."""

from collections import Counter
from collections.abc import Iterator
from itertools import combinations
from pathlib import Path
from typing import NamedTuple

from paraphraser_gui.builder.recipe import Recipe
from paraphraser_gui.builder.rules_sources import Work, cached, parsed_rows
from paraphraser_gui.builder.shards import file_digest
from paraphraser_gui.engine.readings import read
from paraphraser_gui.engine.toolkit import Toolkit
from paraphraser_gui.knowledge.rules import Rule, rule_senses
from paraphraser_gui.learning.evidence import Change, change_of, frames_of
from paraphraser_gui.learning.extraction import Side, Sighting, sightings

_PACKAGE = Path(__file__).parent.parent
_MOST_TRIED = 8  # sentences for each rule and work


class Seen(NamedTuple):
    """One side of a sighting, as the left side of a rule."""

    change: Change
    predicate: tuple[str, ...]
    frames: list[str]
    applies: bool | None  # the rule rewrites the very sentence that it came from; None if that was not tried
    sense: str  # the key of the lexicon's likeliest reading there
    bond: float | None  # for an expression with a noun, how often the corpus has that noun with its verb


class Mined(NamedTuple):
    work: str
    sides: tuple[Seen, Seen]  # in the order of their changes, so that a rule and its reverse are one
    anchors: tuple[str, ...]
    score: float
    context: float
    left_over: int


def mine(toolkit: Toolkit, recipe: Recipe, work: Work) -> Iterator[Mined]:
    """Cached whatever the lexicon: the key of a sense is never reused, and mining takes minutes."""
    analyser = toolkit.pack.parts("analyser")[-1].path
    code = [Path(__file__), *(_PACKAGE / "learning" / f"{name}.py" for name in ("anchors", "evidence", "extraction"))]
    key = file_digest([*work.paths, analyser, *code, *sorted(_PACKAGE.glob("languages/*/citations.py"))])
    for _, sides, anchors, *figures in cached(recipe, key, _mine, toolkit, recipe, work):
        first, second = (Seen(Change(*change), tuple(predicate), *rest) for change, predicate, *rest in sides)
        yield Mined(work.name, (first, second), tuple(anchors), *figures)


def _mine(toolkit: Toolkit, recipe: Recipe, work: Work) -> list[Mined]:
    found = []
    tried: Counter[Change] = Counter()
    for row in parsed_rows(toolkit, recipe, work):
        for each in (each for pair in combinations(row, 2) for each in sightings(toolkit, *pair)):
            first, second = sorted(
                (_seen(toolkit, each, tried), _seen(toolkit, each.reversed(), tried)), key=lambda s: s.change
            )
            found.append(Mined(work.name, (first, second), each.anchors, each.score, each.context, each.left_over))
    return found


def _seen(toolkit: Toolkit, sighting: Sighting, tried: Counter[Change]) -> Seen:
    side, change, frames = sighting.before, change_of(sighting), frames_of(sighting)
    rule = Rule(toolkit.language.code, change.predicate, change.alternative, " ".join(frames), change.is_adjective)
    tried[change] += 1
    applies = _applies(toolkit, side, rule) if tried[change] <= _MOST_TRIED else None
    readings = read(toolkit, side.sentence, side.phrase) if applies else []
    sense = readings[0].match.sense.key if readings else ""
    return Seen(change, side.phrase.predicate, frames, applies, sense, _bond(toolkit, side))


def _applies(toolkit: Toolkit, side: Side, rule: Rule) -> bool:
    language, senses = toolkit.language, list(rule_senses([rule]))
    keys = set(language.lexicon_keys(senses[0]))
    matches = language.matches(side.sentence, side.phrase, lambda key: senses if key in keys else ())
    return any(language.substitute(side.sentence, match, rule.parsed()) for match in matches)


def _bond(toolkit: Toolkit, side: Side) -> float | None:
    nouns = [argument for argument in side.phrase.arguments if argument.token in side.citation.tokens]
    evidence = toolkit.triples.of_arguments(side.phrase.predicate, nouns)
    return min((item.seen for item in evidence), default=0.0) if nouns else None
