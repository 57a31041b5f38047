"""The rows under the map. It takes more of them as the board grows."""

from collections.abc import Callable, Hashable, Mapping, Sequence
from fractions import Fraction
from typing import Final, NamedTuple

from textual.content import Content

from core.pandemic.tabletop import Tabletop
from core.pandemic.world import City
from tui.app.widgets.text import Canvas
from tui.pandemic.drawing import tracks
from tui.pandemic.drawing.hands import hands
from tui.pandemic.map import geometry
from tui.words.game import Names

_ONE_ROW_OF_TRACKS_FROM: Final = 116
"""Columns."""
_GOOD_MAP_ROWS: Final = geometry.HEIGHT - 2


class Readings(NamedTuple):
    board: Tabletop
    names: Names
    risks: Mapping[City, Fraction]
    aims: Sequence[str]
    """Of each seat that is a bot."""


class Panel(Canvas):
    DEFAULT_CSS = "Panel { dock: bottom; background: $surface; }"

    def __init__(
        self,
        captions: Callable[[int], list[Content]],
        strips: Callable[[int], list[Content]],
        readings: Callable[[], Readings],
    ) -> None:
        """The captions follow the cursor. The rest is drawn again only after `forget`."""
        super().__init__()
        self._captions, self._strips, self._readings = captions, strips, readings
        self.board_height = 0
        self.brief = False
        """Whether to leave the map the rows that it needs to show the whole world."""
        self._lines: dict[int, list[Content]] = {}
        self._read: dict[Hashable, list[Content]] = {}

    def forget(self) -> None:
        self._read.clear()
        self.redraw()

    def redraw(self) -> None:
        self._lines.clear()
        super().redraw()

    def lines(self, width: int) -> list[Content]:
        if width not in self._lines:
            if (key := (width, self.board_height)) not in self._read:
                self._read = {key: self._rows(width)}
            captions = self._captions(width)
            most = self.board_height - geometry.LEAST_HEIGHT if self.brief else self.board_height
            self._lines = {width: [*captions, *self._read[key]][: max(1, most)]}
        return self._lines[width]

    def _rows(self, width: int) -> list[Content]:
        board, names, risks, aims = self._readings()
        players, wide = len(board.players), width >= _ONE_ROW_OF_TRACKS_FROM
        strips = self._strips(width)
        spare = self.board_height - _GOOD_MAP_ROWS - 2 - players
        if tall := spare >= players:
            spare -= players
        rows = tracks.tracks(board, risks, width - 1, 1 if wide and spare < 1 else 2)
        if spare > 4:
            rows.append(tracks.discards(board, width - 1))
        return [*strips, *rows, *hands(board, names, aims, width, tall=tall)]
