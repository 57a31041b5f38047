import asyncio

import pytest

from net.link import handshake, tls
from net.link.calling import connect
from net.link.frames import framed
from net.link.probe import probe
from net.trouble import Trouble
from net.wire import encode
from tests.net.link.rig import HERE, until, without_alpn

OPTIONS = {"rules": "classic", "epidemics": 5, "roles": ("medic", "")}


async def extras_of(caller, answerer):
    await caller.board.dial([answerer.address])
    await until(lambda: caller.links and answerer.links)
    return caller.links[0].extras, answerer.links[0].extras


async def test_a_link_has_the_extras_that_both_offer(station):
    caller = await station(extras=["cheers", "league"])
    answerer = await station(extras=["league", "from the future"])
    assert await extras_of(caller, answerer) == ({"league"}, {"league"})


async def test_a_link_without_alpn_has_no_extras(station, monkeypatch):
    monkeypatch.setattr(tls, "client_context", without_alpn)
    caller, answerer = [await station(extras=["league"]) for _ in range(2)]
    assert await extras_of(caller, answerer) == (set(), set())


async def test_an_asker_without_alpn_gets_the_bytes_of_the_first_release(station):
    table = await station(extras=["league"])
    table.options = OPTIONS
    reader, writer = await asyncio.open_connection(HERE, table.address.port, ssl=without_alpn())
    greeting = bytes.fromhex("0000000b 726f6f6d697a69 00000001")
    writer.write(greeting + framed(encode(["ask"])))
    assert await reader.read() == greeting + framed(encode(table.listing))
    writer.close()


async def test_a_listing_comes_with_its_options_if_they_fit(station):
    table = await station()
    table.options = OPTIONS
    assert (await probe(table.address, HERE)).options == OPTIONS
    table.options = {"essay": "x" * handshake.FRAME_BYTES}
    nearby = await probe(table.address, HERE)
    assert (nearby.listing, nearby.options) == (table.listing, {})


@pytest.mark.parametrize("extras", [[1], "league", ["x" * 33], [f"{n}" for n in range(65)]])
async def test_a_malformed_list_of_extras_ends_the_call(station, extras):
    caller = await connect((await station()).address, HERE)
    await caller.secured()
    for frame in (handshake.greeting(), encode(extras), encode(handshake.Ask())):
        caller.send(frame)
    handshake.check_greeting(await caller.receive())
    handshake.read_extras(await caller.receive())
    with pytest.raises(Trouble):
        await caller.receive()
    caller.abort()
