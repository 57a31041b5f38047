"""A bot's character. Its seat alone decides, so every laptop and every replay agrees on it."""

from dataclasses import replace
from enum import StrEnum, auto
from functools import lru_cache
from typing import Final

from core.flow import Seat
from core.payday.bots.style import Style


class Temper(StrEnum):
    GAMBLER = auto()
    MISER = auto()
    BLUFFER = auto()


_BY_SEAT: Final = (Temper.MISER, Temper.BLUFFER, Temper.GAMBLER)
"""A founder sits at seat 0, and so meets the liveliest bots first."""


def temper_of(seat: Seat) -> Temper:
    return _BY_SEAT[seat % len(_BY_SEAT)]


@lru_cache(maxsize=32)
def tempered(style: Style, temper: Temper) -> Style:
    """No temper changes what a bot thinks an item is worth: overpaying loses too many games."""
    match temper:
        case Temper.GAMBLER:
            return replace(style, daring=60, stride=0.5)
        case Temper.MISER:
            return replace(style, daring=-40, stride=0, bluffs=0.05, reserve=0)
        case Temper.BLUFFER:
            return replace(style, bluffs=0.9)
