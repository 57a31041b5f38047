"""How the levels differ: in what they reckon with, and how exactly. Amounts are dollars."""

from dataclasses import dataclass, replace
from typing import Final

from core.game import Level


@dataclass(frozen=True, slots=True)
class Style:
    """The defaults are the `hard` of release 1.0.0, which today's is measured against."""

    error: int = 0
    """The most by which a move may be misjudged."""
    shrewd: bool = True
    """Whether it counts the cards seen, reads a drawer's later bids, and raises by little."""
    suspicion: float = 0.8
    """How much it reads into what a drawer does, from nothing at 0 to trusting it fully at 1."""
    bluffs: float = 0.1
    """How often it opens an auction on a dud."""
    margin: int = 80
    """The profit that it wants of a purchase."""
    roll_cost: int = 80
    """What a try for a Buyer costs, net of what else the Pay Day die may bring."""
    turn_value: int = 70
    """Of one more turn, for its try at the jackpot."""
    event_value: int = 230
    deal_value: int = 140
    spite: float = 0.9
    """What it is worth that every opponent loses a dollar."""
    patience: float = 0.7
    """What share of a card's usual yield it holds out for."""
    reserve: int = 400
    """The cash that it keeps back when it repays."""
    exact_dice: bool = False
    """Whether it is free of error in choosing its dice."""
    daring: int = 0
    """What it would pay for the thrill of a lottery."""
    stride: float = 0.25
    """The share of the way to its limit that it raises a bid by, unless it is shrewd."""
    knows_odds: bool = False
    """Whether it takes a `Stance` from everyone's chance of winning. The rest need one."""
    denial: float = 0.3
    """How much it will bid to keep a bargain from a rival, as a share of the harm."""
    crash_patience: float = 0.42
    """How much of a threat a seller must be, early in the game, to have a sale crashed."""


_FIRST: Final = {
    # Often miscounts, pays too much, and reads nothing into a bid.
    Level.EASY: Style(
        error=400, shrewd=False, suspicion=0.0, margin=-150, roll_cost=30, spite=0.3, patience=0.0
    ),
    # A keen casual player: hopeful about Buyers, rough in its sums, and quick to play a card.
    Level.NORMAL: Style(
        error=100,
        shrewd=False,
        suspicion=0.3,
        bluffs=0.2,
        margin=0,
        roll_cost=35,
        deal_value=220,
        spite=0.6,
        patience=0.2,
    ),
    Level.HARD: Style(
        knows_odds=True,
        bluffs=0.4,
        suspicion=0.93,
        margin=120,
        roll_cost=90,
        event_value=280,
        reserve=500,
    ),
}

# With Buyers on half the die, the fee is won back with an item to sell and seldom without one.
_SECOND: Final = _FIRST | {
    Level.NORMAL: replace(_FIRST[Level.NORMAL], exact_dice=True, roll_cost=70, deal_value=140),
}

STYLES: Final = {1: _FIRST, 2: _SECOND}
"""For each version of the rules."""
