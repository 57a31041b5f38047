"""What the terminal does by itself, and what its font can show."""

import os
import unicodedata
from dataclasses import dataclass
from enum import StrEnum, auto
from functools import lru_cache
from typing import Final


class Reorder(StrEnum):
    """Who puts right-to-left text in order."""

    APP = auto()
    TERMINAL = auto()


@dataclass(frozen=True, slots=True)
class Terminal:
    reorder: Reorder = Reorder.APP
    ascii: bool = False


_terminal = Terminal()


def terminal() -> Terminal:
    return _terminal


def set_terminal(described: Terminal) -> None:
    global _terminal
    _terminal = described


def likely_reorder() -> Reorder:
    """A guess, for until the person has been shown a sample both ways."""
    reorders = (
        "VTE_VERSION" in os.environ
        or "KONSOLE_VERSION" in os.environ
        or os.environ.get("TERM_PROGRAM") == "Apple_Terminal"
    )
    return Reorder.TERMINAL if reorders else Reorder.APP


_LOOK_ALIKES: Final = {
    "-": "─━═╌╍┄┅┈┉╴╶╸╺–—−‐‑▁▔",
    "|": "│┃║╎╏┆┇┊┋╵╷╹╻▏▎▍▌▐▕",
    "/": "╱",
    "\\": "╲",
    "<": "←◀◂◄‹«⇐≤",
    ">": "→▶▸►›»⇒≥❯↵⏎",
    "^": "↑▲▴△",
    "v": "↓▼▾▽✓✔",
    "x": "×✗✘✕╳",
    "o": "○◯◌●◉°",
    "#": "■□▪█▓▇▆▅▰",
    ":": "▒▄▃",
    ".": "…·░▂▱",
    "'": "‘’",
    '"': "“”",
    "~": "≈",
    "!": "⚠",
    ",": "،٬",
    ";": "؛",
    "?": "؟",
}
_ASCII: Final = {fancy: plain for plain, fancies in _LOOK_ALIKES.items() for fancy in fancies}


@lru_cache(maxsize=1024)
def in_ascii(character: str) -> str:
    """The nearest ASCII of the same width. Letters of other scripts have none, and are kept."""
    if character.isascii():
        return character
    if character in _ASCII:
        return _ASCII[character]
    width = 2 if unicodedata.east_asian_width(character) in "WF" else 1
    base = str(unicodedata.decimal(character, unicodedata.normalize("NFKD", character)[0]))
    if unicodedata.category(character)[0] in "MC":
        return character
    if base.isascii():
        return base.ljust(width)
    if character.isalpha():
        return character
    return "+" if "─" <= character <= "╿" else "*" * width
