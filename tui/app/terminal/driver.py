"""Textual's driver, made to outlive any input and a closed terminal, and to leave no trace."""

import asyncio
import os
import sys
from collections.abc import Iterator
from functools import partial
from select import select
from typing import Any, Final

from textual.message import Message

from tui.app.terminal.internals import draw_on
from tui.app.terminal.keyboard import Keyboard
from tui.text import emulators
from tui.text.terminal import terminal

_KEEP_TITLE: Final = "\x1b[22;0t"
_RESTORE_TITLE: Final = "\x1b]2;\x07\x1b[23;0t"
_LOOK_UP_SECONDS: Final = 0.1
"""How often the thread that reads looks up, to see whether the app is closing."""


if sys.platform == "win32":
    from textual.drivers import win32
    from textual.drivers.windows_driver import WindowsDriver

    class _ConsoleKeyboard:
        """The console gives characters, to a parser that Textual's thread makes for itself."""

        def __init__(self, debug: bool = False) -> None:
            self._keyboard = Keyboard()
            self.tick = self._keyboard.tick

        def feed(self, text: str) -> Iterator[Message]:
            return self._keyboard.feed(text.encode("utf-8", "replace"))

    class _SystemDriver(WindowsDriver):
        def __init__(self, app: Any, **how: Any) -> None:
            super().__init__(app, **how)
            win32.XTermParser = _ConsoleKeyboard  # type: ignore[attr-defined, assignment]

else:
    from textual.drivers.linux_driver import LinuxDriver

    class _Display:
        """Standard output. Textual's would be standard error, which may well go to a file."""

        def __init__(self) -> None:
            self._encoding = sys.__stdout__.encoding if sys.__stdout__ else "utf-8"
            self._unsent = bytearray()

        def write(self, text: str) -> None:
            self._unsent += text.encode(self._encoding, "replace")

        def flush(self) -> None:
            """Never fails. If the thread that writes died, the next write would wait for ever."""
            while self._unsent:
                try:
                    del self._unsent[: os.write(1, self._unsent)]
                except BlockingIOError:
                    select([], [1], [])
                except OSError:
                    self._unsent.clear()

    class _SystemDriver(LinuxDriver):
        def __init__(self, app: Any, **how: Any) -> None:
            super().__init__(app, **how)
            draw_on(self, _Display())
            self._hang_up = partial(asyncio.get_running_loop().call_soon_threadsafe, app.exit)

        def run_input_thread(self) -> None:
            keyboard = Keyboard(sys.__stdin__.encoding if sys.__stdin__ else "utf-8")
            while not self.exit_event.is_set():
                patience = min(keyboard.patience or _LOOK_UP_SECONDS, _LOOK_UP_SECONDS)
                messages = self._next(keyboard, patience)
                if messages is None:
                    # No SIGHUP need come with this: the shell may ignore it, or not pass it on.
                    self._hang_up()
                    return
                for message in messages:
                    self.process_message(message)

        def _next(self, keyboard: Keyboard, patience: float) -> Iterator[Message] | None:
            """What was sent within that time, or None if the terminal has gone."""
            try:
                if not select([self.fileno], [], [], patience)[0]:
                    return keyboard.tick()
                data = os.read(self.fileno, 4096)
            except BlockingIOError:
                return keyboard.tick()
            except OSError:
                return None
            return keyboard.feed(data) if data else None


class Driver(_SystemDriver):
    def start_application_mode(self) -> None:
        super().start_application_mode()  # type: ignore[no-untyped-call, unused-ignore]
        self.write(_KEEP_TITLE + emulators.begin_ordering(terminal().reorder))

    def stop_application_mode(self) -> None:
        self.write(_RESTORE_TITLE + emulators.end_ordering())
        super().stop_application_mode()
