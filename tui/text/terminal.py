"""What the terminal does by itself, and what its font can show."""

import codecs
import sys
import unicodedata
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Final

from tui.text.emulators import Reorder as Reorder


@dataclass(frozen=True, slots=True)
class Terminal:
    reorder: Reorder = Reorder.APP
    ascii: bool = False


_terminal = _described = Terminal()
_stopped = False


def terminal() -> Terminal:
    return _terminal


def set_terminal(described: Terminal) -> None:
    """Describe the terminal as it comes."""
    global _terminal, _described
    _described = described
    _terminal = replace(described, reorder=Reorder.APP) if _stopped else described


def set_ordering_stopped(stopped: bool) -> None:
    """Say that the terminal's own ordering is switched off for now, or is back."""
    global _stopped
    _stopped = stopped
    set_terminal(_described)


def ordering_stopped() -> bool:
    return _stopped


def speaks_unicode() -> bool:
    """False for a terminal whose locale, such as a Latin-1 one, has few of our characters."""
    stream = sys.__stdout__
    if stream is None or stream.closed or not stream.isatty():
        return True
    return codecs.lookup(stream.encoding).name.startswith(("utf", "gb18030"))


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
