"""The pictures of cards, days and moments, fitted to the terminal."""

from functools import lru_cache
from pathlib import Path
from random import Random
from typing import Final

from textual.color import Color

from tui.app.art.pictures import Picture, pictures
from tui.app.look import Depth, depth
from tui.text.terminal import terminal

PAPER: Final = "#f1e9d2"
"""What the cards' pictures are made to be seen on, in either theme."""

_FOLDER: Final = Path(__file__).with_name("pictures")
_PALE_FROM: Final = 0.68
_CONFETTI: Final = ("danger", "yellow", "good", "blue", "accent")
_MARGIN: Final = 4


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


def mounted(name: str, confetti: int | None = None) -> Picture:
    """On its paper, to stand on any ground, and perhaps in a frame of falling confetti."""
    paper = "" if one_ink() else PAPER
    rows = []
    for y, row in enumerate(picture(name).pixels):
        before, after = (_confetti(confetti, y, side) for side in range(2))
        rows.append((*before, paper, *(at or paper for at in row), paper, *after))
    return Picture(tuple(rows))


def _confetti(frame: int | None, y: int, side: int) -> list[str]:
    if frame is None:
        return []
    # A row has the pattern that the one above it had a frame earlier.
    chance = Random(2 * (y - frame + 100) + side)
    flakes = [chance.choice(_CONFETTI) if chance.random() < 0.22 else "" for _x in range(_MARGIN)]
    flakes[side - 1] = ""
    return flakes
