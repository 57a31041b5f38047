"""What a version's board and die bring on average, to a player who rolls the number die."""

from collections.abc import Sequence
from functools import cache
from statistics import fmean
from typing import NamedTuple

from core.payday.components import DIE_SIDES, PAY_DAY, Face, SpaceKind
from core.payday.versions import VERSIONS


class Averages(NamedTuple):
    buyer_odds: float
    event_odds: float
    turns: list[float]
    """For each day, how many are left in the month."""
    letters: list[float]
    """For each day, how many are yet to come in the month."""


@cache
def averages(version: int) -> Averages:
    board, die = VERSIONS[version].board, VERSIONS[version].die
    return Averages(
        die.count(Face.BUYER) / len(die),
        fmean(space.kind is SpaceKind.EVENT for space in board),
        _expected([1] * len(board)),
        _expected([space.count for space in board]),
    )


def _expected(gain: Sequence[float]) -> list[float]:
    """For each day, the sum of a gain over the spaces yet to be landed on in the month."""
    total = [0.0] * len(gain)
    for day in reversed(range(PAY_DAY)):
        reached = [min(day + pips, PAY_DAY) for pips in range(1, DIE_SIDES + 1)]
        total[day] = sum(gain[to] + total[to] for to in reached) / DIE_SIDES
    return total
