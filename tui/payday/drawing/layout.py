"""Where each part of the board goes, at any size.

A narrow board has the calendar above the players and the choices, and a scene takes the calendar's
place. A wide one has a column at the side for the scene, the choices and the hand.
"""

from typing import Final, NamedTuple

from textual.geometry import Region, Size

from tui.payday.drawing.month import WEEK, Grid
from tui.text import right_to_left

_WIDE_FROM: Final = Size(116, 20)
_TALLEST_CALENDAR: Final = 26
_LOWEST_CHART: Final = 7


class Layout(NamedTuple):
    month: Region
    ledger: Region
    scene: Region
    action: Region
    hand: Region
    chart: Region

    @property
    def wide(self) -> bool:
        return not self.month.overlaps(self.scene) and self.scene.area > 0


def lay_out(size: Size, players: int, holds_cards: bool, long_scene: bool) -> Layout:
    if size.width >= _WIDE_FROM.width and size.height >= _WIDE_FROM.height:
        layout = _wide(size, players, holds_cards, long_scene)
    else:
        layout = _narrow(size, holds_cards)
    if right_to_left():
        return Layout(*(Region(size.width - r.right, r.y, r.width, r.height) for r in layout))
    return layout


def _narrow(size: Size, holds_cards: bool) -> Layout:
    width, height = size
    # A lesson or a long remark takes rows away, and the calendar must still name its days.
    month = _month_rows(width, max(height - (9 if height < 28 else 13), min(10, height - 6)))
    below = max(0, height - month)
    left = max(0, width // 2 - 4)
    right = max(0, width - left - 4)
    hand = min(below, 1 if below < 13 else 4) if holds_cards else 0
    return Layout(
        month=Region(0, 0, width, month),
        ledger=Region(1, month, left, below),
        scene=Region(1, 0, max(0, width - 2), month),
        action=Region(left + 3, month, right, below - hand),
        hand=Region(left + 3, height - hand, right, hand),
        chart=Region(),
    )


def _wide(size: Size, players: int, holds_cards: bool, long_scene: bool) -> Layout:
    width, height = size
    left = max(78, (width - min(width // 3, 60) - 3) // WEEK * WEEK + 1)
    side, x = width - left - 2, left + 1
    month = _month_rows(left, height - 1 - players * (2 if height < 32 else 3))
    ledger = min(height - month, 1 + 3 * players)
    chart = height - month - ledger
    hand = max(1, (height - 18) // 2) if holds_cards else 0
    scene = min(height - hand - 5 if long_scene else (height - hand + 1) // 2, 18)
    return Layout(
        month=Region(0, 0, left, month),
        ledger=Region(0, month, left, ledger),
        scene=Region(x, 0, side, scene),
        action=Region(x + 1, scene, side - 2, height - hand - scene),
        hand=Region(x + 1, height - hand, side - 2, hand),
        chart=Region(1, height - chart, left - 1, chart if chart >= _LOWEST_CHART else 0),
    )


def _month_rows(width: int, room: int) -> int:
    return Grid.within(width, min(room, _TALLEST_CALENDAR)).height
