"""Judging proofs of cheating, and passing on those that hold."""

from weakref import WeakKeyDictionary

from net.keys import Key
from net.record.formats import Proof
from net.table.context import Context
from net.table.links import Neighbour
from net.table.messages import Accuse
from net.table.play.ledger import Ledger


class Cheats:
    def __init__(self, context: Context, ledger: Ledger) -> None:
        self._context, self._ledger = context, ledger
        self._shown = [v for v in ledger.verdicts.values() if v.peer in ledger.company.banned]
        self._told: WeakKeyDictionary[Neighbour, set[Key]] = WeakKeyDictionary()

    def accuse(self, proof: Proof) -> None:
        ledger = self._ledger
        if any(proof == verdict.proof for verdict in ledger.verdicts.values()):
            return
        verdict = ledger.chain.convicts(proof)
        if verdict and verdict.betters(ledger.verdicts.get(verdict.peer)):
            ledger.convict(verdict)

    def announce(self) -> None:
        links = self._context.links
        for verdict in self._ledger.verdicts.values():
            if verdict not in self._shown:
                if all(verdict.peer != shown.peer for shown in self._shown):
                    self._context.tell(verdict.cheat(self._ledger.company))
                self._shown.append(verdict)
                links.send(Accuse(verdict.proof), *links.admitted())

    def repeat(self, neighbour: Neighbour) -> None:
        """While the cheat is seated, and then once on each link, unless a ballot has the proof."""
        ledger = self._ledger
        due = ledger.cheats
        if ledger.verdicts and neighbour.head == ledger.tip.head:
            told = self._told.setdefault(neighbour, set())
            skipped = {*due, *told, *ledger.company.banned}
            due += (peer for peer in ledger.verdicts if peer not in skipped)
            told.update(due)
        for peer in due:
            self._context.links.send(Accuse(ledger.verdicts[peer].proof), neighbour)
