"""The chain that this peer is on. Whatever is added to it goes to the record and to the screen.

A player who has been voted out *visits* the others' branch to ask for a seat there. Until it is
given one, its record stays that of its own branch, to which it can go back.
"""

from collections.abc import Mapping, Sequence

from net.keys import Key
from net.notices import Started
from net.record.ballots import read_ballot
from net.record.chain import Chain
from net.record.file import framed, write_record
from net.record.formats import Accusation, Entry, Item, Step, Voted
from net.record.proofs import Verdict, best_of
from net.record.signing import Attested
from net.record.standing import Company, Standing
from net.table.context import Context
from net.table.effects import AppendRecord, ReplaceRecord
from net.table.journal import Began
from net.table.play.secret_uses import SecretUses


class Ledger:
    tip: Standing
    company: Company
    playing: bool

    def __init__(
        self, context: Context, uses: SecretUses, chain: Chain, verdicts: Mapping[Key, Verdict]
    ) -> None:
        self._context, self._uses = context, uses
        self.chain = self.recorded = chain
        self.verdicts = self._recorded_verdicts = verdicts
        self._durable = False
        self._move_to_tip()
        self._announce()

    @property
    def visiting(self) -> bool:
        return self.chain is not self.recorded

    @property
    def cheats(self) -> list[Key]:
        """Proved, and still at the table, which is stopped until they are voted out."""
        return [p for p in self.company.peers if p in self.verdicts] if self.verdicts else []

    def add(self, step: Step) -> None:
        base = self.tip
        self.chain.add(step)
        if isinstance(step, Voted):
            proved = self.chain.verdicts_in(read_ballot(step.ballot), base)
            self.verdicts = best_of((*self.verdicts.values(), *proved))
            self._take_proofs_home()
        self._stepped()

    def add_checked(self, entries: Sequence[Attested[Entry]]) -> None:
        self.chain.add_checked(entries)
        self._stepped()

    def convict(self, verdict: Verdict) -> None:
        self.verdicts = {**self.verdicts, verdict.peer: verdict}
        self.file(Accusation(verdict.proof))
        self._take_proofs_home()

    def adopt(self, chain: Chain) -> None:
        """Go to the end of a ballot that this peer has voted for. It forgets no proof."""
        self.verdicts = best_of((*self.verdicts.values(), *chain.verdicts()))
        self._go_to(chain)
        self.stay()

    def switch_to(self, chain: Chain) -> None:
        """Go on to the tip of another branch, giving up any steps since the fork."""
        self._keep_proofs_that_hold_on(chain)
        self.adopt(chain)

    def visit(self, chain: Chain) -> None:
        if not self.visiting:
            self._recorded_verdicts = self.verdicts
            self.chain = self.chain.up_to(self.tip)
        self._keep_proofs_that_hold_on(chain)
        self._go_to(chain)
        self._take_proofs_home()

    def stay(self) -> None:
        """Make the chain that is being visited the recorded one."""
        if self.visiting:
            self._uses.give_up(self.recorded, self.chain)
            self.recorded = self.chain
            self._context.outbox.put(
                ReplaceRecord(write_record(self.chain, self.verdicts.values()))
            )

    def go_back(self) -> None:
        """End a visit."""
        self.verdicts = self._recorded_verdicts
        self._jump_to(self.recorded)

    def file(self, item: Item, *, durable: bool = True) -> None:
        if not self.visiting:
            self._durable = durable
            self._context.outbox.put(AppendRecord(framed(item), durable))

    def make_durable(self) -> None:
        """So that no power cut lets a cheat offer another past, once a secret is out."""
        if not self._durable:
            self._durable = True
            self._context.outbox.put(AppendRecord(b"", durable=True))

    def _keep_proofs_that_hold_on(self, chain: Chain) -> None:
        """A proof that no one there could check would stop this peer alone, and so everyone."""
        kept = (verdict for verdict in self.verdicts.values() if chain.judge(verdict.proof))
        self.verdicts = best_of((*kept, *chain.verdicts()))

    def _take_proofs_home(self) -> None:
        """Those that are met on a visit may hold on this peer's own branch too."""
        known = self._recorded_verdicts
        for verdict in self.verdicts.values() if self.visiting else ():
            if verdict.betters(known.get(verdict.peer)) and self.recorded.convicts(verdict.proof):
                self._recorded_verdicts = known = {**known, verdict.peer: verdict}
                self._context.outbox.put(AppendRecord(framed(Accusation(verdict.proof)), True))

    def _go_to(self, chain: Chain) -> None:
        if chain.find(self.tip.head) is None:
            self._jump_to(chain)
            return
        for standing in chain.standings[self.tip.step + 1 :]:
            self.chain.append(chain.steps[standing.step - 1], standing)
            self._stepped()

    def _jump_to(self, chain: Chain) -> None:
        self.chain = chain
        self._move_to_tip()
        self._announce()
        self._context.tell(self.tip.moment)

    def _move_to_tip(self) -> None:
        self.tip, self.company = self.chain.tip, self.chain.tip.company
        self.playing = self._context.key in self.company.peers

    def _stepped(self) -> None:
        step, was_playing = self.chain.steps[-1], self.playing
        self._move_to_tip()
        # A spoken step that a power cut loses can be made or fetched again, byte for byte.
        self.file(step, durable=isinstance(step, Voted))
        self._context.tell(self.tip.moment)
        if self.playing != was_playing:
            self._announce()

    def _announce(self) -> None:
        context = self._context
        if self.playing and not context.memory.began:
            context.note(Began())
        context.tell(Started(self.company.players, self.company.seat_of(context.key)))
