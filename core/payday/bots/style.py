"""How the levels differ: in what they reckon with, and how exactly. Amounts are dollars."""

from dataclasses import dataclass
from typing import Final

from core.game import Level


@dataclass(frozen=True, slots=True)
class Style:
    error: int = 30
    """The most by which a move may be misjudged."""
    shrewd: bool = False
    """Whether it counts the cards seen, reads a drawer's later bids, and raises by little."""
    suspicion: float = 0.5
    """How much it reads into what a drawer does, from nothing at 0 to trusting it fully at 1."""
    bluffs: float = 0.15
    """How often it opens an auction on a dud."""
    margin: int = 100
    """The profit that it wants of a purchase."""
    roll_cost: int = 80
    """What a try for a Buyer costs, net of what else the Pay Day die may bring."""
    zest: int = 0
    """How much more than it can account for it expects of the Pay Day die."""
    future_items: float = 0.0
    """How many more items it expects to come by in a month, which will compete for Buyers."""
    turn_value: int = 60
    """Of one more turn, for its try at the jackpot."""
    event_value: int = 150
    deal_value: int = 100
    spite: float = 0.6
    """What it is worth that every opponent loses a dollar."""
    patience: float = 0.5
    """What share of a card's usual yield it holds out for."""
    reserve: int = 300
    """The cash that it keeps back when it repays."""


STYLES: Final = {
    Level.EASY: Style(
        error=250,
        suspicion=0.0,
        margin=0,
        roll_cost=100,
        event_value=100,
        spite=0.3,
        patience=0.0,
        reserve=0,
    ),
    Level.NORMAL: Style(),
    Level.HARD: Style(
        error=0,
        shrewd=True,
        suspicion=0.85,
        bluffs=0.5,
        margin=100,
        roll_cost=60,
        zest=0,
        future_items=1.0,
        turn_value=100,
        event_value=220,
        deal_value=150,
        spite=1.0,
        patience=0.8,
        reserve=300,
    ),
}
