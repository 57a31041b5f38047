"""The two things that remove a peer without anyone being asked: a proof, and a farewell."""

from net.keys import Key
from net.record import dice
from net.record.formats import Accusation, Farewell, Proof, Signed
from net.record.signing import FAREWELL, Attested
from net.table.desk import Desk, Neighbour
from net.table.journal import Parted
from net.table.ledger import Ledger
from net.table.messages import Accuse, Leave
from net.table.presence import Presence


class Evidence:
    def __init__(self, desk: Desk, ledger: Ledger, presence: Presence) -> None:
        self._desk, self._ledger, self._presence = desk, ledger, presence
        self._farewells = {k: FAREWELL.trust(s) for k, s in desk.memory.farewells.items()}
        self._shown = [v for v in ledger.verdicts.values() if v.peer in ledger.company.banned]

    def farewells(self) -> dict[Key, Attested[Farewell]]:
        """Those in force. A cheat's is not: it may have used its card key on two histories."""
        company = self._ledger.company
        return {
            peer: farewell
            for peer, farewell in self._farewells.items()
            if peer in company.peers
            and peer not in self._ledger.verdicts
            and company.branch in farewell.value.branches
        }

    def accuse(self, proof: Proof) -> None:
        ledger = self._ledger
        if any(proof == verdict.proof for verdict in ledger.verdicts.values()):
            return
        verdict = ledger.chain.judge(proof)
        if not verdict or verdict.peer in ledger.verdicts or ledger.tip.result:
            return
        if verdict.peer in ledger.company.veterans:
            ledger.verdicts[verdict.peer] = verdict
            ledger.file(Accusation(proof))

    def show_cheats(self) -> None:
        for verdict in self._ledger.verdicts.values():
            if verdict not in self._shown:
                self._shown.append(verdict)
                self._desk.tell(verdict.cheat(self._ledger.company))
                everyone = (n for n in self._desk.neighbours.values() if n.admitted)
                self._desk.send(Accuse(verdict.proof), *everyone)

    def hear_farewell(self, source: Neighbour | None, signed: Signed) -> None:
        farewell, company = FAREWELL.verify(signed, self._ledger.chain.table), self._ledger.company
        author = farewell.value.author
        in_force = author in company.peers and company.branch in farewell.value.branches
        known = self.farewells().get(author)
        # Of two farewells, all must settle on the one that keeps a pending draw.
        news = known is None or self._opens(farewell.value) > self._opens(known.value)
        if in_force and news and author not in self._ledger.verdicts:
            self._farewells[author] = farewell
            self._desk.note(Parted(signed))
            self._presence.flood(Leave(signed), source)

    def say_farewell(self, pending_ballots: list[bytes]) -> None:
        """After this the peer's secrets are out, and only a ballot lets it speak again."""
        desk, tip = self._desk, self._ledger.tip
        # The others may have completed a draw in which this peer has committed to its next secret.
        upcoming = dice.secret(desk.signer, tip.company.id, tip.draw + 1, tip.head)
        farewell = Farewell(
            table=tip.company.table,
            author=desk.key,
            branches=(tip.company.branch, *pending_ballots),
            secrets=(tip.owed_secret(desk.signer), upcoming),
            card_secret=desk.memory.card_secrets.get(tip.decks.epoch),
        )
        self.hear_farewell(None, FAREWELL.sign(desk.signer, farewell).signed)

    def repeat(self, neighbour: Neighbour) -> None:
        for cheat in self._ledger.cheats:
            self._desk.send(Accuse(self._ledger.verdicts[cheat].proof), neighbour)
        if self._presence.is_insider(neighbour):
            for farewell in self.farewells().values():
                self._desk.send(Leave(farewell.signed), neighbour)

    def _opens(self, farewell: Farewell) -> bool:
        return any(self._ledger.tip.opens(farewell.author, secret) for secret in farewell.secrets)
