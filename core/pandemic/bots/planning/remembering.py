"""A search's caches hold megabytes, and must go as soon as the search does."""

import weakref
from collections.abc import Callable
from functools import cache
from typing import Any, TypeVar, cast

_Method = TypeVar("_Method", bound=Callable[..., Any])


def remembered(method: _Method) -> _Method:
    """As `functools.cache`, but its owner can keep it without making a cycle."""
    alive = weakref.WeakMethod(method)
    return cast(_Method, cache(lambda *arguments: cast(_Method, alive())(*arguments)))
