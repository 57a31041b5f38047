"""A verified history of one table, with the standing after every step."""

from bisect import bisect_left
from collections.abc import Sequence
from copy import copy
from typing import Self

from core.game import Games
from net.keys import Hash, Key
from net.record.ballots import (
    after_ballot,
    ballot_hash,
    check_ballot,
    read_ballot,
    reveals_rightly,
)
from net.record.checking import Cheating, check_entry
from net.record.formats import Ballot, Entry, Opening, Proof, Spoken, Step, Voted
from net.record.opening import opened
from net.record.proofs import Verdict, judge
from net.record.signing import ENTRY, VOTE, Attested
from net.record.standing import Standing
from net.record.stepping import after_entries
from net.trouble import Trouble, Why


def size_of(step: Step) -> int:
    """A little more than it takes in a message or a record."""
    if isinstance(step, Spoken):
        return sum(len(entry.payload) + 80 for entry in step.entries)
    return len(step.ballot) + 300 * len(step.votes)


class Chain:
    def __init__(self, opening: Opening, games: Games) -> None:
        self.opening = opening
        self.tip = opened(opening, games)
        self.standings = [self.tip]
        self.steps: list[Step] = []
        """`steps[n]` leads from `standings[n]` to `standings[n + 1]`."""
        self.table = self.tip.company.table
        self._numbers = {self.tip.head: 0}
        self.size = 0
        """About how many bytes its steps take."""

    def find(self, head: Hash) -> Standing | None:
        number = self._numbers.get(head)
        return None if number is None else self.standings[number]

    def step_after(self, standing: Standing) -> Step | None:
        return self.steps[standing.step] if standing.step < len(self.steps) else None

    def signers(self, step: Step) -> list[Key]:
        if isinstance(step, Spoken):
            return [ENTRY.trust(signed).value.author for signed in step.entries]
        return list(read_ballot(step.ballot).peers)

    def draws_a_card(self, after: Standing) -> bool:
        """Whether the step that led here dealt a card of a secret deck, or turned one up."""
        before = self.standings[after.step - 1]
        turned_up = before.turning_up and isinstance(self.step_after(before), Spoken)
        return turned_up or not after.decks.held.keys() <= before.decks.held.keys()

    def up_to(self, standing: Standing) -> Self:
        """A copy that ends at an earlier standing, and can go another way from there."""
        fork = copy(self)
        fork.standings = self.standings[: standing.step + 1]
        fork.tip = fork.standings[-1]
        fork.steps = self.steps[: standing.step]
        fork._numbers = {kept.head: kept.step for kept in fork.standings}
        fork.size = sum(map(size_of, fork.steps))
        return fork

    def fork_with(self, other: Self) -> Standing:
        """The last standing that both have."""
        apart = bisect_left(self.standings, True, key=lambda own: other.find(own.head) is None)
        return self.standings[apart - 1]

    def judge(self, proof: Proof, last: Standing | None = None) -> Verdict | None:
        """A verdict from the steps up to `last` alone."""

        def find(head: Hash) -> Standing | None:
            found = self.find(head)
            return found if found and found.step <= (last or self.tip).step else None

        return judge(proof, self.table, find)

    def convicts(self, proof: Proof) -> Verdict | None:
        """A verdict that would count here: on one who has played, while the game goes on."""
        verdict = None if self.tip.result else self.judge(proof)
        return verdict if verdict and verdict.peer in self.tip.company.veterans else None

    def verdicts_in(self, ballot: Ballot, base: Standing) -> list[Verdict]:
        """Check a ballot on one of this chain's heads, and say whom it proves a cheat."""
        check_ballot(base, ballot)
        judged = [self.judge(proof, base) for proof in ballot.proofs]
        verdicts = [
            verdict for verdict in judged if verdict and verdict.peer in ballot.change.leaving
        ]
        if len(verdicts) != len(judged):
            raise Trouble(Why.MALFORMED)
        return verdicts

    def verdicts(self) -> list[Verdict]:
        """On all whom a ballot has removed for cheating."""
        proofs = (
            p for s in self.steps if isinstance(s, Voted) for p in read_ballot(s.ballot).proofs
        )
        return [verdict for verdict in map(self.judge, proofs) if verdict]

    def add(self, step: Step) -> None:
        """Check everything about a step, and append it. Raises `Trouble`."""
        if isinstance(step, Voted):
            self.append(step, self._after_votes(step))
            return
        entries = [ENTRY.verify(signed, self.table) for signed in step.entries]
        authors = tuple(entry.value.author for entry in entries)
        if authors != self.tip.speakers or any(e.value.previous != self.tip.head for e in entries):
            raise Trouble(Why.MALFORMED)
        try:
            for entry in entries:
                check_entry(self.tip, entry.value)
        except Cheating:
            raise Trouble(Why.MALFORMED) from None
        self.add_checked(entries)

    def add_checked(self, entries: Sequence[Attested[Entry]]) -> None:
        """Append the step made of every speaker's entry, each of which was checked as it came."""
        step = Spoken(tuple(entry.signed for entry in entries))
        self.append(step, after_entries(self.tip, step, [entry.value for entry in entries]))

    def append(self, step: Step, standing: Standing) -> None:
        """Append a step whose outcome has been worked out, on this chain or on a copy."""
        self.tip = standing
        self.size += size_of(step)
        self.steps.append(step)
        self.standings.append(standing)
        self._numbers[standing.head] = standing.step

    def _after_votes(self, step: Voted) -> Standing:
        ballot, name = read_ballot(step.ballot), ballot_hash(step.ballot)
        verdicts = self.verdicts_in(ballot, self.tip)
        votes = [VOTE.verify(signed, self.table).value for signed in step.votes]
        if tuple(vote.author for vote in votes) != ballot.peers or not all(
            (vote.ballot, vote.head) == (name, ballot.head)
            and vote.yes
            and reveals_rightly(self.tip, vote.author, vote.yes)
            for vote in votes
        ):
            raise Trouble(Why.MALFORMED)
        return after_ballot(self.tip, step, ballot, votes, [verdict.peer for verdict in verdicts])
