"""A few fixed phrases, so that tests of the editor do not change with the lexicon. It runs in the real worker."""

import re

from paraphraser_gui.errors import ParaphraserError
from paraphraser_gui.text.suggestions import Finding, Suggestion

PHRASES = {
    "made a quick plan": ["planned quickly"],
    "quick": ["fast", "rapid", "?hasty"],
    "ran": ["managed", "led"],
    "走った": ["駆けた", "𠮟った"],
    "調査を行う": ["行う"],
    "gave\n  up": ["quit"],
    "sat": ["?perched"],
    "<b>bold</b>": ["<i>&amp;"],
}
WORDS = {"door": ["gate"], "plan": ["scheme"]}


def analyse(job):
    if "DAMAGE" in job.text:
        raise ParaphraserError("the pack is damaged")
    phrases = PHRASES | (WORDS if job.word_at is not None else {})
    start = job.text.rfind("\n", 0, job.within[0]) + 1
    end = (job.text + "\n").find("\n", job.within[1])
    return [
        Finding(
            *match.span(),
            phrase,
            "en",
            "word" if phrase in WORDS else "predicate",
            tuple(_suggestion(match, word, job) for word in words),
        )
        for phrase, words in phrases.items()
        for match in re.compile(re.escape(phrase)).finditer(job.text, start, end)
    ]


def _suggestion(match, word, job):
    replacement = word.removeprefix("?")
    replacement = replacement.upper() if job.tone == "formal" else replacement
    details = {"sense": "<u>sense</u>", "note": "<u>note</u>", "why": (f"{match[0]}: seen 3 times",)}
    start = match.start() + match[0].find("を") + 1
    return Suggestion(
        start,
        match.end(),
        replacement,
        0.8,
        {"tail": 0.5, "pairwise": None},
        weak="?" in word,
        lemma=replacement,
        replaces=match[0],
        **details,
    )
