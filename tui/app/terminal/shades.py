"""The nearest that a terminal with 256 or 16 colours has to a true one, keeping text readable."""

import colorsys
from functools import cache, lru_cache
from math import cbrt, dist
from typing import Final, TypeAlias

from rich.color import Color

Rgb: TypeAlias = tuple[int, int, int]

BLACK, RED, GREEN, YELLOW, BLUE, MAGENTA, CYAN, SILVER, GREY = range(9)
WHITE: Final = 15
BRIGHT: Final = 8
"""Added to one of the first eight colours."""

SIXTEEN: Final[tuple[Rgb, ...]] = (
    *((0, 0, 0), (205, 0, 0), (0, 205, 0), (205, 205, 0)),
    *((0, 0, 238), (205, 0, 205), (0, 205, 205), (229, 229, 229)),
    *((127, 127, 127), (255, 0, 0), (0, 255, 0), (255, 255, 0)),
    *((92, 92, 255), (255, 0, 255), (0, 255, 255), (255, 255, 255)),
)
"""As xterm has them. Other terminals' are gentler."""

READABLE: Final = 3.0
"""The least contrast at which words can be read, as WCAG measures it."""
FAINT: Final = 2.0
"""Under this contrast with the background, a colour is only a tint of it."""

_EASY: Final = 4.5
_HUES: Final = ((18, RED), (70, YELLOW), (152, GREEN), (192, CYAN), (255, BLUE), (318, MAGENTA))
"""Each ends at that many degrees, and red comes round again."""
_LEAST_SATURATION: Final = 0.28
_HUE_WEIGHT: Final = 1.6
"""Above 1, a shade would rather be a little too light than lose or change its colour."""


def rgb(number: int) -> Rgb:
    return SIXTEEN[number] if number < len(SIXTEEN) else Color.from_ansi(number).get_truecolor()


def contrast(one: Rgb, other: Rgb) -> float:
    darker, lighter = sorted((luminance(one), luminance(other)))
    return (lighter + 0.05) / (darker + 0.05)


@lru_cache(maxsize=2048)
def luminance(colour: Rgb) -> float:
    red, green, blue = map(_linear, colour)
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def _linear(channel: int) -> float:
    share = channel / 255
    return share / 12.92 if share <= 0.04045 else float(((share + 0.055) / 1.055) ** 2.4)


def _place(colour: Rgb) -> tuple[float, float, float]:
    """In Oklab, where distance is how different two colours look."""
    red, green, blue = map(_linear, colour)
    long = cbrt(0.41222 * red + 0.53633 * green + 0.05145 * blue)
    medium = cbrt(0.21190 * red + 0.68070 * green + 0.10740 * blue)
    short = cbrt(0.08830 * red + 0.28172 * green + 0.62998 * blue)
    return (
        0.21045 * long + 0.79362 * medium - 0.00407 * short,
        (1.97800 * long - 2.42859 * medium + 0.45059 * short) * _HUE_WEIGHT,
        (0.02590 * long + 0.78277 * medium - 0.80868 * short) * _HUE_WEIGHT,
    )


@cache
def _places() -> dict[int, tuple[float, float, float]]:
    """People change the first sixteen colours, so only the others are used."""
    return {number: _place(rgb(number)) for number in range(len(SIXTEEN), 256)}


@lru_cache(maxsize=1024)
def _by_likeness(colour: Rgb) -> bytes:
    place, places = _place(colour), _places()
    return bytes(sorted(places, key=lambda number: dist(place, places[number])))


def fill_of_256(colour: Rgb) -> int:
    return _by_likeness(colour)[0]


def ink_of_256(ink: Rgb, paper: Rgb) -> int:
    """The nearest that stands out from its paper about as well as it did."""
    under, needed = rgb(fill_of_256(paper)), 0.9 * min(contrast(ink, paper), _EASY)
    return next(number for number in _by_likeness(ink) if contrast(rgb(number), under) >= needed)


def _hue(colour: Rgb) -> int | None:
    """Which of the six it is, or None for a grey."""
    turn, saturation, _ = colorsys.rgb_to_hsv(*(channel / 255 for channel in colour))
    if saturation < _LEAST_SATURATION or max(colour) - min(colour) < 40:
        return None
    return next((hue for end, hue in _HUES if turn * 360 < end), RED)


def fill_of_16(colour: Rgb, ground: Rgb) -> int:
    """A tint becomes the background, since the gentlest alternative would be glaring."""
    dark = luminance(ground) < 0.5
    if contrast(colour, ground) < FAINT:
        return BLACK if dark else WHITE
    hue = _hue(colour)
    if hue is not None:
        return hue + BRIGHT if dark and hue == BLUE else hue
    if contrast(colour, ground) < _EASY:
        return GREY
    return SILVER if dark else BLACK


def ink_of_16(ink: Rgb, paper: Rgb, ground: Rgb) -> int:
    """One of its own hue if that can be read on the paper, and otherwise black or white."""
    under = SIXTEEN[fill_of_16(paper, ground)]
    tinted = contrast(paper, ground) < FAINT
    # A tint is dropped, so a word that crosses its edge must not change its colour there.
    ratio, hue = contrast(ink, ground if tinted else paper), _hue(ink)
    if hue is not None:
        dull = ratio < READABLE or luminance(under) > 0.1
        wanted = [hue, hue + BRIGHT] if dull else [hue + BRIGHT, hue]
    elif ratio < _EASY:
        wanted = [GREY]
    else:
        wanted = [SILVER] if tinted and 0.1 < luminance(ink) < 0.7 else []
    for number in wanted:
        if contrast(SIXTEEN[number], under) >= READABLE:
            return number
    return max(BLACK, WHITE, key=lambda number: contrast(SIXTEEN[number], under))
