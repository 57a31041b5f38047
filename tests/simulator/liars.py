"""Modified programs: honest peers whose messages are rewritten and signed again as they leave."""

from msgspec.structs import replace

from net.record import dice
from net.record.ballots import ballot_hash
from net.record.file import framed, frames, read_record, write_record
from net.record.formats import (
    Ballot,
    Change,
    Move,
    Moves,
    Reveal,
    Shares,
    Shuffles,
    Vote,
    Voted,
    Yes,
)
from net.record.signing import ENTRY, VOTE
from net.table import journal
from net.table.effects import Send
from net.table.messages import Cast, Speak, Steps, read_message
from net.wire import Decoder, encode
from tests.simulator.office import GAMES, Disk


class Liar:
    """Lies once it is `armed`."""

    def __init__(self, laptop, forged_heads=None):
        self.laptop, self.random, self.armed = laptop, laptop.office.random, True
        self.forged_heads = set() if forged_heads is None else forged_heads
        laptop.tamper = self._tamper

    def entry(self, entry):
        """What to send in place of one of its entries."""
        return [entry]

    def vote(self, vote):
        return [vote]

    def take_advantage(self, record):
        pass

    def _tamper(self, send):
        signer, message = self.laptop.signer, read_message(send.frame)
        match message:
            case Speak(signed) if (entry := ENTRY.trust(signed).value).author == signer.key:
                lies = [Speak(ENTRY.sign(signer, lie).signed) for lie in self.entry(entry)]
            case Cast(ballot, signed) if (vote := VOTE.trust(signed).value).author == signer.key:
                lies = [Cast(ballot, VOTE.sign(signer, lie).signed) for lie in self.vote(vote)]
            case _:
                lies = [message]
        return [Send(send.link, encode(lie)) for lie in lies] if self.armed else [send]


class Equivocator(Liar):
    def entry(self, entry):
        standing = self.laptop.chain.find(entry.previous)
        match entry.body:
            case Reveal() as reveal:
                body = replace(reveal, commitment=self.random.randbytes(32))
            case Moves((_,)) if standing and len(standing.choosers) == 1:
                moves = standing.state.legal_moves(standing.choosers[0], {})
                body = Moves((Move(self.random.choice(moves), ()),))
            case body:
                pass
        self.forged_heads.add(entry.previous)
        return [self.random.choice([entry, replace(entry, body=body)])]


class RuleBreaker(Liar):
    def entry(self, entry):
        self.forged_heads.add(entry.previous)
        match entry.body:
            case Moves(moves):
                return [replace(entry, body=Moves((Move("win", ()),) * len(moves)))]
            case Shares(messages) | Shuffles(messages):
                altered = tuple(message[:-32] + bytes(32) for message in messages)
                return [replace(entry, body=replace(entry.body, messages=altered))]
        return [entry]


class DiceFixer(Liar):
    def entry(self, entry):
        if not isinstance(entry.body, Reveal):
            return [entry]
        self.forged_heads.add(entry.previous)
        return [replace(entry, body=replace(entry.body, secret=bytes(32)))]


class Withholder(Liar):
    def entry(self, entry):
        return [] if isinstance(entry.body, Reveal) else [entry]

    def _tamper(self, send):
        # Whole steps would give its reveal away.
        steps = isinstance(read_message(send.frame), Steps)
        return [] if steps and self.armed else super()._tamper(send)


class DoubleVoter(Liar):
    def vote(self, vote):
        if vote.yes is None:
            return [vote]
        self.forged_heads.add(vote.head)
        other_yes = Yes(vote.yes.secret, self.random.randbytes(32))
        return [replace(vote, yes=self.random.choice([vote.yes, None, other_yes]))]


class Brancher(Liar):
    """Every few seconds it goes to some point of a history that it has known, and plays on.

    There it may vote everyone else out, and it forgets whatever it has signed since.
    """

    def __init__(self, laptop, forged_heads=None):
        super().__init__(laptop, forged_heads)
        self._known, self.jumps_left = [], 6
        laptop.office.every(self.random.uniform(2, 6), self._jump)

    def take_advantage(self, record):
        """Of a record that has been put back, by making a later choice of its own again."""
        laptop, kept = self.laptop, read_record(record, GAMES).chain
        later = laptop.chain.standings[kept.tip.step if kept else 0 :] if laptop.table else ()
        own = (s for s in later if s.speakers == (laptop.key,) and s.choosers)
        if choices := [s for s in own if len(s.state.legal_moves(s.choosers[0], {})) > 1]:
            self._go_to(laptop.chain, laptop.chain.up_to(choices[0]))

    def _jump(self):
        laptop = self.laptop
        if not (self.armed and self.jumps_left and laptop.table) or laptop.tip.result:
            return
        self.jumps_left -= 1
        self._known.append(laptop.chain.up_to(laptop.tip))
        known = self.random.choice(self._known)
        seated = [standing for standing in known.standings if laptop.key in standing.company.peers]
        chain = known.up_to(self.random.choice([seated[-1], self.random.choice(seated)]))
        if len(chain.tip.company.peers) > 1 and self.random.random() < 0.6:
            chain.add(voted_alone(laptop, chain.tip, attempt=self.jumps_left))
        self._go_to(known, chain)

    def _go_to(self, known, chain):
        self.forged_heads.update(standing.head for standing in known.standings)
        self.forged_heads.update(self.laptop.context.memory.spoken)
        go_to(self.laptop, chain)


def voted_alone(schemer, base, ends=False, attempt=0):
    """The step in which one player votes all the others out."""
    company, me = base.company, schemer.key
    change = Change(tuple(peer for peer in company.peers if peer != me), ends=ends)
    ballot = encode(
        Ballot(company.table, base.step + 1, base.head, change, (me,), (), (), (), attempt)
    )
    name = ballot_hash(ballot)
    secret = base.owed_secret(schemer.signer) if base.drawing else None
    yes = Yes(secret, dice.commit(schemer.signer, company.id, base.draw + 1, name))
    signed = VOTE.sign(schemer.signer, Vote(company.table, base.head, name, me, yes)).signed
    return Voted(ballot, (signed,))


def go_to(schemer, chain):
    """Start a modified program again on another chain, with nothing to hold it back there."""
    schemer.kill()
    sound = journal.recall(schemer.journal.data)[1]
    notes = frames(schemer.journal.data[:sound], len(journal.HEADER))
    kept = (n for n in map(read_note, notes) if isinstance(n, journal.Identity | journal.Agreed))
    schemer.journal = Disk(journal.HEADER + b"".join(map(framed, kept)))
    schemer.record = Disk(write_record(chain))
    schemer.resume()
    if schemer.table:
        schemer.table.catch_up.restart.in_doubt = False
        schemer.table.catch_up.branches._candidates = list
        # It would otherwise catch up with the steps that it means to undo.
        schemer.table.catch_up.take = lambda source, steps: False


read_note = Decoder(journal.Note)
LIARS = (
    *(Equivocator, Equivocator, RuleBreaker, DiceFixer, Withholder, DoubleVoter, DoubleVoter),
    *[Brancher] * 5,
)
