"""The widget that shows the map, pans it, and knows which city the mouse is on."""

from collections.abc import Callable

from textual import events
from textual.content import Content
from textual.geometry import Offset, Region

from core.pandemic.world import ATLANTA, WORLD, City
from tui.app.widgets.page import heeds_input
from tui.app.widgets.text import Canvas
from tui.pandemic.map.geometry import Chart, chart, pan
from tui.pandemic.map.painting import Painting, Picture


class WorldMap(Canvas):
    DEFAULT_CSS = "WorldMap { width: 1fr; height: 1fr; }"

    def __init__(
        self,
        picture: Callable[[], Picture],
        pointed: Callable[[City], object],
        chosen: Callable[[City], object],
    ) -> None:
        super().__init__()
        self._picture, self._pointed, self._chosen = picture, pointed, chosen
        self._corner = Offset()
        self._follows: City | None = ATLANTA
        """None once the mouse has panned."""
        self._painting: Painting | None = None

    def follow(self, city: City) -> None:
        """Keep a city well inside the window."""
        self._follows = city
        self.redraw()

    def lines(self, width: int) -> list[Content]:
        whole = chart(*self.size)
        self._corner = self._panned(whole)
        self._painting = Painting(self._picture(), whole, Region(*self._corner, *self.size))
        return self._painting.lines()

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
