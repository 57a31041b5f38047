"""What lies under the cities: land, sea, the glow of disease and the links.

It is the same from one key to the next, so it is worked out once and kept.
"""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from math import hypot
from typing import Final, NamedTuple, TypeAlias

from core.pandemic.world import City
from tui.app.art.shapes import blend
from tui.app.look import shows_tints
from tui.pandemic.map.geometry import WIDTH, Cell, Chart
from tui.pandemic.map.land import Terrain, terrain
from tui.pandemic.map.palette import Palette, palette
from tui.text import right_to_left
from tui.text.terminal import Reorder, terminal

Tile: TypeAlias = tuple[str, str, str]
"""One cell of the screen: its character, the style of that, and the colour behind it."""

BRAILLE: Final = 0x2800


class Glow(NamedTuple):
    """A disc of colour round a city, or a ring if it has a hole. Sizes are in pixels."""

    city: City
    colour: str
    radius: float
    strength: float
    hole: float = 0


class _Manner(NamedTuple):
    """All that the ground's look depends on, besides the game."""

    palette: Palette
    imagined: bool
    tinted: bool
    plain: bool
    blank: str


def ground(chart: Chart, glows: tuple[Glow, ...], *, imagined: bool) -> Sequence[Sequence[Tile]]:
    plain = terminal().ascii
    # A terminal that reorders would swap two names that have only spaces between them.
    fenced = right_to_left() and terminal().reorder is Reorder.TERMINAL and not plain
    blank = chr(BRAILLE) if fenced else " "
    return _glowing(chart, _Manner(palette(), imagined, shows_tints(), plain, blank), glows)


@lru_cache(maxsize=2)
def _glowing(chart: Chart, manner: _Manner, glows: tuple[Glow, ...]) -> list[list[Tile]]:
    bare, tiles = _bare(chart, manner)
    lit: dict[tuple[int, int], str] = {}
    for glow in glows if manner.tinted else ():
        for x, y, share in _reach(chart, glow):
            lit[x, y] = blend(lit.get((x, y), bare[y][x]), glow.colour, share)
    tiles, roads = [list(row) for row in tiles], _roads(chart, manner.plain)
    for x, y in {(x, y // 2) for x, y in lit}:
        upper, lower = (lit.get((x, row), bare[row][x]) for row in (2 * y, 2 * y + 1))
        tiles[y][x] = _tile(upper, lower, roads.get(Cell(x, y), ""), manner)
    return tiles


@lru_cache(maxsize=64)
def _reach(chart: Chart, glow: Glow) -> list[tuple[int, int, float]]:
    """The pixels that a glow covers, and how strongly. A disc is brightest in the middle."""
    x0, y0 = chart.cities[glow.city].x, 2 * chart.cities[glow.city].y + 1.5
    scale = chart.width / WIDTH
    radius, hole = glow.radius * scale, glow.hole * scale
    found = []
    for y in range(max(0, int(y0 - radius)), min(2 * chart.height, int(y0 + radius) + 1)):
        for x in range(max(0, int(x0 - radius)), min(chart.width, int(x0 + radius) + 1)):
            if hole <= (distance := hypot(x - x0, y - y0)) <= radius:
                faint = distance < (hole + radius) / 2 if hole else distance > 0.72 * radius
                found.append((x, y, glow.strength / 2 if faint else glow.strength))
    return found


@lru_cache(maxsize=2)
def _bare(chart: Chart, manner: _Manner) -> tuple[list[list[str]], list[list[Tile]]]:
    """The colour of each pixel, and the tiles that they make."""
    shades = manner.palette
    sea = shades.imagined if manner.imagined else shades.sea
    kinds = terrain(chart.width, chart.height)
    pixels = [[shades.land[kind] if kind else sea for kind in row] for row in kinds]
    marks = _roads(chart, manner.plain)
    if not manner.tinted:
        marks = dict.fromkeys(_waves(kinds), "/" if manner.imagined else "~") | marks
    tiles = [
        [
            _tile(upper, lower, marks.get(Cell(x, y), ""), manner)
            for x, (upper, lower) in enumerate(zip(*pixels[2 * y : 2 * y + 2], strict=True))
        ]
        for y in range(chart.height)
    ]
    return pixels, tiles


def _waves(kinds: Sequence[Sequence[Terrain]]) -> Iterator[Cell]:
    """Where to mark the sea, on a terminal that shows no tints."""
    for y, row in enumerate(kinds[::2]):
        for x in range(y % 2, len(row), 2):
            if row[x] is None:
                yield Cell(x, y)


@lru_cache(maxsize=4096)
def _tile(upper: str, lower: str, mark: str, manner: _Manner) -> Tile:
    if mark or upper == lower or manner.plain or not manner.tinted:
        return mark or manner.blank, manner.palette.road, lower
    return "▀", upper, lower


@lru_cache(maxsize=2)
def _roads(chart: Chart, plain: bool) -> dict[Cell, str]:
    dots: dict[Cell, int] = {}
    marks: dict[Cell, str] = {}
    for link in chart.links.values():
        for cell, stroke in link.items():
            dots[cell] = dots.get(cell, 0) | stroke.dots
            if stroke.plain if plain else stroke.dots:
                marks[cell] = stroke.plain if plain else chr(BRAILLE + dots[cell])
    return marks
