import asyncio
import os
import socket
import ssl
import time
from contextlib import asynccontextmanager

import pytest

from net import limits
from net.link import calling, channel, handshake, ports, tls
from net.link.faults import Fault
from net.link.frames import framed
from net.link.handshake import Call, Proof, Transcript
from net.link.probe import probe
from net.listing import Address, Nearby
from net.trouble import Trouble, Why
from net.wire import encode
from tests.net.link.rig import HERE, Station, greeted, until, without_alpn


async def trouble_of(awaitable):
    with pytest.raises(Trouble) as caught:
        await awaitable
    return caught.value


@asynccontextmanager
async def serving(handle, **options):
    async def closing(reader, writer):
        try:
            await handle(reader, writer)
        finally:
            writer.close()

    server = await asyncio.start_server(closing, HERE, 0, **options)
    yield Address(*server.sockets[0].getsockname())
    server.close()


@pytest.fixture
async def linked(station):
    caller, answerer = await station(), await station()
    await caller.board.dial([answerer.address])
    await until(lambda: caller.links and answerer.links)
    return caller, answerer


async def test_each_side_learns_the_others_key(linked):
    caller, answerer = linked
    (out,), (back,) = caller.links, answerer.links
    assert (out.key, out.dialled, out.address) == (answerer.signer.key, True, answerer.address)
    assert (back.key, back.dialled, back.address.host) == (caller.signer.key, False, HERE)
    for link in (out, back):
        sock = link.channel._transport.get_extra_info("socket")
        assert sock.getsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY)


async def test_frames_arrive_whole_and_in_order_though_the_sender_closes_at_once(linked):
    caller, answerer = linked
    frames = [b"", b"ROOM", os.urandom(limits.FRAME_BYTES), *(bytes([n]) for n in range(200))]
    answerer.links[0].send(b"unread, which a bare close would answer with a reset")
    for frame in frames:
        caller.links[0].send(frame)
    await caller.board.close()
    await until(lambda: answerer.ended)
    assert answerer.frames == frames
    answerer.links[0].send(b"too late, but harmless")


@pytest.mark.parametrize("way", ["close", "abort"])
async def test_each_side_knows_who_ended_a_link(linked, way):
    caller, answerer = linked
    getattr(caller.links[0], way)()
    await until(lambda: caller.ended and answerer.ended)
    await caller.links[0].channel.gone.wait()
    assert (caller.links[0].closed_by_them, answerer.links[0].closed_by_them) == (False, True)


async def test_part_of_a_frame_shows_that_a_link_is_alive(linked):
    caller, answerer = linked
    before = answerer.links[0].heard_at
    await until(lambda: time.monotonic() > before)
    caller.links[0].channel._write(framed(bytes(1000))[:500])
    await until(lambda: answerer.links[0].heard_at > before)
    assert not answerer.frames


async def test_a_reader_that_falls_behind_holds_little_and_is_cut_off(station):
    caller, answerer = await station(), await station()
    answerer.reading.clear()
    await caller.board.dial([answerer.address])
    await until(lambda: caller.links and answerer.links)
    for _ in range(4000):
        caller.links[0].send(bytes(16384))
        await asyncio.sleep(0)
    assert caller.ended
    assert len(answerer.links[0].channel._reader) < 64 * 1024


async def test_an_oversized_frame_is_refused_by_its_header_alone(linked):
    caller, answerer = linked
    caller.links[0].channel._write((limits.FRAME_BYTES + 1).to_bytes(4))
    await until(lambda: answerer.ended and caller.ended)
    assert not answerer.frames


async def test_a_stranger_is_told_its_smaller_limit(station):
    stranger = await greeted((await station()).address)
    stranger.send(bytes(handshake.FRAME_BYTES + 1))
    trouble = await trouble_of(stranger.receive())
    assert (trouble.reason, trouble.details) == (Fault.OVERSIZED_FRAME, {"limit": 4096})
    stranger.abort()


async def test_of_many_addresses_exactly_one_is_linked(station, dead_address, mute_address):
    caller, *others = [await station() for _ in range(4)]
    elsewhere = await station(os.urandom(16))
    useless = [mute_address, dead_address, caller.address, elsewhere.address]
    await caller.board.dial([*useless, *(other.address for other in others)])
    await until(
        lambda: any(o.links for o in others) and not any(o.board._strangers for o in others)
    )
    assert len(caller.links) == sum(len(other.links) for other in others) == 1


async def test_the_key_decides_among_addresses(station):
    caller, first, second = [await station() for _ in range(3)]
    both = [first.address, second.address]
    await caller.board.dial(both, key=second.signer.key)
    await caller.board.dial(both, avoid={second.signer.key})
    await until(lambda: len(caller.links) == 2)
    assert [link.key for link in caller.links] == [second.signer.key, first.signer.key]


async def test_a_failed_call_gives_the_most_telling_reason(station, dead_address):
    caller, elsewhere = await station(), await station(os.urandom(16))
    for addresses, reason in [
        ([], Fault.NO_ADDRESS),
        ([dead_address], Fault.NOT_LISTENING),
        ([caller.address], Fault.OTHER_PEER),
        ([dead_address, elsewhere.address], Fault.OTHER_TABLE),
    ]:
        assert (await trouble_of(caller.board.dial(addresses))).reason is reason
    assert not caller.links


async def test_someone_in_the_middle_cannot_pass_the_signatures_on(station):
    caller, answerer = await station(), await station()

    async def pump(reader, writer):
        for _ in range(100):
            if not (data := await reader.read(4096)):
                break
            writer.write(data)
        writer.close()

    async def relay(reader, writer):
        back, on = await asyncio.open_connection(
            HERE, answerer.address.port, ssl=tls.client_context()
        )
        await asyncio.gather(pump(reader, on), pump(back, writer), return_exceptions=True)

    async with serving(relay, ssl=tls.new_credentials().context) as middle:
        assert (await probe(middle, HERE)).listing == answerer.listing
        assert (await trouble_of(caller.board.dial([middle]))).reason is Fault.IMPOSTOR
    assert not caller.links and not answerer.links


@pytest.mark.parametrize("trick", ["another's key", "reflection", "replay", "identity"])
async def test_a_caller_must_prove_its_key(station, trick):
    answerer, honest = await station(), await station()
    request = Call(answerer.table, bytes(32))
    cheat = await greeted(answerer.address)
    cheat.send(encode(request))
    answer = handshake.read_answer(await cheat.receive())
    now = Transcript(cheat.certificate_fingerprint(), request, answer.key, answer.nonce)
    earlier = Transcript(now.certificate, request, answer.key, bytes(32))
    identity = b"\x01" + bytes(31)
    proofs = {
        "another's key": Proof(answerer.signer.key, now.proof(honest.signer).signature),
        "reflection": Proof(answer.key, answer.signature),
        "replay": earlier.proof(honest.signer),
        "identity": Proof(identity, identity + bytes(32)),
    }
    cheat.send(encode(proofs[trick]))
    assert (await trouble_of(cheat.receive())).reason is Fault.IMPOSTOR
    assert not answerer.links
    cheat.abort()


async def test_silent_connections_fill_their_slots_and_are_dropped(station, monkeypatch):
    monkeypatch.setattr(calling, "_BUSY_PAUSES_SECONDS", ())
    monkeypatch.setattr(limits, "HANDSHAKE_SECONDS", 60)
    table = await station()
    silent = [await asyncio.open_connection(HERE, table.address.port) for _ in range(8)]
    await until(lambda: len(table.board._strangers) == 8)

    async def next_is_told():
        reader, writer = await asyncio.open_connection(HERE, table.address.port)
        told = await reader.read()
        writer.close()
        return told

    assert await next_is_told() == b"ROOMIZI REFUSES too_many_calls_from_here 8\n"
    monkeypatch.setattr(limits, "HANDSHAKES_PER_ADDRESS", 99)
    monkeypatch.setattr(limits, "HANDSHAKES", 8)
    assert await next_is_told() == b"ROOMIZI REFUSES too_many_calls 8\n"
    for _, writer in silent:
        writer.close()
    await until(lambda: not table.board._strangers)
    assert await probe(table.address, HERE) == Nearby(table.listing, (table.address,))
    monkeypatch.setattr(limits, "HANDSHAKE_SECONDS", 0)
    assert await next_is_told() == b"ROOMIZI REFUSES too_slow 0\n"


async def test_a_crowd_from_one_address_gets_in_by_retrying(station):
    table = await station()
    crowd = [Station(table.table) for _ in range(30)]
    await asyncio.gather(*(one.board.dial([table.address]) for one in crowd))
    await until(lambda: len(table.links) == 30)
    await asyncio.gather(*(one.board.close() for one in crowd))


@pytest.mark.parametrize(
    ("reply", "reason"),
    [
        (b"HTTP/1.1 400 Bad Request\r\n\r\n", Fault.NOT_ROOMIZI),
        (b"RFB 003.008\n", Fault.NOT_ROOMIZI),
        (b"", Fault.HUNG_UP),
        (b"ROOMIZI REFUSES too_many_calls 64\n", Fault.TOO_MANY_CALLS),
    ],
)
async def test_a_reply_in_the_clear_is_understood(reply, reason, monkeypatch):
    monkeypatch.setattr(calling, "_BUSY_PAUSES_SECONDS", ())

    async def answer(reader, writer):
        await reader.read(4096)
        writer.write(reply)

    async with serving(answer) as address:
        trouble = await trouble_of(probe(address, HERE))
    assert (trouble.reason, trouble.details["address"]) == (reason, str(address))


@pytest.mark.parametrize(
    ("version", "reason"), [(0, Why.THEY_MUST_UPGRADE), (2**31, Why.WE_MUST_UPGRADE)]
)
async def test_both_sides_can_tell_who_must_upgrade(station, version, reason):
    theirs = framed(b"roomizi" + version.to_bytes(4)) + framed(b"\xc1 some other form")

    async def answer(reader, writer):
        writer.write(theirs)
        await reader.read(4096)

    async with serving(answer, ssl=tls.new_credentials().context) as address:
        assert (await trouble_of(probe(address, HERE))).reason is reason

    port = (await station()).address.port
    reader, writer = await asyncio.open_connection(HERE, port, ssl=without_alpn())
    assert writer.get_extra_info("ssl_object").version() == "TLSv1.3"
    writer.write(theirs)
    assert await reader.read() == framed(handshake.greeting())
    writer.close()


async def test_older_tls_is_refused(station):
    old = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    old.check_hostname, old.verify_mode = False, ssl.CERT_NONE
    old.maximum_version = ssl.TLSVersion.TLSv1_2
    with pytest.raises(ssl.SSLError, match="PROTOCOL_VERSION"):
        await asyncio.open_connection(HERE, (await station()).address.port, ssl=old)


async def test_a_probe_says_when_there_is_no_table_or_no_answer(station, mute_address, monkeypatch):
    guest = await station()
    guest.listing = None
    assert (await trouble_of(probe(guest.address, HERE))).reason is Fault.NO_TABLE
    monkeypatch.setattr(limits, "HANDSHAKE_SECONDS", 0.05)
    assert (await trouble_of(probe(mute_address, HERE))).reason is Fault.NO_ANSWER


async def test_closing_does_not_wait_for_a_deaf_peer(station, monkeypatch):
    monkeypatch.setattr(channel, "LINGER_SECONDS", 0.05)
    caller, answerer = await station(), await station()
    answerer.reading.clear()
    await caller.board.dial([answerer.address])
    await until(lambda: caller.links)
    caller.links[0].send(bytes(limits.FRAME_BYTES))
    await caller.board.close()
    assert caller.links[0].channel.gone.is_set()
    assert (await trouble_of(probe(caller.address, HERE))).reason is Fault.NOT_LISTENING


@pytest.mark.parametrize("host", ["192.0.2.1", "laptop.invalid"])
async def test_on_loopback_nothing_else_is_dialled_or_looked_up(host, monkeypatch):
    loop = asyncio.get_running_loop()
    monkeypatch.setattr(loop, "getaddrinfo", lambda *_, **__: pytest.fail("looked up"))
    monkeypatch.setattr(loop, "sock_connect", lambda *_, **__: pytest.fail("dialled"))
    assert (await trouble_of(probe(Address(host, 7666), HERE))).reason is Fault.OFF_INTERFACE


def test_only_the_usual_port_gives_way_to_another(mute_address, monkeypatch):
    monkeypatch.setattr(ports, "DEFAULT_PORT", mute_address.port)
    with ports.open_port(HERE, 0) as sock:
        assert sock.getsockname()[0] == HERE
        assert sock.getsockname()[1] != mute_address.port
    with pytest.raises(Trouble, match=Fault.PORT_TAKEN):
        ports.open_port(HERE, mute_address.port)
    with pytest.raises(Trouble, match=Fault.NO_SUCH_INTERFACE):
        ports.open_port("eth0", 0)
