"""Work on a text, cut up so that several processes can share it (engine/parallel.py)."""

from collections.abc import Callable
from typing import Generic, NamedTuple, TypeVar

T = TypeVar("T")


class Step(NamedTuple, Generic[T]):
    """It gives the same result whichever other steps have been run."""

    end: int  # how far into the text it reaches
    run: Callable[[], T]
