"""Learn how an author, or their editor, rewrites: from a draft and its edited version."""

from collections.abc import Callable, Iterator, Sequence
from functools import cache
from itertools import islice
from typing import NamedTuple

from paraphraser_gui.engine.toolkit import Toolkit
from paraphraser_gui.errors import ParaphraserError
from paraphraser_gui.knowledge.pack import Pack
from paraphraser_gui.knowledge.rules import Rule
from paraphraser_gui.learning.alignment import Pair, align
from paraphraser_gui.learning.evidence import Change, change_of, frames_of, paper_score, readable
from paraphraser_gui.learning.extraction import Sighting, sightings
from paraphraser_gui.text.passages import passages
from paraphraser_gui.text.sentences import language_of

BATCH_PAIRS = 64


class SentencePair(NamedTuple):
    """As the two texts have them. Either side may be several sentences."""

    draft: str
    edited: str
    spans: Pair


class LearnedRule(NamedTuple):
    rule: Rule
    readable: str  # "X arrive at Y → X reach Y"
    evidence: tuple[SentencePair, ...]


class Lesson(NamedTuple):
    pairs: tuple[SentencePair, ...]  # every aligned one, changed or not
    rules: tuple[LearnedRule, ...]  # the best attested first


def learn_pair(
    draft: str,
    edited: str,
    origin: str,
    *,
    markdown: bool = False,
    toolkit_for: Callable[[str], Toolkit] | None = None,
    progress: Callable[[float], object] = lambda share: None,
) -> Lesson:
    """`origin` names the pair in Why. `toolkit_for` gives a language's toolkit, if the caller has one loaded.

    `progress` is told how far through the draft each language is, from 0 to 1.
    """
    pairs = tuple(
        SentencePair(draft[slice(*pair.a)], edited[slice(*pair.b)], pair)
        for pair in align(draft, edited, markdown=markdown)
    )
    if not pairs:
        raise ParaphraserError("these do not look like two versions of one text: too few of their sentences match")
    toolkit_for = cache(toolkit_for or (lambda code: Toolkit(Pack.with_installed(code))))
    seen: dict[tuple[str, Change], list[tuple[Sighting, SentencePair]]] = {}
    for code, changed in _changed(pairs, draft, edited, markdown).items():
        for pair, sighting in _sightings(toolkit_for(code), changed):
            progress(pair.spans.a[1] / len(draft))
            if not _reverses(toolkit_for(code), sighting):
                seen.setdefault((code, change_of(sighting)), []).append((sighting, pair))
    rules = (_learned(*key, found, origin) for key, found in seen.items())
    return Lesson(pairs, tuple(sorted(rules, key=lambda learned: -learned.rule.score)))


class _Changed(NamedTuple):
    pair: SentencePair
    before: list[str]
    after: list[str]


def _changed(pairs: Sequence[SentencePair], draft: str, edited: str, markdown: bool) -> dict[str, list[_Changed]]:
    """By language. A sentence that both sides have is left out, and so is never parsed."""
    befores = _within(draft, [pair.spans.a for pair in pairs], markdown)
    afters = _within(edited, [pair.spans.b for pair in pairs], markdown)
    found: dict[str, list[_Changed]] = {}
    for pair, before, after in zip(pairs, befores, afters, strict=True):
        old, new = [text for text in before if text not in after], [text for text in after if text not in before]
        if old and new and len(codes := set(map(language_of, old + new))) == 1:
            found.setdefault(codes.pop(), []).append(_Changed(pair, old, new))
    return found


def _within(text: str, spans: Sequence[tuple[int, int]], markdown: bool) -> Iterator[list[str]]:
    """The cleaned sentences of each span, in one pass."""
    sentences = passages(text, markdown=markdown)
    for start, end in spans:
        inside = []
        for passage in sentences:
            if passage.extent[0] >= start:
                inside.append(passage.text)
            if passage.extent[1] >= end:
                break
        yield inside


def _sightings(toolkit: Toolkit, changed: Sequence[_Changed]) -> Iterator[tuple[SentencePair, Sighting]]:
    remaining = iter(changed)
    while batch := list(islice(remaining, BATCH_PAIRS)):
        texts = list(dict.fromkeys(text for each in batch for text in each.before + each.after))
        parses = dict(zip(texts, toolkit.language.analyse(texts), strict=True))
        for pair, *versions in batch:
            found = sightings(toolkit, *([parses[text] for text in version] for version in versions))
            yield from ((pair, sighting) for sighting in found)


def _reverses(toolkit: Toolkit, sighting: Sighting) -> bool:
    """From "rose" to "fell" is a correction, and no way to say the same."""
    return toolkit.rules.mined.are_opposites(
        toolkit.name(sighting.before.citation.text), toolkit.name(sighting.after.citation.text)
    )


def _learned(code: str, change: Change, found: Sequence[tuple[Sighting, SentencePair]], origin: str) -> LearnedRule:
    frames = dict.fromkeys(frame for sighting, _ in found for frame in frames_of(sighting))
    support = paper_score((sighting.anchors, sighting.score) for sighting, _ in found)
    # One clear sighting makes it three to one, and each further one halves the doubt.
    score = round(1 - 0.5 ** (1 + support), 3)
    rule = Rule(code, change.predicate, change.alternative, " ".join(frames), change.is_adjective, score, origin)
    return LearnedRule(rule, readable(rule), tuple(dict.fromkeys(pair for _, pair in found)))
