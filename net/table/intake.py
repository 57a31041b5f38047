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
from net.table.ledger import Ledger
from net.table.messages import Steps
from net.table.polls import Polls
from net.table.voting import Voting
from net.trouble import Trouble, Why


class Intake:
    def __init__(
        self,
        desk: Desk,
        ledger: Ledger,
        evidence: Evidence,
        floor: Floor,
        polls: Polls,
        voting: Voting,
    ) -> None:
        self._desk, self._ledger, self._evidence = desk, ledger, evidence
        self._floor, self._polls, self._voting = floor, polls, voting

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
        rival = self._branch_without_us()
        if rival is None:
            return None
        company = rival.tip.company
        return Branched(tuple(sorted(company.veterans[peer] for peer in company.peers)))

    def rejoin(self) -> None:
        rival = self._branch_without_us()
        if rival is None:
            raise Trouble(Why.NO_OTHER_BRANCH)
        self._switch_to(rival)

    def _is_known(self, source: Neighbour, head: bytes) -> bool:
        return bool(self._ledger.chain.find(head) or (source.rival and source.rival.find(head)))

    def _place(self, source: Neighbour, after: bytes, step: Step) -> bool:
        base = self._ledger.chain.find(after)
        if base is None:
            rival = source.rival
            if rival is None or rival.tip.head != after or self._has_removed_us(rival):
                return False
            rival.add(step)
            return self._weigh(source, rival)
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
        rival = self._ledger.chain.up_to(base)
        rival.add(step)
        source.rival = rival
        if source.key in self._ledger.company.peers:
            self._voting.note_fork(base.head)
        return self._weigh(source, rival)

    def _weigh(self, source: Neighbour, rival: Chain) -> bool:
        ledger, step = self._ledger, rival.steps[-1]
        if not isinstance(step, Voted):
            return True
        if not ledger.playing:
            # A watcher has no history of its own to defend. It goes where its players go.
            follows = rival.find(ledger.tip.head) or source.key in ledger.company.peers
        else:
            follows = self._has_removed_us(rival) and self._has_stood_still(rival)
        if follows and self._desk.key not in rival.tip.company.peers and not ledger.tip.result:
            self._switch_to(rival)
        return True

    def _switch_to(self, rival: Chain) -> None:
        ledger, step = self._ledger, rival.steps[-1]
        assert isinstance(step, Voted)
        for neighbour in self._desk.neighbours.values():
            neighbour.rival = None
        for verdict in rival.verdicts_in(read_ballot(step.ballot), rival.standings[-2]):
            ledger.verdicts.setdefault(verdict.peer, verdict)
        ledger.switch_to(rival)

    def _has_removed_us(self, rival: Chain) -> bool:
        return self._ledger.playing and self._desk.key not in rival.tip.company.peers

    def _branch_without_us(self) -> Chain | None:
        if self._ledger.tip.result:
            return None
        for neighbour in self._desk.linked(self._ledger.company.veterans):
            rival = neighbour.rival
            if rival and self._has_removed_us(rival) and isinstance(rival.steps[-1], Voted):
                return rival
        return None

    def _has_stood_still(self, rival: Chain) -> bool:
        """Whether to follow the rival would undo nothing but this peer's own unheard moves."""
        chain, me, there = self._ledger.chain, self._desk.key, set(rival.tip.company.peers)
        fork = next(s for s in reversed(rival.standings) if chain.find(s.head))
        since = chain.steps[fork.step :]
        if any(isinstance(step, Voted) for step in since):
            return False
        if any(there.isdisjoint(poll.ballot.peers) for poll in self._polls.binding()):
            return False
        # This peer alone may have completed the step in which it was cut off.
        left_out_alone = set(fork.company.peers) - there == {me}
        return all(chain.signers(step) == [me] for step in since[left_out_alone:])
