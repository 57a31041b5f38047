"""Taking whole steps from a neighbour: catching up, or finding that it has gone another way."""

from net.notices import Branched
from net.record.ballots import read_ballot
from net.record.chain import Chain
from net.record.formats import BadEntry, Spoken, Step, Voted
from net.record.signing import ENTRY
from net.record.standing import Standing
from net.record.stepping import step_hash
from net.table.desk import Desk, Neighbour
from net.table.evidence import Evidence
from net.table.floor import Floor
from net.table.forks import Forks
from net.table.ledger import Ledger
from net.table.messages import Steps
from net.table.polls import Polls
from net.trouble import Trouble, Why


class Intake:
    def __init__(
        self,
        desk: Desk,
        ledger: Ledger,
        evidence: Evidence,
        floor: Floor,
        polls: Polls,
        forks: Forks,
    ) -> None:
        self._desk, self._ledger, self._evidence = desk, ledger, evidence
        self._floor, self._polls, self._forks = floor, polls, forks

    def take(self, source: Neighbour, message: Steps) -> bool:
        """Whether the steps were news and all found a place, so that more are welcome."""
        after, news = message.after, False
        for step in message.steps:
            head = step_hash(after, step)
            if not self._is_known(source, head):
                if not self._place(source, after, step):
                    return False
                news = True
            after = head
        return news

    def branched(self) -> Branched | None:
        rival = self._other_branch()
        if rival is None:
            return None
        company = rival.tip.company
        return Branched(tuple(sorted(company.veterans[peer] for peer in company.peers)))

    def rejoin(self) -> None:
        rival = self._other_branch()
        if rival is None:
            raise Trouble(Why.NO_OTHER_BRANCH)
        self._switch_to(rival)

    def _is_known(self, source: Neighbour, head: bytes) -> bool:
        return bool(self._ledger.chain.find(head) or (source.rival and source.rival.find(head)))

    def _place(self, source: Neighbour, after: bytes, step: Step) -> bool:
        """Whether the step could be added, to this peer's chain or to the neighbour's own."""
        base = self._ledger.chain.find(after)
        if base is None:
            rival = source.rival
            if rival and self._has_removed_us(rival):
                return False
            if rival is None or rival.tip.head != after:
                # Some steps before these were not taken. A new link starts from the fork again.
                self._desk.hang_up(source)
                return False
            self._extend(source, rival, step)
            return True
        if isinstance(step, Voted):
            return self._place_ballot(source, base, step)
        if base is self._ledger.tip:
            return self._catch_up(source, step)
        for signed in step.entries:
            self._floor.compare(base, ENTRY.verify(signed, self._ledger.chain.table))
        return self._fork(source, base, step)

    def _catch_up(self, source: Neighbour, step: Spoken) -> bool:
        if self._ledger.playing and self._polls.binding():
            return False
        if self._floor.heard:
            # What this peer has heard already may differ from the step, and so prove a cheat.
            for signed in step.entries:
                self._floor.hear(source, signed)
        try:
            self._ledger.add(step)
        except Trouble as trouble:
            if trouble.reason is Why.RULES_DIVERGED:
                self._floor.report_divergence(trouble)
                return False
            for signed in step.entries:
                self._evidence.accuse(BadEntry(signed))
            raise
        return True

    def _place_ballot(self, source: Neighbour, base: Standing, step: Voted) -> bool:
        ledger, ballot = self._ledger, read_ballot(step.ballot)
        if self._desk.key in ballot.peers:
            for vote in step.votes:
                self._polls.hear(source, step.ballot, vote)
            if self._polls.adopt():
                return ledger.chain.find(step_hash(base.head, step)) is not None
            if base is ledger.tip:
                return False
        return self._fork(source, base, step)

    def _fork(self, source: Neighbour, base: Standing, step: Step) -> bool:
        if source.key in self._ledger.company.peers:
            self._forks.note(base.head)
        self._extend(source, self._ledger.chain.up_to(base), step)
        return True

    def _extend(self, source: Neighbour, rival: Chain, step: Step) -> None:
        rival.add(step)
        source.rival = rival
        if isinstance(step, Voted) and self._follows_unasked(source, rival):
            self._switch_to(rival)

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
        return not may_pass and not self._is_a_cheats(rival) and self._forks.costs_nothing(rival)

    def _is_a_cheats(self, rival: Chain) -> bool:
        return all(peer in self._ledger.verdicts for peer in rival.tip.company.peers)

    def _switch_to(self, rival: Chain) -> None:
        for neighbour in self._desk.neighbours.values():
            if neighbour.rival and rival.find(neighbour.rival.tip.head):
                neighbour.rival = None
        for verdict in rival.verdicts():
            self._ledger.verdicts.setdefault(verdict.peer, verdict)
        self._ledger.switch_to(rival)

    def _has_removed_us(self, rival: Chain) -> bool:
        return self._ledger.playing and self._desk.key not in rival.tip.company.peers

    def _other_branch(self) -> Chain | None:
        """One that this peer's person may choose to go over to."""
        ledger, company = self._ledger, self._ledger.company
        # Two who rejoin each other at once may find that no one plays where they have gone.
        stranded = not ledger.playing and all(n.rival for n in self._desk.linked(company.peers))
        for neighbour in self._desk.linked(company.veterans) if not ledger.tip.result else ():
            rival = neighbour.rival
            if rival is None or not self._has_own_ballot(rival):
                continue
            open_to_us = self._has_removed_us(rival) or (stranded and not self._would_revive(rival))
            if open_to_us and not self._is_a_cheats(rival):
                return rival
        return None

    def _has_own_ballot(self, rival: Chain) -> bool:
        """Without one it is no branch, but only the past of someone who has yet to catch up."""
        latest = (rival.standings[ballot.step] for ballot in rival.tip.company.ballots[-1:])
        return any(self._ledger.chain.find(standing.head) is None for standing in latest)

    def _would_revive(self, rival: Chain) -> bool:
        """Whether this peer would play on after a ballot that it gave up for a smaller one."""
        ballots = (read_ballot(step.ballot) for step in rival.steps if isinstance(step, Voted))
        playing = self._desk.key in rival.tip.company.peers
        return playing and any(map(self._polls.is_superseded, ballots))
