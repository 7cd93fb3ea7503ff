"""What the look-up window asks its worker. The worker imports this, so it stays free of Qt."""

import re
from dataclasses import dataclass, replace
from functools import cache

import paraphraser_gui
from paraphraser_gui.engine.worker import OFFERED, Job
from paraphraser_gui.text.sentences import MAX_SENTENCE_LENGTH, language_of
from paraphraser_gui.text.suggestions import Finding

MAX_LENGTH = MAX_SENTENCE_LENGTH
PER_PHRASE = 3  # in a sentence, where several phrases share the window
_LONGEST_PHRASE_WORDS = 4
_LONGEST_PHRASE_JAPANESE = 12
_SENTENCE_END = re.compile(r"[.!?。．！？]")


@dataclass(frozen=True, slots=True)
class Query(Job):
    lang: str = "auto"


def look_up(query: Job) -> list[Finding]:
    """A phrase under all its senses, or each phrase of a sentence in its context. Either stands in for the other."""
    assert isinstance(query, Query)
    first, second = (_as_sentence, _as_phrase) if _is_sentence(query.text) else (_as_phrase, _as_sentence)
    return first(query) or second(query)


def _is_sentence(text: str) -> bool:
    if _SENTENCE_END.search(text):
        return True
    if language_of(text) == "ja":
        return len(text.strip()) > _LONGEST_PHRASE_JAPANESE
    return len(text.split()) > _LONGEST_PHRASE_WORDS


def _as_phrase(query: Query) -> list[Finding]:
    finding = _engine().lookup(query.text, lang=query.lang, top=OFFERED, tone=query.tone)
    return [finding] if finding.suggestions else []


def _as_sentence(query: Query) -> list[Finding]:
    findings = _engine().suggest(query.text, lang=query.lang, top=OFFERED, tone=query.tone)
    return [replace(each, suggestions=each.suggestions[:PER_PHRASE]) for each in findings] if findings[1:] else findings


@cache
def _engine() -> "paraphraser_gui.Paraphraser":
    return paraphraser_gui.Paraphraser()
