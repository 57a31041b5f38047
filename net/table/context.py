"""What every part of a peer works with: its key, its journal, its links and the time."""

from core.game import Games
from net.cards import Entropy
from net.keys import Key, Signer
from net.listing import Address
from net.notices import Notice
from net.record.file import framed
from net.record.formats import Entry
from net.record.signing import Attested
from net.table.effects import AppendJournal, Outbox
from net.table.inputs import Behaviour
from net.table.journal import Memory, Note, Spoke
from net.table.links import Links
from net.table.messages import Serial


class Context:
    def __init__(self, memory: Memory, games: Games, entropy: Entropy, now: float) -> None:
        self.memory = memory
        self.games = games
        self.entropy = entropy
        self.signer = Signer(memory.identity.seed)
        self.key: Key = self.signer.key
        self.outbox = Outbox()
        self.links = Links(self.outbox)
        self._serial = 0
        # Only `Peer` sets these three, each from an input.
        self.now = now
        self.addresses: tuple[Address, ...] = ()
        self.behaviour = Behaviour()

    def next_serial(self) -> Serial:
        self._serial += 1
        return self.memory.run, self._serial

    def note(self, note: Note, *, durable: bool = True) -> None:
        self.memory.take(note)
        self.outbox.put(AppendJournal(framed(note), durable))

    def recall_if_own(self, entry: Attested[Entry]) -> None:
        """A journal that was put back lacks it, and this peer may yet come to that head again."""
        if entry.value.author == self.key and entry.value.previous not in self.memory.spoken:
            self.note(Spoke(entry.signed))

    def tell(self, notice: Notice) -> None:
        self.outbox.put(notice)
