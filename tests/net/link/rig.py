"""A switchboard on loopback that keeps what it receives, and ways to call it badly."""

import asyncio
import os
import ssl

from net.keys import Signer
from net.link.calling import connect
from net.link.switchboard import Switchboard
from net.listing import Address, Listing, Stage

HERE = "127.0.0.1"


def listing(table, title="Lunch"):
    return Listing(table, title, "pandemic", 1, Stage.GATHERING, 3, 2, ("A",), True, False)


async def until(condition):
    for _ in range(6000):
        if found := condition():
            return found
        await asyncio.sleep(0.005)
    raise AssertionError("the condition never came true")


class Station:
    def __init__(self, table, signer=None, extras=()):
        self.signer = signer or Signer(os.urandom(32))
        self.table, self.listing, self.options = table, listing(table), {}
        self.links, self.frames, self.ended = [], [], []
        self.reading = asyncio.Event()
        self.reading.set()
        self.board = Switchboard(
            self.signer,
            table,
            HERE,
            lambda: self.listing,
            self._serve,
            extras,
            lambda: self.options,
        )

    async def listen(self):
        self.address = Address(HERE, await self.board.listen(0))
        return self

    async def _serve(self, link, frames):
        self.links.append(link)
        await self.reading.wait()
        async for frame in frames:
            self.frames.append(frame)
        self.ended.append(link)


async def greeted(address):
    """A channel on which the versions have been exchanged, and nothing else."""
    channel = await connect(address, HERE)
    await channel.greet(frozenset())
    return channel


def without_alpn():
    """A caller's TLS as release 1.0.0 has it."""
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    context.check_hostname, context.verify_mode = False, ssl.CERT_NONE
    return context
