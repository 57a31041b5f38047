"""Collecting garbage between keys, and not in the middle of one."""

import asyncio
import gc
from contextvars import Context
from typing import Final

_DRAWN_BY_SECONDS: Final = 0.04
_SWEEPS_A_FULL_ONE: Final = 8


def sweep_soon() -> None:
    """A closed page leaves thousands of objects in cycles. Piled up, they stall a later key."""
    # The present context refers to the page, and would keep it alive.
    asyncio.get_running_loop().call_later(_DRAWN_BY_SECONDS, _sweep, context=Context())


def _sweep() -> None:
    *_, sweeps = gc.get_count()
    gc.collect(1 if sweeps < _SWEEPS_A_FULL_ONE else 2)
