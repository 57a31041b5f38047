"""The cheapest ways for the active player to get a pawn to a city."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from core.flow import Seat
from core.pandemic.components import PlayerCard, Role, Rules
from core.pandemic.tabletop import Cards, Tabletop, plus
from core.pandemic.world import WORLD, City


@dataclass(frozen=True, slots=True)
class Route:
    moves: tuple[str, ...]
    """One action each."""
    cards: tuple[PlayerCard, ...]
    """What it spends, sorted."""


class _Stop(NamedTuple):
    city: City
    spent: Cards
    """Sorted. The guide has two copies of some."""
    flown: bool


def routes(board: Tabletop, city: City, pawn: Seat | None = None) -> list[Route]:
    """Every route that no other beats, with the fewest actions first and then the fewest cards.

    One route beats another if it is no longer and spends no card that the other keeps. So the
    last is the shortest that spends nothing. A route may be longer than the actions that are
    left. There is none if the pawn is there already, or is not the active player's to move.
    """
    pawn = board.turn if pawn is None else pawn
    origin = board.players[pawn].city
    if origin == city or (pawn != board.turn and board.active.role is not Role.DISPATCHER):
        return []
    start = _Stop(origin, (), board.ability_used)
    frontier: dict[_Stop, tuple[str, ...]] = {start: ()}
    seen = {start}
    found: list[Route] = []
    while not found or found[-1].cards:
        reached: dict[_Stop, tuple[str, ...]] = {}
        for stop, moves in frontier.items():
            for move, onward in _hops(board, pawn, stop, city):
                if onward not in seen and not _beaten(onward, found):
                    seen.add(onward)
                    reached[onward] = (*moves, move)
        arrivals = [stop for stop in reached if stop.city == city]
        for stop in sorted(arrivals, key=lambda stop: len(stop.spent)):
            if not _beaten(stop, found):
                found.append(Route(reached[stop], stop.spent))
        frontier = {stop: moves for stop, moves in reached.items() if not _beaten(stop, found)}
    return found


def _beaten(stop: _Stop, found: list[Route]) -> bool:
    return any(
        all(stop.spent.count(card) >= route.cards.count(card) for card in route.cards)
        for route in found
    )


def _hops(board: Tabletop, pawn: Seat, stop: _Stop, goal: City) -> Iterator[tuple[str, _Stop]]:
    """A flight that could go anywhere only ever needs to go to the goal."""
    here, spent, flown = stop
    role, _, hand, _ = board.active
    whose = "" if pawn == board.turn else f" {pawn}"
    cards = [card for card in hand if card in WORLD and spent.count(card) < hand.count(card)]
    for city in WORLD[here].links:
        yield f"drive {city}{whose}", _Stop(city, spent, flown)
    if here in board.stations and board.rules is Rules.CLASSIC:
        for city in board.stations:
            yield f"shuttle {city}{whose}", _Stop(city, spent, flown)
    if role is Role.DISPATCHER:
        for seat, player in enumerate(board.players):
            if seat != pawn:
                yield f"summon {pawn} {player.city}", _Stop(player.city, spent, flown)
    for card in cards:
        if card == here:
            yield f"charter {goal}{whose}", _Stop(goal, plus(spent, card), flown)
        else:
            yield f"direct {card}{whose}", _Stop(card, plus(spent, card), flown)
    if role is Role.OPERATIONS_EXPERT and here in board.stations and not flown:
        for card in cards:
            yield f"fly {goal} {card}", _Stop(goal, plus(spent, card), flown=True)
