"""The widget that shows the map, pans it, and knows which city the mouse is on."""

from collections.abc import Callable
from functools import lru_cache
from typing import Final

from rich.segment import Segment
from rich.style import Style
from textual import events
from textual.geometry import Offset, Region, Size
from textual.strip import Strip
from textual.widget import Widget

from core.pandemic.world import ATLANTA, WORLD, City
from tui.app.widgets.page import heeds_input
from tui.pandemic.map import geometry
from tui.pandemic.map.geometry import Chart, pan
from tui.pandemic.map.ground import Tile
from tui.pandemic.map.markings import Markings
from tui.pandemic.map.painting import Painting

_PANNED_HEIGHT: Final = 24
"""Of the chart behind a window that cannot show it all: a little squeezed, to show more."""


class WorldMap(Widget):
    """It keeps its rows as tiles, so that a key repaints only the cells that it changes."""

    ALLOW_SELECT = False
    DEFAULT_CSS = "WorldMap { width: 1fr; height: 1fr; }"

    def __init__(
        self,
        markings: Callable[[], Markings],
        pointed: Callable[[City], object],
        chosen: Callable[[City], object],
    ) -> None:
        super().__init__()
        self._markings, self._pointed, self._chosen = markings, pointed, chosen
        self.whole_world = False
        self._corner = Offset()
        self._follows: City | None = ATLANTA
        """None once the mouse has panned."""
        self._painting: Painting | None = None
        self._painted_for: Size | None = None
        self._on_screen: dict[int, list[Tile]] = {}
        self._redraw_due = False

    @property
    def shows_everything(self) -> bool:
        whole = self._chart()
        return whole.width <= self.size.width and whole.height <= self.size.height

    def follow(self, city: City) -> None:
        """Keep a city well inside the window."""
        self._follows = city
        self.redraw()

    def redraw(self) -> None:
        self._painted_for = None
        if not self._redraw_due:
            self._redraw_due = True
            self.call_next(self._refresh_changes)

    def render_lines(self, crop: Region) -> list[Strip]:
        self._rows()
        return super().render_lines(crop)

    def render_line(self, y: int) -> Strip:
        rows = self._rows()
        row = self._on_screen[y] = rows[y] if y < len(rows) else []
        return Strip(_segments(row), len(row))

    def _chart(self) -> Chart:
        width, height = self.size
        fits = width >= geometry.WIDTH - 8 and height >= geometry.LEAST_HEIGHT
        if fits or self.whole_world:
            return geometry.chart(width, height)
        return geometry.chart(max(width, geometry.WIDTH), max(height, _PANNED_HEIGHT))

    def _rows(self) -> list[list[Tile]]:
        if self._painting is None or self._painted_for != self.size:
            size = self._painted_for = self.size
            whole = self._chart()
            self._corner = self._panned(whole)
            self._painting = Painting(self._markings(), whole, Region(*self._corner, *size))
        return self._painting.rows

    def _refresh_changes(self) -> None:
        self._redraw_due = False
        if not self.size:
            self.refresh()
            return
        spans = [_changed(self._on_screen.get(y, []), row) for y, row in enumerate(self._rows())]
        if regions := [Region(span.start, y, len(span), 1) for y, span in enumerate(spans) if span]:
            self.refresh(*regions)

    def _city_at(self, event: events.MouseEvent) -> City | None:
        return self._painting.city_at(event.x, event.y) if self._painting else None

    def on_mouse_move(self, event: events.MouseMove) -> None:
        if (city := self._city_at(event)) and heeds_input(self):
            self._pointed(city)

    def on_click(self, event: events.Click) -> None:
        event.stop()
        if not heeds_input(self):
            return
        if city := self._city_at(event):
            self._chosen(city)
        else:
            self._slide(event.x - self.size.width // 2, event.y - self.size.height // 2)

    def on_mouse_scroll_down(self, event: events.MouseScrollDown) -> None:
        self._slide(*((6, 0) if event.shift else (0, 2)))

    def on_mouse_scroll_up(self, event: events.MouseScrollUp) -> None:
        self._slide(*((-6, 0) if event.shift else (0, -2)))

    def on_mouse_scroll_right(self) -> None:
        self._slide(6, 0)

    def on_mouse_scroll_left(self) -> None:
        self._slide(-6, 0)

    def _slide(self, across: int, down: int) -> None:
        self._corner += Offset(across, down)
        self._follows = None
        self.redraw()

    def _panned(self, whole: Chart) -> Offset:
        (width, height), (left, top) = self.size, self._corner
        if self._follows is None:
            return Offset(
                pan(left, left, width, whole.width, 0), pan(top, top, height, whole.height, 0)
            )
        x, y = whole.cities[self._follows]
        near = (whole.cities[city] for city in WORLD[self._follows].links)
        rows = [y, *(cell.y for cell in near if abs(cell.x - x) < whole.width // 2)]
        # Slide just far enough to show the linked cities too, with their pieces, if they all fit.
        first, last = min(rows), max(rows) + 2 - height
        top = max(last, min(top, first)) if last <= first else y - height // 2
        return Offset(
            pan(left, x, width, whole.width, width // 4), pan(top, y, height, whole.height, 1)
        )


def _segments(row: list[Tile]) -> list[Segment]:
    """As few as can be, since each costs bytes and time. A space will take any ink."""
    runs: list[list[str]] = []
    run = ["", "", ""]
    for text, ink, paper in row:
        if paper != run[2] or (ink != run[1] and text != " " and not run[0].isspace()):
            runs.append(run := [text, ink, paper])
        else:
            run[0] += text
            if text != " ":
                run[1] = ink
    return [Segment(text, _style(ink, paper)) for text, ink, paper in runs]


def _changed(before: list[Tile], after: list[Tile]) -> range:
    """The columns of a row that must be painted again."""
    if len(before) != len(after):
        return range(len(after))
    if before == after:
        return range(0)
    columns = [x for x, tile in enumerate(after) if tile != before[x]]
    return range(columns[0], columns[-1] + 1)


@lru_cache(maxsize=1024)
def _style(ink: str, paper: str) -> Style:
    return Style.parse(f"{ink} on {paper}")
