"""Which phrases a cursor or a selection asks about."""

from collections.abc import Iterable
from dataclasses import replace
from itertools import islice
from typing import TypeVar

from paraphraser_gui.engine.paraphraser import Paraphraser
from paraphraser_gui.lsp.document import Document
from paraphraser_gui.lsp.settings import Settings
from paraphraser_gui.text.sentences import MAX_SENTENCE_LENGTH
from paraphraser_gui.text.suggestions import Finding

MOST_PHRASES = 4

F = TypeVar("F", bound=Finding)


def touched(findings: Iterable[F], start: int, end: int) -> list[F]:
    """A cursor means the smallest phrase around it first, or else one that ends there."""
    if start < end:
        inside = (finding for finding in findings if finding.start < end and start < finding.end)
        return list(islice(inside, MOST_PHRASES))
    near = [finding for finding in findings if finding.start <= start <= finding.end]
    around = [finding for finding in near if start < finding.end]
    return sorted(around or near, key=lambda finding: finding.end - finding.start)


def alternatives(
    engine: Paraphraser, document: Document, settings: Settings, start: int, end: int, *, asked: bool
) -> list[Finding]:
    """An author who `asked` would rather see weak alternatives, or a noun's synonyms, than none."""
    end = min(end, start + MAX_SENTENCE_LENGTH)  # selecting a whole book must not analyse it
    text, tone, lang, markdown = document.text, settings.tone, settings.language, document.markdown
    found = engine.stream_at(text, (start, end), lang=lang, tone=tone, markdown=markdown, all=asked)
    phrases = list(map(_without_weak_beside_strong, touched(found, start, end)))
    if asked and not phrases and (word := engine.suggest_word(text, start, lang=lang, tone=tone, markdown=markdown)):
        phrases = [word]
    return phrases


def _without_weak_beside_strong(finding: Finding) -> Finding:
    strong = tuple(suggestion for suggestion in finding.suggestions if not suggestion.weak)
    return replace(finding, suggestions=strong or finding.suggestions)
