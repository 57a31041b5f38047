'''Small pictures, two pixels to a cell, kept in TOML files:

    [palette]
    g = "#3fa34d"
    a = "accent"      # or any other colour of the theme

    [pictures]
    cactus = """
    .g.g
    .ggg
    ..ga
    """

A dot is see-through. Where there is no colour, the darkest pixels are too, so that eyes and
outlines still show in the silhouette.
'''

import tomllib
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import groupby, zip_longest
from pathlib import Path
from typing import Final

from textual.color import Color
from textual.content import Content

from tui.app.look import Depth, colours, depth
from tui.text.terminal import terminal

_CLEAR: Final = "."
_INK_FROM: Final = 0.22
"""The brightness from which a pixel is part of a silhouette."""
_PLAIN: Final = {"█": "#", "▀": '"', "▄": "o"}

Pixels = tuple[tuple[str, ...], ...]
"""Rows of colours, with "" where the ground shows."""


@dataclass(frozen=True, slots=True)
class Picture:
    pixels: Pixels

    @classmethod
    def of(cls, text: str, palette: Mapping[str, str]) -> "Picture":
        rows = text.split()
        width = max(map(len, rows))
        colour = {_CLEAR: "", **palette}
        return cls(tuple(tuple(colour[dot] for dot in row.ljust(width, _CLEAR)) for row in rows))

    @property
    def width(self) -> int:
        return len(self.pixels[0])

    @property
    def height(self) -> int:
        """In rows of the screen."""
        return (len(self.pixels) + 1) // 2

    def scaled(self, times: int) -> "Picture":
        wide = (tuple(pixel for pixel in row for _ in range(times)) for row in self.pixels)
        return Picture(tuple(row for row in wide for _ in range(times)))

    def lines(self) -> list[Content]:
        """Each is `width` wide, and the same in every language."""
        return list(_lines(self.pixels, colours(), depth() > Depth.NONE, terminal().ascii))


@cache
def pictures(file: Path) -> Mapping[str, Picture]:
    sheet = tomllib.loads(file.read_text("utf-8"))
    return {name: Picture.of(text, sheet["palette"]) for name, text in sheet["pictures"].items()}


@lru_cache(maxsize=128)
def _lines(pixels: Pixels, theme: object, coloured: bool, plain: bool) -> tuple[Content, ...]:
    shades = {pixel: getattr(theme, pixel, pixel) for row in pixels for pixel in row if pixel}
    if not coloured:
        bright = {p: c for p, c in shades.items() if Color.parse(c).brightness >= _INK_FROM}
        shades = dict.fromkeys(bright or shades, colours().text)
    rows = [[shades.get(pixel, "") for pixel in row] for row in pixels]
    lines = []
    for upper, lower in zip_longest(rows[::2], rows[1::2], fillvalue=[""] * len(rows[0])):
        cells = (_cell(top, bottom, plain) for top, bottom in zip(upper, lower, strict=True))
        runs = ((mark * len(list(run)), style) for (mark, style), run in groupby(cells))
        lines.append(Content.assemble(*runs))
    return tuple(lines)


def _cell(top: str, bottom: str, plain: bool) -> tuple[str, str]:
    if not (top or bottom):
        return " ", ""
    if top and bottom and top != bottom and not plain:
        return "▀", f"{top} on {bottom}"
    mark = "█" if top and bottom else "▀" if top else "▄"
    return _PLAIN[mark] if plain else mark, top or bottom
