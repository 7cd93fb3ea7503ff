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
from paraphraser_gui.learning.extraction import Sighting, likely_senses, sightings
from paraphraser_gui.learning.opposites import reverses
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
    aligned = align(draft, edited, markdown=markdown)
    pairs = tuple(
        SentencePair(draft[slice(*pair.a)], edited[slice(*pair.b)], pair)
        for pair in aligned or _lone_pair(draft, edited, markdown)
    )
    toolkit_for = cache(toolkit_for or (lambda code: Toolkit(Pack.with_installed(code))))
    seen: dict[tuple[str, Change], list[tuple[Sighting, SentencePair]]] = {}
    for code, changed in _changed(pairs, draft, edited, markdown).items():
        for pair, sighting in _sightings(toolkit_for(code), changed):
            progress(pair.spans.a[1] / len(draft))
            if not reverses(toolkit_for(code), sighting):
                seen.setdefault((code, change_of(sighting, is_own=True)), []).append((sighting, pair))
    if not aligned and not seen:
        raise ParaphraserError("these do not look like two versions of one text: too few of their sentences match")
    rules = (_learned(toolkit_for(code), change, found, origin) for (code, change), found in seen.items())
    return Lesson(pairs, tuple(sorted(rules, key=lambda learned: -learned.rule.score)))


def _lone_pair(draft: str, edited: str, markdown: bool) -> list[Pair]:
    """One short sentence may share too few words with its edit to be aligned. Its anchors then decide."""
    first, second = (list(islice(passages(text, markdown=markdown), 2)) for text in (draft, edited))
    for name, sentences in (("draft", first), ("edited version", second)):
        if not sentences:
            raise ParaphraserError(f"the {name} has no prose, so there are not two versions to compare")
    return [Pair(first[0].extent, second[0].extent, 0.0)] if len(first) == len(second) == 1 else []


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


def _learned(
    toolkit: Toolkit, change: Change, found: Sequence[tuple[Sighting, SentencePair]], origin: str
) -> LearnedRule:
    frames = dict.fromkeys(frame for sighting, _ in found for frame in frames_of(sighting, is_own=True))
    support = paper_score((sighting.anchors, sighting.score) for sighting, _ in found)
    # One clear sighting makes it three to one, and each further one halves the doubt.
    score = round(1 - 0.5 ** (1 + support), 3)
    senses = tuple(sorted({sense.key for sighting, _ in found for sense in likely_senses(toolkit, sighting.before)}))
    code, (predicate, alternative, is_adjective) = toolkit.language.code, change
    rule = Rule(code, predicate, alternative, " ".join(frames), is_adjective, score, origin, senses)
    return LearnedRule(rule, readable(rule), tuple(dict.fromkeys(pair for _, pair in found)))
