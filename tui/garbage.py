"""Collecting garbage seldom, and between keys rather than in the middle of one."""

import gc
import sys
from contextvars import Context
from functools import cache
from typing import Final

_YOUNG_OBJECTS: Final = 30_000
"""More than any one key makes. At Python's usual 700, collecting is a tenth of the start-up."""
_DRAWN_BY_SECONDS: Final = 0.04
_SWEEPS_A_FULL_ONE: Final = 8
_CACHE: Final = type(cache(print))
_LARGE_CACHE: Final = 256
_CACHING: Final = ("core.", "tui.", "rich.cells")


def collect_seldom() -> None:
    gc.set_threshold(_YOUNG_OBJECTS)


def spare_what_is_loaded() -> None:
    """The libraries stay for good, and looking through them is most of a full collection."""
    gc.freeze()


def forget_the_last_game() -> None:
    """The large caches are of one game's hands, sentences and frames, and take dozens to fill."""
    owners = [module for name, module in list(sys.modules.items()) if name.startswith(_CACHING)]
    if geometry := sys.modules.get("textual.geometry"):
        owners.append(geometry.Region)
    for owner in owners:
        for each in list(vars(owner).values()):
            if isinstance(each, _CACHE) and (each.cache_info().maxsize or 0) >= _LARGE_CACHE:
                each.cache_clear()
    gc.collect()


def sweep_soon() -> None:
    """A closed page leaves thousands of objects in cycles. Piled up, they stall a later key."""
    import asyncio  # Slow to import, and not needed by every command.

    # The present context refers to the page, and would keep it alive.
    asyncio.get_running_loop().call_later(_DRAWN_BY_SECONDS, _sweep, context=Context())


def _sweep() -> None:
    *_, sweeps = gc.get_count()
    gc.collect(1 if sweeps < _SWEEPS_A_FULL_ONE else 2)
