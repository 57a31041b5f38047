"""A bot's character. Its seat alone decides, so every laptop and every replay agrees on it."""

from enum import StrEnum, auto
from typing import Final

from core.flow import Seat


class Temper(StrEnum):
    GAMBLER = auto()
    MISER = auto()
    BLUFFER = auto()


_BY_SEAT: Final = (Temper.MISER, Temper.BLUFFER, Temper.GAMBLER)
"""A founder sits at seat 0, and so meets the liveliest bots first."""


def temper_of(seat: Seat) -> Temper:
    return _BY_SEAT[seat % len(_BY_SEAT)]
