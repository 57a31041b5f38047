"""The pictures of cards, days and moments, fitted to the terminal."""

from functools import lru_cache
from pathlib import Path
from typing import Final

from textual.color import Color

from tui.app.art.pictures import Picture, pictures
from tui.app.look import Depth, depth
from tui.text.terminal import terminal

PAPER: Final = "#f1e9d2"
"""What the cards' pictures are made to be seen on, in either theme."""

_FOLDER: Final = Path(__file__).with_name("pictures")
_PALE_FROM: Final = 0.68


def one_ink() -> bool:
    return terminal().ascii or depth() is Depth.NONE


def picture(name: str) -> Picture:
    """Of a card, by its id, or of a moment."""
    return _picture(name, one_ink())


@lru_cache(maxsize=128)
def _picture(name: str, outline: bool) -> Picture:
    sheets = (pictures(_FOLDER / f"{each}.toml") for each in ("deals", "mail", "events", "moments"))
    found = next(sheet[name] for sheet in sheets if name in sheet)
    return _outlined(found) if outline else found


def _outlined(drawn: Picture) -> Picture:
    """For one ink: pale pixels are cleared, unless they are a thing's edge."""
    filled = {(x, y) for y, row in enumerate(drawn.pixels) for x, at in enumerate(row) if at}

    def inked(x: int, y: int) -> bool:
        inside = filled >= {(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)}
        return not inside or Color.parse(drawn.pixels[y][x]).brightness < _PALE_FROM

    return Picture(
        tuple(
            tuple("text" if at and inked(x, y) else "" for x, at in enumerate(row))
            for y, row in enumerate(drawn.pixels)
        )
    )


def icon(name: str, strong: str, soft: str) -> Picture:
    """Of a kind of day or a pawn, in two shades."""
    shades = {"text": strong, "muted": soft, "": ""}
    pixels = pictures(_FOLDER / "days.toml")[name].pixels
    return Picture(tuple(tuple(shades[at] for at in row) for row in pixels))


def mounted(name: str) -> Picture:
    """On its paper, to stand on any ground."""
    paper = "" if one_ink() else PAPER
    rows = picture(name).pixels
    return Picture(tuple((paper, *(at or paper for at in row), paper) for row in rows))
