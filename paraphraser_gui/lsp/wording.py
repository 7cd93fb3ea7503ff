"""Titles of actions, and hovers."""

import re
from collections.abc import Iterator

from paraphraser_gui.text.display import one_line
from paraphraser_gui.text.suggestions import Finding, Suggestion

# CommonMark lets a backslash escape any ASCII punctuation. These can start markup, HTML, a link or a list.
_MARKUP = re.compile(r"[\\`*_~$&<>\[\]|@#]|:(?=//)|(?<=www)\.|^[-+]")


def title(text: str, finding: Finding, suggestion: Suggestion) -> str:
    before, after = _change(text, finding, suggestion)
    remarks = _remarks(suggestion)
    return one_line(f"{before} → {after or '(delete)'}" + (f" ({remarks})" if remarks else ""))


def hover(text: str, finding: Finding, markdown: bool) -> str:
    def literal(words: str) -> str:
        return _MARKUP.sub(r"\\\g<0>", one_line(words)) if markdown else one_line(words)

    def strong(words: str) -> str:
        return f"**{literal(words)}**" if markdown else literal(words)

    def lines() -> Iterator[str]:
        yield strong(finding.text)
        sense = None
        for number, suggestion in enumerate(finding.suggestions, 1):
            if suggestion.sense != sense:
                sense = suggestion.sense
                yield f"\nSense: {literal(sense)}\n" if sense else ""
            _, after = _change(text, finding, suggestion)
            details = filter(None, (_scores(suggestion), literal(_remarks(suggestion))))
            yield f"{number}. {strong(after or '(delete)')} {' · '.join(details)}"
        if reasons := finding.suggestions[0].why:
            yield "\nWhy the first:\n"
            yield from (f"- {literal(reason)}" for reason in reasons)

    return "\n".join(lines())


def _change(text: str, finding: Finding, suggestion: Suggestion) -> tuple[str, str]:
    """The phrase and all else that changes, before and after."""
    head, tail = text[finding.start : suggestion.start], text[suggestion.end : finding.end]
    return head + text[suggestion.start : suggestion.end] + tail, head + suggestion.replacement + tail


def _remarks(suggestion: Suggestion) -> str:
    return " · ".join(filter(None, ("less likely" * suggestion.weak, *suggestion.tags, suggestion.note)))


def _scores(suggestion: Suggestion) -> str:
    scores = {"overall": suggestion.score} | {name: suggestion.scores.get(name) for name in ("tail", "pairwise")}
    return ", ".join(f"{name} {score:.0%}" for name, score in scores.items() if score is not None)
