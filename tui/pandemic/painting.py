"""The map as rows of styled cells: links first, then names and pieces over them."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import groupby
from operator import itemgetter
from typing import Final

from rich.cells import cell_len
from textual.geometry import Region

from core.pandemic.board import Board
from core.pandemic.components import CUBES_A_CITY
from core.pandemic.world import WORLD, City
from tui.app.look import colours, glyph
from tui.pandemic import marks
from tui.pandemic.geometry import SHORT_NAMES, Cell, Chart, Link
from tui.text import local_name, right_to_left
from tui.text.drawing import draw
from tui.text.terminal import terminal

Run = tuple[str, str]
"""Some text and its style."""

_BLANK: Final[Run] = (" ", "")
_MOST_SINGLE_CUBES: Final = 5


@dataclass(frozen=True, slots=True)
class Picture:
    """All that the map shows."""

    board: Board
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
        self._cells = [[_BLANK] * window.width for _ in range(window.height)]
        self._owners: dict[Cell, City] = {}
        self._paint_links()
        self._paint_crossings()
        # What matters most is painted last, in case crowded cities overlap.
        for city in sorted(WORLD, key=lambda city: city in (picture.cursor, picture.struck)):
            x, y = chart.cities[city]
            name = self._name(city)
            self._write(x - _width(name[1:2]) // 2 - _width(name[:1]), y, name, city)
            pieces = list(self._pieces(city))
            self._write(x - _width(pieces) // 2, y + 1, pieces, city)
        self._paint_edges()

    def row(self, y: int) -> list[Run]:
        return [
            ("".join(text for text, _style in cells), style)
            for style, cells in groupby(self._cells[y], itemgetter(1))
        ]

    def city_at(self, x: int, y: int) -> City | None:
        """The city whose name or pieces are at a cell of the window, or just beside it."""
        near = (Cell(x, y), Cell(x - 1, y), Cell(x + 1, y))
        return next((self._owners[cell] for cell in near if cell in self._owners), None)

    def _paint_links(self) -> None:
        theme, picture, window = colours(), self._picture, self._window
        lit = dict.fromkeys(picture.route, f"bold {theme.accent}")
        lit |= dict.fromkeys(picture.spreading, f"bold {theme.danger}")
        plain = terminal().ascii
        left, top, width, height = window
        dots: dict[tuple[int, int], int] = {}
        for link in sorted(self._chart.links, key=lit.__contains__):
            style = lit.get(link, theme.line)
            for (x, y), stroke in self._chart.links[link].items():
                x, y = x - left, y - top
                if 0 <= x < width and 0 <= y < height and (stroke.plain if plain else stroke.dots):
                    dots[x, y] = dots.get((x, y), 0) | stroke.dots
                    self._cells[y][x] = (stroke.plain if plain else chr(0x2800 + dots[x, y]), style)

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
            before = (picture.badges[city], f"bold {theme.accent} on {theme.panel}")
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
                    self._cells[y][x] = (each, style)
                    if city:
                        self._owners[Cell(x, y)] = city
                x += 1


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
