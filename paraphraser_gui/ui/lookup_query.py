"""What the look-up window asks its worker. The worker imports this, so it stays free of Qt."""

import re
from dataclasses import replace

from paraphraser_gui.engine.worker import OFFERED, Job, worker_engine
from paraphraser_gui.text.sentences import MAX_SENTENCE_LENGTH, language_of
from paraphraser_gui.text.suggestions import Finding

MAX_LENGTH = MAX_SENTENCE_LENGTH
PER_PHRASE = 3  # in a sentence, where several phrases share the window
_LONGEST_PHRASE_WORDS = 4
_LONGEST_PHRASE_JAPANESE = 12
_SENTENCE_END = re.compile(r"[.!?。．！？]")


def look_up(query: Job) -> list[Finding]:
    """A phrase under all its senses, or each phrase of a sentence in its context. Either stands in for the other."""
    first, second = (_as_sentence, _as_phrase) if _is_sentence(query.text) else (_as_phrase, _as_sentence)
    return first(query) or second(query)


def _is_sentence(text: str) -> bool:
    if _SENTENCE_END.search(text):
        return True
    if language_of(text) == "ja":
        return len(text.strip()) > _LONGEST_PHRASE_JAPANESE
    return len(text.split()) > _LONGEST_PHRASE_WORDS


def _as_phrase(query: Job) -> list[Finding]:
    finding = worker_engine().lookup(query.text, lang=query.lang, top=OFFERED, tone=query.tone)
    return [finding] if finding.suggestions else []


def _as_sentence(query: Job) -> list[Finding]:
    findings = worker_engine().suggest(query.text, lang=query.lang, top=OFFERED, tone=query.tone)
    return [replace(each, suggestions=each.suggestions[:PER_PHRASE]) for each in findings] if findings[1:] else findings
