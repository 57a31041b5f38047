"""Modified programs: honest peers whose messages are rewritten and signed again as they leave."""

from msgspec.structs import replace

from net.record.formats import Move, Moves, Reveal, Shares, Shuffles, Yes
from net.record.signing import ENTRY, VOTE
from net.table.effects import Send
from net.table.messages import Cast, Speak, Steps, read_message
from net.wire import encode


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
        standing = self.laptop.table.ledger.chain.find(entry.previous)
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


LIARS = (Equivocator, Equivocator, RuleBreaker, DiceFixer, Withholder, DoubleVoter, DoubleVoter)
