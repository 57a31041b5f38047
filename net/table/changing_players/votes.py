"""Votes, and the rules that keep a table from splitting over them.

A yes binds: until some peer in that ballot says no, this peer signs and adopts no ordinary step.
So a ballot and an ordinary step cannot both follow one head. A bound peer may still say yes to a
ballot that `outranks` it, or a laptop lost in mid-ballot would bind the rest for ever.
"""

from collections.abc import Callable, Iterator
from typing import Final

from net.keys import Hash, Key
from net.record import dice
from net.record.ballots import ballot_hash, read_ballot, reveals_rightly
from net.record.chain import Chain
from net.record.formats import BadVote, Ballot, Signed, Spoken, TwoVotes, Vote, Voted, Yes
from net.record.signing import VOTE, Attested
from net.record.standing import Standing
from net.table.changing_players.ballot_box import BallotBox, outranks
from net.table.changing_players.forks import Forks
from net.table.context import Context
from net.table.journal import Answered
from net.table.links import Allowance, Neighbour
from net.table.messages import Cast
from net.table.play.gameplay import Gameplay
from net.trouble import Trouble, Why

_BOXES_KEPT: Final = 64
_BOXES_PER_SECOND: Final = 8
_BOXES_ECHOED: Final = 256


class Votes:
    def __init__(self, context: Context, play: Gameplay, forks: Forks) -> None:
        self._context, self._play, self._ledger, self._forks = context, play, play.ledger, forks
        self._boxes: dict[Hash, BallotBox] = {}
        self._own: dict[Hash, Attested[Vote]] = {}
        self._allowances: dict[tuple[Key, Key | None], Allowance] = {}
        for answer in context.memory.answers:
            self._recall(answer)

    def binding(self) -> list[BallotBox]:
        """A peer whose record has lost a ballot's head is bound again once it has caught up."""
        return [box for box in self._boxes.values() if box.stands and self._could_pass(box)]

    def unanswered(self) -> list[BallotBox]:
        me, boxes = self._context.key, self._boxes.values()
        return [b for b in boxes if me in b.ballot.peers and not (b.name in self._own or b.refusal)]

    def attempts_at(self, ballot: Ballot) -> list[BallotBox]:
        """All that would make the same change on the same head, earliest first."""
        subject, boxes = (ballot.head, ballot.change), self._boxes.values()
        return [box for box in boxes if (box.ballot.head, box.ballot.change) == subject]

    def rule_out(self, chain: Chain) -> bool:
        """Whether it goes past a yes that no one refused: by a lesser ballot, or by none at all."""
        for box in self._boxes.values():
            # One that was handed back binds only once its head is reached, but counts here.
            own = None if box.refusal else self._own.get(box.name)
            if not (own and own.value.yes and (base := chain.find(box.ballot.head))):
                continue
            match chain.step_after(base):
                case Voted(ballot) if outranks(box.ballot, read_ballot(ballot)):
                    return True
                case Spoken() if (box.branch or base.company.branch) == chain.tip.company.branch:
                    return True
        return False

    def is_known(self, data: bytes) -> bool:
        name = ballot_hash(data)
        return name in self._boxes or name in self._own

    def may_say_yes(self, ballot: Ballot) -> bool:
        return all(outranks(ballot, box.ballot) for box in self.binding())

    def open(self, data: bytes) -> BallotBox:
        box = self._box_for(data)
        self._keep(box)
        return box

    def say_yes(self, box: BallotBox) -> None:
        context, chain = self._context, self._ledger.chain
        base, secret = chain.find(box.ballot.head), None
        assert base is not None
        if base.drawing and context.key in base.company.peers:
            secret = base.owed_secret(context.signer)
            self._play.uses.revealed(chain, base)
        commitment = dice.commit(context.signer, base.company.id, base.draw + 1, box.name)
        box.bind(self._ledger.company.branch)
        self._ledger.make_durable()
        self._vote(box, Yes(secret, commitment))
        for proof in box.ballot.proofs:
            self._play.cheats.accuse(proof)

    def say_no(self, box: BallotBox) -> None:
        self._vote(box, None)

    def hear(self, source: Neighbour, data: bytes, signed: Signed) -> None:
        vote, box = VOTE.verify(signed, self._ledger.chain.table), self._box_for(data)
        author, ballot, links = vote.value.author, box.ballot, self._context.links
        if (vote.value.ballot, vote.value.head) != (box.name, ballot.head):
            raise Trouble(Why.MALFORMED)
        if author not in ballot.peers:
            return
        if not (box.name in self._boxes or self._may_open(author, source.key)):
            return
        self._keep(box)
        base, known = self._ledger.chain.find(ballot.head), box.votes.get(author)
        if known and known.value != vote.value:
            self._play.cheats.accuse(TwoVotes(known.signed, signed))
        if base and not self._is_sound(vote, base):
            return
        if author == self._context.key:
            self._own.setdefault(box.name, vote)
        if box.count(vote):
            if box.refusal is vote and box.branch:
                self._context.note(Answered(signed, data, box.branch))
            self._play.presence.flood(Cast(data, signed), source)
        elif box.refusal and vote.value.yes:
            links.send(Cast(data, box.refusal.signed), source)
        elif source.key == author and not box.refusal:
            # Its author is still bound, and may have no link to a newcomer who has lost interest.
            links.send(Cast(data, signed), *links.to(p for p in ballot.peers if p not in box.votes))

    def review(self) -> None:
        """A yes that the journal lacks, since that was put back, binds as if it were remembered."""
        for box in self._boxes.values():
            own = None if box.branch else self._own.get(box.name)
            if own and own.value.yes and (base := self._ledger.chain.find(box.ballot.head)):
                box.bind(base.company.branch)
                for vote in filter(None, (own, box.refusal)):
                    self._context.note(Answered(vote.signed, box.data, base.company.branch))

    def passed(self) -> Iterator[tuple[BallotBox, Standing]]:
        """Those that could be adopted, each with the standing that it follows."""
        for box in list(self._boxes.values()):
            base = self._ledger.chain.find(box.ballot.head)
            if base and self._has_passed(box, base):
                yield box, base

    def adopt(self, is_held: Callable[[Ballot], bool]) -> bool:
        """Add a ballot that this peer has voted for to the chain, if one has passed."""
        for box, base in self.passed():
            if not is_held(box.ballot):
                chain = self._ledger.chain.up_to(base)
                chain.add(Voted(box.data, tuple(box.votes[p].signed for p in box.ballot.peers)))
                self._ledger.adopt(chain)
                if no := box.refusal:
                    # A newcomer can be accused only now that it has a seat.
                    self._play.cheats.accuse(TwoVotes(no.signed, box.votes[no.value.author].signed))
                return True
        return False

    def repeat(self, neighbour: Neighbour) -> None:
        live = (box for box in self._boxes.values() if box.ballot.head == self._ledger.tip.head)
        for box in dict.fromkeys([*self.binding(), *live]):
            for vote in box.votes.values() if box.refusal is None else ():
                self._context.links.send(Cast(box.data, vote.signed), neighbour)

    def echo(self, neighbour: Neighbour) -> None:
        """Its votes in steps too, since it may be shown a ballot that one of those outranked."""
        answered = [box for box in self._boxes.values() if neighbour.key in box.votes]
        loose = [
            Cast(box.data, vote.signed)
            for box in answered[-_BOXES_ECHOED:]
            for vote in filter(None, (box.votes[neighbour.key], box.refusal))
        ]
        for cast in dict.fromkeys([*loose, *self._in_steps(neighbour.key)[-_BOXES_KEPT:]]):
            self._context.links.send(cast, neighbour)

    def _in_steps(self, author: Key) -> list[Cast]:
        steps = (self._ledger.chain.steps[each.step - 1] for each in self._ledger.company.ballots)
        return [
            Cast(step.ballot, vote)
            for step in steps
            if isinstance(step, Voted)
            for vote in step.votes
            if VOTE.trust(vote).value.author == author
        ]

    def _box_for(self, data: bytes) -> BallotBox:
        return self._boxes.get(ballot_hash(data)) or BallotBox(data, self._context.now)

    def _keep(self, box: BallotBox) -> None:
        if box.name not in self._boxes:
            self._forget_some()
            self._boxes[box.name] = box
            if own := self._own.get(box.name):
                box.count(own)

    def _could_pass(self, box: BallotBox) -> bool:
        """On this branch, and without undoing anything that needs the person's yes."""
        chain, ballot = self._ledger.chain, box.ballot
        base = chain.find(ballot.head) if box.branch == chain.tip.company.branch else None
        if base is None or base is chain.tip:
            return base is not None
        redraws = chain.standings[base.step + 1].drawn and not ballot.has_every_secret
        return self._forks.costs_nothing(base) and (ballot.change.ends or not redraws)

    def _has_passed(self, box: BallotBox, base: Standing) -> bool:
        tip = self._ledger.tip
        if tip.result or not (box.complete and self._could_pass(box)):
            return False
        # A vote that came before its head could not be checked then.
        if not all(self._is_sound(vote, base) for vote in box.votes.values()):
            return False
        if any(outranks(other.ballot, box.ballot) for other in self.binding()):
            return False
        if base is tip:
            return True
        # If someone voted both ways, this peer went on after the no, but another may not have.
        needed = not box.refusal or self._forks.left_one_behind(base, box.ballot.peers)
        return needed and self._forks.keeps_proofs(base)

    def _is_sound(self, vote: Attested[Vote], base: Standing) -> bool:
        if vote.value.yes and not reveals_rightly(base, vote.value.author, vote.value.yes):
            self._play.cheats.accuse(BadVote(vote.signed))
            return False
        return True

    def _vote(self, box: BallotBox, yes: Yes | None) -> None:
        context, company = self._context, self._ledger.company
        value = Vote(company.table, box.ballot.head, box.name, context.key, yes)
        vote = self._own[box.name] = VOTE.sign(context.signer, value)
        context.note(Answered(vote.signed, box.data if yes else None, company.branch))
        box.count(vote)
        self._play.presence.flood(Cast(box.data, vote.signed))

    def _recall(self, answer: Answered) -> None:
        vote = VOTE.trust(answer.vote)
        if vote.value.author == self._context.key:
            self._own[vote.value.ballot] = vote
        if answer.ballot:
            box = self.open(answer.ballot)
            box.bind(answer.branch)
            box.count(vote)

    def _may_open(self, author: Key, source: Key) -> bool:
        """Each player has its own allowance, lest one spend another's by replaying its votes."""
        company = self._ledger.company
        if author == self._context.key:
            return True
        if author not in company.veterans or author in company.banned:
            return False
        route = author, source if source in company.veterans else None
        allowance = self._allowances.setdefault(route, Allowance(_BOXES_PER_SECOND))
        return allowance.spend(self._context.now)

    def _forget_some(self) -> None:
        """A ballot that this peer said yes to is kept: it, or its refusal, may yet be needed."""
        idle = [name for name, box in self._boxes.items() if box.branch is None]
        for name in idle[:-_BOXES_KEPT]:
            del self._boxes[name]
