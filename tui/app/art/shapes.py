"""Bars and labels, and putting drawn lines together."""

from collections.abc import Sequence
from functools import lru_cache

from textual.color import Color
from textual.content import Content

from tui.app.look import colours, depth, glyph
from tui.app.widgets.text import Words, content, joined, lines_of
from tui.text import reading_order
from tui.text.drawing import draw


@lru_cache(maxsize=256)
def blend(ground: str, colour: str, share: float) -> str:
    """`ground` with a share of `colour` in it."""
    return Color.parse(ground).blend(Color.parse(colour), share).hex6


def filled(colour: str) -> str:
    """The style of words on a patch of one of the theme's colours."""
    return f"bold {colours().background} on {colour}" if depth() else "bold reverse"


def muted(words: Words) -> Content:
    return content(words).stylize_before(colours().muted)


def strong(words: Words, colour: str = "") -> Content:
    return content(words).stylize_before(f"bold {colour}".strip())


def chip(words: Words, colour: str) -> Content:
    """A label on a patch of colour. Like the two above, it is still to be drawn."""
    return Content.assemble(" ", content(words).plain, " ").stylize(filled(colour))


def bar(share: float, width: int, colour: str) -> Content:
    """`width` wide, and filled from the side where reading starts."""
    full = min(width, max(share > 0, round(share * width)))
    parts = [(glyph("▆", "#") * full, colour), (" " * (width - full), "")]
    return Content.assemble(*reading_order(parts))


def centre(line: Content, width: int) -> Content:
    """A drawn line in the middle of exactly `width` columns."""
    line = line.truncate(max(0, width))
    spare = max(0, width - line.cell_length)
    return Content.assemble(" " * (spare // 2), line, " " * (spare - spare // 2))


def centred(words: Words, width: int) -> list[Content]:
    """Words, wrapped and drawn, with each line in the middle."""
    text = content(words)
    if text.cell_length <= width and "\n" not in text.plain:
        return [centre(draw(text), width)]
    lines = lines_of(text, width)
    return [centre(line[len(line) - len(line.plain.lstrip()) :], width) for line in lines]


def beside(columns: Sequence[tuple[Sequence[Content], int]]) -> list[Content]:
    """Columns of drawn lines, each with its width, side by side in reading order."""
    rows = []
    for y in range(max((len(lines) for lines, _width in columns), default=0)):
        parts = []
        for lines, width in columns:
            line = lines[y].truncate(max(0, width)) if y < len(lines) else Content()
            parts.append(line + " " * (width - line.cell_length))
        rows.append(joined(parts))
    return rows
