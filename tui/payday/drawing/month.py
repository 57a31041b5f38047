"""The month's calendar with the tokens on it. The jackpot and the dice fill its last week."""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Final

from textual.content import Content

from core.payday.components import PAY_DAY, Face
from tui.app.art.shapes import beside, centre, chip, filled, muted, strong
from tui.app.look import colours, glyph, shows_tints
from tui.app.widgets.text import cell, row
from tui.payday.drawing.days import Day, paint_day, paint_foot
from tui.payday.drawing.marks import big, look, stroke
from tui.payday.drawing.shown import Shown
from tui.payday.words.names import face_name
from tui.text import _, money, right_to_left

WEEK: Final = 7
WEEKS: Final = 5
_SPARE_DAYS: Final = WEEK * WEEKS - PAY_DAY - 1
_SPACED_FROM: Final = 5
_DIE_WIDTH: Final = 7
_PIPS: Final = {
    1: ("     ", "  ●  ", "     "),
    2: ("●    ", "     ", "    ●"),
    3: ("●    ", "  ●  ", "    ●"),
    4: ("●   ●", "     ", "●   ●"),
    5: ("●   ●", "  ●  ", "●   ●"),
    6: ("●   ●", "●   ●", "●   ●"),
}


@dataclass(frozen=True, slots=True)
class Grid:
    """How a calendar fits a space."""

    columns: int
    """Of one day, with the gap before it."""
    pitch: int
    """The rows of one week, with any gap under it."""
    margin: int

    @classmethod
    def within(cls, width: int, height: int) -> "Grid":
        columns = max(2, width // WEEK)
        return cls(
            columns, max(1, height // WEEKS), max(0, width - columns * WEEK + right_to_left()) // 2
        )

    @property
    def rows(self) -> int:
        return self.pitch - (self.pitch >= _SPACED_FROM)

    def day_at(self, x: int, y: int) -> int | None:
        column = (x - self.margin) // self.columns
        day = y // self.pitch * WEEK + (WEEK - 1 - column if right_to_left() else column)
        return day if 0 <= column < WEEK and 0 <= day <= PAY_DAY else None


def paint_month(shown: Shown, width: int, height: int) -> list[Content]:
    grid, table, names = Grid.within(width, height), shown.table, shown.sight.names
    standing = [(seat, table.players[seat].day) for seat in table.in_order(0)]
    days = [
        Day(
            space,
            tuple((seat, names[seat]) for seat, day in standing if day == space.day),
            space.day in shown.reach,
            space.day == shown.cursor,
        )
        for space in table.rules.board
    ]
    corner = _Corner(table.jackpot, shown.pips, shown.face)
    lines: list[Content] = []
    for first in range(0, len(days), WEEK):
        week = tuple(days[first : first + WEEK])
        lines += _week(week, corner if len(week) < WEEK else None, grid, look())
    return lines


@dataclass(frozen=True, slots=True)
class _Corner:
    jackpot: int
    pips: int | None
    face: Face | None


@lru_cache(maxsize=64)
def _week(
    days: tuple[Day, ...], corner: _Corner | None, grid: Grid, look: Hashable
) -> Sequence[Content]:
    """A key or a token's step changes only a week or two, and only a few of their days."""
    gap = ([] if shows_tints() else [stroke("│")] * grid.rows, 1)
    columns: list[tuple[Sequence[Content], int]] = []
    for day in days:
        columns += [gap, (_day(day, grid, look), grid.columns - 1)]
    if corner:
        room = _SPARE_DAYS * grid.columns - 1
        columns += [gap, (_paint_corner(corner, room, grid.rows), room)]
    return [Content(" " * grid.margin) + line for line in beside(columns)]


@lru_cache(maxsize=256)
def _day(day: Day, grid: Grid, look: Hashable) -> Sequence[Content]:
    width = grid.columns - 1
    return [*paint_day(day, width, grid.rows), paint_foot(day, width)][: grid.pitch]


def _paint_corner(corner: _Corner, width: int, rows: int) -> Sequence[Content]:
    theme = colours()
    face = chip(face_name(corner.face), theme.accent) if corner.face else Content()
    lure = muted(_("Roll a 6 to win it") if corner.jackpot else "")
    ivory = filled(theme.text)
    jackpot = _("Jackpot {amount}").format(amount=money(corner.jackpot))
    gold = filled(theme.yellow) if corner.jackpot else theme.muted
    die_rows = len(_PIPS[1])
    if rows < die_rows or width < 4 * _DIE_WIDTH:
        pot = centre(cell(jackpot, min(width, Content(jackpot).cell_length)), width)
        die = Content.styled(f" {corner.pips} ", ivory) if corner.pips else Content()
        dice = Content(" ").join([die, face])
        room = lure.cell_length if dice.cell_length + lure.cell_length < width else 0
        return [strong(pot, gold), row([(dice, width - room), (lure, room)])][:rows]

    room = width - _DIE_WIDTH - 1
    spots = _PIPS[corner.pips] if corner.pips else ()
    cube = [Content.styled(f" {line.replace('●', glyph('●', 'o'))} ", ivory) for line in spots]
    colour = theme.yellow if corner.jackpot else theme.muted
    digits = big(money(corner.jackpot), colour, room, rows - 1)
    label = strong(_("JACKPOT"), colour)
    if not digits:
        words = [cell(strong(f" {jackpot} ", gold), room), cell(lure, room), cell(face, room)]
        return beside([(words, room), ([], 1), (cube, _DIE_WIDTH)])
    note = face or lure
    top = row([(label, width - note.cell_length), (note, note.cell_length)])
    return [top, *beside([([centre(d, room) for d in digits], room), ([], 1), (cube, _DIE_WIDTH)])]
