"""Numbers in the reader's own digits.

Text keeps Latin digits until it is laid out, so JSON lines, files and the clipboard never see any
others. A number that is part of a Latin word, an address or a command is left alone unasked.
"""

import re
from enum import StrEnum, auto
from typing import Final

from tui.text.languages import language

_KEEP: Final = "\N{WORD JOINER}"
"""Keeps the digits after it Latin, or if doubled the whole line's. `clean` drops it."""

_ZEROS: Final = {"fa": "۰", "ar": "٠"}
_OWN: Final = {
    code: str.maketrans("0123456789,.%", "".join(chr(ord(zero) + n) for n in range(10)) + "٬٫٪")
    for code, zero in _ZEROS.items()
}
_NUMBERS: Final = re.compile(
    rf"""
      {_KEEP}(?:[0-9]+|{_KEEP}.*)
    | (?:roomizi|--[a-z])[ -~]*                     # a command, to its end
    | [0-9]+(?:\.[0-9]+){{2,}}(?:[:/][0-9]+)?         # an address or a version
    | [0-9]*[A-Za-z][\w./\\:+-]*                    # a code, a path or a key's name
    | (?P<number>[0-9]+(?:,[0-9]{{3}}(?![0-9]))*(?:\.[0-9]+)?%?)
    """,
    re.VERBOSE | re.ASCII,
)


class Digits(StrEnum):
    LATIN = auto()
    NATIVE = auto()
    """Those of the language in use."""


_digits = Digits.LATIN


def set_digits(chosen: Digits) -> None:
    global _digits
    _digits = chosen


def numerals() -> str | None:
    """The language whose digits are shown, or None for Latin ones."""
    return language() if _digits is Digits.NATIVE and language() in _OWN else None


def verbatim(text: str) -> str:
    """Keep the digits of what must be typed or compared, such as a port or a door's code."""
    return re.sub("[0-9]+", rf"{_KEEP}\g<0>", text) if numerals() else text


def as_typed() -> str:
    """A mark of no width, to start a line that someone is typing: half an address is a number."""
    return 2 * _KEEP if numerals() else ""


def in_numerals(text: str, code: str) -> str:
    """The same text, character for character, with its numbers in that language's digits."""
    own = _OWN[code]
    return _NUMBERS.sub(lambda found: found[0].translate(own if found["number"] else {}), text)
