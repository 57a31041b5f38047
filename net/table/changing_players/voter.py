"""Putting the ballot that everyone wants, and answering the ballots of others.

The first peer who would stay puts the ballot, and tries again if it is refused. The others say
yes to the ballot that they expect and no to any other, since a no is always safe.
"""

from collections.abc import Callable
from typing import Final

from msgspec.structs import replace

from net.keys import Hash, Key
from net.record.formats import NOTHING, Ballot, Change
from net.table.changing_players.ballot_box import BallotBox
from net.table.changing_players.consent import Consent
from net.table.changing_players.drafts import Drafts
from net.table.changing_players.votes import Votes
from net.table.context import Context
from net.table.links import SILENCE_SECONDS
from net.table.play.gameplay import Gameplay
from net.wire import encode

_FIRST_PAUSE_SECONDS: Final = 0.05
_LONGEST_PAUSE_SECONDS: Final = 2.0
_QUICK_ATTEMPTS: Final = 8
"""Each yes puts its ballot in the journal, so after these the longest pause comes before one."""
_NEWCOMER_SECONDS: Final = 20
"""How long a newcomer may hold the table up."""


class Voter:
    def __init__(
        self, context: Context, play: Gameplay, consent: Consent, drafts: Drafts, votes: Votes
    ) -> None:
        self._context, self._ledger = context, play.ledger
        self._consent, self._drafts, self._votes = consent, drafts, votes
        self.expected: Ballot | None = None
        """While there is one, this peer makes no entry, so that the head stays still."""
        self.retry_at = self._expected_since = context.now
        self._subject: tuple[Hash, tuple[Key, ...]] | None = None
        self._pause = _FIRST_PAUSE_SECONDS
        self._waited: dict[Key, float] = {}
        self._reviewed_at = context.now
        for box in votes.binding():
            consent.support(Change(box.ballot.change.leaving))

    def review(self, may_vote: Callable[[Ballot], bool]) -> None:
        self._give_up_on_newcomer()
        self.expected = self._expect()
        subject = (self._ledger.tip.head, self.expected.peers) if self.expected else None
        if subject != self._subject:
            self._subject, self._expected_since = subject, self._context.now
        for box in self._votes.unanswered():
            if may_vote(box.ballot):
                self._answer(box)
        if (ballot := self.expected) is None:
            self._pause = _FIRST_PAUSE_SECONDS
        elif ballot.peers[0] == self._context.key and may_vote(ballot):
            self._put(ballot)

    def is_leaving(self, *peers: Key) -> bool:
        """Whether the expected ballot has none of them. Their steps would keep it from a head."""
        return self.expected is not None and set(peers).isdisjoint(self.expected.peers)

    def holdouts(self) -> list[Key]:
        """Who keeps a ballot from passing: by silence, by saying no, or by never putting it."""
        ballot, long_ago = self.expected, self._context.now - SILENCE_SECONDS
        overdue = (box for box in self._votes.binding() if box.opened_at < long_ago)
        silent = [peer for box in overdue for peer in box.ballot.peers if peer not in box.votes]
        if silent or ballot is None or self._expected_since > long_ago:
            return silent
        # Any but the first peer's may be decoys, made to be refused.
        attempts = (b for b in self._votes.attempts_at(ballot) if b.has_yes_from(ballot.peers[0]))
        refusers = [box.refusal.value.author for box in attempts if box.refusal]
        if refusers and refusers[-1] != self._context.key:
            return refusers[-1:]
        return [ballot.peers[0]]

    def _expect(self) -> Ballot | None:
        if not self._ledger.playing or self._ledger.tip.result:
            return None
        change = self._consent.agreed()
        for box in self._votes.binding():
            if box.ballot.change.newcomer not in (None, self._consent.wanted().newcomer):
                # Only a smaller ballot frees the table from one whose newcomer has gone.
                change = change or NOTHING
                out = {*change.leaving, *box.ballot.change.leaving}
                leaving = tuple(peer for peer in self._ledger.company.peers if peer in out)
                change = replace(change, leaving=leaving)
        return self._drafts.ballot_for(change) if change else None

    def _put(self, ballot: Ballot) -> None:
        if self._context.now < self.retry_at or not self._may_say_yes(ballot):
            return
        self.retry_at = self._context.now + self._pause
        self._pause = min(2 * self._pause, _LONGEST_PAUSE_SECONDS)
        while self._votes.is_known(encode(ballot)):
            ballot = replace(ballot, attempt=ballot.attempt + 1)
        self._votes.say_yes(self._votes.open(encode(ballot)))

    def _answer(self, box: BallotBox) -> None:
        ballot, ledger = box.ballot, self._ledger
        if ballot.step > ledger.tip.step + 1 and not ledger.cheats and not ledger.tip.result:
            return  # The steps before it are on their way.
        if not (self._is_expected(ballot) and self._may_say_yes(ballot)):
            self._votes.say_no(box)
        elif len(self._votes.attempts_at(ballot)) <= _QUICK_ATTEMPTS:
            self._votes.say_yes(box)
        elif self._context.now >= self.retry_at:
            self.retry_at = self._context.now + _LONGEST_PAUSE_SECONDS
            self._votes.say_yes(box)

    def _is_expected(self, ballot: Ballot) -> bool:
        if self._ledger.playing:
            return self.expected is not None and self._drafts.is_as_good(ballot, self.expected)
        seat = self._consent.wanted().newcomer
        return bool(seat) and (ballot.head, ballot.change.newcomer) == (self._ledger.tip.head, seat)

    def _may_say_yes(self, ballot: Ballot) -> bool:
        base = self._ledger.chain.find(ballot.head)
        free = self._votes.may_say_yes(ballot)
        return free and base is not None and self._drafts.is_safe(ballot, base)

    def _give_up_on_newcomer(self) -> None:
        """Its time is added up, so that to ask again, or under another name, gains it none."""
        elapsed, self._reviewed_at = self._context.now - self._reviewed_at, self._context.now
        if self.expected is None or (newcomer := self.expected.change.newcomer) is None:
            return
        waited = self._waited.pop(newcomer.key, 0) + elapsed
        if waited > _NEWCOMER_SECONDS:
            self._consent.give_up_on(newcomer)
        elif newcomer.key not in self._ledger.company.peers:
            self._waited[newcomer.key] = waited
