"""Floods one table of a test's sealed office: `python -m tests.lan.pests ADDRESS NAME...`.

Each pest reports how it was refused.
"""

import asyncio
import os
import random
import socket
import sys
from collections import Counter
from ipaddress import IPv4Address, IPv4Network

from zeroconf import DNSOutgoing, ServiceInfo

from net import limits
from net.keys import Signer
from net.link.adapters import MDNS_GROUP, MDNS_PORT, adapters
from net.link.addresses import parse_address
from net.link.discovery.advertisements import SERVICE
from net.link.probe import probe
from net.link.switchboard import Switchboard
from net.record.opening import table_hash
from net.table import messages
from net.trouble import Trouble
from net.wire import encode
from tests.lan.props import say

OFFICE = IPv4Network("10.77.0.0/24")
noise = random.Random(0).randbytes


async def raw(address, source, data=b""):
    """What a bare TCP connection is told before it is dropped."""
    reader, writer = await asyncio.open_connection(
        address.host, address.port, local_addr=(source, 0)
    )
    writer.write(data)
    try:
        return (await reader.read()).decode(errors="replace").strip()
    except ConnectionError:
        return ""
    finally:
        writer.close()


async def linked(address, table, behave):
    """Runs `behave(link, frames)` under a fresh key, and returns what it does."""
    result = asyncio.Future()

    async def serve(link, frames):
        result.set_result(await behave(link, frames))

    board = Switchboard(Signer(os.urandom(32)), table, None, lambda: None, serve)
    try:
        await board.dial([address])
        return await result
    finally:
        await board.close()


def knock(link):
    link.send(encode(messages.Knocking("Pest", None, None)))


async def garbage(address, table):
    async def nonsense(link, frames):
        link.send(b"\x91" * limits.FRAME_BYTES)
        async for _ in frames:
            pass
        return "dropped"

    async def huge(link, frames):
        link.channel._write((2**31).to_bytes(4) + bytes(2**19))
        try:
            for _ in range(100):
                await link.channel.receive()
        except Trouble as trouble:
            return f"{trouble.reason} {trouble.details.get('limit')}"

    for _ in range(200):
        await raw(address, adapters(None)[0].host, noise(2000))
    return [await linked(address, table, pest) for pest in (nonsense, huge) for _ in range(20)]


async def silence(address, table):
    sources = [adapter.host for adapter in adapters(None) if adapter.address.ip in OFFICE]
    return await asyncio.gather(*(raw(address, source) for source in sources for _ in range(10)))


async def knocks(address, table):
    """At a private table, knocks until one is refused, while the rest wait at the door."""
    waiting, knocked = [], asyncio.Queue()

    async def wait_at_door(link, frames):
        knock(link)
        knocked.put_nowait(None)
        async for frame in frames:
            match messages.read_message(frame):
                case messages.Rebuffed(why):
                    return why
                case messages.Have():
                    link.send(frame)  # As good a heartbeat as any.
        return "dropped"

    for _ in range(limits.KNOCKS + 8):
        waiting.append(asyncio.create_task(linked(address, table, wait_at_door)))
        await knocked.get()
    done, _ = await asyncio.wait(waiting, return_when=asyncio.FIRST_COMPLETED)
    return [task.result() for task in done]


async def deafness(address, table):
    """A watcher that asks for the whole game again and again, and reads none of it."""

    async def never_read(link, frames):
        knock(link)
        async for frame in frames:
            if isinstance(message := messages.read_message(frame), messages.Opened):
                break
            link.send(encode(messages.Have(0, (), False, (), 0)))
        start = messages.Have(0, (table_hash(message.opening.proposal),), False, (), 0)
        transport = link.channel._transport
        transport.pause_reading()
        for _ in range(6000):  # Too slowly to be cut off as a flood, and never silent.
            link.send(encode(start))
            await asyncio.sleep(0.01)
            if transport.is_closing():
                return ["cut off"]
        return ["still served"]

    return await linked(address, table, never_read)


async def advertisements(address, table):
    """Tables that do not exist, and false addresses for the one that does."""
    host = adapters(None)[0].host
    with socket.socket(type=socket.SOCK_DGRAM) as sock:
        sock.setsockopt(socket.IPPROTO_IP, socket.IP_MULTICAST_IF, socket.inet_aton(host))
        for number in range(6000):
            claimed = table if number % 10 == 0 else noise(16)
            info = ServiceInfo(
                SERVICE,
                f"{claimed.hex()}-{number:08x}.{SERVICE}",
                1 + number,
                properties={str(n): noise(200) for n in range(5)},
                server=f"{number}.local.",
                parsed_addresses=[host if number % 2 else str(OFFICE[254])],
            )
            out = DNSOutgoing(0x8400)
            records = info.dns_pointer(), info.dns_service(), *info.dns_addresses(), info.dns_text()
            for record in records:
                out.add_answer_at_time(record, 0)
            sock.sendto(out.packets()[0], (MDNS_GROUP, MDNS_PORT))
            if number % 20 == 0:
                await asyncio.sleep(0.005)
    return ["sent"]


async def pester(typed, *names):
    address = parse_address(typed)
    sealed = all(a.address.ip in OFFICE or a.address.ip.is_loopback for a in adapters(None))
    assert sealed and IPv4Address(address.host) in OFFICE, "only in a sealed office"
    table = (await probe(address, None)).listing.id
    for name in names:
        say("pestered", pest=name, outcomes=Counter(await globals()[name](address, table)))


if __name__ == "__main__":
    asyncio.run(pester(*sys.argv[1:]))
