"""When a peer gives up its own history for that of people who have voted it out.

It follows them unasked only if that loses nothing of worth. Otherwise its person chooses.
"""

from net.notices import Branched
from net.record.ballots import read_ballot
from net.record.chain import Chain
from net.record.formats import Voted
from net.table.desk import Desk, Neighbour
from net.table.evidence import Evidence
from net.table.ledger import Ledger
from net.table.polls import Polls
from net.table.presence import Presence
from net.trouble import Trouble, Why


class Branches:
    def __init__(
        self, desk: Desk, ledger: Ledger, presence: Presence, evidence: Evidence, polls: Polls
    ) -> None:
        self._desk, self._ledger, self._presence = desk, ledger, presence
        self._evidence, self._polls = evidence, polls

    def consider(self, source: Neighbour, rival: Chain) -> None:
        """A neighbour's history has come to a ballot that this peer's lacks."""
        if self._follows_unasked(source, rival):
            self._switch_to(rival)

    def offer(self) -> Branched | None:
        rival = self._on_offer()
        if rival is None:
            return None
        company = rival.tip.company
        seats = tuple(sorted(company.veterans[peer] for peer in company.peers))
        # A rival is read only as far as the ballot that removes this peer, so its players must say.
        sealed = (n.have.sealed for n in self._desk.linked(company.peers) if n.have)
        return Branched(seats, bool(rival.tip.result) or any(sealed), company.players)

    def rejoin(self) -> None:
        rival = self._on_offer()
        if rival is None:
            raise Trouble(Why.NO_OTHER_BRANCH)
        self._switch_to(rival)

    def has_removed_us(self, rival: Chain) -> bool:
        return self._ledger.playing and self._desk.key not in rival.tip.company.peers

    def _on_offer(self) -> Chain | None:
        """A real branch that it is safe to take, when this peer has reason to leave its own."""
        if self._ledger.tip.result:
            return None
        for neighbour in self._desk.linked(self._ledger.company.veterans):
            if (
                (rival := neighbour.rival)
                and (self.has_removed_us(rival) or self._is_stranded())
                and self._is_a_branch(rival)
                and not self._is_a_cheats(rival)
                and not self._would_revive(rival)
            ):
                return rival
        return None

    def _is_stranded(self) -> bool:
        """Two who rejoin each other at once may find that no one plays where they have gone."""
        players = self._desk.linked(self._ledger.company.peers)
        return not self._ledger.playing and all(neighbour.rival for neighbour in players)

    def _is_a_branch(self, rival: Chain) -> bool:
        """Without a ballot of its own, it is only the past of someone who has yet to catch up."""
        latest = (rival.standings[ballot.step] for ballot in rival.tip.company.ballots[-1:])
        return any(self._ledger.chain.find(standing.head) is None for standing in latest)

    def _is_a_cheats(self, rival: Chain) -> bool:
        return all(peer in self._ledger.verdicts for peer in rival.tip.company.peers)

    def _would_revive(self, rival: Chain) -> bool:
        """Whether this peer would play on after a ballot that it gave up for a smaller one."""
        ballots = (read_ballot(step.ballot) for step in rival.steps if isinstance(step, Voted))
        playing = self._desk.key in rival.tip.company.peers
        return playing and any(map(self._polls.is_superseded, ballots))

    def _follows_unasked(self, source: Neighbour, rival: Chain) -> bool:
        ledger, me, there = self._ledger, self._desk.key, set(rival.tip.company.peers)
        if me in there or ledger.tip.result:
            return False
        if not ledger.playing:
            # A watcher has no history of its own to defend. It goes where its players go.
            return bool(rival.find(ledger.tip.head)) or source.key in ledger.company.peers
        if me in self._evidence.farewells():
            return True
        may_pass = any(there.isdisjoint(poll.ballot.peers) for poll in self._polls.binding())
        return not may_pass and not self._is_a_cheats(rival) and self._costs_nothing(rival)

    def _costs_nothing(self, rival: Chain) -> bool:
        """Whether to follow would leave no one behind, and undo no draw and no one else's move."""
        chain, me, there = self._ledger.chain, self._desk.key, rival.tip.company.peers
        left_out = [peer for peer in chain.tip.company.peers if peer not in (me, *there)]
        if rival.tip.result or any(map(self._presence.is_present, left_out)):
            return False
        fork = next(standing for standing in reversed(rival.standings) if chain.find(standing.head))
        for step, after in zip(
            chain.steps[fork.step :], chain.standings[fork.step + 1 :], strict=True
        ):
            if isinstance(step, Voted) or (after.drawn and after.drawn != rival.tip.drawn):
                return False
            # This peer alone may have completed the step in which it was cut off.
            cut_off_in = after.step == fork.step + 1 and not left_out
            if chain.signers(step) != [me] and not cut_off_in:
                return False
        return True

    def _switch_to(self, rival: Chain) -> None:
        for neighbour in self._desk.neighbours.values():
            if neighbour.rival and rival.find(neighbour.rival.tip.head):
                neighbour.rival = None
        # A proof that no one there could check would stop this peer alone, and so everyone.
        kept = (verdict for verdict in self._ledger.verdicts.values() if rival.judge(verdict.proof))
        self._ledger.verdicts = {verdict.peer: verdict for verdict in (*rival.verdicts(), *kept)}
        self._ledger.switch_to(rival)
