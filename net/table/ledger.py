"""This peer's own chain. Whatever is added to it goes to the record and to the screen."""

from collections.abc import Sequence

from net.keys import Key
from net.notices import Started
from net.record.chain import Chain
from net.record.file import framed, write_record
from net.record.formats import Entry, Item, Step, Voted
from net.record.proofs import Verdict
from net.record.signing import Attested
from net.record.standing import Company, Standing
from net.table.desk import Desk
from net.table.effects import AppendRecord, ReplaceRecord
from net.table.journal import Began


class Ledger:
    tip: Standing
    company: Company
    playing: bool

    def __init__(self, desk: Desk, chain: Chain, verdicts: dict[Key, Verdict]) -> None:
        self._desk = desk
        self.chain = chain
        self.verdicts = verdicts
        self._durable = False
        self._move_to_tip()
        self._announce()

    @property
    def cheats(self) -> list[Key]:
        """Proved, and still at the table, which is stopped until they are voted out."""
        return [p for p in self.company.peers if p in self.verdicts] if self.verdicts else []

    def add(self, step: Step) -> None:
        self.chain.add(step)
        self._stepped()

    def add_checked(self, entries: Sequence[Attested[Entry]]) -> None:
        self.chain.add_checked(entries)
        self._stepped()

    def switch_to(self, chain: Chain) -> None:
        """Go on to the tip of another chain, giving up any steps since a fork."""
        if chain.find(self.tip.head):
            for standing in chain.standings[self.tip.step + 1 :]:
                self.chain.append(chain.steps[standing.step - 1], standing)
                self._stepped()
            return
        self.chain = chain
        self._move_to_tip()
        self._desk.effects.append(ReplaceRecord(write_record(chain, self.verdicts.values())))
        for neighbour in self._desk.neighbours.values():
            neighbour.fed = neighbour.shared = None
        self._announce()
        self._desk.tell(self.tip.moment)

    def file(self, item: Item, *, durable: bool = True) -> None:
        self._durable = durable
        self._desk.effects.append(AppendRecord(framed(item), durable))

    def make_durable(self) -> None:
        """So that no power cut lets a cheat offer another past, once a secret is out."""
        if not self._durable:
            self._durable = True
            self._desk.effects.append(AppendRecord(b"", durable=True))

    def _move_to_tip(self) -> None:
        self.tip, self.company = self.chain.tip, self.chain.tip.company
        self.playing = self._desk.key in self.company.peers

    def _stepped(self) -> None:
        step, was_playing = self.chain.steps[-1], self.playing
        self._move_to_tip()
        # A spoken step that a power cut loses can be made or fetched again, byte for byte.
        self.file(step, durable=isinstance(step, Voted))
        self._desk.tell(self.tip.moment)
        if self.playing != was_playing:
            self._announce()

    def _announce(self) -> None:
        if self.playing and not self._desk.memory.began:
            self._desk.note(Began())
        self._desk.tell(Started(self.company.players, self.company.seat_of(self._desk.key)))
