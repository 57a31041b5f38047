"""Asking an address which table is there."""

from collections.abc import Sequence

from net.keys import TableId
from net.link import handshake
from net.link.calling import call, first_of
from net.link.channel import Channel
from net.link.faults import Fault
from net.listing import Address, Nearby
from net.trouble import Trouble


async def probe(address: Address, interface: str | None) -> Nearby:
    """Raises `Trouble`: unreachable, not Roomizi, no table, or who must upgrade."""

    def conclude(channel: Channel, reply: bytes) -> Nearby:
        channel.abort()
        table = handshake.read_reply(reply, channel.extras)
        return Nearby(table.listing, (address,), dict(table.options))

    return await call(address, interface, {handshake.OPTIONS}, handshake.Ask(), conclude)


async def is_at(table: TableId, addresses: Sequence[Address], interface: str | None) -> bool:
    async def insist(address: Address) -> bool:
        if (await probe(address, interface)).listing.id != table:
            raise Trouble(Fault.OTHER_TABLE)
        return True

    try:
        return await first_of(map(insist, addresses))
    except Trouble:
        return False
