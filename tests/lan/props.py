"""Small programs that stand for the rest of an office: `python -m tests.lan.props NAME ...`."""

import asyncio
import json
import os
import socket
import sys
import time
from pathlib import Path

from core.catalogue import GAMES
from net import limits
from net.link.addresses import parse_address
from net.link.discovery import Radar
from net.link.probe import probe
from net.notices import Failed, Finished, Moment, Plan, Settled, Started
from net.session import Session, Setup

INTERFACE = os.environ.get("ROOMIZI_INTERFACE")


def say(type, **fields):
    print(json.dumps({"type": type, **fields}), flush=True)


async def dismissed():
    await asyncio.to_thread(sys.stdin.read)


async def lobby():
    """What an open lobby lists, each time that changes."""
    async with Radar(INTERFACE) as radar:
        for _ in range(10_000):
            tables = {
                table.listing.id.hex(): [table.listing.title, str(table.addresses[0])]
                for table in radar.tables
            }
            stages = {table.listing.id.hex(): table.listing.stage for table in radar.tables}
            now = time.monotonic()
            say("lobby", tables=tables, stages=stages, at=now)
            await radar.changed()


async def hall(count):
    """Many tables on one laptop."""
    for number in range(int(count)):
        setup = Setup(GAMES, Path(os.environ["ROOMIZI_HOME"], str(number)), "Host", INTERFACE)
        await Session.found(setup, Plan("pandemic", f"Table {number}", 2))
    say("open")
    await dismissed()


async def hold_mdns_port():
    assert INTERFACE is None, "only in a namespace"
    with socket.socket(type=socket.SOCK_DGRAM) as sock:
        sock.bind(("", 5353))
        say("holding")
        await dismissed()


async def audience(address, count):
    """Many watchers, each with its own key, link, checks and record."""
    table = await probe(parse_address(address), INTERFACE)
    # Each would have a disk of its own. Queueing for this one would look like silence.
    os.fsync = os.fdatasync = lambda descriptor: None

    door = asyncio.Semaphore(limits.HANDSHAKES_PER_ADDRESS)  # They all come from one address.

    async def follow(session):
        async for notice in session.notices():
            match notice:
                case Started():
                    say("started")
                    door.release()
                case Moment(head=head):
                    say("step", head=head.hex())
                case Finished(head=head):
                    say("over", head=head.hex())
                case Failed(refusal):
                    raise refusal
                case Settled():
                    break
        await session.close()

    async with asyncio.TaskGroup() as group:
        for number in range(int(count)):
            await door.acquire()
            folder = Path(os.environ["ROOMIZI_HOME"], str(number))
            session = await Session.watch(Setup(GAMES, folder, f"W{number}", INTERFACE), table)
            group.create_task(follow(session))


async def regular(role, address=None):
    """Ends a game at once, and goes to the rematch as the app does: when told, or as a watcher."""
    setup = Setup(GAMES, Path(os.environ["ROOMIZI_HOME"]), role, INTERFACE)
    if address is None:
        session = await Session.found(setup, Plan("pandemic", "Lunch", 2, open=True))
    else:
        enter = Session.watch if role == "watcher" else Session.join
        session = await enter(setup, await probe(parse_address(address), INTERFACE))

    async def attend():
        say("table", id=session.id.hex(), address=str(session.addresses[0]))
        async for notice in session.notices():
            now = session.snapshot
            say("now", connected=now.connected, offered=bool(now.rematch))
            match notice:
                case Started():
                    say("started", id=session.id.hex(), you=now.you)
                case Settled():
                    say("over")
                case Failed(refusal):
                    raise refusal
            if role == "watcher" and now.rematch and now.finished:
                return

    attending = asyncio.create_task(attend())
    if role == "watcher":
        await attending
    else:
        await asyncio.to_thread(sys.stdin.readline)
        session.end_early()
        await asyncio.to_thread(sys.stdin.readline)
        attending.cancel()
    session = await session.rematch()
    await attend()


if __name__ == "__main__":
    asyncio.run(globals()[sys.argv[1]](*sys.argv[2:]))
