"""Telling the Escape key from the start of a sequence, sooner than Textual's tenth of a second."""

import os
import sys
from collections.abc import Iterable
from select import select
from typing import Final

from textual._xterm_parser import XTermParser
from textual.message import Message

_PATIENCE_SECONDS: Final = 0.01
"""A terminal writes a whole sequence at once."""


class PromptParser(XTermParser):
    """Textual's driver looks for a lone escape after each read, and then not for 100 ms."""

    def feed(self, data: str) -> Iterable[Message]:
        yield from super().feed(data)
        if data == "\x1b" and sys.__stdin__:
            more, _, _ = select([sys.__stdin__], [], [], _PATIENCE_SECONDS)
            if not more and self._timeout_time is not None:
                self._timeout_time = 0.0


def hasten_escape() -> None:
    """Not over SSH, where a sequence can arrive in pieces, nor against the person's own delay."""
    if sys.platform != "win32" and not os.environ.keys() & {"SSH_CONNECTION", "ESCDELAY"}:
        from textual.drivers import linux_driver

        linux_driver.XTermParser = PromptParser  # type: ignore[attr-defined]
