"""The event loop, which is the same on every system."""

import asyncio
from collections.abc import Coroutine
from typing import Any, TypeVar

T = TypeVar("T")


def run_loop(main: Coroutine[Any, Any, T]) -> T:
    """Like `asyncio.run`, but never on Windows's own loop.

    That one stops listening for good if a caller hangs up while being accepted, and goes deaf to
    mDNS after one error. There, this one cannot start subprocesses, and can watch only 512
    sockets, which is still more than a table's limits allow.
    """
    with asyncio.Runner(loop_factory=asyncio.SelectorEventLoop) as runner:
        return runner.run(main)
