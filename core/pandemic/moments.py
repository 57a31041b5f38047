"""Whether a window is worth stopping the table for, given the event card that is held."""

from fractions import Fraction
from typing import Final

from core.pandemic.components import CUBES_A_CITY, EventCard, PlayerCard, Role
from core.pandemic.odds import cube_odds
from core.pandemic.rules import disease
from core.pandemic.tabletop import Phase, Tabletop
from core.pandemic.world import WORLD, City, Colour

_LIKELY_OUTBREAKS: Final = Fraction(1, 5)
"""How many must be expected of one infection step."""


def matters(board: Tabletop, card: PlayerCard) -> bool:
    """Whether the card could do now what it cannot do as well in the next player's turn."""
    if board.raised_hand is not None:
        return True
    if board.phase is Phase.BEFORE_RESHUFFLE:
        return card == EventCard.RESILIENT_POPULATION
    if board.phase is not Phase.BEFORE_INFECTION or board.infections_done:
        return False
    cities = in_danger(board)
    if card == EventCard.AIRLIFT:
        return any(_can_be_guarded(board, city) for city in cities)
    return bool(cities) and card in (EventCard.FORECAST, EventCard.ONE_QUIET_NIGHT)


def in_danger(board: Tabletop) -> list[City]:
    """The cities whose cards could lose the game, or else make an outbreak likely, in the coming
    infection step. The likeliest is first."""
    odds = cube_odds(board)
    full = [city for city in odds if _is_full(board, city, WORLD[city].colour)]
    likely = full if sum(odds[city] for city in full) >= _LIKELY_OUTBREAKS else []
    scarce = [city for city in odds if board.supply(WORLD[city].colour) < board.infection_rate]
    return sorted({*likely, *scarce, *fatal_odds(board)}, key=lambda city: (-odds[city], city))


def fatal_odds(board: Tabletop) -> dict[City, Fraction]:
    """The chance of each card that would lose the game by itself, in the coming infection step."""
    return {city: odds for city, odds in cube_odds(board).items() if _is_fatal(board, city)}


def _is_full(board: Tabletop, city: City, colour: Colour) -> bool:
    return board.cubes[colour].get(city) == CUBES_A_CITY


def _is_fatal(board: Tabletop, city: City) -> bool:
    after = board.copy()
    disease.infect(after, city, 1)
    return after.ending is not None


def _can_be_guarded(board: Tabletop, city: City) -> bool:
    roles = [player.role for player in board.players]
    cured = WORLD[city].colour in board.cured
    return Role.QUARANTINE_SPECIALIST in roles or (cured and Role.MEDIC in roles)
