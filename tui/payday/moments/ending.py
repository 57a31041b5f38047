"""Who is ahead, and a chart of how everyone's worth went."""

from collections.abc import Sequence
from itertools import pairwise
from typing import Final

from textual.content import Content

from core.flow import Over
from core.payday.events import TurnBegan
from tui.app.look import colours
from tui.app.widgets.text import cell, row
from tui.payday.drawing.marks import (
    PaySight,
    figure,
    heading,
    muted,
    player_name,
    stroke,
    strong,
    token,
)
from tui.text import _, money, right_to_left

_AXIS: Final = 9
_TOKEN_EVERY: Final = 12
_ROUND_TO: Final = 1000
_WIDEST_TABLE: Final = 78


def paint_standings(sight: PaySight, width: int, height: int) -> list[Content]:
    players, awaited = sight.state.table.players, sight.state.awaiting()
    winners = awaited.result.winners if isinstance(awaited, Over) else ()
    names = max(0, min(width, _WIDEST_TABLE) - 40)
    titles = [figure(muted(title), 12) for title in (_("Cash"), _("Debt"), _("Money"))]
    spare = ("", max(0, width - _WIDEST_TABLE))
    lines = [heading(_("Final standings"), width), row([("", 4 + names), *titles, spare])]
    for seat, player in sorted(enumerate(players), key=lambda entry: -entry[1].money):
        place = 1 + sum(other.money > player.money for other in players)
        crown = strong(" ★ " + _("Winner"), colours().yellow) if seat in winners else ""
        figures = (money(player.cash), money(player.debt), strong(money(player.money)))
        name = Content.assemble(player_name(sight, seat), crown)
        lines.append(
            row([(str(place), 4), (name, names), *(figure(f, 12) for f in figures), spare])
        )
    return [*lines, Content(), *paint_chart(sight, width, height - len(lines) - 1)]


def worths(sight: PaySight) -> list[tuple[int, ...]]:
    """Everyone's worth at the start of each turn, and now."""
    turns = (e for moment in sight.history for e in moment.events if isinstance(e, TurnBegan))
    now = tuple(player.worth for player in sight.state.table.players)
    return [*(turn.worths for turn in turns), now]


def paint_chart(sight: PaySight, width: int, height: int) -> list[Content]:
    points, rows, columns = worths(sight), height - 1, width - _AXIS - 1
    if rows < 3 or columns < 8:
        return []
    low = min(map(min, points)) // _ROUND_TO * _ROUND_TO
    high = max(low + _ROUND_TO, -(-max(map(max, points)) // _ROUND_TO) * _ROUND_TO)
    grid = [[Content(" ")] * columns for _row in range(rows)]
    seats = range(len(sight.names))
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
