"""Which phrases a cursor or a selection asks about."""

from collections.abc import Iterable
from dataclasses import replace
from typing import TypeVar

from paraphraser_gui.engine.paraphraser import Paraphraser
from paraphraser_gui.engine.worker import moved
from paraphraser_gui.lsp.document import Document
from paraphraser_gui.lsp.settings import Settings
from paraphraser_gui.text.prose import Span, whole_blocks
from paraphraser_gui.text.sentences import MAX_SENTENCE_LENGTH
from paraphraser_gui.text.suggestions import Finding

MOST_PHRASES = 4
CONTEXT = 2 * MAX_SENTENCE_LENGTH
LONG_BLOCK = 4 * CONTEXT
_FENCES = "```", "~~~"

F = TypeVar("F", bound=Finding)


def touched(findings: Iterable[F], start: int, end: int) -> list[F]:
    """A cursor means the smallest phrase around it first, or else one that ends there."""
    if start < end:
        return [finding for finding in findings if finding.start < end and start < finding.end][:MOST_PHRASES]
    near = [finding for finding in findings if finding.start <= start <= finding.end]
    around = [finding for finding in near if start < finding.end]
    return sorted(around or near, key=lambda finding: finding.end - finding.start)


def alternatives(
    engine: Paraphraser, document: Document, settings: Settings, start: int, end: int, *, asked: bool
) -> list[Finding]:
    """An author who `asked` would rather see weak alternatives, or a noun's synonyms, than none."""
    end = min(end, start + MAX_SENTENCE_LENGTH)  # selecting a whole book must not analyse it
    first, last = _excerpt(document, start, end)
    text, tone, lang, markdown = document.text[first:last], settings.tone, settings.language, document.markdown
    start, end = start - first, end - first
    found = engine.suggest(text, lang=lang, tone=tone, markdown=markdown, all=asked, within=(start, end))
    phrases = list(map(_without_weak_beside_strong, touched(found, start, end)))
    if asked and not phrases and (word := engine.suggest_word(text, start, lang=lang, tone=tone, markdown=markdown)):
        phrases = [word]
    return [moved(phrase, first) for phrase in phrases]


def _excerpt(document: Document, start: int, end: int) -> Span:
    """The engine reads from one blank line to the next, and plain text with a paragraph on each line may have none."""
    text = document.text
    first, last = whole_blocks(text, (start, end))
    if document.markdown or last - first < LONG_BLOCK or any(text.find(fence, first, last) >= 0 for fence in _FENCES):
        return 0, len(text)
    return text.rfind("\n", 0, max(start - CONTEXT, 0)) + 1, text.find("\n", end + CONTEXT) + 1 or len(text)


def _without_weak_beside_strong(finding: Finding) -> Finding:
    strong = tuple(suggestion for suggestion in finding.suggestions if not suggestion.weak)
    return replace(finding, suggestions=strong or finding.suggestions)
