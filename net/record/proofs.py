"""Judging a proof of cheating. Anyone with the record comes to the same verdict."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass

from net.keys import Hash, Key, fingerprint
from net.notices import Cheat, Offence
from net.record.ballots import reveals_rightly
from net.record.checking import Cheating, check_entry
from net.record.formats import BadEntry, BadVote, Proof, TwoEntries, TwoVotes
from net.record.signing import ENTRY, VOTE
from net.record.standing import Company, Standing
from net.trouble import Trouble


@dataclass(frozen=True, slots=True)
class Verdict:
    peer: Key
    offence: Offence
    proof: Proof

    @property
    def holds_on_any_branch(self) -> bool:
        return isinstance(self.proof, TwoEntries | TwoVotes)

    def betters(self, known: "Verdict | None") -> bool:
        """One is kept for each cheat: the first, until one comes that no other branch escapes."""
        return known is None or self.holds_on_any_branch > known.holds_on_any_branch

    def cheat(self, company: Company) -> Cheat:
        seats = (company.veterans[self.peer],) if self.peer in company.veterans else ()
        return Cheat(seats, self.offence, company.names.get(self.peer, ""), fingerprint(self.peer))


def best_of(verdicts: Iterable[Verdict]) -> dict[Key, Verdict]:
    best: dict[Key, Verdict] = {}
    for verdict in verdicts:
        if verdict.betters(best.get(verdict.peer)):
            best[verdict.peer] = verdict
    return best


def judge(proof: Proof, table: Hash, find: Callable[[Hash], Standing | None]) -> Verdict | None:
    """None if the proof shows nothing on the chain whose standings `find` looks up."""
    try:
        return _judge(proof, table, find)
    except Trouble:
        return None


def _judge(proof: Proof, table: Hash, find: Callable[[Hash], Standing | None]) -> Verdict | None:
    match proof:
        case TwoEntries(first, second):
            a, b = ENTRY.verify(first, table).value, ENTRY.verify(second, table).value
            if a != b and (a.author, a.previous) == (b.author, b.previous):
                return Verdict(a.author, Offence.EQUIVOCATION, proof)
        case TwoVotes(first, second):
            c, d = VOTE.verify(first, table).value, VOTE.verify(second, table).value
            if c != d and (c.author, c.ballot) == (d.author, d.ballot):
                return Verdict(c.author, Offence.DOUBLE_VOTE, proof)
        case BadEntry(signed):
            entry = ENTRY.verify(signed, table).value
            if standing := find(entry.previous):
                try:
                    check_entry(standing, entry)
                except Cheating as cheating:
                    return Verdict(entry.author, cheating.offence, proof)
        case BadVote(signed):
            vote = VOTE.verify(signed, table).value
            standing = find(vote.head)
            if standing and vote.yes and not reveals_rightly(standing, vote.author, vote.yes):
                return Verdict(vote.author, Offence.WRONG_REVEAL, proof)
    return None
