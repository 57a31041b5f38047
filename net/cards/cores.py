"""Sharing a proof's arithmetic among the laptop's cores. libsodium releases the GIL."""

import os
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import Final, TypeVar

_Item = TypeVar("_Item")
_Result = TypeVar("_Result")

_CORES: Final = min(os.cpu_count() or 1, 8)
_LEAST_SHARE: Final = 8
"""Starting a thread costs about as much as one multiplication."""


def on_every_core(function: Callable[[_Item], _Result], items: Sequence[_Item]) -> list[_Result]:
    """The same as `list(map(function, items))`."""
    count = min(_CORES, len(items) // _LEAST_SHARE)
    if count < 2:
        return list(map(function, items))

    def share(number: int) -> list[_Result]:
        start, end = (len(items) * n // count for n in (number, number + 1))
        return list(map(function, items[start:end]))

    with ThreadPoolExecutor(count - 1) as pool:
        others = pool.map(share, range(1, count))
        return share(0) + [result for results in others for result in results]
