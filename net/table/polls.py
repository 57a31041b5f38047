"""Votes, and the rules that keep a table from splitting over them.

A yes binds: until some peer in that ballot says no, this peer signs and adopts no ordinary step.
So a ballot and an ordinary step cannot both follow one head. A bound peer may still say yes to a
ballot of strictly fewer peers, or a laptop lost in mid-ballot would bind the rest for ever.
"""

from dataclasses import dataclass, field
from typing import Final

from net.keys import Hash, Key
from net.record import dice
from net.record.ballots import ballot_hash, read_ballot, reveals_rightly
from net.record.formats import BadVote, Ballot, Change, Signed, TwoVotes, Vote, Voted, Yes
from net.record.signing import VOTE, Attested
from net.record.standing import Standing
from net.table.desk import Allowance, Desk, Neighbour
from net.table.evidence import Evidence
from net.table.forks import Forks
from net.table.journal import Answered
from net.table.ledger import Ledger
from net.table.messages import Cast
from net.table.presence import Presence
from net.trouble import Trouble, Why

_POLLS_KEPT: Final = 64
_POLLS_PER_SECOND: Final = 8


@dataclass(eq=False)
class Poll:
    """One ballot and its votes."""

    name: Hash
    data: bytes
    ballot: Ballot
    opened_at: float
    votes: dict[Key, Attested[Vote]] = field(default_factory=dict)
    """A voter's yes displaces its no, so that a step can be made of them."""
    refusal: Attested[Vote] | None = None
    branch: Hash | None = None
    """The branch on which this peer said yes. Any ballot that passes there voids the others."""

    @property
    def complete(self) -> bool:
        return all(peer in self.votes and self.votes[peer].value.yes for peer in self.ballot.peers)

    @property
    def stands(self) -> bool:
        """Whether this peer has said yes, and no one is known to have said no."""
        return self.branch is not None and self.refusal is None


def _are_fewer(peers: tuple[Key, ...], than: Ballot) -> bool:
    return set(peers) < set(than.peers)


class Polls:
    def __init__(
        self, desk: Desk, ledger: Ledger, presence: Presence, evidence: Evidence, forks: Forks
    ) -> None:
        self._desk, self._ledger, self._presence, self._evidence = desk, ledger, presence, evidence
        self._forks = forks
        self._polls: dict[Hash, Poll] = {}
        self._own: dict[Hash, Attested[Vote]] = {}
        self._allowances: dict[Key, Allowance] = {}
        for answer in desk.memory.answers:
            self._recall(answer)

    def binding(self) -> list[Poll]:
        """A peer whose record has lost a ballot's head is bound again once it has caught up."""
        chain = self._ledger.chain
        return [
            poll
            for poll in self._polls.values()
            if poll.stands
            and poll.branch == chain.tip.company.branch
            and chain.find(poll.ballot.head)
        ]

    def unanswered(self) -> list[Poll]:
        return [
            poll
            for poll in self._polls.values()
            if self._desk.key in poll.ballot.peers
            and poll.name not in self._own
            and not poll.refusal
        ]

    def on(self, head: Hash, change: Change) -> list[Poll]:
        """Every attempt at one change, earliest first."""
        polls = self._polls.values()
        return [poll for poll in polls if (poll.ballot.head, poll.ballot.change) == (head, change)]

    def is_superseded(self, ballot: Ballot) -> bool:
        """Whether this peer has said yes to a smaller one on that head, which no one refused."""
        return any(
            poll.stands
            and poll.ballot.head == ballot.head
            and _are_fewer(poll.ballot.peers, ballot)
            for poll in self._polls.values()
        )

    def is_known(self, data: bytes) -> bool:
        name = ballot_hash(data)
        return name in self._polls or name in self._own

    def may_say_yes(self, peers: tuple[Key, ...]) -> bool:
        return all(_are_fewer(peers, poll.ballot) for poll in self.binding())

    def open(self, data: bytes) -> Poll:
        poll = self._poll_on(data)
        self._keep(poll)
        return poll

    def say_yes(self, poll: Poll, base: Standing) -> None:
        desk, company = self._desk, base.company
        owes = base.drawing and desk.key in company.peers
        commitment = dice.commit(desk.signer, company.id, base.draw + 1, poll.name)
        poll.branch = self._ledger.company.branch
        self._ledger.make_durable()
        self._vote(poll, Yes(base.owed_secret(desk.signer) if owes else None, commitment))

    def say_no(self, poll: Poll) -> None:
        self._vote(poll, None)

    def hear(self, source: Neighbour, data: bytes, signed: Signed) -> None:
        vote, poll = VOTE.verify(signed, self._ledger.chain.table), self._poll_on(data)
        author, ballot = vote.value.author, poll.ballot
        if (vote.value.ballot, vote.value.head) != (poll.name, ballot.head):
            raise Trouble(Why.MALFORMED)
        if author not in ballot.peers or not (poll.name in self._polls or self._may_open(author)):
            return
        self._keep(poll)
        base, known = self._ledger.chain.find(ballot.head), poll.votes.get(author)
        if known and known.value != vote.value:
            self._evidence.accuse(TwoVotes(known.signed, signed))
        if base and not self._is_sound(vote, base):
            return
        if self._count(poll, vote):
            if poll.refusal is vote and poll.branch:
                self._desk.note(Answered(signed, data, poll.branch))
            self._presence.flood(Cast(data, signed), source)
        elif poll.refusal and vote.value.yes:
            self._desk.send(Cast(data, poll.refusal.signed), source)
        elif source.key == author and not poll.refusal:
            # Its author is still bound, and may have no link to a newcomer who has lost interest.
            silent = self._desk.linked(peer for peer in ballot.peers if peer not in poll.votes)
            self._desk.send(Cast(data, signed), *silent)

    def adopt(self) -> bool:
        """Add a ballot that this peer has voted for to the chain, if one has passed."""
        for poll in list(self._polls.values()):
            base = self._ledger.chain.find(poll.ballot.head)
            if base and self._has_passed(poll, base):
                votes = tuple(poll.votes[peer].signed for peer in poll.ballot.peers)
                chain = self._ledger.chain.up_to(base)
                chain.add(Voted(poll.data, votes))
                self._ledger.switch_to(chain)
                return True
        return False

    def repeat(self, neighbour: Neighbour) -> None:
        live = (p for p in self._polls.values() if p.ballot.head == self._ledger.tip.head)
        for poll in dict.fromkeys([*self.binding(), *live]):
            for vote in poll.votes.values() if poll.refusal is None else ():
                self._desk.send(Cast(poll.data, vote.signed), neighbour)

    def _poll_on(self, data: bytes) -> Poll:
        name = ballot_hash(data)
        return self._polls.get(name) or Poll(name, data, read_ballot(data), self._desk.now)

    def _keep(self, poll: Poll) -> None:
        if poll.name not in self._polls:
            self._forget_some()
            self._polls[poll.name] = poll
            if own := self._own.get(poll.name):
                self._count(poll, own)

    def _has_passed(self, poll: Poll, base: Standing) -> bool:
        tip = self._ledger.tip
        if poll.branch != tip.company.branch or tip.result or not poll.complete:
            return False
        # A vote that came before its head could not be checked then.
        if not all(self._is_sound(vote, base) for vote in poll.votes.values()):
            return False
        if any(_are_fewer(other.ballot.peers, poll.ballot) for other in self.binding()):
            return False
        if poll.refusal and base is not tip:
            # Someone voted both ways. This peer went on after the no, but another may not have.
            return self._forks.left_one_behind(base, poll.ballot.peers)
        return True

    def _is_sound(self, vote: Attested[Vote], base: Standing) -> bool:
        if vote.value.yes and not reveals_rightly(base, vote.value.author, vote.value.yes):
            self._evidence.accuse(BadVote(vote.signed))
            return False
        return True

    def _vote(self, poll: Poll, yes: Yes | None) -> None:
        desk, company = self._desk, self._ledger.company
        vote = VOTE.sign(
            desk.signer, Vote(company.table, poll.ballot.head, poll.name, desk.key, yes)
        )
        desk.note(Answered(vote.signed, poll.data if yes else None, company.branch))
        self._own[poll.name] = vote
        self._count(poll, vote)
        self._presence.flood(Cast(poll.data, vote.signed))

    def _count(self, poll: Poll, vote: Attested[Vote]) -> bool:
        """Whether the vote is news."""
        known = poll.votes.get(vote.value.author)
        if vote.value.yes is None and poll.refusal is None:
            poll.refusal = vote
        if known is None or (vote.value.yes and not known.value.yes):
            poll.votes[vote.value.author] = vote
        return vote is poll.refusal or vote is poll.votes[vote.value.author]

    def _recall(self, answer: Answered) -> None:
        vote = VOTE.trust(answer.vote)
        if vote.value.author == self._desk.key:
            self._own[vote.value.ballot] = vote
        if answer.ballot:
            poll = self.open(answer.ballot)
            poll.branch = answer.branch
            self._count(poll, vote)

    def _may_open(self, author: Key) -> bool:
        company = self._ledger.company
        if author not in company.veterans or author in company.banned:
            return False
        allowance = self._allowances.setdefault(author, Allowance(_POLLS_PER_SECOND))
        return allowance.spend(self._desk.now)

    def _forget_some(self) -> None:
        """A ballot that this peer said yes to is kept: it, or its refusal, may yet be needed."""
        idle = [name for name, poll in self._polls.items() if poll.branch is None]
        for name in idle[:-_POLLS_KEPT]:
            del self._polls[name]
