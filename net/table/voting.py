"""Turning what everyone wishes for into a ballot, and answering the ballots of others.

The first peer who would stay puts the ballot, and tries again if it is refused. The others say
yes to the ballot that they expect and no to any other, since a no is always safe.
"""

from dataclasses import dataclass
from typing import Final

from net.keys import Key
from net.record.ballots import is_possible, leavers_secrets, peers_after, read_ballot
from net.record.formats import Ballot, Change, Newcomer, Reveal, Signed, Spoken, Voted
from net.record.signing import ENTRY
from net.record.standing import Standing
from net.table.desk import SILENCE_SECONDS, Desk
from net.table.evidence import Evidence
from net.table.floor import Floor
from net.table.forks import Forks
from net.table.ledger import Ledger
from net.table.motions import Motions
from net.table.polls import Poll, Polls
from net.table.presence import Presence
from net.trouble import Trouble
from net.wire import encode

_FIRST_PAUSE_SECONDS: Final = 0.05
_LONGEST_PAUSE_SECONDS: Final = 2.0
_NEWCOMER_SECONDS: Final = 20
"""How long a newcomer may hold the table up."""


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
        forks: Forks,
        polls: Polls,
        motions: Motions,
    ) -> None:
        self._desk, self._ledger, self._presence, self._evidence = desk, ledger, presence, evidence
        self._floor, self._polls, self._motions = floor, polls, motions
        self.aim: Aim | None = None
        """While there is one, this peer makes no entry, so that the head stays still."""
        self.retry_at = self._aimed_at = desk.now
        self._pause = _FIRST_PAUSE_SECONDS
        self._forks = forks
        self._courted: tuple[Newcomer, float] | None = None
        for poll in polls.binding():
            motions.support(Change(poll.ballot.change.leaving))

    def settle(self) -> None:
        self._give_up_on_newcomer()
        if (aim := self._aim()) != self.aim:
            self.aim, self._aimed_at = aim, self._desk.now
        for poll in self._polls.unanswered():
            self._answer(poll)
        if self.aim is None:
            self._pause = _FIRST_PAUSE_SECONDS
        elif self.aim.peers[0] == self._desk.key and self._polls.may_say_yes(self.aim.peers):
            self._put(self.aim)

    def holdouts(self) -> list[Key]:
        """Who keeps a ballot from passing: by silence, by saying no, or by never putting it."""
        aim, long_ago = self.aim, self._desk.now - SILENCE_SECONDS
        overdue = (poll for poll in self._polls.binding() if poll.opened_at < long_ago)
        silent = [peer for poll in overdue for peer in poll.ballot.peers if peer not in poll.votes]
        if silent or aim is None or self._aimed_at > long_ago:
            return silent
        polls = self._polls.on(aim.base.head, aim.change)
        refusers = [poll.refusal.value.author for poll in polls if poll.refusal]
        if refusers and refusers[-1] != self._desk.key:
            return refusers[-1:]
        return [aim.peers[0]]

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
        base = self._forks.between(stay) or ledger.tip
        if base is not ledger.tip:
            change = Change(
                tuple(p for p in base.company.peers if p not in stay), None, change.ends
            )
        return Aim(base, change) if is_possible(base.company, change) else None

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
        proofs = (v.proof for peer, v in ledger.verdicts.items() if peer in leaving)
        return Ballot(
            table=base.company.table,
            step=base.step + 1,
            head=base.head,
            change=aim.change,
            peers=aim.peers,
            secrets=tuple(leavers_secrets(base, aim.change, self._secrets_heard(base)).values()),
            farewells=self._farewells(aim),
            proofs=tuple(proof for proof in proofs if ledger.chain.judge(proof, base)),
            attempt=attempt,
        )

    def _farewells(self, aim: Aim) -> tuple[Signed, ...]:
        """To carry them keeps the card keys, which is safe only while those have kept one secret.

        They have not if this peer's own key is out, or if they were used beyond a fork.
        """
        farewells = self._evidence.farewells()
        if self._desk.key in farewells or aim.base is not self._ledger.tip:
            return ()
        return tuple(farewells[peer].signed for peer in aim.change.leaving if peer in farewells)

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
        thorough = set(own.secrets) <= set(ballot.secrets)
        return aim.base if thorough and len(own.farewells) == len(ballot.farewells) else None

    def _is_sound(self, ballot: Ballot, base: Standing) -> bool:
        try:
            self._ledger.chain.verdicts_in(ballot, base)
        except Trouble:
            return False
        return True

    def _give_up_on_newcomer(self) -> None:
        newcomer, now = self.aim.change.newcomer if self.aim else None, self._desk.now
        if newcomer is None:
            self._courted = None
        elif self._courted is None or self._courted[0] != newcomer:
            self._courted = newcomer, now
        elif now - self._courted[1] > _NEWCOMER_SECONDS:
            self._motions.refuse(Change(newcomer=newcomer))
