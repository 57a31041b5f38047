"""A scenario's moves, each written as `SEAT: move`."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Final

from core.documents import visible
from core.flow import Seat
from core.refusal import Refusal

_QUOTED_CHARACTERS: Final = 100
"""Room for the longest move."""


def seat_and_move(line: str) -> tuple[Seat, str] | None:
    found = re.fullmatch(r"\s*(\d)\s*:(.*)", visible(line), re.DOTALL)
    return (int(found[1]), found[2]) if found else None


@contextmanager
def naming(line: str) -> Iterator[None]:
    """A refusal gains the line as its `scripted` detail."""
    try:
        yield
    except Refusal as refusal:
        refusal.details["scripted"] = line[:_QUOTED_CHARACTERS]
        raise
