"""The map as rows of styled cells: links first, then names and pieces over them."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import accumulate
from typing import Final

from rich.cells import cell_len
from textual.content import Content, Span
from textual.geometry import Region

from core.pandemic.components import CUBES_A_CITY
from core.pandemic.tabletop import Tabletop
from core.pandemic.world import WORLD, City
from tui.app.look import colours, glyph
from tui.pandemic.drawing import marks
from tui.pandemic.map import geometry
from tui.pandemic.map.geometry import SHORT_NAMES, Cell, Chart, Link, Stroke
from tui.text import local_name, right_to_left
from tui.text.drawing import draw
from tui.text.terminal import terminal

Run = tuple[str, str]
"""Some text and its style."""

_BRAILLE: Final = 0x2800
_MOST_SINGLE_CUBES: Final = 5


@dataclass(frozen=True, slots=True)
class Picture:
    """All that the map shows."""

    board: Tabletop
    cursor: City | None = None
    route: frozenset[Link] = frozenset()
    """Links to light up."""
    badges: Mapping[City, str] = field(default_factory=dict)
    """The key that drives to each."""
    struck: City | None = None
    """Where something is happening."""
    spreading: frozenset[Link] = frozenset()
    pings: Mapping[City, int] = field(default_factory=dict)
    """The seat that points at each."""


class Painting:
    """The part of a picture that a window on the chart shows."""

    def __init__(self, picture: Picture, chart: Chart, window: Region) -> None:
        self._picture, self._chart, self._window = picture, chart, window
        self._texts = [
            list(row) for row in _roads(chart.width, chart.height, window, terminal().ascii)
        ]
        self._styles: list[dict[int, str]] = [{} for _ in self._texts]
        """By column, for the cells that are more than a road or the sea."""
        self._owners: dict[Cell, City] = {}
        self._light(picture.route, f"bold {colours().accent}")
        self._light(picture.spreading, f"bold {colours().danger}")
        self._paint_crossings()
        # What matters most is painted last, in case crowded cities overlap.
        for city in sorted(WORLD, key=lambda city: city in (picture.cursor, picture.struck)):
            x, y = chart.cities[city]
            name = self._name(city)
            self._write(x - _width(name[1:2]) // 2 - _width(name[:1]), y, name, city)
            pieces = list(self._pieces(city))
            self._write(x - _width(pieces) // 2, y + 1, pieces, city)
        self._paint_edges()

    def lines(self) -> list[Content]:
        return [self._line(*each) for each in zip(self._texts, self._styles, strict=True)]

    def _line(self, texts: list[str], styles: dict[int, str]) -> Content:
        offsets = [0, *accumulate(map(len, texts))]
        spans = [Span(0, offsets[-1], colours().line)]
        for x, style in sorted(styles.items()):
            if styles.get(x - 1) == style:
                spans[-1] = Span(spans[-1].start, offsets[x + 1], style)
            else:
                spans.append(Span(offsets[x], offsets[x + 1], style))
        return Content("".join(texts), spans, len(texts), strip_control_codes=False)

    def city_at(self, x: int, y: int) -> City | None:
        """The city whose name or pieces are at a cell of the window, or just beside it."""
        near = (Cell(x, y), Cell(x - 1, y), Cell(x + 1, y))
        return next((self._owners[cell] for cell in near if cell in self._owners), None)

    def _light(self, links: frozenset[Link], style: str) -> None:
        for link in links:
            for cell, _stroke in _strokes(self._chart, link, self._window, terminal().ascii):
                self._styles[cell.y][cell.x] = style

    def _paint_crossings(self) -> None:
        style = colours().muted
        for (x, y), city in self._chart.westward:
            self._write(x, y, [(glyph("◂", "<"), style), (_label(city), style)], city)
        for (x, y), city in self._chart.eastward:
            self._write(x, y, [(glyph("▸", ">"), style)], city)

    def _paint_edges(self) -> None:
        """Arrows on the sides beyond which the map goes on."""
        window, style = self._window, f"bold {colours().muted} on {colours().panel}"
        x, y = window.x + window.width // 2, window.y + window.height // 2
        for more, cell, arrow in (
            (window.x > 0, (window.x, y), glyph("←", "<")),
            (window.right < self._chart.width, (window.right - 1, y), glyph("→", ">")),
            (window.y > 0, (x, window.y), glyph("↑", "^")),
            (window.bottom < self._chart.height, (x, window.bottom - 1), glyph("↓", "v")),
        ):
            if more and Cell(cell[0] - window.x, cell[1] - window.y) not in self._owners:
                self._write(*cell, [(arrow, style)], None)

    def _name(self, city: City) -> list[Run]:
        """What goes before the name, the name, and what goes after it."""
        picture, theme = self._picture, colours()
        style = marks.ink(WORLD[city].colour)
        before, after = ("", ""), ("", "")
        if city == picture.struck:
            style = marks.inverse(theme.danger)
            before, after = (glyph("»", ">"), style), (glyph("«", "<"), style)
        elif city in picture.pings:
            style = marks.inverse(theme.seat(picture.pings[city]))
            before, after = ("((", style), ("))", style)
        elif city == picture.cursor:
            style = marks.inverse(style)
            before, after = ("[", style), ("]", style)
        elif city in picture.badges:
            style = f"bold {style}"
            badge = (picture.badges[city], f"bold {theme.accent} on {theme.panel}")
            before, after = (before, badge) if right_to_left() else (badge, after)
        return [before, (_label(city), style), after]

    def _pieces(self, city: City) -> Iterator[Run]:
        board, theme = self._picture.board, colours()
        if city in board.stations:
            yield marks.station(), marks.inverse(theme.text)
        cubes = board.cubes_in(city)
        crowded = sum(cubes.values()) > _MOST_SINGLE_CUBES
        for colour in marks.DISEASES:
            if count := cubes.get(colour):
                shape = marks.shape(colour)
                yield f"{count}{shape}" if crowded else shape * count, marks.ink(colour)
        if CUBES_A_CITY in cubes.values():
            yield "!", f"bold {theme.warning}"
        for seat, player in enumerate(board.players):
            if player.city == city:
                yield marks.letter(seat), marks.inverse(theme.seat(seat))

    def _write(self, x: int, y: int, runs: Sequence[Run], city: City | None) -> None:
        x = max(0, min(x, self._chart.width - _width(runs))) - self._window.x
        y -= self._window.y
        if not 0 <= y < self._window.height:
            return
        for text, style in runs:
            cells = _cells(text)
            if right_to_left() and len(cells) > 1 and not 0 <= x <= self._window.width - len(cells):
                # A terminal that reorders would show the wrong half of a cut word.
                cells = ["."] * len(cells)
            for each in cells:
                if 0 <= x < self._window.width:
                    self._texts[y][x], self._styles[y][x] = each, style
                    if city:
                        self._owners[Cell(x, y)] = city
                x += 1


@lru_cache(maxsize=2)
def _roads(width: int, height: int, window: Region, plain: bool) -> list[list[str]]:
    """The links alone. They are the same from one key to the next."""
    chart = geometry.chart(width, height)
    rows = [[" "] * window.width for _ in range(window.height)]
    dots: dict[Cell, int] = {}
    for link in chart.links:
        for cell, stroke in _strokes(chart, link, window, plain):
            dots[cell] = dots.get(cell, 0) | stroke.dots
            rows[cell.y][cell.x] = stroke.plain if plain else chr(_BRAILLE + dots[cell])
    return rows


def _strokes(
    chart: Chart, link: Link, window: Region, plain: bool
) -> Iterator[tuple[Cell, Stroke]]:
    """Those of a link that show in a window, each by its cell there."""
    for (x, y), stroke in chart.links.get(link, {}).items():
        if window.contains(x, y) and (stroke.plain if plain else stroke.dots):
            yield Cell(x - window.x, y - window.y), stroke


def _label(city: City) -> str:
    return draw(local_name(SHORT_NAMES.get(city, WORLD[city].names))).plain


def _cells(text: str) -> list[str]:
    """Each letter, with any marks that take no room of their own."""
    cells: list[str] = []
    for character in text:
        if cells and not cell_len(character):
            cells[-1] += character
        else:
            cells.append(character)
    return cells


def _width(runs: Sequence[Run]) -> int:
    return sum(cell_len(text) for text, _style in runs)
