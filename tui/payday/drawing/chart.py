"""A chart of how everyone's worth went."""

from collections.abc import Sequence
from itertools import pairwise
from typing import Final

from textual.content import Content

from tui.app.art.shapes import muted
from tui.app.look import colours
from tui.app.widgets.text import cell
from tui.payday.drawing.marks import heading, stroke, token
from tui.payday.drawing.shown import Shown
from tui.payday.words.story import worths_at, worths_by_turn
from tui.text import _, money, right_to_left

_AXIS: Final = 9
_TOKEN_EVERY: Final = 12
_ROUND_TO: Final = 1000


def worths(shown: Shown) -> list[tuple[int, ...]]:
    """Everyone's worth at the start of each turn, and now."""
    return [*worths_by_turn(shown.sight.history), worths_at(shown.table)]


def paint_chart(shown: Shown, width: int, height: int) -> list[Content]:
    rows, columns = height - 1, width - _AXIS - 1
    if rows < 3 or columns < 8:
        return []
    points = worths(shown)
    low = min(map(min, points)) // _ROUND_TO * _ROUND_TO
    high = max(low + _ROUND_TO, -(-max(map(max, points)) // _ROUND_TO) * _ROUND_TO)
    grid = [[Content(" ")] * columns for _row in range(rows)]
    seats = range(len(shown.table.players))
    curves = [
        [
            round((high - _between(points, x / (columns - 1), seat)) * (rows - 1) / (high - low))
            for x in range(columns)
        ]
        for seat in seats
    ]
    for seat, curve in enumerate(curves):
        _trace(grid, curve, colours().seat(seat))
    for seat, curve in enumerate(curves):
        for x in range(columns - 1 - seat, 0, -_TOKEN_EVERY):
            grid[curve[x]][x] = token(seat)

    lines = [heading(_("Worth, turn by turn"), width)]
    for y, marks in enumerate(grid):
        amount = round(high - y * (high - low) / (rows - 1), -2)
        label = money(int(amount)) if y in (0, rows // 2, rows - 1) else ""
        axis = cell(muted(label if right_to_left() else label.rjust(_AXIS - 1)), _AXIS)
        lines.append(Content().join([axis, stroke("┤"), *marks]))
    return lines


def _between(points: Sequence[tuple[int, ...]], share: float, seat: int) -> float:
    at, part = divmod(share * (len(points) - 1), 1)
    before, after = points[int(at)][seat], points[min(int(at) + 1, len(points) - 1)][seat]
    return before + part * (after - before)


def _trace(grid: list[list[Content]], curve: list[int], colour: str) -> None:
    strokes = {line: stroke(line, colour) for line in "─│╭╮╰╯"}
    for x, (before, after) in enumerate(pairwise([curve[0], *curve])):
        for y in range(min(before, after), max(before, after) + 1):
            grid[y][x] = strokes["│" if before != after else "─"]
        if before != after:
            rising = after < before
            grid[before][x] = strokes["╯" if rising else "╮"]
            grid[after][x] = strokes["╭" if rising else "╰"]
