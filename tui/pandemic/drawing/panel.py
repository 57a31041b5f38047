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


class TeamPanel(Canvas):
    DEFAULT_CSS = "TeamPanel { dock: bottom; background: $surface; }"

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
        self._drawn: dict[str, tuple[object, list[Content]]] = {}
        """Each part with the facts that it shows, most of which most moves leave alone."""

    def forget(self, *, look: bool = False) -> None:
        """With `look`, even what shows the same facts, since the language or theme may be new."""
        self._read.clear()
        if look:
            self._drawn.clear()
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
        count = 1 if wide and spare < 1 else 2
        held = [player._replace(city="") for player in board.players]
        shared = width, board.rules, held, board.phase, board.cured
        decks = board.player_deck, board.draws_left, board.epidemics, board.epidemics_pending
        gauges = self._part(
            "tracks",
            (shared, count, decks, board.cubes, board.outbreaks, risks),
            lambda: tracks.tracks(board, risks, width - 1, count),
        )
        cards = self._part(
            "hands",
            (shared, tall, board.turn, names, aims),
            lambda: hands(board, names, aims, width, tall=tall),
        )
        discards = [tracks.discards(board, width - 1)] if spare > 4 else []
        return [*strips, *gauges, *discards, *cards]

    def _part(self, name: str, facts: object, draw: Callable[[], list[Content]]) -> list[Content]:
        if name not in self._drawn or self._drawn[name][0] != facts:
            self._drawn[name] = facts, draw()
        return self._drawn[name][1]
