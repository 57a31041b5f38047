import asyncio

import pytest

from net.link import subscribers, tls
from net.link.discovery import subscription
from net.link.discovery.subscription import Subscription
from net.link.faults import Fault
from net.trouble import Trouble
from tests.net.link.rig import HERE, listing, until, without_alpn


@pytest.fixture(autouse=True)
def brisk(monkeypatch):
    monkeypatch.setattr(subscribers, "_TICK_SECONDS", 0.02)


def follow(table, stay=True):
    heard = []
    following = Subscription(table.table, HERE, heard.append).follow((), [table.address], stay=stay)
    return asyncio.create_task(following), heard


async def test_one_connection_brings_signs_of_life_changes_and_the_end(station):
    table = await station()
    following, heard = follow(table)
    await until(lambda: len(heard) > 2)
    table.listing, table.options = listing(table.table, "Renamed"), {"months": 3}
    await until(lambda: heard[-1].listing.title == "Renamed")
    assert heard[-1].options == {"months": 3}
    assert not table.board._strangers
    table.listing = None
    with pytest.raises(Trouble, match=Fault.HUNG_UP):
        await following


async def test_a_table_that_falls_silent_is_given_up(station, monkeypatch):
    monkeypatch.setattr(subscribers, "_TICK_SECONDS", 3600)
    monkeypatch.setattr(subscription, "SILENCE_SECONDS", 0.05)
    with pytest.raises(Trouble, match=Fault.NO_ANSWER):
        await follow(await station())[0]


async def test_a_table_cannot_turn_into_another(station):
    table = await station()
    following, heard = follow(table)
    await until(lambda: heard)
    table.listing = listing(bytes(16))
    with pytest.raises(Trouble):
        await following
    assert {nearby.listing.id for nearby in heard} == {table.table}


@pytest.mark.parametrize("limit", ["MOST", "MOST_PER_ADDRESS"])
async def test_a_lobby_beyond_the_limit_gets_one_listing(station, monkeypatch, limit):
    monkeypatch.setattr(subscribers, limit, 1)
    table = await station()
    first, kept_up = follow(table)
    await until(lambda: kept_up)
    second, heard = follow(table)
    await second
    assert len(heard) == 1
    assert not first.done()
    first.cancel()
    await until(lambda: table.board._subscribers.has_room_for(HERE))


async def test_without_alpn_there_is_one_listing(station, monkeypatch):
    monkeypatch.setattr(tls, "client_context", without_alpn)
    following, heard = follow(await station())
    await following
    assert len(heard) == 1
