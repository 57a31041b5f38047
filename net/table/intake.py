"""Taking whole steps from a neighbour: catching up, or finding that it has gone another way."""

from net.record.ballots import read_ballot
from net.record.chain import Chain
from net.record.formats import BadEntry, Spoken, Step, Voted
from net.record.signing import ENTRY
from net.record.standing import Standing
from net.record.stepping import step_hash
from net.table.branches import Branches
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
        branches: Branches,
    ) -> None:
        self._desk, self._ledger, self._evidence = desk, ledger, evidence
        self._floor, self._polls, self._forks, self._branches = floor, polls, forks, branches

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

    def _is_known(self, source: Neighbour, head: bytes) -> bool:
        return bool(self._ledger.chain.find(head) or (source.rival and source.rival.find(head)))

    def _place(self, source: Neighbour, after: bytes, step: Step) -> bool:
        """Whether the step could be added, to this peer's chain or to the neighbour's own."""
        base = self._ledger.chain.find(after)
        if base is None:
            rival = source.rival
            if rival and self._branches.has_removed_us(rival):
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
        if isinstance(step, Voted):
            self._branches.consider(source, rival)
