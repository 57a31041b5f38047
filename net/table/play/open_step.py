"""The step in progress: entries are checked as they come, until every speaker's is in."""

from collections import deque
from collections.abc import Mapping
from typing import Final

from net.keys import Hash, Key
from net.notices import Refused
from net.record.checking import Cheating, check_entry
from net.record.formats import BadEntry, Body, Entry, Signed, Spoken, TwoEntries
from net.record.signing import ENTRY, Attested
from net.record.standing import Standing
from net.table.context import Context
from net.table.journal import Spoke
from net.table.links import Neighbour
from net.table.messages import Speak
from net.table.play.cheats import Cheats
from net.table.play.ledger import Ledger
from net.table.play.presence import Presence
from net.trouble import Trouble

_EARLY_ENTRIES: Final = 64
_LULL_SECONDS: Final = 0.005


class OpenStep:
    def __init__(
        self, context: Context, ledger: Ledger, presence: Presence, cheats: Cheats
    ) -> None:
        self._context, self._ledger = context, ledger
        self._presence, self._cheats = presence, cheats
        self._head: Hash = ledger.tip.head
        self._entries: dict[Key, Attested[Entry]] = {}
        self._early: deque[tuple[Neighbour, Attested[Entry]]] = deque(maxlen=_EARLY_ENTRIES)
        """Entries that overtook the step before theirs."""
        self._diverged: Hash | None = None
        self._opened_at = context.now

    @property
    def entries(self) -> Mapping[Key, Attested[Entry]]:
        return self._entries if self._head == self._ledger.tip.head else {}

    @property
    def open_seconds(self) -> float:
        return self._context.now - self._opened_at

    @property
    def lull_at(self) -> float | None:
        """When to take it that someone is thinking, so that there is time to spare."""
        thinking = self._ledger.playing and self._ledger.tip.choosers
        return self._opened_at + _LULL_SECONDS if thinking else None

    def awaits(self, peer: Key) -> bool:
        return peer in self._ledger.tip.speakers and peer not in self.entries

    def unheard(self) -> list[Key]:
        return list(filter(self.awaits, self._ledger.tip.speakers))

    def review(self) -> None:
        """Begin afresh once the chain has moved, with any entries that came early for this step."""
        if self._head == self._ledger.tip.head:
            return
        self._head, self._entries, self._opened_at = self._ledger.tip.head, {}, self._context.now
        for source, entry in list(self._early):
            if entry.value.previous == self._head:
                self._early.remove((source, entry))
                self._take(source, entry)

    def prepare(self) -> None:
        """Every entry names the position. Its digest is kept, so a lull is the time to make it."""
        if self.lull_at is not None and self._context.now >= self.lull_at:
            _ = self._ledger.tip.position

    def hear(self, source: Neighbour, signed: Signed) -> bool:
        """Whether it was a sound new entry for this step."""
        self.review()
        if any(signed == entry.signed for entry in self._entries.values()):
            return False
        entry = ENTRY.verify(signed, self._ledger.chain.table)
        self._context.recall_if_own(entry)
        if entry.value.author not in self._ledger.company.peers:
            return False
        base = self._ledger.chain.find(entry.value.previous)
        if base is None:
            self._early.append((source, entry))
        elif base is self._ledger.tip:
            self._take(source, entry)
        else:
            self.compare(base, entry)
        return self._entries.get(entry.value.author) is entry

    def compare(self, base: Standing, entry: Attested[Entry]) -> None:
        """An entry for a step that is complete is a harmless repeat, or else a proof."""
        step = self._ledger.chain.step_after(base)
        if isinstance(step, Spoken) and entry.value.author in base.speakers:
            known = step.entries[base.speakers.index(entry.value.author)]
            if known.payload != entry.signed.payload:
                self._cheats.accuse(TwoEntries(known, entry.signed))
        else:
            self._cheats.accuse(BadEntry(entry.signed))

    def speak_again(self) -> bool:
        """A peer that has ever signed on this head may only send the same bytes."""
        signed = self._context.memory.spoken.get(self._ledger.tip.head)
        if signed:
            self._ledger.make_durable()
            self._publish(ENTRY.trust(signed))
        return signed is not None

    def speak(self, body: Body) -> None:
        context, tip = self._context, self._ledger.tip
        entry = Entry(tip.company.table, tip.step + 1, tip.head, context.key, tip.position, body)
        attested = ENTRY.sign(context.signer, entry)
        context.note(Spoke(attested.signed))
        self._publish(attested)

    def complete(self) -> bool:
        speakers, entries = self._ledger.tip.speakers, self.entries
        if not speakers or len(entries) < len(speakers):
            return False
        self._ledger.add_checked([entries[peer] for peer in speakers])
        return True

    def repeat(self, neighbour: Neighbour) -> None:
        for author, entry in self.entries.items():
            if author != neighbour.key:
                self._context.links.send(Speak(entry.signed), neighbour)

    def echo(self, neighbour: Neighbour) -> None:
        early = (entry for _, entry in self._early)
        for entry in (*self.entries.values(), *early):
            if entry.value.author == neighbour.key:
                self._context.links.send(Speak(entry.signed), neighbour)

    def report_divergence(self, bug: Trouble) -> None:
        if self._diverged != self._ledger.tip.head:
            self._diverged = self._ledger.tip.head
            self._context.tell(Refused(bug))

    def _publish(self, entry: Attested[Entry]) -> None:
        self._entries[self._context.key] = entry
        self._presence.relay(Speak(entry.signed), self._context.key)

    def _take(self, source: Neighbour, entry: Attested[Entry]) -> None:
        author = entry.value.author
        if known := self._entries.get(author):
            if known.value != entry.value:
                self._cheats.accuse(TwoEntries(known.signed, entry.signed))
            return
        try:
            check_entry(self._ledger.tip, entry.value)
        except Cheating:
            self._cheats.accuse(BadEntry(entry.signed))
        except Trouble as bug:
            self.report_divergence(bug)
        else:
            self._entries[author] = entry
            self._presence.relay(Speak(entry.signed), author, source)
