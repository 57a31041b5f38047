"""The web page's watcher as another program's child, which is told where to go and nothing more.

The child reads a `WebSetup` and then a line for each table to follow. It answers with `News`, and
ends when its input does, so that even a killed parent takes the page with it.
"""

import asyncio
import os
import shutil
import subprocess
import sys
import threading
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path
from tempfile import mkdtemp
from typing import Final

import msgspec

import tui
from net import limits
from net.listing import Address
from tui.settings import Settings
from tui.text import _, clean

_GRACE_SECONDS: Final = 5


@dataclass(frozen=True, slots=True)
class WebSetup:
    settings: Settings
    name: str
    """The person's."""
    interface: str | None
    port: int | None
    private: bool


@dataclass(frozen=True, slots=True)
class News:
    url: str = ""
    """Empty once the page is down."""
    problem: str = ""
    reason: str = "web_page_stopped"
    code: str = ""
    """The watcher's, at the table that it has just come to."""


def watcher_name(person: str) -> str:
    """What the players see knocking."""
    name = clean(_("{name}'s web page").format(name=person))
    return name if len(name) <= limits.NAME_CHARACTERS else clean(_("Web page"))


class WebProcess:
    def __init__(self, web_setup: WebSetup) -> None:
        self._scratch = mkdtemp(prefix="roomizi-")
        """Holds the child's own, which it cannot clear away if it has to be killed."""
        # The event loop that Roomizi uses on Windows cannot start a process.
        self._process = subprocess.Popen(
            [sys.executable, "-m", "tui.watch.web"],
            cwd=Path(tui.__file__).parents[1],
            env=os.environ | {"TMPDIR": self._scratch},
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=None if os.environ.get("ROOMIZI_DEBUG") else subprocess.DEVNULL,
        )
        self.pid = self._process.pid
        self._tell(
            replace(web_setup, settings=replace(web_setup.settings, hidden=(), last_table={}))
        )

    def follow(self, table: Sequence[Address]) -> None:
        self._tell(table)

    async def news(self) -> News:
        """Waits for the next. Call `stop` after cancelling this."""
        assert self._process.stdout
        if line := await asyncio.to_thread(self._process.stdout.readline):
            return msgspec.json.decode(line, type=News)
        return News(problem=_("The web page has stopped."))

    def stop(self) -> None:
        assert self._process.stdin
        with suppress(OSError):
            self._process.stdin.close()
        threading.Thread(target=self._reap, name="web page").start()

    def _reap(self) -> None:
        with suppress(subprocess.TimeoutExpired):
            self._process.wait(_GRACE_SECONDS)
        self._process.kill()
        self._process.wait()
        assert self._process.stdout
        self._process.stdout.close()
        shutil.rmtree(self._scratch, ignore_errors=True)

    def _tell(self, message: object) -> None:
        assert self._process.stdin
        # A child that has gone is reported by `news`.
        with suppress(OSError, ValueError):
            self._process.stdin.write(msgspec.json.encode(message) + b"\n")
            self._process.stdin.flush()
