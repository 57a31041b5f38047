"""The map's own colours, for the present theme and terminal."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Final

from textual.color import Color

from core.pandemic.world import Colour
from tui.app.look import Depth, colours, depth


@dataclass(frozen=True, slots=True, eq=False)
class Palette:
    sea: str
    imagined: str
    """The sea while moves are only being tried."""
    land: Mapping[Colour, str]
    road: str


def _land(blue: str, yellow: str, black: str, red: str) -> dict[Colour, str]:
    return {Colour.BLUE: blue, Colour.YELLOW: yellow, Colour.BLACK: black, Colour.RED: red}


_DARK: Final = Palette(
    "#08111f", "#2a1445", _land("#1a2f4d", "#39331a", "#2d2f35", "#421f25"), "#667083"
)
_LIGHT: Final = Palette(
    "#f4fafe", "#e6d3fb", _land("#cfe0f7", "#f3e8b9", "#dcdcdc", "#f8d5d3"), "#8f97a5"
)
# The nearest of 256 colours to each tint is a grey, which would make one region of all four.
_DARK_256: Final = replace(
    _DARK,
    sea="#080808",
    imagined="#5f005f",
    land=_land("#00005f", "#5f5f00", "#303030", "#5f0000"),
)
_LIGHT_256: Final = replace(
    _LIGHT,
    sea="#ffffff",
    imagined="#ffd7ff",
    land=_land("#d7d7ff", "#ffffaf", "#dadada", "#ffd7d7"),
)


def palette() -> Palette:
    dark = Color.parse(colours().background).brightness < 0.5
    if depth() is Depth.C256:
        return _DARK_256 if dark else _LIGHT_256
    return _DARK if dark else _LIGHT
