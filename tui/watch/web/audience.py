"""The visitors, who all get the same bytes: the whole screen once, and then the rows that change.

Each message is a server-sent event, which has no way back.
"""

import asyncio
import json
import time
from collections.abc import Callable
from dataclasses import dataclass
from typing import Final

from core.game import Json
from tui.watch.web.connection import Connection, Piece

VISITORS: Final = 100
HEARTBEAT_SECONDS: Final = 5.0

_FRAME_SECONDS: Final = 1 / 15


@dataclass(frozen=True, slots=True)
class Frame:
    page: Json
    """All but the rows: the size, the colours, the language and so on."""
    rows: list[Json]


class Audience:
    def __init__(self, draw: Callable[[], Frame]) -> None:
        """`draw` is called only while someone is watching, and once for all of them."""
        self._draw = draw
        self._visitors: set[Connection] = set()
        self._shown: Frame | None = None
        self._whole: Piece | None = None
        """The message that shows it to a newcomer."""
        self._drawn_at = 0.0
        self._due: asyncio.TimerHandle | None = None

    @property
    def is_full(self) -> bool:
        return len(self._visitors) >= VISITORS

    def add(self, visitor: Connection) -> None:
        if not self._visitors or self._shown is None:
            self._shown, self._whole = self._draw(), None
        if self._whole is None:
            self._whole = _event(_difference(None, self._shown))
        self._visitors.add(visitor)
        visitor.send(self._whole)

    def remove(self, visitor: Connection) -> None:
        self._visitors.discard(visitor)

    def changed(self) -> None:
        """The screen may have. It is sent at once if all was quiet, but only so often."""
        if self._visitors and self._due is None:
            delay = max(0, self._drawn_at + _FRAME_SECONDS - time.monotonic())
            self._due = asyncio.get_running_loop().call_later(delay, self._update)

    def beat(self) -> None:
        """Lets a page tell a quiet game from a dead connection."""
        self._send(_event({}))

    def dismiss(self) -> None:
        if self._due:
            self._due.cancel()
        while self._visitors:
            self._visitors.pop().abort()

    def _update(self) -> None:
        self._due, self._drawn_at = None, time.monotonic()
        frame = self._draw()
        if frame != self._shown:
            self._send(_event(_difference(self._shown, frame)))
            self._shown, self._whole = frame, None

    def _send(self, event: Piece) -> None:
        for visitor in self._visitors:
            visitor.send(event)


def _difference(before: Frame | None, after: Frame) -> Json:
    known = before.rows if before else []
    rows = {y: row for y, row in enumerate(after.rows) if y >= len(known) or row != known[y]}
    return {"rows": rows} | ({} if before and before.page == after.page else {"page": after.page})


def _event(message: Json) -> Piece:
    text = json.dumps(message, separators=(",", ":"), ensure_ascii=False)
    return Piece(f"data: {text}\n\n".encode(errors="replace"))
