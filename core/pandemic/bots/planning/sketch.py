"""The part of a board that a turn's actions can change, in a form that is cheap to compare."""

from collections import Counter
from typing import NamedTuple, TypeAlias

from core.pandemic.components import PlayerCard, Role
from core.pandemic.tabletop import Cards, Player, Tabletop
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


def board_after(before: Tabletop, sketch: Sketch) -> Tabletop:
    """A board that has become as one of its sketches."""
    board = before.copy()
    board.players = tuple(
        Player(role, city, hand, sketch.stored if role is Role.CONTINGENCY_PLANNER else None)
        for (role, *_), city, hand in zip(before.players, sketch.pawns, sketch.hands, strict=True)
    )
    for (city, colour), count in zip(spots(before), sketch.cubes, strict=True):
        if count != before.cubes[colour][city]:
            board.set_cubes(city, colour, count)
    board.stations, board.cured = sketch.stations, sketch.cured
    cards = Counter(sum((player.hand for player in before.players), before.player_discard))
    cards.subtract(sum(sketch.hands, (sketch.stored or "",)))
    board.player_discard = tuple(sorted(cards.elements()))
    return board
