"""The map as rows of tiles: the ground first, then trails, names and pieces over it."""

from collections.abc import Iterator, Sequence
from typing import Final, TypeAlias

from rich.cells import cell_len
from textual.geometry import Region

from core.pandemic.components import CUBES_A_CITY
from core.pandemic.world import WORLD, City
from tui.app.art.shapes import blend
from tui.app.look import Depth, colours, depth, glyph
from tui.pandemic.drawing import marks
from tui.pandemic.map.geometry import SHORT_NAMES, SHORTEST_NAMES, Cell, Chart, thickened
from tui.pandemic.map.ground import BRAILLE, Glow, Tile, ground
from tui.pandemic.map.markings import Markings, Trail
from tui.pandemic.map.palette import palette
from tui.text import local_name, right_to_left
from tui.text.glyphs import clusters
from tui.text.layout import lay_out
from tui.text.terminal import terminal
from tui.words.chances import percent

Run: TypeAlias = tuple[str, str, str]
"""Some text, its style, and the colour behind it, which is empty to let the ground show."""

_NOTHING: Final = ("", "", "")
_MOST_ROOM: Final = 12
"""Columns. Pieces that would take more are packed tight."""
_MOST_SPACED_CUBES: Final = 3
_MOST_SINGLE_CUBES: Final = 5
_GLOWS: Final = {2: (4.0, 0.12), 3: (5.6, 0.24)}
"""The radius and the strength of the glow round so many cubes."""


class Painting:
    """What a window on the chart shows."""

    def __init__(self, markings: Markings, chart: Chart, window: Region) -> None:
        self._markings, self._chart, self._window = markings, chart, window
        self._owners: dict[tuple[int, int], City] = {}
        self._holders = {
            card: seat for seat, player in enumerate(markings.board.players) for card in player.hand
        }
        self.rows = self._ground()
        for trail in markings.trails:
            self._paint_trail(trail)
        self._paint_crossings()
        # What matters most is painted last, in case crowded cities overlap.
        near = window.grow((1, 12, 0, 12))
        cities = [city for city, cell in chart.cities.items() if near.contains(*cell)]
        cities.sort(key=lambda city: city == markings.cursor or city in markings.struck)
        for city in cities:
            before, name, after = self._name(city)
            x, y = chart.cities[city]
            x -= cell_len(name[0]) // 2 + cell_len(before[0])
            self._write(x, y, [before, name, after], city)
        for city in cities:
            if pieces := list(self._pieces(city)):
                x, y = chart.cities[city]
                self._write(x - _width(pieces) // 2, y + 1, pieces, city)
        self._paint_edges()

    def city_at(self, x: int, y: int) -> City | None:
        """The city whose name or pieces are at a cell of the window, or just beside it."""
        near = ((x, y), (x - 1, y), (x + 1, y))
        return next((self._owners[cell] for cell in near if cell in self._owners), None)

    def _ground(self) -> list[list[Tile]]:
        markings, window, shades = self._markings, self._window, palette()
        glows = [
            Glow(city, marks.ink(colour), *_GLOWS[count])
            for colour, cities in markings.board.cubes.items()
            for city, count in cities.items()
            if count in _GLOWS and depth() is Depth.TRUE
        ]
        glows += filter(None, [markings.ripple])
        tiles = ground(self._chart, tuple(glows), imagined=markings.imagined)
        sea = [(" ", shades.road, shades.imagined if markings.imagined else shades.sea)]
        rows = []
        for y in window.line_range:
            seen = tiles[y][max(0, window.x) : window.right] if 0 <= y < len(tiles) else []
            row = [*sea * -window.x, *seen]
            rows.append(row + sea * (window.width - len(row)))
        return rows

    def _paint_trail(self, trail: Trail) -> None:
        window, plain, style = self._window, terminal().ascii, f"bold {trail.ink}"
        for leg in trail.legs:
            for (x, y), (dots, stand_in) in self._chart.leg(*leg).items():
                if window.contains(x, y) and (stand_in if plain else dots):
                    if plain:
                        mark = "o" if trail.thick else stand_in
                    else:
                        mark = chr(BRAILLE + (thickened(dots) if trail.thick else dots))
                    row = self.rows[y - window.y]
                    row[x - window.x] = mark, style, row[x - window.x][2]

    def _paint_crossings(self) -> None:
        style = blend(colours().muted, palette().sea, 0.2)
        for (x, y), city in self._chart.westward:
            name = "" if self._chart.narrow else self._label(city)
            self._write(x, y, [(glyph("◂", "<"), style, ""), (name, style, "")], city)
        for (x, y), city in self._chart.eastward:
            self._write(x, y, [(glyph("▸", ">"), style, "")], city)

    def _paint_edges(self) -> None:
        """Arrows on the sides beyond which the map goes on."""
        window, theme = self._window, colours()
        x, y = window.x + window.width // 2, window.y + window.height // 2
        for more, cell, arrow in (
            (window.x > 0, (window.x, y), glyph("←", "<")),
            (window.right < self._chart.width, (window.right - 1, y), glyph("→", ">")),
            (window.y > 0, (x, window.y), glyph("↑", "^")),
            (window.bottom < self._chart.height, (x, window.bottom - 1), glyph("↓", "v")),
        ):
            if more and Cell(cell[0] - window.x, cell[1] - window.y) not in self._owners:
                self._write(*cell, [(arrow, f"bold {theme.muted}", theme.panel)], None)

    def _label(self, city: City) -> str:
        short = SHORTEST_NAMES if self._chart.narrow else SHORT_NAMES
        return lay_out(local_name(short.get(city, WORLD[city].names))).text

    def _name(self, city: City) -> tuple[Run, Run, Run]:
        """What goes before the name, the name, and what goes after it."""
        markings, theme, label = self._markings, colours(), self._label(city)
        colour = WORLD[city].colour
        ink = marks.ink(colour)

        def framed(before: str, after: str, paper: str) -> tuple[Run, Run, Run]:
            return _solid(before, paper), _solid(label, paper), _solid(after, paper)

        if city in markings.struck:
            return framed(glyph("»", ">"), glyph("«", "<"), theme.danger)
        if city in markings.pings:
            return framed("((", "))", theme.seat(markings.pings[city]))
        if city == markings.cursor:
            return framed("[", "]", theme.accent)
        cubes = markings.board.cubes_in(city)
        if CUBES_A_CITY in cubes.values():
            name = _solid(label, ink)
        elif cubes or city in markings.badges:
            name = label, f"bold {ink}", ""
        else:
            name = label, blend(ink, palette().land[colour], 0.15), ""
        first: Run = _NOTHING
        last: Run = _NOTHING
        if city in markings.badges:
            first = lay_out(markings.badges[city]).text, f"bold {theme.accent}", theme.panel
        if city in self._holders:
            last = marks.in_hand(), theme.seat(self._holders[city]), ""
        return (last, name, first) if right_to_left() else (first, name, last)

    def _pieces(self, city: City) -> Iterator[Run]:
        markings, theme = self._markings, colours()
        board = markings.board
        tokens = [(marks.station(), theme.text)] if city in board.stations else []
        for seat, player in enumerate(board.players):
            if player.city == city:
                tokens.append((marks.letter(seat), theme.seat(seat)))
        cubes = board.cubes_in(city)
        count, narrow = sum(cubes.values()), self._chart.narrow
        tagged = [trail for trail in markings.trails if city in trail.tags]
        roomy = not narrow and 3 * len(tokens) + 2 * count + 4 * len(tagged) <= _MOST_ROOM
        for text, paper in tokens:
            yield _solid(f" {text} " if roomy else text, paper)
        gap = " " if roomy and count <= _MOST_SPACED_CUBES else ""
        for colour in marks.DISEASES:
            if held := cubes.get(colour):
                shape = marks.cube(colour) if gap else marks.shape(colour)
                crowded = count > _MOST_SINGLE_CUBES
                text = lay_out(f"{held}{shape}").text if crowded else (gap + shape) * held
                yield text, f"bold {marks.ink(colour)}", ""
        if cubes:
            yield gap, theme.text, ""
        if risk := markings.risks.get(city):
            yield (
                "!" if narrow or tagged else lay_out(percent(risk)).text,
                f"bold {theme.warning}",
                "",
            )
        for trail in tagged:
            yield lay_out(trail.tags[city]).text, f"bold {trail.ink}", theme.surface

    def _write(self, x: int, y: int, runs: Sequence[Run], city: City | None) -> None:
        window = self._window
        y -= window.y
        if not 0 <= y < window.height:
            return
        x = max(0, min(x, self._chart.width - _width(runs))) - window.x
        row, width = self.rows[y], window.width
        for text, style, paper in runs:
            cells = clusters(text)
            if len(cells) > 1 and not 0 <= x <= width - len(cells) and right_to_left():
                # A terminal that reorders would show the wrong half of a cut word.
                cells = (".",) * len(cells)
            for each in cells:
                if 0 <= x < width:
                    row[x] = each, style, paper or row[x][2]
                    if city:
                        self._owners[x, y] = city
                x += 1


def _solid(text: str, paper: str) -> Run:
    return text, f"bold {colours().background}", paper


def _width(runs: Sequence[Run]) -> int:
    return sum(len(clusters(run[0])) for run in runs)
