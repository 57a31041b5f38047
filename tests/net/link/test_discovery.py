"""Real mDNS on loopback. Other tests may be advertising too, so each looks for its own table."""

import asyncio
import os

import pytest
from zeroconf import DNSOutgoing, Zeroconf
from zeroconf.asyncio import AsyncServiceBrowser, AsyncZeroconf

from net.link import doctor, subscribers
from net.link.adapters import adapters
from net.link.discovery import Beacon, Radar, Scout, mdns, roaming
from net.link.discovery.advertisements import SERVICE
from net.link.doctor import Check, Sign, examine
from net.link.faults import Fault
from tests.net.link.rig import HERE, listing, until


@pytest.fixture(autouse=True)
def brisk(monkeypatch):
    monkeypatch.setattr(roaming, "TICK_SECONDS", 0.1)
    monkeypatch.setattr("net.link.discovery.radar._FIRST_RETRY_SECONDS", 0.1)
    monkeypatch.setattr(subscribers, "_TICK_SECONDS", 0.05)
    monkeypatch.setattr(doctor, "LISTEN_SECONDS", 0.3)


def beacon(station):
    return Beacon(HERE, station.table, station.address.port)


def listed(radar, station):
    return [nearby for nearby in radar.tables if nearby.listing.id == station.table]


async def test_a_table_is_listed_once_and_outlives_its_founder(station):
    founder, guest = await station(), await station()
    async with beacon(founder), beacon(guest), Radar(HERE) as radar:
        await radar.changed()
        both = {founder.address, guest.address}
        await until(lambda: [set(n.addresses) for n in listed(radar, founder)] == [both])
        await founder.board.close()
        guest.listing = listing(guest.table, "Renamed")
        await until(lambda: [n.listing for n in listed(radar, guest)] == [guest.listing])
        assert listed(radar, guest)[0].addresses[0] == guest.address
        await guest.board.close()
        await until(lambda: not listed(radar, guest))
        assert not radar.failed


async def test_an_advertisement_is_not_believed(station):
    real, claimed = await station(), os.urandom(16)
    async with Radar(HERE) as radar, Beacon(HERE, claimed, real.address.port):
        trouble = await until(lambda: radar.unanswered.get(claimed))
        assert trouble.reason is Fault.OTHER_TABLE
        assert not listed(radar, real)


async def test_a_scout_follows_its_own_table_alone(station):
    ours, theirs = await station(), await station(os.urandom(16))
    async with beacon(theirs), Scout(HERE, ours.table) as scout:
        async with beacon(ours):
            assert await until(lambda: scout.addresses) == (ours.address,)
        await until(lambda: not scout.addresses)


@pytest.mark.parametrize(
    ("hears", "ages"), [(True, [0, 1, 3, 7, 15]), (False, [0, 1, 3, 6, 9, 12, 15, 18])]
)
async def test_questions_back_off_unless_announcements_cannot_be_heard(monkeypatch, hears, ages):
    monkeypatch.setattr(roaming, "TICK_SECONDS", 3600)
    asked = []
    async with Scout(HERE, bytes(16)) as scout:
        scout._listener[1].has_heard = hears
        for age in range(20):
            monkeypatch.setattr(scout, "_ask", lambda *_, age=age, **__: asked.append(age))
            scout._tick(age)
    assert asked == ages


async def test_a_question_names_the_tables_that_need_not_answer(station, monkeypatch):
    table, questions, real = await station(), [], mdns.question
    monkeypatch.setattr(mdns, "question", lambda *a: questions.append(real(*a)) or questions[-1])
    async with beacon(table), Radar(HERE) as radar:
        await until(lambda: listed(radar, table))
        radar.ask_afresh()
        await until(lambda: table.table.hex().encode() in questions[-1])


async def test_an_ordinary_mdns_browser_finds_the_table(station):
    table, names = await station(), []
    async with beacon(table), AsyncZeroconf([HERE]) as other:
        handlers = [lambda name, **_: names.append(name)]
        async with AsyncServiceBrowser(other.zeroconf, SERVICE, handlers=handlers):
            (name, *_) = await until(lambda: [n for n in names if n.startswith(table.table.hex())])
            info = await other.async_get_service_info(SERVICE, name)
    assert (info.parsed_addresses(), info.port) == ([HERE], table.address.port)


async def test_a_beacon_waits_for_a_held_port(station, monkeypatch):
    def held(*_):
        raise OSError("in use")

    table = await station()
    with monkeypatch.context() as patch:
        patch.setattr(mdns, "Responder", held)
        async with beacon(table) as waiting, Scout(HERE, table.table) as scout:
            assert waiting.failed
            patch.undo()
            await until(lambda: scout.addresses)
            assert not waiting.failed


async def test_a_beacon_starts_afresh_after_a_sleep(station, monkeypatch):
    async with beacon(await station()) as sleeper:
        before, clock = sleeper._responder, roaming.time.time
        await asyncio.sleep(0)
        monkeypatch.setattr(roaming.time, "time", lambda: clock() + 3600)
        await until(lambda: sleeper._responder not in (None, before))


async def test_on_loopback_no_other_network_is_answered_or_heard(monkeypatch):
    sent = []
    monkeypatch.setattr(Zeroconf, "async_send", lambda _, out, addr, *rest: sent.append(addr))
    responder = mdns.Responder(adapters(HERE), f"{bytes(16).hex()}-00000000", 1)
    await responder.advertise()
    for asker in ("192.0.2.1", HERE):
        responder.async_send(DNSOutgoing(0x8400), asker, 5353)
    assert sent == [HERE]
    packet = responder.generate_service_broadcast(responder._service, None).packets()[0]
    await responder.stop(goodbye=False)
    async with Scout(HERE, bytes(16)) as scout:
        scout._hear(packet, "192.0.2.1")
        assert not scout.addresses
        scout._hear(packet, HERE)
        assert scout.addresses


async def test_the_doctor_on_one_laptop(station, dead_address):
    table = await station()
    well, ill = await asyncio.gather(
        examine(HERE, 0, table.address), examine(HERE, table.address.port, dead_address)
    )

    def verdicts(findings):
        return [(f.ok, f.reason) for f in findings if f.check is not Check.TABLES]

    assert all(ok for ok, _ in verdicts(well))
    assert (well[-1].reason, well[-1].details["title"]) == (Sign.REACHED, "Lunch")
    assert verdicts(ill) == [
        (True, Sign.KEPT_LOCAL),
        (False, Fault.PORT_TAKEN),
        (True, Sign.HEARD_ITSELF),
        (False, Fault.NOT_LISTENING),
    ]
