"""Whatever bytes arrive, a parser gives a value or `Trouble`."""

from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st
from zeroconf import DNSOutgoing, ServiceInfo

from net import limits
from net.keys import Signer
from net.link import handshake
from net.link.discovery import mdns
from net.link.discovery.advertisements import MOST_HOSTS, SERVICE, Advertisement
from net.link.faults import Fault
from net.link.frames import FrameReader, framed, refusal_line
from net.link.handshake import Ask, Call, Transcript
from net.listing import Address, Listing, Stage
from net.trouble import Trouble
from net.wire import Decoder, encode
from tests.net.link.rig import listing

TABLE = bytes(range(16))
INSTANCE = f"{TABLE.hex()}-0123abcd"
SIGNER = Signer(bytes(32))
TRANSCRIPT = Transcript(bytes(32), Call(TABLE, bytes(32)), SIGNER.key, bytes(32))


@st.composite
def damaged(draw, sound):
    data = bytearray(sound)
    for _ in range(draw(st.integers(1, 4))):
        at = draw(st.integers(0, len(data)))
        data[at : at + draw(st.integers(0, 3))] = draw(st.binary(max_size=3))
    return bytes(data)


def read_all(stream, chunk, limit=limits.FRAME_BYTES):
    reader, frames = FrameReader(), []
    for at in range(0, len(stream), chunk):
        reader.feed(stream[at : at + chunk])
        frames += iter(lambda: reader.next(limit), None)
        assert len(reader) < limit + 4
    return frames


@given(st.lists(st.binary(max_size=80)), st.integers(1, 100))
def test_frames_survive_any_chunking(frames, chunk):
    assert read_all(b"".join(map(framed, frames)), chunk) == frames


@given(
    st.binary() | damaged(framed(b"one") + framed(b"") + b"ROOMIZI REFUSES too_slow 5\n"),
    st.integers(1, 100),
)
def test_any_stream_gives_its_own_frames_or_trouble(stream, chunk):
    with suppress(Trouble):
        assert stream.startswith(b"".join(map(framed, read_all(stream, chunk, limit=100))))


@given(st.integers(1, 50))
def test_a_refusal_names_its_limit(chunk):
    with pytest.raises(Trouble) as caught:
        read_all(framed(b"last") + refusal_line(Trouble(Fault.TOO_SLOW, limit=5)), chunk)
    assert (caught.value.reason, caught.value.details) == (Fault.TOO_SLOW, {"limit": 5})


def test_the_other_side_cannot_plant_a_reason_that_is_ours_to_find():
    with pytest.raises(Trouble, match=Fault.HUNG_UP):
        read_all(b"ROOMIZI REFUSES port_taken 1\n", 64)


def test_the_documented_bytes():
    assert framed(handshake.greeting())[:11].hex() == "0000000b726f6f6d697a69"
    assert encode(Ask()).hex() == "91a361736b"
    assert encode(TRANSCRIPT.call) == b"\x93\xa4call\xc4\x10" + TABLE + b"\xc4\x20" + bytes(32)


@given(st.binary(max_size=12) | damaged(handshake.greeting()))
def test_only_our_greeting_is_accepted(frame):
    with suppress(Trouble):
        handshake.check_greeting(frame)
        assert frame == handshake.greeting()


@pytest.mark.parametrize(
    ("read", "message"),
    [
        (handshake.read_request, Ask()),
        (handshake.read_request, TRANSCRIPT.call),
        (handshake.read_listing, listing(TABLE)),
    ],
)
@given(data=st.data())
def test_a_handshake_message_has_one_encoding(read, message, data):
    assert read(encode(message)) == message
    frame = data.draw(st.binary() | damaged(encode(message)))
    with suppress(Trouble):
        assert encode(read(frame)) == frame


@pytest.mark.parametrize(
    ("read", "signed"),
    [
        (handshake.read_answer, TRANSCRIPT.answer(SIGNER)),
        (handshake.read_proof, TRANSCRIPT.proof(SIGNER)),
    ],
)
@given(data=st.data())
def test_no_damaged_signature_passes(read, signed, data):
    assert TRANSCRIPT.check(read(encode(signed))) == SIGNER.key
    with suppress(Trouble):
        found = read(data.draw(damaged(encode(signed))))
        TRANSCRIPT.check(found)
        assert (found.key, found.signature) == (signed.key, signed.signature)


def test_the_largest_listing_fits_in_a_strangers_frame():
    name, most = "🎲" * limits.NAME_CHARACTERS, 2**53 - 1
    largest = Listing(
        TABLE, name, name, most, Stage.GATHERING, most, most, (name,) * 16, True, True
    )
    assert len(encode(largest)) <= handshake.FRAME_BYTES


def announcement(instance=INSTANCE, port=7666, hosts=("10.0.0.2",), ttl=None):
    info = ServiceInfo(
        SERVICE, f"{instance}.{SERVICE}", port, server="x.local.", parsed_addresses=list(hosts)
    )
    out = DNSOutgoing(0x8400)
    for record in (info.dns_pointer(ttl), info.dns_service(ttl), *info.dns_addresses(ttl)):
        out.add_answer_at_time(record, 0)
    return out.packets()[0]


def test_an_announcement_and_a_goodbye_are_read():
    for ttl, withdrawn in ((None, False), (0, True)):
        assert mdns.read_advertisements(announcement(ttl=ttl)) == [
            Advertisement(TABLE, INSTANCE, 7666, ("10.0.0.2",), withdrawn)
        ]


def test_other_packets_are_no_advertisement():
    for packet in (announcement("Lunch"), announcement(port=0), mdns.question(), b""):
        assert mdns.read_advertisements(packet) == []


@given(
    st.binary().map(lambda noise: noise + b"\x08_roomizi")
    | damaged(announcement(hosts=[f"10.0.0.{n}" for n in range(12)]))
)
def test_any_packet_gives_only_sound_advertisements(packet):
    for found in mdns.read_advertisements(packet):
        assert len(found.table) == 16 and len(found.hosts) <= MOST_HOSTS
        for host in found.hosts:
            Decoder(Address)(encode(Address(host, found.port)))
