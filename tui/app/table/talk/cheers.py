"""One key's worth of feeling. Only an id is sent, so everyone reads it in their own language."""

from collections.abc import Callable, Iterator
from random import choice
from time import monotonic
from typing import Final

from textual.content import Content

from core.flow import Seat
from tui.app.art.shapes import chip
from tui.app.keys import Command
from tui.app.look import colours
from tui.text import N_, _, isolate
from tui.words.game import Names

KEYS: Final = "+", "-"
SHOWN_SECONDS: Final = 3
_SECONDS_APART: Final = 1.0

_CHEERS: Final = {
    "bravo": N_("Bravo!"),
    "hooray": N_("Hooray!"),
    "brilliant": N_("Brilliant!"),
}
_GROANS: Final = {
    "oh-no": N_("Oh no!"),
    "ouch": N_("Ouch!"),
    "not-again": N_("Not again!"),
}


def commands(send: Callable[[str], object], *, footer: bool) -> Iterator[Command]:
    cheer, groan = _("Everyone sees you cheer."), _("Everyone sees you groan.")
    yield Command("+", _("Cheer"), lambda: send(choice([*_CHEERS])), cheer, footer=footer)
    yield Command("-", _("Groan"), lambda: send(choice([*_GROANS])), groan, footer=footer)


def exclamation(id: str) -> str:
    """The faces are symmetrical and have no letters, so they read the same in either direction."""
    return f"^_^ {_(_CHEERS[id])}" if id in _CHEERS else f">_< {_(_GROANS[id])}"


class Cheers:
    """Those that have just been heard."""

    def __init__(self) -> None:
        self._latest: dict[Seat, tuple[float, str]] = {}

    def admit(self, seat: Seat, id: str) -> bool:
        """False for an id that this release does not know, and for a key that is held down."""
        if id not in _CHEERS | _GROANS:
            return False
        if seat in self._latest and monotonic() < self._latest[seat][0] + _SECONDS_APART:
            return False
        self._latest[seat] = monotonic(), id
        return True

    def chips(self, names: Names, room: int) -> Content:
        """As many as fit, the newest first."""
        line = Content()
        for seat, (at, id) in sorted(self._latest.items(), key=lambda heard: -heard[1][0]):
            if monotonic() < at + SHOWN_SECONDS:
                more = chip(f"{isolate(names[seat])} {exclamation(id)}", colours().seat(seat))
                if line.cell_length + more.cell_length <= room:
                    line += more
        return line
