"""Chances, as people read them."""

from fractions import Fraction
from typing import Any

from core.game import Game
from tui.text import _
from tui.words.game import Names


def whole_percent(chance: float | Fraction) -> int:
    """Only what is impossible or certain gets 0 or 100."""
    return round(100 * chance) if chance in (0, 1) else max(1, min(round(100 * chance), 99))


def percent(chance: float | Fraction) -> str:
    return f"{whole_percent(chance)}%"


def side_names(game: Game[Any], names: Names) -> Names:
    """Those who have a chance of their own. The first seat stands for a team."""
    return [_("The team")] if game.cooperative else names
