"""Judging proofs of cheating, and passing on those that hold."""

from net.record.formats import Proof
from net.table.context import Context
from net.table.links import Neighbour
from net.table.messages import Accuse
from net.table.play.ledger import Ledger


class Cheats:
    def __init__(self, context: Context, ledger: Ledger) -> None:
        self._context, self._ledger = context, ledger
        self._shown = [v for v in ledger.verdicts.values() if v.peer in ledger.company.banned]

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
        for cheat in self._ledger.cheats:
            self._context.links.send(Accuse(self._ledger.verdicts[cheat].proof), neighbour)
