"""Large type, three rows high."""

from pathlib import Path
from typing import Final

from tui.app.art.pictures import Picture, pictures

_FONT: Final = Path(__file__).with_name("font.toml")


def large(text: str, colour: str) -> Picture | None:
    """None if the font lacks a character. It has figures and Latin capitals, and no script that
    joins its letters, so always have ordinary type to fall back on."""
    font = pictures(_FONT)
    try:
        letters = [font[each].pixels for each in text.upper() if each not in "\u2068\u2069"]
    except KeyError:
        return None
    if not letters:
        return None
    rows = (
        tuple(pixel and colour for row in across for pixel in ("", *row))[1:]
        for across in zip(*letters, strict=True)
    )
    return Picture(tuple(rows))
