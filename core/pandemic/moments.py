"""Whether a window is worth stopping the table for, given the event card that is held."""

from fractions import Fraction
from typing import Final

from core.pandemic.components import CUBES_A_CITY, FATAL_OUTBREAK, EventCard, PlayerCard, Role
from core.pandemic.odds import cube_odds
from core.pandemic.tabletop import Phase, Tabletop
from core.pandemic.world import WORLD, City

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
    full = [city for city in odds if board.cubes[WORLD[city].colour].get(city) == CUBES_A_CITY]
    likely = sum(odds[city] for city in full) >= _LIKELY_OUTBREAKS
    cities = [
        city
        for city in odds
        if board.supply(WORLD[city].colour) < board.infection_rate
        or (city in full and (likely or _could_be_fatal(board, city)))
    ]
    return sorted(cities, key=lambda city: (-odds[city], city))


def _could_be_fatal(board: Tabletop, city: City) -> bool:
    """Whether the chain of outbreaks from a full city could pass either limit."""
    colour, chain = WORLD[city].colour, [city]
    for link in chain:
        full = (near for near in WORLD[link].links if board.cubes[colour].get(near) == CUBES_A_CITY)
        chain += [near for near in full if near not in chain]
    cubes = sum(near not in chain for link in chain for near in WORLD[link].links)
    return board.outbreaks + len(chain) >= FATAL_OUTBREAK or cubes > board.supply(colour)


def _can_be_guarded(board: Tabletop, city: City) -> bool:
    roles = [player.role for player in board.players]
    cured = WORLD[city].colour in board.cured
    return Role.QUARANTINE_SPECIALIST in roles or (cured and Role.MEDIC in roles)
