"""One ballot, and the votes that have come in for it."""

from net.keys import Hash, Key
from net.record.ballots import ballot_hash, read_ballot
from net.record.formats import Ballot, Vote
from net.record.signing import Attested


def outranks(ballot: Ballot, other: Ballot) -> bool:
    """By having fewer of the same peers, or by putting out a cheat whom the other would keep.

    No two ballots outrank each other, so peers who say yes to both agree on which one stands.
    """
    peers, others = set(ballot.peers), set(other.peers)
    return peers < others or (len(ballot.proofs) > len(other.proofs) and not others <= peers)


class BallotBox:
    def __init__(self, data: bytes, opened_at: float) -> None:
        self.data, self.name, self.ballot = data, ballot_hash(data), read_ballot(data)
        self.opened_at = opened_at
        self.votes: dict[Key, Attested[Vote]] = {}
        """A voter's yes displaces its no, so that a step can be made of them."""
        self.refusal: Attested[Vote] | None = None
        self.branch: Hash | None = None
        """The branch on which this peer said yes. Any ballot that passes there voids the others."""

    @property
    def complete(self) -> bool:
        return all(map(self.has_yes_from, self.ballot.peers))

    @property
    def stands(self) -> bool:
        """Whether this peer has said yes, and no one is known to have said no."""
        return self.branch is not None and self.refusal is None

    def has_yes_from(self, peer: Key) -> bool:
        return peer in self.votes and self.votes[peer].value.yes is not None

    def bind(self, branch: Hash) -> None:
        self.branch = branch

    def count(self, vote: Attested[Vote]) -> bool:
        """Whether the vote is news."""
        known = self.votes.get(vote.value.author)
        if vote.value.yes is None and self.refusal is None:
            self.refusal = vote
        if known is None or (vote.value.yes and not known.value.yes):
            self.votes[vote.value.author] = vote
        return vote is self.refusal or vote is self.votes[vote.value.author]
