"""How the levels differ: in what they reckon with, and how exactly."""

from dataclasses import dataclass
from typing import Final

from core.game import Level


@dataclass(frozen=True, slots=True)
class Style:
    error: int
    """The most dollars by which a move may be misjudged."""
    counts_cards: bool
    """Whether it allows for the cards that it has seen when it guesses a hidden one."""
    roll_cost: int
    """What it feels that the Pay Day die costs, net of what else than a Buyer it may bring."""
    future_items: float
    """How many more items it expects to come by in a month, which will compete for Buyers."""
    margin: int
    """The profit that it wants of a purchase."""
    suspicion: float
    """How much it reads into a drawer's opening an auction, or not: 0 nothing, 1 no bluffing."""
    bluffs: float
    """How often it opens an auction on a dud."""
    spite: float
    """What a dollar lost by all opponents in turn is worth to it."""
    patience: float
    """What share of a card's usual yield it holds out for."""
    event_value: int
    deal_value: int
    zest: int
    """How much more than it can account for it expects of the Pay Day die."""
    reserve: int
    """The cash that it keeps back when it repays."""


STYLES: Final = {
    Level.EASY: Style(250, False, 100, 0.0, 0, 0.0, 0.1, 0.3, 0.0, 100, 100, 0, 0),
    Level.NORMAL: Style(30, False, 80, 0.0, 100, 0.5, 0.15, 0.6, 0.5, 150, 100, 0, 300),
    Level.HARD: Style(0, True, 60, 1.0, 50, 0.85, 0.05, 1.0, 1.0, 220, 150, 0, 300),
}
