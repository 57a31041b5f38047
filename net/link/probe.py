"""Asking an address which table is there."""

from net.link import handshake
from net.link.calling import call
from net.link.channel import Channel
from net.listing import Address, Nearby


async def probe(address: Address, interface: str | None) -> Nearby:
    """Raises `Trouble`: unreachable, not Roomizi, no table, or who must upgrade."""

    def conclude(channel: Channel, reply: bytes) -> Nearby:
        channel.abort()
        return Nearby(handshake.read_listing(reply), (address,))

    return await call(address, interface, handshake.Ask(), conclude)
