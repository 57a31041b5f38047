"""Turning what everyone wishes for into a ballot, and answering the ballots of others.

The first peer who would stay puts the ballot, and tries again if it is refused. The others say
yes to the ballot that they expect and no to any other, since a no is always safe.
"""

from dataclasses import dataclass
from typing import Final

from net.keys import Hash, Key
from net.record.ballots import is_possible, leavers_secrets, peers_after, read_ballot
from net.record.formats import Ballot, Change, Reveal, Spoken, Voted
from net.record.signing import ENTRY
from net.record.standing import Standing
from net.table.desk import Desk
from net.table.evidence import Evidence
from net.table.floor import Floor
from net.table.ledger import Ledger
from net.table.motions import Motions
from net.table.polls import Poll, Polls
from net.table.presence import Presence
from net.trouble import Trouble
from net.wire import encode

_FIRST_PAUSE_SECONDS: Final = 0.05
_LONGEST_PAUSE_SECONDS: Final = 2.0
_NEWCOMER_SECONDS: Final = 20
"""How long a newcomer may keep the table bound."""


@dataclass(frozen=True, slots=True)
class Aim:
    base: Standing
    change: Change

    @property
    def peers(self) -> tuple[Key, ...]:
        return peers_after(self.base.company, self.change)


class Voting:
    def __init__(
        self,
        desk: Desk,
        ledger: Ledger,
        presence: Presence,
        evidence: Evidence,
        floor: Floor,
        polls: Polls,
        motions: Motions,
    ) -> None:
        self._desk, self._ledger, self._presence, self._evidence = desk, ledger, presence, evidence
        self._floor, self._polls, self._motions = floor, polls, motions
        self.aim: Aim | None = None
        """While there is one, this peer makes no entry, so that the head stays still."""
        self.retry_at = desk.now
        self._pause = _FIRST_PAUSE_SECONDS
        self._forks: set[Hash] = set()
        self._free_at = desk.now
        for poll in polls.binding():
            motions.support(Change(poll.ballot.change.leaving))

    def note_fork(self, head: Hash) -> None:
        self._forks.add(head)

    def sides(self) -> tuple[tuple[Hash, Hash], ...]:
        """Which way this peer went at each fork that it or another peer has met."""
        ledger = self._ledger
        if not ledger.cheats:
            self._forks.clear()
            return ()
        self._forks.update(fork for _, sides in self._sides_of_others() for fork in sides)
        bases = [base for fork in self._forks if (base := ledger.chain.find(fork))]
        self._forks = {base.head for base in bases}
        passed = sorted(base.step for base in bases if base is not ledger.tip)[:8]
        standings = ledger.chain.standings
        return tuple((standings[step].head, standings[step + 1].head) for step in passed)

    def settle(self) -> None:
        self._give_up_on_newcomer()
        self.aim = self._aim()
        for poll in self._polls.unanswered():
            self._answer(poll)
        if self.aim is None:
            self._pause = _FIRST_PAUSE_SECONDS
        elif self.aim.peers[0] == self._desk.key and self._polls.may_say_yes(self.aim.peers):
            self._put(self.aim)

    def _aim(self) -> Aim | None:
        ledger = self._ledger
        if not ledger.playing or ledger.tip.result:
            return None
        change = self._motions.agreed()
        if change is None:
            # Only a smaller ballot frees the table from one whose newcomer has gone.
            welcome = self._motions.wish().newcomer
            jilted = any(
                p.ballot.change.newcomer not in (None, welcome) for p in self._polls.binding()
            )
            return Aim(ledger.tip, Change()) if jilted else None
        stay = peers_after(ledger.company, change)
        base = self._fork_between(stay) or ledger.tip
        if base is not ledger.tip:
            change = Change(
                tuple(p for p in base.company.peers if p not in stay), None, change.ends
            )
        return Aim(base, change) if is_possible(base.company, change) else None

    def _fork_between(self, peers: tuple[Key, ...]) -> Standing | None:
        """Where a cheat sent peers who stay different ways. They go back to it together."""
        for fork, side in self.sides():
            base = self._ledger.chain.find(fork)
            others = self._sides_of_others()
            apart = [p for p, sides in others if p in peers and sides.get(fork, side) != side]
            if base and self._ledger.may_go_back(base, apart):
                return base
        return None

    def _sides_of_others(self) -> list[tuple[Key, dict[Hash, Hash]]]:
        stances, ledger = self._presence.stances(), self._ledger
        honest = (p for p in ledger.company.peers if p in stances and p not in ledger.verdicts)
        return [(peer, dict(stances[peer].sides)) for peer in honest]

    def _put(self, aim: Aim) -> None:
        if self._desk.now < self.retry_at:
            return
        self.retry_at = self._desk.now + self._pause
        self._pause = min(2 * self._pause, _LONGEST_PAUSE_SECONDS)
        attempt = 0
        while self._polls.is_known(data := encode(self._ballot(aim, attempt))):
            attempt += 1
        self._polls.say_yes(self._polls.open(data), aim.base)

    def _ballot(self, aim: Aim, attempt: int) -> Ballot:
        ledger, base, leaving = self._ledger, aim.base, aim.change.leaving
        farewells = self._evidence.farewells()
        handed_over = () if self._desk.key in farewells else leaving
        parting = (farewells[peer] for peer in handed_over if peer in farewells)
        proofs = (v.proof for peer, v in ledger.verdicts.items() if peer in leaving)
        return Ballot(
            table=base.company.table,
            step=base.step + 1,
            head=base.head,
            change=aim.change,
            peers=aim.peers,
            secrets=tuple(leavers_secrets(base, aim.change, self._secrets_heard(base)).values()),
            farewells=tuple(f.signed for f in parting if base.company.branch in f.value.branches),
            proofs=tuple(proof for proof in proofs if ledger.chain.judge(proof, base)),
            attempt=attempt,
        )

    def _secrets_heard(self, base: Standing) -> list[bytes]:
        secrets = [s for f in self._evidence.farewells().values() for s in f.value.secrets]
        match self._ledger.chain.step_after(base):
            case Voted(ballot):
                return [*secrets, *read_ballot(ballot).secrets]
            case Spoken(signed):
                entries = list(map(ENTRY.trust, signed))
            case None:
                entries = list(self._floor.heard.values())
        return secrets + [e.value.body.secret for e in entries if isinstance(e.value.body, Reveal)]

    def _answer(self, poll: Poll) -> None:
        ballot, ledger = poll.ballot, self._ledger
        if ballot.step > ledger.tip.step + 1 and not ledger.cheats and not ledger.tip.result:
            return  # The steps before it are on their way.
        base = self._base_if_expected(ballot)
        if base and self._polls.may_say_yes(ballot.peers) and self._is_sound(ballot, base):
            self._polls.say_yes(poll, base)
        else:
            self._polls.say_no(poll)

    def _base_if_expected(self, ballot: Ballot) -> Standing | None:
        tip, aim = self._ledger.tip, self.aim
        if not self._ledger.playing:
            seat = self._motions.wish().newcomer
            return (
                tip if seat and (ballot.head, ballot.change.newcomer) == (tip.head, seat) else None
            )
        if aim is None or (ballot.head, ballot.change) != (aim.base.head, aim.change):
            return None
        # To leave out a secret or a farewell would be to choose a fresh draw or a fresh deal.
        own = self._ballot(aim, ballot.attempt)
        thorough = set(own.secrets) <= set(ballot.secrets) and len(own.farewells) <= len(
            ballot.farewells
        )
        keeps_keys = ballot.farewells and self._desk.key in self._evidence.farewells()
        return aim.base if thorough and not keeps_keys else None

    def _is_sound(self, ballot: Ballot, base: Standing) -> bool:
        try:
            self._ledger.chain.verdicts_in(ballot, base)
        except Trouble:
            return False
        return True

    def _give_up_on_newcomer(self) -> None:
        binding = self._polls.binding()
        if not binding:
            self._free_at = self._desk.now
        elif self._ledger.playing and self._desk.now - self._free_at > _NEWCOMER_SECONDS:
            for poll in binding:
                self._motions.withdraw(Change(newcomer=poll.ballot.change.newcomer))
