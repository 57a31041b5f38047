"""Every parser of other laptops' bytes, with sound inputs to start mutating from."""

from contextlib import suppress

from zeroconf import DNSOutgoing, ServiceInfo

from net import keys
from net.link import handshake
from net.link.discovery import mdns
from net.link.discovery.advertisements import SERVICE
from net.link.frames import FrameReader, framed
from net.record.checking import Cheating, check_entry
from net.record.file import read_record
from net.record.formats import Signed, Spoken
from net.record.signing import ENTRY
from net.table import journal
from net.table.effects import Send
from net.table.messages import REMARK, STATUS, read_message
from net.trouble import Trouble
from net.wire import encode
from tests.simulator.office import GAMES
from tests.simulator.scenes import drop, let_play, seated

SIGNATURE = bytes(64)


class Parsers:
    """An input's first byte picks the parser. Signatures always pass, so mutants get further."""

    def __init__(self):
        self.samples, self._standings = set(), {}
        for game, options in (("pandemic", {"rules": "classic"}), ("payday", {"months": 1})):
            self._sample(seated(2, game, options=options))
        info = ServiceInfo(
            SERVICE, f"{'a' * 32}-{'b' * 8}.{SERVICE}", 7666, addresses=[b"\n\0\0\1"]
        )
        packet = DNSOutgoing(0x8400)
        for record in (info.dns_pointer(), info.dns_service(), *info.dns_addresses()):
            packet.add_answer_at_time(record, 0)
        self.samples |= {b"\5" + packet.packets()[0], b"\0" + framed(handshake.greeting())}
        keys.verify = lambda *_: True

    def __call__(self, data):
        parsers = (self._frames, self._message, self._entry, self._record, journal.recall)
        parsers += (mdns.read_advertisements,)
        with suppress(Trouble, Cheating):
            if data:
                parsers[data[0] % len(parsers)](data[1:])

    def _sample(self, office):
        first = office.laptops[0]
        frames = []
        office.observers.append(lambda _, e: isinstance(e, Send) and frames.append(e.frame))
        let_play(office)
        office.run(10, until=lambda: first.tip.step >= 14)
        chain = first.chain
        self._standings |= {standing.head: standing for standing in chain.standings}
        entries = [e.payload for s in chain.steps if isinstance(s, Spoken) for e in s.entries]
        drop([1], first)
        self.samples |= {b"\1" + frame for frame in frames} | {b"\2" + entry for entry in entries}
        self.samples |= {b"\0" + framed(frames[0]), b"\4" + first.journal.data[:2000]}
        self.samples.add(b"\3" + first.record.data[: 8000 if not first.tip.decks.keepers else 1200])

    def _frames(self, data):
        reader = FrameReader()
        reader.feed(data)
        while (frame := reader.next()) is not None:
            for read in (handshake.check_greeting, handshake.read_request, handshake.read_listing):
                with suppress(Trouble):
                    read(frame)

    def _message(self, data):
        message = read_message(data)
        assert encode(message) == data
        for form, field in ((STATUS, "status"), (REMARK, "remark")):
            if hasattr(message, field):
                form.trust(getattr(message, field))

    def _entry(self, data):
        entry = ENTRY.trust(Signed(data, SIGNATURE)).value
        assert encode(entry) == data
        if standing := self._standings.get(entry.previous):
            check_entry(standing, entry)

    def _record(self, data):
        record = read_record(data, GAMES)
        assert record.chain or record.fault
