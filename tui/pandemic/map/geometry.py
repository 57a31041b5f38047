"""Where the cities and links lie on a map of some size, in terminal cells.

`grid.json` places the middle of each city's name on the smallest map that has no crossing links.
The row under a name holds that city's pieces.
"""

import json
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import lru_cache
from importlib.resources import files
from typing import Final, NamedTuple, TypeAlias

from core.pandemic.world import WORLD, City

_GRID: Final = json.loads(files(__package__).joinpath("grid.json").read_bytes())
WIDTH: Final[int] = _GRID["width"]
HEIGHT: Final[int] = _GRID["height"]
LEAST_WIDTH: Final = 78
LEAST_HEIGHT: Final = 18
"""Squeezed to this size, every name and piece still has room, though some links have none."""
SHORT_NAMES: Final[Mapping[City, Mapping[str, str]]] = _GRID["short_names"]
SHORTEST_NAMES: Final[Mapping[City, Mapping[str, str]]] = _GRID["shortest_names"]

DIRECTIONS: Final = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}

_BRAILLE: Final = ((0x01, 0x02, 0x04, 0x40), (0x08, 0x10, 0x20, 0x80))
"""The bit of each dot in a braille cell, by column and row."""


class Cell(NamedTuple):
    x: int
    y: int


class Stroke(NamedTuple):
    """The part of a link that crosses one cell."""

    dots: int
    plain: str
    """Its stand-in for a font with no braille."""


Link: TypeAlias = frozenset[City]


class Crossing(NamedTuple):
    """Where a link leaves by the side of the map, and the city that it leads to."""

    cell: Cell
    city: City


@dataclass(frozen=True, slots=True, eq=False)
class Chart:
    width: int
    height: int
    cities: Mapping[City, Cell]
    links: Mapping[Link, Mapping[Cell, Stroke]]
    westward: tuple[Crossing, ...]
    eastward: tuple[Crossing, ...]

    @property
    def narrow(self) -> bool:
        """Whether names and pieces must be cut down to fit."""
        return self.width < WIDTH - 8

    def leg(self, origin: City, city: City) -> Mapping[Cell, Stroke]:
        """The link between two cities, or else the arc of a flight."""
        link = self.links.get(frozenset((origin, city)))
        return link or _flight(self.cities[origin], self.cities[city])


@lru_cache(maxsize=4)
def chart(width: int, height: int) -> Chart:
    """The map at this size, or as near to it as stays easy to read."""
    width = max(LEAST_WIDTH, min(width, WIDTH * 2, 7 * max(height, HEIGHT)))
    height = max(LEAST_HEIGHT, min(height, HEIGHT * 2, width // 3))

    def scaled(x: int, y: int) -> Cell:
        return Cell(x * width // WIDTH, round(y * (height - 2) / (HEIGHT - 2)))

    cities = {city: scaled(*cell) for city, cell in _GRID["cities"].items()}
    links = {
        frozenset((city, other)): dict(_line(cities[city], cities[other]))
        for city, place in WORLD.items()
        for other in place.links
        if city < other
    }
    westward, eastward = [], []
    for ocean in _GRID["pacific"]:
        east, west = ocean["east"], ocean["west"]
        left, right = scaled(0, ocean["row"]), Cell(width - 1, cities[east].y)
        links[frozenset((east, west))] = dict(
            (*_line(Cell(2, left.y), cities[west]), *_line(cities[east], right))
        )
        westward.append(Crossing(left, east))
        eastward.append(Crossing(right, west))
    return Chart(width, height, cities, links, tuple(westward), tuple(eastward))


def _line(start: Cell, end: Cell) -> Iterator[tuple[Cell, Stroke]]:
    """A straight line in braille, whose cells are 2 dots wide and 4 high."""
    across, down = 2 * (end.x - start.x), 4 * (end.y - start.y)
    steps = max(abs(across), abs(down))
    dots: dict[Cell, int] = {}
    for step in range(steps + 1):
        x, column = divmod(2 * start.x + round(across * step / steps), 2)
        y, row = divmod(4 * start.y + 2 + round(down * step / steps), 4)
        dots[Cell(x, y)] = dots.get(Cell(x, y), 0) | _BRAILLE[column][row]
    plain = dict(_plain_line(start, end))
    for cell in dots.keys() | plain.keys():
        yield cell, Stroke(dots.get(cell, 0), plain.get(cell, ""))


@lru_cache(maxsize=32)
def _flight(start: Cell, end: Cell) -> Mapping[Cell, Stroke]:
    """A dashed arc that bows towards the top of the map."""
    across, down = 2 * (end.x - start.x), 4 * (end.y - start.y)
    steps = max(abs(across), abs(down), 1)
    rise = min(abs(across) / 7, 2 * (start.y + end.y))
    dots: dict[Cell, int] = {}
    for step in (step for step in range(steps + 1) if step % 8 < 5):
        share = step / steps
        x, column = divmod(2 * start.x + round(across * share), 2)
        y, row = divmod(round(4 * start.y + 2 + down * share - 4 * rise * share * (1 - share)), 4)
        dots[Cell(x, y)] = dots.get(Cell(x, y), 0) | _BRAILLE[column][row]
    return {cell: Stroke(bits, ".") for cell, bits in dots.items()}


def thickened(dots: int) -> int:
    """A stroke with each dot doubled, so that a route differs from a link by more than colour."""
    rows = [left | right for left, right in zip(*_BRAILLE, strict=True)]
    if dots in rows:
        return dots | rows[max(1, rows.index(dots)) - 1]
    return sum(both for both in rows if dots & both)


def _plain_line(start: Cell, end: Cell) -> Iterator[tuple[Cell, str]]:
    across, down = end.x - start.x, end.y - start.y
    if down == 0:
        mark = "-"
    elif abs(across) * 2 <= abs(down):
        mark = "|"
    elif abs(across) * 2 <= abs(down) * 3:
        mark = "\\" if across * down > 0 else "/"
    else:
        mark = "."
    steps = max(abs(across), abs(down)) if mark in "-." else abs(down)
    for step in range(steps + 1):
        x, y = start.x + round(across * step / steps), start.y + round(down * step / steps)
        yield Cell(x, y), mark


def beside(city: City, direction: str) -> City:
    """The city that an arrow key leads to. The map wraps round from side to side."""
    cities = chart(WIDTH, HEIGHT).cities
    here, (right, down) = cities[city], DIRECTIONS[direction]

    def distances() -> Iterator[tuple[int, City]]:
        for other, there in cities.items():
            # A cell is about twice as high as it is wide.
            x, y = there.x - here.x, 2 * (there.y - here.y)
            ahead, aside = (x * right % WIDTH, abs(y)) if right else (y * down, abs(x))
            if ahead > 0 and aside <= 2 * ahead:
                yield ahead + 2 * aside, other

    return min(distances(), default=(0, city))[1]


def pan(start: int, target: int, window: int, whole: int, margin: int) -> int:
    """Where a window should begin, along one axis, to keep a target away from its edges.

    It is negative when the window is the larger, which centres the map.
    """
    if window >= whole:
        return (whole - window) // 2
    if not start + margin <= target < start + window - margin:
        start = target - window // 2
    return max(0, min(start, whole - window))
