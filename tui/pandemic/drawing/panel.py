"""The rows under the map. It takes more of them as the board grows."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from textual.content import Content

from core.flow import Seat
from core.pandemic.tabletop import Tabletop
from tui.app.widgets.text import Canvas, cell
from tui.pandemic.drawing import gauges
from tui.pandemic.map import geometry
from tui.words.game import Names

_LEAST_MAP_ROWS = 15
"""With fewer left for the map, teammates' hands share one row."""


class Readings(NamedTuple):
    board: Tabletop
    names: Names
    seat: Seat
    """Whose hand is always shown in full."""
    caption: Content


class Panel(Canvas):
    DEFAULT_CSS = "Panel { dock: bottom; background: $panel; }"

    def __init__(self, readings: Callable[[int], Readings]) -> None:
        super().__init__()
        self._readings = readings
        self.board_height = 0
        self._lines: dict[int, list[Content]] = {}

    def redraw(self) -> None:
        self._lines.clear()
        super().redraw()

    def lines(self, width: int) -> list[Content]:
        if width not in self._lines:
            self._lines = {width: list(self._rows(width))}
        return self._lines[width]

    def _rows(self, width: int) -> Iterator[Content]:
        board, names, own, caption = self._readings(width - 1)
        seats = range(len(board.players))
        spare = self.board_height - geometry.HEIGHT - 2 - len(seats)

        def line(words: Content) -> Content:
            return cell(Content.assemble(" ", words), width)

        yield line(caption)
        yield line(gauges.status(board, width - 1))
        if (spare or width < geometry.WIDTH) and not board.ending:
            yield line(gauges.threats(board, width - 1))
        if spare > 1:
            yield line(gauges.discards(board, width - 1))
        if len(seats) > 2 and self.board_height - 3 - len(seats) < _LEAST_MAP_ROWS:
            yield gauges.teammates(board, names, [seat for seat in seats if seat != own], width)
            yield from gauges.hands(board, names, [own], width)
        else:
            yield from gauges.hands(board, names, seats, width)
