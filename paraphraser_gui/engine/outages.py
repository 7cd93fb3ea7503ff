"""A damaged pack costs its own language, and the rest of a mixed text is still answered."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from paraphraser_gui.errors import ParaphraserError


class Outages:
    """The languages that have failed in one reading of a text."""

    def __init__(self, notify: Callable[[str], object] | None) -> None:
        self._notify = notify
        self._errors: dict[str, ParaphraserError] = {}

    def __contains__(self, code: str) -> bool:
        return code in self._errors

    @contextmanager
    def watching(self, code: str) -> Iterator[None]:
        try:
            yield
        except ParaphraserError as error:
            if self._errors.setdefault(code, error) is error and self._notify:
                self._notify(str(error))

    def finish(self) -> None:
        """With nobody to tell, the failure is raised, once all else has been given."""
        if self._errors and not self._notify:
            raise next(iter(self._errors.values()))
