"""The chances through a game, as bands that are stacked up to 100%. Time runs as the text does."""

from bisect import bisect_right
from collections.abc import Callable, Iterator, Sequence
from itertools import accumulate, groupby
from typing import Final, NamedTuple, TypeAlias

from textual import events
from textual.content import Content

from core.review import Chances, Turn
from tui.app.art import bands
from tui.app.art.shapes import blend, filled
from tui.app.look import colours, shows_tints
from tui.app.widgets.page import heeds_input
from tui.app.widgets.text import Canvas
from tui.review.words import Commentary
from tui.text import reading_order, right_to_left
from tui.text.drawing import draw

_EIGHTHS: Final = " ▁▂▃▄▅▆▇█"
_SCALE: Final = 5
"""Columns for the percentages."""
_FADED: Final = 0.85
_FADED_BESIDE_A_CHOICE: Final = 0.6

_Cell: TypeAlias = tuple[str, str]
"""Drawn text, and its style."""


class _Column(NamedTuple):
    tops: Sequence[float]
    """Where each side's band ends, from 0 to 1."""
    inks: Sequence[str]
    """One for each band, and then one for the space above them."""


class ChanceChart(Canvas):
    def __init__(
        self,
        commentary: Commentary,
        chosen: Callable[[], Turn | None],
        choose: Callable[[Turn], object],
    ) -> None:
        super().__init__()
        self._analysis, self._team = commentary.analysis, commentary.game.cooperative
        self._chosen, self._choose = chosen, choose
        self._marks: dict[int, Turn] = {}
        """The turning points, by the column of the axis that has each one's number."""

    def lines(self, width: int) -> list[Content]:
        # The rows are odd in number, so that one of them is at 50%.
        rows, count = self.size.height // 2 * 2 - 1, width - _SCALE - 1
        if rows < 1 or count < 1:
            return []
        columns = list(self._columns(count))
        edge = "├" if right_to_left() else "┤"
        lines = [Content()] * (self.size.height - 1 - rows)
        for level in reversed(range(rows)):
            label = {rows // 2: "50%", 0: "0%", rows - 1: "100%"}.get(level, "")
            plot = [self._cell(column, level, rows) for column in columns]
            blank = " " * (count - len(plot)), ""
            lines.append(_line(label, edge if label else "│", [*plot, blank]))
        return [*lines, _line("", "┘" if right_to_left() else "└", self._axis(count))]

    def on_click(self, event: events.Click) -> None:
        event.stop()
        if (offset := event.get_content_offset(self)) is None or not heeds_input(self):
            return
        width, height = self.size
        x = (width - 1 - offset.x if right_to_left() else offset.x) - _SCALE - 1
        if offset.y == height - 1 and x in self._marks:
            self._choose(self._marks[x])
        elif x >= 0 and (index := int(self._time(x, width - _SCALE - 1))) < len(self._turns):
            self._choose(self._turns[index])

    @property
    def _turns(self) -> Sequence[Turn]:
        return self._analysis.turns

    def _time(self, x: int, count: int) -> float:
        """In turns, at the middle of a column."""
        return (x + 0.5) / count * self._analysis.length

    def _middle(self, turn: Turn, count: int) -> int:
        return int((turn.number - 0.5) / self._analysis.length * count)

    def _columns(self, count: int) -> Iterator[_Column]:
        theme, turns, chosen = colours(), self._turns[:], self._chosen()
        for x in range(count):
            index, part = divmod(self._time(x, count), 1)
            if index >= len(turns):
                return
            turn = turns[int(index)]
            if x == count - 1:
                turn, part = turns[-1], 1
            lit = chosen is not None and (turn is chosen or x == self._middle(chosen, count))
            swings = turn.swings[:1] if self._team else turn.swings
            chances = [swing.before + part * swing.change for swing in swings]
            inks = [bands.ink(seat, c, team=self._team) for seat, c in enumerate(chances)]
            if shows_tints() and not lit:
                strength = _FADED_BESIDE_A_CHOICE if chosen else _FADED
                inks = [blend(theme.background, ink, strength) for ink in inks]
            yield _Column(self._tops(chances), [*inks, theme.panel if lit else theme.surface])

    def _tops(self, chances: Chances) -> list[float]:
        """Rivals who share a win have a whole chance each."""
        whole = 1 if self._team else sum(chances) or 1
        return [top / whole for top in accumulate(chances)]

    def _cell(self, column: _Column, level: int, rows: int) -> _Cell:
        tops, inks = column
        if not (self._team or bands.by_colour_alone()):
            band = min(bisect_right(tops, (level + 0.5) / rows), len(tops) - 1)
            return bands.texture(band), inks[band]
        slices = [bisect_right(tops, (level + (part + 0.5) / 8) / rows) for part in range(8)]
        lower, upper = slices[0], slices[-1]
        if lower == len(tops):
            return "╌" if level == rows // 2 else " ", f"{colours().line} on {inks[lower]}"
        if lower == upper:
            return "█", f"{inks[lower]} on {inks[lower if bands.by_colour_alone() else -1]}"
        return _EIGHTHS[slices.count(lower)], f"{inks[lower]} on {inks[upper]}"

    def _axis(self, count: int) -> list[_Cell]:
        theme, chosen = colours(), self._chosen()
        cells: list[_Cell] = [("─", theme.line)] * count
        if chosen:
            cells[self._middle(chosen, count)] = "▲", theme.accent
        points = self._analysis.turning_points() if self._analysis.complete else []
        self._marks, x = {}, -1
        for number, turn in enumerate(points[:count], 1):
            x = min(max(x + 1, self._middle(turn, count)), count - 1 - len(points[number:count]))
            style = filled(theme.accent) if turn is chosen else f"bold {theme.accent}"
            cells[x], self._marks[x] = (draw(str(number)).plain, style), turn
        return cells


def _line(label: str, edge: str, cells: Sequence[_Cell]) -> Content:
    padded = f" {label}" if right_to_left() else f"{label} ".rjust(_SCALE)
    scale = draw(Content.styled(padded, colours().muted)) + " " * (_SCALE - len(padded))
    runs = ((text * len(list(run)), style) for (text, style), run in groupby(cells))
    parts: list[Content | _Cell] = [scale, (edge, colours().line), *runs]
    return Content.assemble(*reading_order(parts))
