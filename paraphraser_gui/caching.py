"""Caches whose budgets hold for the whole process, however many languages and engines it has loaded.

A vocabulary has a long tail, so caches with a bound each would go on filling for the length of a book. All that is read
or worked out about single words therefore shares one, which is full after about ten pages. What is cheap to redo, or
about one sentence, belongs in a small `lru_cache`.
"""

import weakref
from collections.abc import Callable, Hashable
from functools import cache, lru_cache, partial, update_wrapper
from typing import Any, TypeVar, cast

ENTRIES = 24_000  # of about 1 kB

F = TypeVar("F", bound=Callable[..., Any])


def remembered(function: F, apart: int = 0) -> F:
    """Like `lru_cache`, but what is remembered does not keep a method's object alive.

    A method that would crowd out the words, or is dearer than they are, gets a number of entries `apart` from them.
    """
    recall = _cache(function.__qualname__, apart) if apart else _cache("", ENTRIES)
    return cast(F, update_wrapper(partial(recall, weakref.ref(function)), function))


@cache
def _cache(name: str, entries: int) -> Callable[..., Any]:
    return lru_cache(maxsize=entries)(_call)


def _call(function: Callable[[], Any], *arguments: Hashable, **keywords: Hashable) -> Any:
    return function()(*arguments, **keywords)
