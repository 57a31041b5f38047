"""How near the team is to each cure, and each city to breaking out."""

from fractions import Fraction
from typing import NamedTuple

from core.flow import Seat
from core.pandemic.components import CUBES_A_CITY, INFECTION_RATES, Rules, cards_to_cure
from core.pandemic.odds import cube_odds, epidemic_first_odds
from core.pandemic.rules import decks
from core.pandemic.rules.disease import shield_of
from core.pandemic.tabletop import SET_UP, Phase, Tabletop, plus
from core.pandemic.world import WORLD, City, Colour


class CureProgress(NamedTuple):
    seat: Seat
    held: int
    needed: int


def progress(board: Tabletop, seat: Seat, colour: Colour) -> CureProgress:
    role, _city, hand, _stored = board.players[seat]
    held = sum(card in WORLD and WORLD[card].colour is colour for card in hand)
    return CureProgress(seat, held, cards_to_cure(role))


def closest_to_cure(board: Tabletop, colour: Colour) -> CureProgress:
    """Of whoever lacks the fewest cards."""
    hands = (progress(board, seat, colour) for seat in range(len(board.players)))
    return min(hands, key=lambda hand: (hand.needed - hand.held, -hand.held))


def full_cities(board: Tabletop) -> list[City]:
    """Those that one more cube would make break out."""
    cubes = board.cubes.values()
    return sorted({city for cities in cubes for city in cities if cities[city] == CUBES_A_CITY})


def risks(board: Tabletop) -> dict[City, Fraction]:
    """The full cities whose own card may break them out before the next turn, the likeliest first.

    The odds allow for one epidemic, but not for a second, nor for a neighbour's outbreak.
    """
    if board.phase in (*SET_UP, Phase.OVER):
        return {}
    epidemic, calm = epidemic_first_odds(board), cube_odds(board)
    found = {}
    for city in full_cities(board):
        colour = WORLD[city].colour
        if board.cubes[colour].get(city) == CUBES_A_CITY and not shield_of(board, city, colour):
            struck = _odds_with_an_epidemic(board, city) if epidemic else 0
            found[city] = (1 - epidemic) * calm.get(city, Fraction()) + epidemic * struck
    return {city: found[city] for city in sorted(found, key=lambda c: -found[c]) if found[city]}


def _odds_with_an_epidemic(board: Tabletop, city: City) -> Fraction:
    after = board.copy()
    decks.renew_infection_deck(after)
    bottom = after.infection_deck[decks.BOTTOM]
    if bottom == (city,):
        return Fraction(1)
    struck = Fraction(city in bottom, len(bottom))
    # Whichever other card the epidemic takes, this city's odds are the same.
    taken = next(card for card in bottom if card != city)
    decks.take_infection_card(after, taken, decks.BOTTOM)
    after.infection_discard = plus(after.infection_discard, taken)
    if board.rules is Rules.CLASSIC:
        decks.stack_infection_discards(after)
    if board.phase is not Phase.EPIDEMIC:
        after.epidemics = min(board.epidemics + 1, len(INFECTION_RATES[board.rules]) - 1)
    after.phase, after.draws_left, after.epidemics_pending = Phase.BEFORE_INFECTION, 0, 0
    return struck + (1 - struck) * cube_odds(after).get(city, Fraction())
