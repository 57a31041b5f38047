"""Telling terminals apart, and stopping those that order right-to-left text themselves.

None of those gets a whole screen right, since each takes a row of panels for one sentence.
"""

import os
import sys
from enum import Enum, StrEnum, auto
from typing import Final


class Reorder(StrEnum):
    """Who puts right-to-left text in order."""

    APP = auto()
    TERMINAL = auto()


class Emulator(Enum):
    VTE = auto()
    """GNOME Terminal and its kin."""
    KONSOLE = auto()
    MLTERM = auto()
    KITTY = auto()
    APPLE = auto()
    WEZTERM = auto()
    OTHER = auto()


_AS_SENT: Final = "\x1b[8l"
_AS_READ: Final = "\x1b[8h"
"""ECMA-48's bidirectional support mode. A terminal that lacks it ignores both."""

_OWN_SWITCHES: Final = {
    Emulator.KONSOLE: "\x1b]50;BidiRenderingEnabled={}\x07",
    Emulator.MLTERM: "\x1b]5379;use_ctl={}\x07",
}


def emulator() -> Emulator:
    """A terminal inherits the variables of the one that started it, so the surest come first."""
    variables = os.environ
    program = variables.get("TERM_PROGRAM")
    signs = {
        Emulator.KITTY: variables.get("TERM") == "xterm-kitty",
        Emulator.APPLE: program == "Apple_Terminal",
        Emulator.WEZTERM: program == "WezTerm",
        Emulator.MLTERM: "MLTERM" in variables,
        # These two would take Konsole's switch for the name of a font.
        Emulator.OTHER: "XTERM_VERSION" in variables or "rxvt" in variables.get("TERM", ""),
        Emulator.KONSOLE: "KONSOLE_VERSION" in variables,
        Emulator.VTE: "VTE_VERSION" in variables,
    }
    return next((kind for kind, seen in signs.items() if seen), Emulator.OTHER)


def likely_reorder() -> Reorder:
    """A guess at the terminal as it comes, for until the person has been shown a sample."""
    reorders = emulator() in (Emulator.VTE, Emulator.KONSOLE, Emulator.MLTERM, Emulator.APPLE)
    return Reorder.TERMINAL if reorders else Reorder.APP


def understates_colours() -> bool:
    """Whether it has 256 colours at least, though its variables promise only sixteen."""
    variables = os.environ
    name = variables.get("TERM", "")
    rich = name in ("mlterm", "alacritty", "foot", "wezterm", "xterm-ghostty") or (
        name == "xterm" and bool(variables.keys() & {"XTERM_VERSION", "MLTERM"})
    )
    return rich and variables.get("COLORTERM") not in ("truecolor", "24bit")


def has_braille() -> bool:
    """Most borrow it from another font. mlterm may not, nor does Windows's old console."""
    old_console = sys.platform == "win32" and not os.environ.keys() & {"WT_SESSION", "TERM_PROGRAM"}
    return not old_console and emulator() is not Emulator.MLTERM


def can_be_stopped() -> bool:
    """Whether this terminal is known to obey `begin_ordering`. tmux and screen pass nothing on."""
    direct = not os.environ.keys() & {"TMUX", "STY", "ZELLIJ"}
    return direct and emulator() in (Emulator.VTE, *_OWN_SWITCHES)


def begin_ordering(by: Reorder) -> str:
    """What to send before drawing a screen."""
    return _AS_SENT + _own_switch("false") if by is Reorder.APP else end_ordering()


def end_ordering() -> str:
    """What puts the terminal back as it comes."""
    return _standard_mode() + _own_switch("true")


def kept_in_order(printed: str) -> str:
    """Whole lines that are in order already, marked so for a terminal that understands."""
    return _AS_SENT + printed + _standard_mode()


def _standard_mode() -> str:
    return "" if emulator() is Emulator.WEZTERM else _AS_READ


def _own_switch(value: str) -> str:
    return _OWN_SWITCHES.get(emulator(), "").format(value) if can_be_stopped() else ""
