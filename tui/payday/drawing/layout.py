"""Where each part of the board goes, at any size.

A narrow board has the calendar above the players and the choices, and the calendar shrinks to make
room for a card. A wide one has a column at the side for the card, the choices and the hand.
"""

from typing import Final, NamedTuple

from textual.geometry import Region, Size

from tui.payday.drawing.month import WEEK, WEEKS
from tui.text import right_to_left

_WIDE_FROM: Final = Size(116, 20)
_SMALL_CALENDAR: Final = 5 * WEEK
_TALLEST_WEEK: Final = 9
_LOWEST_CHART: Final = 7
_CHOICE_ROWS: Final = 9
_PREVIEW_ROWS: Final = 3


class Layout(NamedTuple):
    month: Region
    ledger: Region
    card: Region
    action: Region
    hand: Region
    chart: Region


def is_wide(size: Size) -> bool:
    return size.width >= _WIDE_FROM.width and size.height >= _WIDE_FROM.height


def lay_out(size: Size, players: int, *, playing: bool, card: bool) -> Layout:
    """`playing` is for one who may hold cards and make choices, and `card` for one on the table."""
    layout = _wide(size, players, playing) if is_wide(size) else _narrow(size, playing, card)
    if right_to_left():
        return Layout(*(Region(size.width - r.right, r.y, r.width, r.height) for r in layout))
    return layout


def lay_out_choices(action: Region, count: int) -> tuple[Region, Region, Region]:
    """A heading, the list, and what the highlighted choice would do."""
    x, y, width, height = action
    rows = max(1, min(count, height - 1 - _PREVIEW_ROWS))
    below = rows + 1 + (height > rows + 2 + _PREVIEW_ROWS)
    return (
        Region(x, y, width, min(1, height)),
        Region(x, y + 1, width, rows),
        Region(x, y + below, width, height - below),
    )


def lay_out_end(size: Size, players: int) -> tuple[Region, Region]:
    """The ledger, and the chart under it."""
    return size.region.shrink((0, 1, 0, 1)).split_horizontal(1 + 2 * players)


def _narrow(size: Size, playing: bool, card: bool) -> Layout:
    width, height = size
    # A lesson or a long remark takes rows away, and the calendar must still name its days.
    month = _month_rows(max(height - (9 if height < 28 else 13), min(10, height - 6)))
    below = max(0, height - month)
    left = max(0, width // 2 - 1)
    right = max(0, width - left - 3)
    hand = min(below, 1 if below < 13 else 4) if playing else 0
    small = min(width, _SMALL_CALENDAR + max(0, width - 90) // WEEK * WEEK)
    return Layout(
        month=Region(0, 0, small if card else width, month),
        ledger=Region(0, month, left, below),
        card=Region(small + 1, 0, max(0, width - small - 2) if card else 0, month),
        action=Region(left + 2, month, right, below - hand),
        hand=Region(left + 2, height - hand, right, hand),
        chart=Region(),
    )


def _wide(size: Size, players: int, playing: bool) -> Layout:
    width, height = size
    left = max(78, (width - min(width // 3, 56) - 2) // WEEK * WEEK + 1)
    side, x = width - left - 2, left + 1
    month = _month_rows(height - 1 - 2 * players)
    ledger = min(height - month, 1 + 3 * players)
    chart = height - month - ledger
    hand = max(1, min((height - 22) // 2, 9)) if playing else 0
    room = height - hand - (_CHOICE_ROWS if playing else _LOWEST_CHART + 2)
    card = min(room, 17 if height < 40 else 26)
    return Layout(
        month=Region(0, 0, left, month),
        ledger=Region(0, month, left - 1, ledger),
        card=Region(x, 0, side, card),
        action=Region(x, card + 1, side, height - hand - card - 1),
        hand=Region(x, height - hand, side, hand),
        chart=Region(1, height - chart, left - 2, chart if chart >= _LOWEST_CHART else 0),
    )


def _month_rows(room: int) -> int:
    return WEEKS * max(1, min(room // WEEKS, _TALLEST_WEEK))
