"""Every screen is drawn in true colour and Unicode. These fit it to a terminal that has less.

| Terminal | A faint background | A strong one | Text |
|---|---|---|---|
| 256 colours | the nearest, often a grey | the nearest | the nearest that is as easy to read |
| 16 colours | dropped | its hue | its hue, or black or white if that is unreadable |
| none | dropped | reversed | plain, or dim if it was faint |

Block characters such as `▀` are areas and not text, so their ink is treated as a background.
"""

import re
from collections.abc import Iterator
from functools import cache, lru_cache
from typing import Final

from rich.color import Color, blend_rgb
from rich.color_triplet import ColorTriplet
from rich.segment import Segment
from rich.style import Style
from textual.color import Color as TextualColor
from textual.filter import LineFilter
from textual.strip import Strip

from tui.app.look import Depth, colours, depth
from tui.app.terminal import shades
from tui.app.terminal.shades import FAINT, READABLE, Rgb, contrast
from tui.text.terminal import in_ascii

_BLOCKS: Final = re.compile("([▀-▐▔-▟]+)")
_ARABIC_SCRIPT: Final = re.compile("[\\u0600-\\u08ff\\ufb50-\\ufdff\\ufe70-\\ufefc]")
_BRAILLE: Final = re.compile("[\\u2801-\\u28ff]")
_UPRIGHT: Final = Style(italic=False)
_FADE: Final = 0.55


def filters(*, plain: bool, braille: bool = True) -> list[LineFilter]:
    """Those that the present terminal and theme need, in order."""
    return _filters(depth(), colours().background, plain, braille)


@cache
def _filters(limit: Depth, background: str, plain: bool, braille: bool) -> list[LineFilter]:
    ground = Color.parse(background).get_truecolor()
    needed: list[LineFilter] = [Upright(), AsciiOnly(ground)] if plain else [Upright()]
    if not (plain or braille):
        needed.append(NoBraille())
    return needed if limit is Depth.TRUE else [*needed, FewerColours(limit, ground)]


def _runs(text: str) -> Iterator[tuple[str, bool]]:
    """Each stretch, and whether it is of block characters."""
    for index, run in enumerate(_BLOCKS.split(text)):
        if run:
            yield run, index % 2 == 1


def _ink_and_paper(style: Style, ground: Rgb) -> tuple[Rgb, Rgb]:
    ink = (style.color or Color.parse(colours().text)).get_truecolor()
    paper = style.bgcolor.get_truecolor() if style.bgcolor else ground
    return (paper, ink) if style.reverse else (ink, paper)


class Upright(LineFilter):
    """Arabic script has no italics, and a font that is asked for them may show empty boxes."""

    def apply(self, segments: list[Segment], background: TextualColor) -> list[Segment]:
        return [
            Segment(segment.text, segment.style + _UPRIGHT)
            if segment.style and segment.style.italic and _ARABIC_SCRIPT.search(segment.text)
            else segment
            for segment in segments
        ]


class NoBraille(LineFilter):
    """The map's roads, as one dot to a cell."""

    def apply(self, segments: list[Segment], background: TextualColor) -> list[Segment]:
        return [Segment(_BRAILLE.sub("·", text), style) for text, style, _ in segments]


class AsciiOnly(LineFilter):
    """Catches what does not go through `draw`: borders, and the lines and land of a map."""

    def __init__(self, ground: Rgb) -> None:
        super().__init__()
        self._ground = ground

    def apply(self, segments: list[Segment], background: TextualColor) -> list[Segment]:
        return [segment if segment.text.isascii() else self._plain(segment) for segment in segments]

    def _plain(self, segment: Segment) -> Segment:
        text, style, _ = segment
        if style and contrast(*_ink_and_paper(style, self._ground)) < FAINT:
            text = _BLOCKS.sub(lambda blocks: " " * len(blocks[0]), text)
        return Segment("".join(map(in_ascii, text)), style)


class FewerColours(LineFilter):
    def __init__(self, limit: Depth, ground: Rgb) -> None:
        super().__init__()
        self._limit = limit
        self._ground = ground

    def apply(self, segments: list[Segment], background: TextualColor) -> list[Segment]:
        fitted = []
        for text, style, _ in segments:
            for run, blocks in _runs(text):
                shown, even = _fit(style or Style(), self._limit, self._ground, blocks)
                fitted.append(Segment(" " * len(run) if even else run, shown))
        return fitted


@lru_cache(maxsize=4096)
def _fit(style: Style, limit: Depth, ground: Rgb, blocks: bool) -> tuple[Style, bool]:
    """The style to use, and whether it leaves block characters the same as their paper."""
    ink, paper = _ink_and_paper(style, ground)
    if limit is Depth.NONE:
        inked, filled = (contrast(colour, ground) >= FAINT for colour in (ink, paper))
        dim = not filled and contrast(ink, paper) < READABLE + 1
        bare = Style(color="default", bgcolor="default", reverse=filled, dim=dim)
        return style + bare, blocks and inked == filled
    bold = style.bold
    if limit is Depth.C256:
        under = shades.fill_of_256(paper)
        over = shades.fill_of_256(ink) if blocks else shades.ink_of_256(ink, paper)
    else:
        under = shades.fill_of_16(paper, ground)
        over = shades.fill_of_16(ink, ground) if blocks else shades.ink_of_16(ink, paper, ground)
        # Many terminals show bold as the bright colour, which turns black into grey.
        bold = bold and (over >= shades.BRIGHT or under == shades.BLACK)
    numbered = Style(
        color=Color.from_ansi(over), bgcolor=Color.from_ansi(under), bold=bold, reverse=False
    )
    return style + numbered, blocks and over == under


def faded(row: Strip) -> Strip:
    """A row that has been through the filters, as it looks behind a dialog."""
    return _faded_row(tuple(row), depth(), colours().background)


@lru_cache(maxsize=64)
def _faded_row(row: tuple[Segment, ...], limit: Depth, background: str) -> Strip:
    """Most rows are the same behind one dialog as behind the last, and a strip keeps its bytes."""
    return Strip(
        Segment(text, _faded(style or Style(), limit, background)) for text, style, _ in row
    )


@lru_cache(maxsize=1024)
def _faded(style: Style, limit: Depth, background: str) -> Style:
    ground = Color.parse(background).get_truecolor()
    if limit is Depth.NONE:
        return Style(dim=True)
    if limit is Depth.C16:
        paper = Color.from_ansi(shades.fill_of_16(ground, ground))
        return Style.from_color(Color.from_ansi(shades.GREY), paper)
    ink, under = (
        Color.from_triplet(blend_rgb(ColorTriplet(*colour), ground, _FADE))
        for colour in _ink_and_paper(style, ground)
    )
    blended = Style.from_color(ink, under)
    return blended if limit is Depth.TRUE else _fit(blended, limit, ground, True)[0]
