"""Standard input and signals, brought onto the event loop in ways that Windows allows too."""

import asyncio
import signal
import sys
import threading
from collections.abc import AsyncIterator, Callable, Iterator
from contextlib import contextmanager, suppress
from typing import Final

from tui.cli.output import send_nowhere

LINE_BYTES: Final = 16 * 1024
"""Room for the longest chat line with every character escaped."""

_READER_PATIENCE_SECONDS: Final = 5
_STOP_SIGNALS: Final = ("SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK")


async def input_lines() -> AsyncIterator[bytes]:
    """Each line as it is wanted. One over the limit comes cut to `LINE_BYTES + 1`."""
    loop = asyncio.get_running_loop()
    lines: asyncio.Queue[bytes | None] = asyncio.Queue()
    wanted = threading.Semaphore(0)

    def feed() -> None:
        # The loop may close while this thread still waits for input.
        with suppress(RuntimeError):
            for line in _read_lines():
                wanted.acquire()
                loop.call_soon_threadsafe(lines.put_nowait, line)
            loop.call_soon_threadsafe(lines.put_nowait, None)

    if sys.platform != "win32":
        # A shell's background job then finds its input ended, and is not suspended.
        signal.signal(signal.SIGTTIN, signal.SIG_IGN)
    threading.Thread(target=feed, name="standard input", daemon=True).start()
    while True:
        wanted.release()
        if (line := await lines.get()) is None:
            return
        yield line


def _read_lines() -> Iterator[bytes]:
    if sys.stdin is None:
        return
    # A reader of our own: Python aborts at exit if a thread holds the lock of `sys.stdin`.
    with suppress(OSError), open(sys.stdin.fileno(), "rb", closefd=False) as stream:
        while line := stream.readline(LINE_BYTES + 1):
            rest = line
            while rest and not rest.endswith(b"\n"):
                rest = stream.readline(LINE_BYTES)
            yield line


@contextmanager
def on_stop_signal(stop: Callable[[], object]) -> Iterator[None]:
    """Call `stop` on the running loop upon Ctrl+C, a polite kill or a closed terminal.

    Afterwards they are ignored, since the program is already on its way out.
    """
    loop = asyncio.get_running_loop()
    giving_up = threading.Timer(_READER_PATIENCE_SECONDS, _give_up_on_the_reader)
    giving_up.daemon = True

    def handle(*_: object) -> None:
        loop.call_soon_threadsafe(stop)
        if giving_up.ident is None:
            giving_up.start()

    numbers = [getattr(signal, name) for name in _STOP_SIGNALS if hasattr(signal, name)]
    for number in numbers:
        # Under `nohup`, a closed terminal is meant to change nothing.
        if number.name != "SIGHUP" or signal.getsignal(number) != signal.SIG_IGN:
            signal.signal(number, handle)
    try:
        yield
    finally:
        giving_up.cancel()
        for number in numbers:
            signal.signal(number, signal.SIG_IGN)


def _give_up_on_the_reader() -> None:
    """One that has stopped reading holds the loop in a write, which a signal makes begin again."""
    send_nowhere(sys.stdout)
    if sys.platform != "win32":
        signal.pthread_kill(threading.main_thread().ident or 0, signal.SIGTERM)
