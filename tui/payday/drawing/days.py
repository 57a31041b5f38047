"""One day of the calendar, with the tokens that stand on it, at any size."""

from collections.abc import Sequence
from typing import Final, NamedTuple, TypeAlias

from textual.content import Content

from core.flow import Seat
from core.payday.components import Space, SpaceKind
from tui.app.art.shapes import beside, centre, filled
from tui.app.look import Depth, colours, depth, glyph, shows_tints
from tui.app.widgets.choices import pointer
from tui.app.widgets.text import cell, joined
from tui.payday.drawing.marks import on_seat, shape, stroke, tint, token
from tui.payday.drawing.pixels import icon
from tui.payday.words.names import space_name
from tui.text import isolate
from tui.text.terminal import terminal
from tui.words.table import short

Tokens: TypeAlias = tuple[tuple[Seat, str], ...]
"""With their players' names."""

_SYMBOLS: Final = {
    SpaceKind.START: ("⚑", "S"),
    SpaceKind.MAIL: ("⊠", "="),
    SpaceKind.DEAL: ("$", "$"),
    SpaceKind.EVENT: ("?", "?"),
    SpaceKind.QUIET: ("☾", "z"),
    SpaceKind.LOTTERY: ("★", "*"),
    SpaceKind.BIRTHDAY: ("♡", "&"),
    SpaceKind.YARD_SALE: ("⌂", "Y"),
    SpaceKind.DAYLIGHT_SAVING: ("↺", "<"),
    SpaceKind.PAY_DAY: ("$$$", "$$$"),
}
_NAMED_FROM: Final = 7
_ILLUSTRATED_FROM: Final = 10
_ICON_WIDTH: Final = 5
_ICON_ROWS: Final = 3


class Day(NamedTuple):
    space: Space
    tokens: Tokens
    in_reach: bool
    pointed_at: bool


def hue(kind: SpaceKind) -> str:
    theme = colours()
    return {
        SpaceKind.MAIL: theme.danger,
        SpaceKind.DEAL: theme.good,
        SpaceKind.EVENT: theme.blue,
        SpaceKind.QUIET: theme.muted,
        SpaceKind.LOTTERY: theme.yellow,
        SpaceKind.BIRTHDAY: theme.seat(3),
        SpaceKind.YARD_SALE: theme.warning,
        SpaceKind.DAYLIGHT_SAVING: theme.seat(0),
    }.get(kind, theme.accent)


def symbol(space: Space) -> str:
    return glyph(*_SYMBOLS[space.kind]) * max(1, space.count)


def paint_day(day: Day, width: int, rows: int) -> list[Content]:
    theme, colour = colours(), hue(day.space.kind)
    illustrated = rows > _ICON_ROWS and width >= _ILLUSTRATED_FROM
    top, *body = _tall(day, width, rows) if illustrated else _short(day, width, rows)
    if day.pointed_at:
        band = filled(theme.text)
    elif shows_tints():
        # Among 256 colours, the nearest to a faint tint is a grey.
        share = (0.3 if depth() is Depth.TRUE else 0.44) + 0.18 * day.in_reach
        band = f"bold {theme.text} on {tint(colour, share)}"
    else:
        band = f"bold {colour}"
    paper = f" on {_ground(day)}" if shows_tints() else ""
    return [top.stylize_before(band), *(line.stylize_before(colour + paper) for line in body)]


def paint_foot(day: Day, width: int) -> Content:
    """Half a row, which leaves as much of a gap under a day as there is beside it."""
    return Content.styled("▀" * width, _ground(day)) if shows_tints() else Content()


def _ground(day: Day) -> str:
    return tint(hue(day.space.kind), 0.22 if day.in_reach or day.pointed_at else 0.11)


def _date(day: Day) -> Content:
    number = str(day.space.day or "")
    parts = [cell(number, len(number)), stroke(pointer(), colours().text) if day.in_reach else ""]
    return joined(parts)


def _ends(first: Content, last: Content, width: int, fill: str = " ") -> Content:
    """Two drawn parts at the two ends of a line. The last one comes first in the sharing."""
    last = last.truncate(width)
    first = first.truncate(width - last.cell_length)
    return joined([first, stroke(fill * (width - first.cell_length - last.cell_length)), last])


def _short(day: Day, width: int, rows: int) -> list[Content]:
    """The date and the symbol, then the name. The tokens take whichever row has room."""
    date, named = _date(day), width >= _NAMED_FROM and rows > 1
    corner = Content(symbol(day.space)[: max(0, width - date.cell_length - 1) or 1])
    body = [cell(space_name(day.space), width)] if named else []
    if day.tokens and rows > 1 + len(body):
        body.append(_ends(_counters(day.tokens, width), Content(), width))
    elif day.tokens:
        corner = _counters(day.tokens, max(len(day.tokens), width - date.cell_length - 1))
    top = _ends(date, corner, width, " " if shows_tints() else "─")
    return [top, *body, *[Content(" " * width)] * rows][:rows]


def _counters(tokens: Tokens, width: int) -> Content:
    each = max(1, width // len(tokens))
    return joined([_counter(seat, name, each).stylize(on_seat(seat)) for seat, name in tokens])


def _counter(seat: Seat, name: str, width: int) -> Content:
    if width < 5:
        return centre(Content(shape(seat)), min(width, 3))
    label = Content(f"{shape(seat)} {isolate(_first_letters(name, width - 2))}")
    return cell(label, min(width, label.cell_length + 1))


def _first_letters(name: str, width: int) -> str:
    return Content(short(name)).truncate(width).plain.strip()


def _tall(day: Day, width: int, rows: int) -> list[Content]:
    """The name, and under it the date with a picture, or with the pawns that stand there."""
    name = space_name(day.space)
    top = centre(cell(name, min(width, Content(name).cell_length)), width)
    top = top if shows_tints() else top.stylize("underline")
    date, blank = _date(day).stylize(f"bold {colours().text}"), Content(" " * width)
    if day.tokens or terminal().ascii or not shows_tints():
        pawns = _pawns(day.tokens, width, rows - 2) if day.tokens else []
        first = _ends(date, Content(symbol(day.space)), width)
        return [top, first, *[blank] * (rows - 2 - len(pawns)), *pawns]
    scale = 2 if rows > 2 * _ICON_ROWS and width >= 2 * _ICON_WIDTH + 4 else 1
    colour = hue(day.space.kind)
    shades = (0.95, 0.68) if day.in_reach else (0.62, 0.38)
    strong, soft = (tint(colour, share) for share in shades)
    drawn = icon(day.space.kind, strong, soft).scaled(scale)
    lines = [centre(line, max(width - 3, drawn.width)) for line in drawn.lines()]
    above = (rows - 1 - len(lines)) // 2
    lines = [*[Content()] * above, *lines, *[Content()] * rows][: rows - 1]
    return [top, *(_ends(Content() if y else date, line, width) for y, line in enumerate(lines))]


def _pawns(tokens: Tokens, width: int, rows: int) -> Sequence[Content]:
    each = width // len(tokens)
    large = rows > _ICON_ROWS and each > _ICON_WIDTH and not terminal().ascii
    pawns = beside([(_pawn(seat, name, each, large), each) for seat, name in tokens])
    return [centre(line, width) for line in pawns]


def _pawn(seat: Seat, name: str, width: int, large: bool) -> list[Content]:
    """Its seat's shape on a foot, which bears as much of the name as fits."""
    colour, room = colours().seat(seat), max(width - 2, 1)
    letters = _first_letters(name, room)
    label = cell(letters, min(room, Content(letters).cell_length)).stylize(on_seat(seat))
    slopes = [Content.styled(glyph(*pair), colour) for pair in (("▟", "/"), ("▙", "\\"))]
    foot = Content().join([slopes[0], label, slopes[1]]) if width > 2 else label
    head = icon(f"pawn_{seat}", colour, colour).lines() if large else [token(seat)]
    base = max(foot.cell_length, head[0].cell_length)
    return [centre(centre(line, base), width) for line in (*head, foot)]
