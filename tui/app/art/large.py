"""Large type, three rows high, or a little more in Persian and Arabic."""

from pathlib import Path
from typing import Final

from tui.app.art.pictures import Picture, pictures
from tui.text import clean
from tui.text.digits import in_numerals, numerals
from tui.text.terminal import terminal

_FONT: Final = Path(__file__).with_name("font.toml")


def large(text: str, colour: str) -> Picture | None:
    """None if the font lacks a character. It has figures, Latin capitals and only a few words of
    Persian and Arabic, so always have ordinary type to fall back on. Also None in plain
    characters, of which it would be a blur."""
    if terminal().ascii:
        return None
    font, text = pictures(_FONT), clean(text).upper()
    if digits := numerals():
        text = in_numerals(text, digits)
    try:
        letters = [font[each].pixels for each in ([text] if text in font else text)]
    except KeyError:
        return None
    if not letters:
        return None
    rows = (
        tuple(pixel and colour for row in across for pixel in ("", *row))[1:]
        for across in zip(*letters, strict=True)
    )
    return Picture(tuple(rows))
