"""The step in progress: entries are checked as they come, until every speaker's is in."""

from collections import deque
from typing import Final

from net.keys import Hash, Key
from net.notices import Refused
from net.record.checking import Cheating, check_entry
from net.record.formats import BadEntry, Body, Entry, Reveal, Signed, Spoken, TwoEntries
from net.record.signing import ENTRY, Attested
from net.record.standing import Standing
from net.table.desk import Desk, Neighbour
from net.table.evidence import Evidence
from net.table.journal import Spoke
from net.table.ledger import Ledger
from net.table.messages import Speak
from net.table.presence import Presence
from net.trouble import Trouble

_EARLY_ENTRIES: Final = 64
_LULL_SECONDS: Final = 0.005


class Floor:
    def __init__(self, desk: Desk, ledger: Ledger, presence: Presence, evidence: Evidence) -> None:
        self._desk, self._ledger, self._presence, self._evidence = desk, ledger, presence, evidence
        self._head: Hash = ledger.tip.head
        self._heard: dict[Key, Attested[Entry]] = {}
        self._early: deque[tuple[Neighbour, Attested[Entry]]] = deque(maxlen=_EARLY_ENTRIES)
        """Entries that overtook the step before theirs."""
        self._diverged: Hash | None = None
        self._opened_at = desk.now

    @property
    def heard(self) -> dict[Key, Attested[Entry]]:
        self._follow()
        return self._heard

    @property
    def open_seconds(self) -> float:
        self._follow()
        return self._desk.now - self._opened_at

    def awaits(self, peer: Key) -> bool:
        return peer in self._ledger.tip.speakers and peer not in self.heard

    def unheard(self) -> list[Key]:
        return list(filter(self.awaits, self._ledger.tip.speakers))

    @property
    def lull_at(self) -> float | None:
        """When to take it that someone is thinking, so that there is time to spare."""
        thinking = self._ledger.playing and self._ledger.tip.choosers
        return self._opened_at + _LULL_SECONDS if thinking else None

    def prepare(self) -> None:
        """Every entry names the position. Its digest is kept, so a lull is the time to make it."""
        if self.lull_at is not None and self._desk.now >= self.lull_at:
            _ = self._ledger.tip.position

    def hear(self, source: Neighbour, signed: Signed) -> None:
        if any(signed == entry.signed for entry in self.heard.values()):
            return
        entry = ENTRY.verify(signed, self._ledger.chain.table)
        if entry.value.author not in self._ledger.company.peers:
            return
        base = self._ledger.chain.find(entry.value.previous)
        if base is None:
            self._early.append((source, entry))
        elif base is self._ledger.tip:
            self._take(source, entry)
        else:
            self.compare(base, entry)

    def compare(self, base: Standing, entry: Attested[Entry]) -> None:
        """An entry for a step that is complete is a harmless repeat, or else a proof."""
        step = self._ledger.chain.step_after(base)
        if isinstance(step, Spoken) and entry.value.author in base.speakers:
            known = step.entries[base.speakers.index(entry.value.author)]
            if known.payload != entry.signed.payload:
                self._evidence.accuse(TwoEntries(known, entry.signed))
        else:
            self._evidence.accuse(BadEntry(entry.signed))

    def speak_again(self) -> bool:
        """A peer that has ever signed on this head may only send the same bytes."""
        signed = self._desk.memory.spoken.get(self._ledger.tip.head)
        if signed:
            self._publish(ENTRY.trust(signed))
        return signed is not None

    def speak(self, body: Body) -> None:
        desk, tip = self._desk, self._ledger.tip
        entry = Entry(tip.company.table, tip.step + 1, tip.head, desk.key, tip.position, body)
        attested = ENTRY.sign(desk.signer, entry)
        if not isinstance(body, Reveal):  # A reveal would come out the same after a crash.
            desk.note(Spoke(attested.signed))
        self._publish(attested)

    def complete(self) -> bool:
        speakers = self._ledger.tip.speakers
        if not speakers or len(self.heard) < len(speakers):
            return False
        self._ledger.add_checked([self.heard[peer] for peer in speakers])
        return True

    def repeat(self, neighbour: Neighbour) -> None:
        for author, entry in self.heard.items():
            if author != neighbour.key:
                self._desk.send(Speak(entry.signed), neighbour)

    def _follow(self) -> None:
        """Begin afresh once the chain has moved, with any entries that came early for this step."""
        if self._head == self._ledger.tip.head:
            return
        self._head, self._heard, self._opened_at = self._ledger.tip.head, {}, self._desk.now
        for source, entry in list(self._early):
            if entry.value.previous == self._head:
                self._early.remove((source, entry))
                self._take(source, entry)

    def _publish(self, entry: Attested[Entry]) -> None:
        self.heard[self._desk.key] = entry
        self._presence.relay(Speak(entry.signed), self._desk.key)

    def _take(self, source: Neighbour, entry: Attested[Entry]) -> None:
        author = entry.value.author
        if known := self._heard.get(author):
            if known.value != entry.value:
                self._evidence.accuse(TwoEntries(known.signed, entry.signed))
            return
        try:
            check_entry(self._ledger.tip, entry.value)
        except Cheating:
            self._evidence.accuse(BadEntry(entry.signed))
        except Trouble as bug:
            self.report_divergence(bug)
        else:
            self._heard[author] = entry
            self._presence.relay(Speak(entry.signed), author, source)

    def report_divergence(self, bug: Trouble) -> None:
        if self._diverged != self._ledger.tip.head:
            self._diverged = self._ledger.tip.head
            self._desk.tell(Refused(bug))
