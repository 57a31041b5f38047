"""A lobby's connection to one table: its listing, and then every change to it."""

import asyncio
from collections.abc import Callable, Sequence
from functools import partial
from typing import Final

from net.keys import TableId
from net.link import handshake
from net.link.calling import call, first_of
from net.link.channel import Channel
from net.link.faults import Fault
from net.listing import Address, Nearby
from net.trouble import Trouble

SILENCE_SECONDS: Final = 7.5
"""A table gives a sign of life every three seconds, which TCP may have to send several times."""
_HEAD_START_SECONDS: Final = 0.3
_READING_PAUSE_SECONDS: Final = 0.05
"""So that a table which never stops talking cannot keep the lobby busy."""


class Subscription:
    def __init__(
        self, table: TableId, interface: str | None, hear: Callable[[Nearby], None]
    ) -> None:
        """`hear` is given the listing at every sign of life."""
        self._table, self._interface, self._hear = table, interface, hear
        self._channel: Channel | None = None

    async def follow(
        self, known: Sequence[Address], others: Sequence[Address], *, stay: bool
    ) -> None:
        """Returns after one listing, unless both sides will stay. Then it ends with `Trouble`."""
        extras = {handshake.OPTIONS, handshake.UPDATES} if stay else {handshake.OPTIONS}

        async def attempt(address: Address) -> tuple[Channel, Nearby]:
            if known and address not in known:
                await asyncio.sleep(_HEAD_START_SECONDS)
            choose = partial(self._choose, address)
            return await call(address, self._interface, extras, handshake.Ask(), choose)

        try:
            channel, nearby = await first_of(map(attempt, dict.fromkeys((*known, *others))))
            self._hear(nearby)
            while handshake.UPDATES in channel.extras:
                nearby = await self._next(channel, nearby)
                self._hear(nearby)
        finally:
            if self._channel:
                self._channel.abort()

    def _choose(self, address: Address, channel: Channel, reply: bytes) -> tuple[Channel, Nearby]:
        nearby = self._read(address, channel, reply)
        if self._channel:
            raise Trouble(Fault.OTHER_PEER)
        self._channel = channel
        return channel, nearby

    async def _next(self, channel: Channel, last: Nearby) -> Nearby:
        address = last.addresses[0]
        await asyncio.sleep(_READING_PAUSE_SECONDS)
        try:
            async with asyncio.timeout(SILENCE_SECONDS):
                frame = await channel.receive(handshake.FRAME_BYTES)
            return self._read(address, channel, frame) if frame else last
        except TimeoutError:
            raise Trouble(Fault.NO_ANSWER, address=str(address)) from None
        except Trouble:
            raise Trouble(Fault.HUNG_UP, address=str(address)) from None

    def _read(self, address: Address, channel: Channel, frame: bytes) -> Nearby:
        table = handshake.read_reply(frame, channel.extras)
        if table.listing.id != self._table:
            raise Trouble(Fault.OTHER_TABLE)
        return Nearby(table.listing, (address,), dict(table.options))
