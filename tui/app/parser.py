"""Two amendments to how Textual turns what a terminal sends into keys."""

import os
import sys
from collections.abc import Iterable
from select import select
from typing import Final

from textual._xterm_parser import XTermParser
from textual.message import Message

from tui.app.keys import LAM_ALEF, LAM_ALEF_KEY

_PATIENCE_SECONDS: Final = 0.01
"""A terminal writes a whole sequence at once."""


class KeyParser(XTermParser):
    def feed(self, data: str) -> Iterable[Message]:
        # Only one key can send both letters in one read.
        yield from super().feed(LAM_ALEF_KEY if data == LAM_ALEF else data)
        # The driver looks for a lone escape after each read, and then not for 100 ms.
        if data == "\x1b" and self._timeout_time is not None and _nothing_follows():
            self._timeout_time = 0.0


def _nothing_follows() -> bool:
    """Never sure over SSH, where a sequence can come in pieces, nor if a delay has been set."""
    if sys.platform == "win32" or os.environ.keys() & {"SSH_CONNECTION", "ESCDELAY"}:
        return False
    return sys.__stdin__ is not None and not select([sys.__stdin__], [], [], _PATIENCE_SECONDS)[0]


def amend_parser() -> None:
    if sys.platform == "win32":
        from textual.drivers import win32 as driver
    else:
        from textual.drivers import linux_driver as driver

    driver.XTermParser = KeyParser  # type: ignore[attr-defined]
