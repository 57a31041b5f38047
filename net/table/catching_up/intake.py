"""Taking whole steps from a neighbour: catching up, or finding that it has gone another way."""

from net import limits
from net.keys import Key
from net.record.ballots import read_ballot
from net.record.formats import BadEntry, Spoken, Step, Voted
from net.record.signing import ENTRY
from net.record.standing import Standing
from net.record.stepping import step_hash
from net.table.catching_up.branches import Branches
from net.table.catching_up.restart import Restart
from net.table.catching_up.rivals import Rivals
from net.table.changing_players.changes import PlayerChanges
from net.table.context import Context
from net.table.links import Neighbour
from net.table.messages import Steps
from net.table.play.gameplay import Gameplay
from net.trouble import Trouble, Why


class Intake:
    def __init__(
        self,
        context: Context,
        play: Gameplay,
        changes: PlayerChanges,
        rivals: Rivals,
        branches: Branches,
        restart: Restart,
    ) -> None:
        self._context, self._play, self._ledger = context, play, play.ledger
        self._votes, self._forks, self._rivals = changes.votes, changes.forks, rivals
        self._voter, self._branches, self._restart = changes.voter, branches, restart

    def allows_step_from(self, *peers: Key) -> bool:
        """Whether a player may add a spoken step that these have made, or have sent."""
        if self._restart.in_doubt:
            return self._restart.allows_step_with(self._ledger.company.peers)
        return not self._voter.is_leaving(*peers)

    def take(self, source: Neighbour, message: Steps) -> bool:
        after, news = message.after, False
        for step in message.steps:
            head, rival = step_hash(after, step), self._rivals.of(source)
            if not (self._ledger.chain.find(head) or (rival and rival.find(head))):
                if not self._place(source, after, step):
                    return False
                news = True
            after = head
        return news

    def _place(self, source: Neighbour, after: bytes, step: Step) -> bool:
        """Whether the step could be added, to this peer's chain or to the neighbour's own."""
        ledger = self._ledger
        if (base := ledger.chain.find(after)) is None:
            return self._go_on_with_rival(source, after, step)
        if ledger.visiting and ledger.chain.size > limits.RECORD_BYTES:
            raise Trouble(Why.RECORD_TOO_BIG, limit=limits.RECORD_BYTES)
        if isinstance(step, Voted):
            return self._place_ballot(source, base, step)
        if base is ledger.tip:
            return self._catch_up(source, step)
        for signed in step.entries:
            self._play.step.compare(base, ENTRY.verify(signed, ledger.chain.table))
        return self._fork(source, base, step)

    def _go_on_with_rival(self, source: Neighbour, after: bytes, step: Step) -> bool:
        rival = self._rivals.of(source)
        if rival is None or rival.tip.head != after:
            # Some steps before these were not taken. A new link starts from the fork again.
            self._context.links.hang_up(source)
            return False
        self._rivals.extend(source, rival, step)
        return True

    def _catch_up(self, source: Neighbour, step: Spoken) -> bool:
        open_step = self._play.step
        self._votes.review()
        ready = self.allows_step_from(source.key)
        if self._ledger.playing and (self._votes.binding() or not ready):
            return False
        open_step.review()
        if open_step.entries:
            # What this peer has heard already may differ from the step, and so prove a cheat.
            for signed in step.entries:
                open_step.hear(source, signed)
        try:
            self._ledger.add(step)
        except Trouble as trouble:
            if trouble.reason is Why.RULES_DIVERGED:
                open_step.report_divergence(trouble)
                return False
            for signed in step.entries:
                self._play.cheats.accuse(BadEntry(signed))
            raise
        return True

    def _place_ballot(self, source: Neighbour, base: Standing, step: Voted) -> bool:
        ledger, ballot = self._ledger, read_ballot(step.ballot)
        if self._context.key in ballot.peers:
            if base is ledger.tip and not self._restart.allows_step_with(ballot.peers):
                return False
            for vote in step.votes:
                self._votes.hear(source, step.ballot, vote)
            self._votes.review()
            if self._votes.adopt(self._branches.holds):
                return ledger.chain.find(step_hash(base.head, step)) is not None
            if base is ledger.tip:
                return False
        elif base is ledger.tip and not ledger.playing:
            ledger.add(step)
            return True
        return self._fork(source, base, step)

    def _fork(self, source: Neighbour, base: Standing, step: Step) -> bool:
        if source.key in self._ledger.company.peers:
            self._forks.note(source.key, base.head)
        self._rivals.extend(source, self._ledger.chain.up_to(base), step)
        return True
