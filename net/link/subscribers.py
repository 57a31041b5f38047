"""The lobbies that keep a connection open to a table, and are sent its listing when it changes.

A TLS handshake costs over a dozen packets, and a sign of life on an open connection costs two.
"""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from typing import Final

from net.link.channel import Channel
from net.trouble import Trouble

MOST: Final = 128
MOST_PER_ADDRESS: Final = 8
_TICK_SECONDS: Final = 1.0
_HEARTBEAT_TICKS: Final = 3


class Subscribers:
    def __init__(self, describe: Callable[[], bytes | None]) -> None:
        """`describe` gives the listing's frame, or None once there is no table to list."""
        self._describe = describe
        self._sent: dict[Channel, bytes] = {}
        self._timer: asyncio.TimerHandle | None = None

    def has_room_for(self, host: str) -> bool:
        from_there = sum(channel.remote.host == host for channel in self._sent)
        return len(self._sent) < MOST and from_there < MOST_PER_ADDRESS

    async def serve(self, channel: Channel, sent: bytes) -> None:
        """Until the connection ends. A subscriber has nothing to say, so a frame ends it too."""
        self._sent[channel] = sent
        if self._timer is None:
            self._schedule(1)
        try:
            with suppress(Trouble):
                await channel.receive(limit=0)
        finally:
            del self._sent[channel]
            if self._timer and not self._sent:
                self._timer.cancel()
                self._timer = None

    def _schedule(self, tick: int) -> None:
        self._timer = asyncio.get_running_loop().call_later(_TICK_SECONDS, self._update, tick)

    def _update(self, tick: int) -> None:
        self._schedule(tick + 1)
        latest = self._describe()
        for channel, sent in self._sent.items():
            if latest is None:
                channel.close()
            elif latest != sent:
                self._sent[channel] = latest
                channel.send(latest)
            elif tick % _HEARTBEAT_TICKS == 0:
                channel.send(b"")
