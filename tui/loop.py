"""The event loop, which is the same on every system."""

import asyncio
import gc
from collections.abc import Coroutine
from typing import Any, Final, TypeVar

T = TypeVar("T")

_YOUNG_OBJECTS: Final = 30_000
"""More than any one key or move makes."""


def collect_seldom() -> None:
    """At Python's usual threshold, collecting is a tenth of the start-up, and stalls moves."""
    gc.set_threshold(_YOUNG_OBJECTS)


def run_loop(main: Coroutine[Any, Any, T]) -> T:
    """Like `asyncio.run`, but never on Windows's own loop.

    That one stops listening for good if a caller hangs up while being accepted, and goes deaf to
    mDNS after one error. There, this one cannot start subprocesses, and can watch only 512
    sockets, which is still more than a table's limits allow.
    """
    collect_seldom()
    with asyncio.Runner(loop_factory=asyncio.SelectorEventLoop) as runner:
        return runner.run(main)
