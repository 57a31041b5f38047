"""The page under a dialog. Textual's own way to show it through takes several frames' time."""

from functools import lru_cache
from typing import Final

from rich.segment import Segment
from rich.style import Style
from textual.color import Color
from textual.geometry import Region
from textual.screen import Screen
from textual.strip import Strip

from tui.app.look import colours
from tui.app.widgets.screen import rows_of

_FADE: Final = 0.55


def backdrop(page: Screen[object], crop: Region, *, dimmed: bool) -> list[Strip]:
    shown = rows_of(page)[crop.y : crop.bottom]
    shown += [Strip.blank(0)] * (crop.height - len(shown))
    strips = [strip.crop_extend(crop.x, crop.right, None) for strip in shown]
    if not dimmed:
        return strips
    ground = colours().background
    return [
        Strip([Segment(text, _faded(style, ground)) for text, style, _ in strip], crop.width)
        for strip in strips
    ]


@lru_cache(maxsize=1024)
def _faded(style: Style | None, ground: str) -> Style:
    ink, paper = (
        Color.from_rich_color(colour).blend(Color.parse(ground), _FADE).rich_color
        if colour
        else None
        for colour in ((style.color, style.bgcolor) if style else (None, None))
    )
    return Style.from_color(ink, paper)
