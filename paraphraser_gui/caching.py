"""One budget for all that is remembered about words, whichever language or model it is for.

A vocabulary has a long tail, so caches with a bound each would go on filling for the length of a book. This one is full
after about ten pages. What is about one sentence, or cheap, or large, belongs in a small `lru_cache` of its own.
"""

import weakref
from collections.abc import Callable, Hashable
from functools import lru_cache, partial, update_wrapper
from typing import Any, TypeVar, cast

ENTRIES = 24_000  # of about 900 bytes

F = TypeVar("F", bound=Callable[..., Any])


def remembered(function: F) -> F:
    """Like `lru_cache`. What is remembered does not keep a method's object alive."""
    return cast(F, update_wrapper(partial(_recall, weakref.ref(function)), function))


@lru_cache(maxsize=ENTRIES)
def _recall(function: Callable[[], Any], *arguments: Hashable, **keywords: Hashable) -> Any:
    return function()(*arguments, **keywords)
