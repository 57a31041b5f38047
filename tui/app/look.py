"""The colours and the glyphs in use."""

from dataclasses import dataclass
from enum import IntEnum
from typing import Final

from textual.theme import Theme

from tui.text.terminal import terminal


@dataclass(frozen=True, slots=True)
class Colours:
    """Each is `#rrggbb`, fit for a style string. The greys are nearly neutral, or 256 colours
    would turn them teal and navy.

    Every colour from `text` on reads well on `background`, `surface` and `panel`, and
    `background` reads well on it.
    """

    background: str
    surface: str
    panel: str
    line: str
    """For borders and roads, not for words."""
    text: str
    muted: str
    accent: str
    good: str
    warning: str
    danger: str
    blue: str
    yellow: str
    black: str
    red: str
    seats: tuple[str, ...]

    def seat(self, seat: int) -> str:
        return self.seats[seat % len(self.seats)]


THEMES: Final = {
    "dark": Colours(
        background="#131519",
        surface="#1f2228",
        panel="#2e323b",
        line="#5d6472",
        text="#e6e7ea",
        muted="#a0a5b0",
        accent="#5fd7c3",
        good="#7fdb8b",
        warning="#ffb454",
        danger="#ff7b7b",
        blue="#62b0ff",
        yellow="#ffd75f",
        black="#c8cacf",
        red="#ff7070",
        seats=("#d29bff", "#5fd7af", "#ffaf5f", "#ff8fc7"),
    ),
    "light": Colours(
        background="#fbfbfa",
        surface="#edecea",
        panel="#dddcd8",
        line="#9aa0ac",
        text="#222429",
        muted="#585d68",
        accent="#00695f",
        good="#1a6b2a",
        warning="#8f4b00",
        danger="#b3202c",
        blue="#0a58c2",
        yellow="#7d6000",
        black="#30343c",
        red="#bf1d2d",
        seats=("#7a2fc0", "#006b54", "#9c4a00", "#ad1a6e"),
    ),
}


class Depth(IntEnum):
    """How many colours the terminal has. Draw in true colour whatever it is: a filter adapts it."""

    NONE = 0
    C16 = 16
    C256 = 256
    TRUE = 2**24


_colours = THEMES["dark"]
_depth = Depth.TRUE


def set_depth(found: Depth) -> None:
    global _depth
    _depth = found


def depth() -> Depth:
    return _depth


def shows_tints() -> bool:
    """Whether a faint background can be seen. If not, what it marks needs an outline or a sign."""
    return _depth >= Depth.C256


def set_theme(name: str) -> None:
    global _colours
    _colours = THEMES[name]


def colours() -> Colours:
    """The present theme's colours. Ask while drawing: the theme can change at any time."""
    return _colours


def glyph(fancy: str, plain: str) -> str:
    """`plain` in ASCII mode. Borders and common marks need not ask: they are replaced for all."""
    return plain if terminal().ascii else fancy


def textual_theme(name: str) -> Theme:
    """The same colours for style sheets, which also get `$line` and `$muted`."""
    theme = THEMES[name]
    return Theme(
        name=name,
        primary=theme.accent,
        accent=theme.accent,
        foreground=theme.text,
        background=theme.background,
        surface=theme.surface,
        panel=theme.panel,
        success=theme.good,
        warning=theme.warning,
        error=theme.danger,
        dark=name == "dark",
        variables={"line": theme.line, "muted": theme.muted},
    )
