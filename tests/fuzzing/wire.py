"""What another laptop or a browser sends."""

import asyncio
import socket
from contextlib import suppress
from functools import cache
from types import SimpleNamespace
from urllib.parse import urlsplit

from zeroconf import DNSOutgoing, ServiceInfo

from net.extensions import _Parcel, _read_parcel
from net.link import handshake
from net.link.discovery import mdns
from net.link.discovery.advertisements import SERVICE
from net.link.frames import FrameReader, framed
from net.listing import Address, Listing, Stage
from net.record.checking import Cheating, check_entry
from net.record.file import read_record
from net.record.formats import Signed, Spoken
from net.record.signing import ENTRY, FAREWELL, VOTE
from net.table import messages
from net.table.effects import Send
from net.trouble import Trouble
from net.wire import encode
from tests.simulator.office import GAMES
from tests.simulator.scenes import drop, let_play, seated
from tui.watch.web.audience import Audience, Frame
from tui.watch.web.server import Server

SIGNATURE = bytes(64)
FORMS = {
    "status": messages.STATUS,
    "remark": messages.REMARK,
    "pawns": messages.PAWN_NAMES,
    "vote": VOTE,
    "farewell": FAREWELL,
}


@cache
def begun_games():
    """What one laptop has sent and stored, a few steps into each game."""
    return [_begun("pandemic", {"rules": "classic"}), _begun("payday", {"months": 1})]


def _begun(game, options):
    office, sent = seated(2, game, options=options), []
    first = office.laptops[0]
    office.observers.append(
        lambda _, effect: isinstance(effect, Send) and sent.append(effect.frame)
    )
    let_play(office)
    office.run(10, until=lambda: first.tip.step >= 14)
    steps, standings = list(first.chain.steps), list(first.chain.standings)
    drop([1], first)
    return SimpleNamespace(
        sent=sent,
        entries=[e.payload for step in steps if isinstance(step, Spoken) for e in step.entries],
        standings=standings,
        record=first.record.data[: 1200 if first.tip.decks.keepers else 8000],
        journal=first.journal.data[:2000],
    )


def handshakes(folder):
    """With a link's extras, and the frames of the features that they name."""
    readers = (handshake.read_request, handshake.read_listing, handshake.read_description)
    readers += (handshake.read_extras, handshake.read_answer, handshake.read_proof, _read_parcel)

    def parse(data):
        reader, accepted = FrameReader(), False
        with suppress(Trouble):
            reader.feed(data)
            while (frame := reader.next()) is not None:
                with suppress(Trouble):
                    handshake.check_greeting(frame)
                for read in readers:
                    with suppress(Trouble):
                        assert encode(read(frame)) == frame
                        accepted = True
        return accepted

    listing = Listing(
        bytes(16), "Lunch", "payday", 2, Stage.GATHERING, 4, 2, ("Sara",), True, False
    )
    values = (
        (handshake.OPTIONS, handshake.UPDATES, "league"),
        handshake.Ask(),
        handshake.Call(bytes(16), bytes(32)),
        handshake.Answer(bytes(32), bytes(32), SIGNATURE),
        handshake.Proof(bytes(32), SIGNATURE),
        listing,
        handshake.Description(listing, (("months", 2), ("roles", ("medic",)))),
        _Parcel("league", b"\x91\x01"),
    )
    yield parse, [framed(handshake.greeting()) + framed(encode(value)) for value in values]


def table_messages(folder):
    """With invitations to a rematch, and the names of pawns."""

    def parse(data):
        with suppress(Trouble):
            message = messages.read_message(data)
            assert encode(message) == data
            for field in FORMS.keys() & message.__struct_fields__:
                FORMS[field].trust(getattr(message, field))
            return True

    def signed(value):
        return Signed(encode(value), SIGNATURE)

    table = key = bytes(32)
    invitation = messages.Invitation(bytes(16), (Address("10.0.0.1", 7666),), 0)
    rare = [messages.OnWeb(), messages.Named(signed(messages.PawnNames(table, key, ((1, "Ali"),))))]
    for body in (invitation, messages.Line("cheer", "bravo")):
        rare.append(messages.Remarked(signed(messages.Remark(table, key, (1, 1), body))))
    yield parse, [*map(encode, rare), *(frame for game in begun_games() for frame in game.sent)]


def entries(folder):
    standings = {each.head: each for game in begun_games() for each in game.standings}

    def parse(data):
        with suppress(Trouble, Cheating):
            entry = ENTRY.trust(Signed(data, SIGNATURE)).value
            assert encode(entry) == data
            if standing := standings.get(entry.previous):
                check_entry(standing, entry)
            return True

    yield parse, [entry for game in begun_games() for entry in game.entries]


def records(folder):
    def parse(data):
        record = read_record(data, GAMES)
        assert record.chain or record.fault
        return record.chain

    yield parse, [game.record for game in begun_games()]


def advertisements(folder):
    info = ServiceInfo(SERVICE, f"{'a' * 32}-{'b' * 8}.{SERVICE}", 7666, addresses=[b"\n\0\0\1"])
    info.server = f"{'a' * 32}-{'b' * 8}.local."
    packet = DNSOutgoing(0x8400)
    for record in (info.dns_pointer(), info.dns_service(), *info.dns_addresses()):
        packet.add_answer_at_time(record, 0)
    yield mdns.read_advertisements, packet.packets()


def http_requests(folder):
    server = Server(Audience(lambda: Frame({}, ["a row"])), "127.0.0.1", 0, secret=False)
    address, errors = ("127.0.0.1", urlsplit(server.url).port), []

    async def ask(request):
        loop, answer = asyncio.get_running_loop(), b""
        with socket.create_connection(address) as line, suppress(OSError):
            line.setblocking(False)
            await loop.sock_sendall(line, request)
            line.shutdown(socket.SHUT_WR)
            while more := await loop.sock_recv(line, 65536):
                answer += more
        return answer

    def parse(data):
        answer = runner.run(ask(data))
        assert not errors, errors
        return answer.startswith(b"HTTP/1.1 200")

    with asyncio.Runner(loop_factory=asyncio.SelectorEventLoop) as runner:
        runner.get_loop().set_exception_handler(lambda _, error: errors.append(error))
        runner.run(server.__aenter__())
        yield (
            parse,
            [
                b"GET /?a=1 HTTP/1.1\r\nHost: x\r\nContent-Length: 0\r\n\r\n",
                b"GET /screen HTTP/1.1\r\nHost: x\r\nAccept-Encoding: gzip\r\n\r\n",
                b"GET /page.js HTTP/1.0\r\nConnection: Upgrade\r\nUpgrade: h2c\r\n\r\n",
                b"GET / HTTP/1.1\r\nHost: x\r\nX: HEAD\r\nExpect: 100-continue\r\n\r\n",
            ],
        )
        runner.run(server.__aexit__())


TARGETS = (handshakes, table_messages, entries, records, advertisements, http_requests)
