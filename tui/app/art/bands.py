"""How each side's share of a whole is painted, in a chart, a gauge and their legends."""

from typing import Final

from textual.content import Content

from core.flow import Seat
from tui.app.art.shapes import blend
from tui.app.look import colours, glyph, shows_tints
from tui.text.terminal import terminal

_TEXTURES: Final = (("█", "#"), ("░", "."), ("▓", "="), ("▒", ":"))


def by_colour_alone() -> bool:
    """Whether colours can tell the seats apart. If not, each has a texture too."""
    return shows_tints() and not terminal().ascii


def texture(seat: Seat, in_colour: str = "█") -> str:
    return in_colour if by_colour_alone() else glyph(*_TEXTURES[seat % len(_TEXTURES)])


def ink(seat: Seat, chance: float, *, team: bool) -> str:
    """A rival has the seat's colour. A team's goes from danger to good with its chance."""
    theme = colours()
    if not team:
        return theme.seat(seat)
    end = theme.good if chance > 0.5 else theme.danger
    return blend(theme.warning, end, round(min(1, 3 * abs(chance - 0.5)), 1))


def swatch(seat: Seat, chance: float, *, team: bool) -> Content:
    return Content.styled(texture(seat, "■"), ink(seat, chance, team=team))
