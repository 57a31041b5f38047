"""The part of a board that a turn's actions can change, in a form that is cheap to compare."""

from typing import NamedTuple, TypeAlias

from core.pandemic.components import PlayerCard
from core.pandemic.tabletop import Cards, Tabletop
from core.pandemic.world import City, Colour

Spot: TypeAlias = tuple[City, Colour]
"""Somewhere that has cubes when planning starts."""


class Sketch(NamedTuple):
    pawns: tuple[City, ...]
    hands: tuple[Cards, ...]
    cubes: tuple[int, ...]
    """One count for each of the board's `spots`."""
    stations: tuple[City, ...]
    cured: tuple[Colour, ...]
    stored: PlayerCard | None
    ability_used: bool


def spots(board: Tabletop) -> list[Spot]:
    return sorted((city, colour) for colour, cities in board.cubes.items() for city in cities)


def sketch_of(board: Tabletop) -> Sketch:
    return Sketch(
        tuple(player.city for player in board.players),
        tuple(player.hand for player in board.players),
        tuple(board.cubes[colour][city] for city, colour in spots(board)),
        board.stations,
        board.cured,
        next((player.stored for player in board.players if player.stored), None),
        board.ability_used,
    )
