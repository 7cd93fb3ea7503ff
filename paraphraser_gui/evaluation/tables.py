"""Markdown tables."""

from collections.abc import Iterable, Sequence

Rows = list[tuple[str, ...]]


def markdown(title: str, header: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    lines = (f"| {' | '.join(row)} |" for row in (header, ["---"] * len(header), *rows))
    return "\n".join([f"### {title}", "", *lines, ""])


def share(outcomes: Iterable[object]) -> str:
    flags = list(map(bool, outcomes))
    return f"{sum(flags) / len(flags):.1%} of {len(flags):,}" if flags else "no data"
