"""Playing to win, and not for the most money: whom to hold back, and whether to gamble."""

from collections.abc import Sequence
from math import exp, log
from typing import Final, NamedTuple

_BOLDEST: Final = 12
_BOLDNESS_STEP: Final = 1e-4
"""Per dollar. Few steps let more sums be remembered."""


class Stance(NamedTuple):
    threats: Sequence[float]
    """For each seat, what a dollar of theirs takes from the player's chance, in its own dollars."""
    lead: float
    """In spreads. It is 0 at an even chance of winning."""
    spread: float
    """How many dollars luck may yet put between the player and a rival."""

    def boldness(self, prize: float) -> float:
        """Whoever would be behind with half of the prize gains by gambling for it."""
        boldness = -(self.lead + prize / 2 / self.spread) / self.spread
        return max(-_BOLDEST, min(round(boldness / _BOLDNESS_STEP), _BOLDEST)) * _BOLDNESS_STEP


def try_for(prize: float, odds: float, boldness: float) -> float:
    """The dollars that are as good as a chance of a prize."""
    return log(1 - odds + odds * exp(boldness * prize)) / boldness if boldness else odds * prize


def sure_sum(outcomes: Sequence[tuple[float, float]], boldness: float) -> float:
    """The dollars that are as good as a gamble between some amounts, each with its weight."""
    total = sum(weight for _, weight in outcomes)
    if not boldness:
        return sum(amount * weight for amount, weight in outcomes) / total
    best = max(boldness * amount for amount, _ in outcomes)
    share = sum(exp(boldness * amount - best) * weight for amount, weight in outcomes) / total
    return (best + log(share)) / boldness
