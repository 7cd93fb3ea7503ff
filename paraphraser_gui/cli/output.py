"""Findings for people and for programs."""

import json
import re
import sys
from bisect import bisect_right
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cached_property
from typing import Any

import click

from paraphraser_gui.errors import ParaphraserError
from paraphraser_gui.text.display import one_line
from paraphraser_gui.text.remarks import Remark
from paraphraser_gui.text.suggestions import Finding, Suggestion

# JSON allows these as they are, but some readers split lines at them.
_BREAKS_A_LINE = re.compile(r"[\x85\u2028\u2029]")


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'s' * (number != 1)}"


def report(message: str) -> None:
    click.echo(f"paraphraser: {one_line(message)}", err=True)


@contextmanager
def needing_extras() -> Iterator[None]:
    if getattr(sys, "frozen", False):
        raise ParaphraserError("the installed app cannot build or measure packs: in a checkout, pip install '.[build]'")
    try:
        yield
    except ModuleNotFoundError as error:
        extra = "cluster" if error.name in ("dask", "distributed") else "build"
        raise ParaphraserError(f"this needs {error.name}: in a checkout, run pip install '.[{extra}]'") from None


def json_line(finding: Finding, **first: str) -> str:
    return _encoded(first | _plain(finding))


def print_object(values: dict[str, Any]) -> None:
    print(_encoded(values))


def _encoded(values: dict[str, Any]) -> str:
    line = json.dumps(values, ensure_ascii=False, check_circular=False, default=_plain)
    return _BREAKS_A_LINE.sub(lambda found: f"\\u{ord(found[0]):04x}", line)


def _plain(value: Any) -> dict[str, Any]:
    return {name: getattr(value, name) for name in value.__dataclass_fields__}


class Printer:
    """Words the findings of one text."""

    def __init__(self, text: str, name: str = "") -> None:
        self._text, self._name = text, name

    @cached_property
    def _line_starts(self) -> list[int]:
        return [0, *(line_end.end() for line_end in re.finditer(r"\r\n?|\n", self._text))]

    def format(self, finding: Finding) -> str:
        place = f"{one_line(self._name)}:{self._position(finding.start)}: " if self._name else ""
        lines = [click.style(place, dim=True) + click.style(one_line(finding.text), bold=True)]
        if isinstance(finding, Remark):
            lines[0] += f": {one_line(finding.message)} " + click.style(f"[{finding.rule}]", dim=True)
            if finding.related:
                others = ", ".join(self._position(other.start) for other in finding.related)
                lines.append(click.style(f"  see also {others}", dim=True))
        lines += (self._row(number, finding, each) for number, each in enumerate(finding.suggestions, 1))
        return "\n".join(lines if finding.suggestions else [*lines, "  no alternatives"])

    def _position(self, offset: int) -> str:
        line = bisect_right(self._line_starts, offset)
        return f"{line}:{offset - self._line_starts[line - 1] + 1}"

    def _row(self, number: int, finding: Finding, suggestion: Suggestion) -> str:
        wording = (
            self._text[finding.start : suggestion.start]
            + suggestion.replacement
            + self._text[suggestion.end : finding.end]
        )
        if suggestion.start < finding.start or finding.end < suggestion.end:
            wording = f"{self._text[suggestion.start : suggestion.end]} → {suggestion.replacement}"
        tail, pairwise = (suggestion.scores.get(name) for name in ("tail", "pairwise"))
        slips = (f"no data for {slip.noun}; used {slip.via}" for slip in suggestion.slippage[:1])
        remarks = filter(None, ("weak" * suggestion.weak, suggestion.sense, *suggestion.tags, suggestion.note, *slips))
        scores = f"{suggestion.score:.2f} (tail {_figure(tail)}, pairwise {_figure(pairwise)})"
        styled = click.style(one_line(wording), fg="green"), click.style(one_line(" · ".join(remarks)), dim=True)
        return "  ".join([f"{number:3}. {scores}", *styled])


def _figure(score: float | None) -> str:
    return "   –" if score is None else f"{score:.2f}"
