"""The month's calendar with the tokens on it. The dice and the jackpot fill its last week."""

from collections.abc import Hashable
from dataclasses import dataclass
from functools import lru_cache
from typing import Final

from textual.content import Content

from core.flow import Seat
from core.payday.components import BOARD, SpaceKind
from tui.app.look import colours
from tui.app.widgets.text import Words, cell, row
from tui.payday.drawing.marks import PaySight, beside, muted, named_token, stroke, strong, token
from tui.payday.moments.staging import Picture
from tui.payday.words.names import face_name, space_name
from tui.text import _, language, money, right_to_left
from tui.text.terminal import terminal

WEEK: Final = 7
_WEEKS: Final = 5
_SPARE_DAYS: Final = WEEK * _WEEKS - len(BOARD)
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
    """Of one day, with the line before it."""
    rows: int
    ruled: bool
    """Whether there are lines between the weeks."""
    framed: bool
    """Whether there are lines above and below them too."""
    margin: int

    @classmethod
    def within(cls, width: int, height: int) -> "Grid":
        columns = max(2, (width - 1) // WEEK)
        ruled = height >= 3 * _WEEKS - 1
        rows = max(1, (height + 1) // _WEEKS - 1 if ruled else height // _WEEKS)
        framed = ruled and height > _WEEKS * (rows + 1)
        return cls(columns, rows, ruled, framed, max(0, width - columns * WEEK - 1) // 2)

    @property
    def height(self) -> int:
        return _WEEKS * self.rows + (_WEEKS - 1) * self.ruled + 2 * self.framed

    def day_at(self, x: int, y: int) -> int | None:
        column = (x - self.margin) // self.columns
        week = (y - self.framed) // (self.rows + self.ruled)
        day = week * WEEK + (WEEK - 1 - column if right_to_left() else column)
        return day if 0 <= column < WEEK and 0 <= day < len(BOARD) else None


def paint_month(sight: PaySight, picture: Picture, width: int, height: int) -> list[Content]:
    grid = Grid.within(width, height)
    inner = grid.columns - 1
    bar = ([stroke("│")] * grid.rows, 1)
    lines = [_rule("╭┬┬┬┬┬┬╮", inner)] if grid.framed else []
    for week in range(_WEEKS):
        columns = [bar]
        for day in range(week * WEEK, min((week + 1) * WEEK, len(BOARD))):
            columns += [(_day(sight, picture, day, grid), inner), bar]
        if week == _WEEKS - 1:
            room = _SPARE_DAYS * grid.columns - 1
            columns += [(_dice(sight, picture, room, grid.rows), room), bar]
        if week and grid.ruled:
            lines.append(_rule("├┼┼┼┼┴┴┤" if week == _WEEKS - 1 else "├┼┼┼┼┼┼┤", inner))
        lines += beside(columns)
    if grid.framed:
        lines.append(_rule("╰┴┴┴┴──╯", inner))
    return [Content(" " * grid.margin) + line for line in lines]


def _rule(joints: str, between: int) -> Content:
    """The dice lie at the far end of the last week, so its joints follow the reading order."""
    middle = joints[-2:0:-1] if right_to_left() else joints[1:-1]
    return stroke(("─" * between).join(joints[0] + middle + joints[-1]))


def _colour(kind: SpaceKind) -> str:
    theme = colours()
    return {
        SpaceKind.MAIL: theme.danger,
        SpaceKind.DEAL: theme.good,
        SpaceKind.EVENT: theme.blue,
        SpaceKind.QUIET: theme.muted,
        SpaceKind.START: theme.accent,
        SpaceKind.PAY_DAY: f"bold {theme.accent}",
    }.get(kind, theme.yellow)


def _day(sight: PaySight, picture: Picture, day: int, grid: Grid) -> list[Content]:
    here = tuple((seat, sight.names[seat]) for seat, at in picture.days.items() if at == day)
    look = colours(), language(), terminal()
    return _paint_day(day, here, day in picture.reach, day == picture.cursor, grid, look)


@lru_cache(maxsize=512)
def _paint_day(
    day: int,
    here: tuple[tuple[Seat, str], ...],
    in_reach: bool,
    pointed_at: bool,
    grid: Grid,
    look: Hashable,
) -> list[Content]:
    """A key or a token's step changes only a few days. `look` keeps the cache's entries apart."""
    theme, width = colours(), grid.columns - 1
    tokens = Content(" " if 2 * len(here) + 2 <= width else "").join(token(s) for s, _name in here)
    number = str(day or "")
    if in_reach:
        date = strong(f"{number}{'◂' if right_to_left() else '▸'}", theme.accent)
    else:
        date = strong(number, theme.text) if here else muted(number)
    name = Content.styled(space_name(BOARD[day]), _colour(BOARD[day].kind))

    if grid.rows <= 2:
        room = min(tokens.cell_length, width)
        lines = [row([(date, width - room), (tokens, room)]), cell(name, width)][: grid.rows]
    else:
        named = [named_token(*player) for player in here]
        below: list[Words] = [*named] if len(here) <= grid.rows - 2 else [tokens]
        lines = [cell(line, width) for line in [date, name, *below, *[""] * grid.rows][: grid.rows]]

    if pointed_at:
        return [line.stylize(f"reverse {theme.text} on {theme.background}") for line in lines]
    if in_reach:
        return [line.stylize_before(f"on {theme.panel}") for line in lines]
    shaded = not grid.ruled and day // WEEK % 2 == 0
    return [line.stylize_before(f"on {theme.surface}") for line in lines] if shaded else lines


def _dice(sight: PaySight, picture: Picture, width: int, rows: int) -> list[Content]:
    theme, table = colours(), sight.state.table
    jackpot = strong(_("Jackpot {amount}").format(amount=money(table.jackpot)), theme.yellow)
    face = strong(f" {face_name(picture.face)} ").stylize("reverse") if picture.face else Content()
    month = muted(
        _("Month {month} of {months}").format(
            month=table.players[table.turn].month, months=table.months
        )
    )
    if rows < len(_PIPS[1]):
        die = strong(f" {picture.pips} ").stylize("reverse") if picture.pips else Content()
        room = min(jackpot.cell_length + 2, width - 1)
        top = row([("", 1), (die, 3), ("", 1), (face, max(0, width - 5))])
        return [top, row([("", 1), (jackpot, room), (month, width - 1 - room)])][-rows:]
    spots = [f" {line} " for line in _PIPS[picture.pips]] if picture.pips else []
    cube = [cell(strong(line).stylize("reverse"), 7) for line in spots]
    words = [cell(line, max(0, width - 10)) for line in (face, jackpot, month)]
    return beside([([], 1), (cube, 7), ([], 2), (words, max(0, width - 10))])
