"""What a check is, and what it reports before any alternative has been worked out."""

from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING, NamedTuple, Protocol

from paraphraser_gui.engine.review.lines import Line
from paraphraser_gui.languages.style import Survey
from paraphraser_gui.text.remarks import Place
from paraphraser_gui.text.suggestions import Suggestion

if TYPE_CHECKING:
    from paraphraser_gui.engine.review.advice import Adviser

MOST_RELATED = 20


class Advice(NamedTuple):
    """Offsets count code points in the sentence."""

    start: int
    end: int
    suggestions: tuple[Suggestion, ...]


class Notice(NamedTuple):
    rule: str
    line: Line
    parameters: dict[str, str | int]
    advise: Callable[["Adviser"], Advice | None]  # None withdraws the notice
    related: tuple[Place, ...] = ()
    kind: str = "predicate"


class Check(Protocol):
    """One instance sees the sentences of one language in one document, in order."""

    def see(self, line: Line, survey: Survey) -> None: ...

    def notices(self) -> Iterable[Notice]: ...
