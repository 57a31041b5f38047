"""The page under a dialog. Textual's own way to show it through takes several frames' time."""

from textual.geometry import Region
from textual.screen import Screen
from textual.strip import Strip

from tui.app.terminal.filters import faded
from tui.app.terminal.internals import rows_of


def backdrop(page: Screen[object], crop: Region, *, dimmed: bool) -> list[Strip]:
    shown = rows_of(page)[crop.y : crop.bottom]
    shown += [Strip.blank(0)] * (crop.height - len(shown))
    strips = [strip.crop_extend(crop.x, crop.right, None) for strip in shown]
    return [faded(strip) for strip in strips] if dimmed else strips
