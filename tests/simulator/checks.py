"""What must hold after every effect of every honest peer, whatever the others do."""

from net.notices import Cheat, Failed, Moment, Started
from net.record.formats import Reveal, Spoken
from net.record.signing import ENTRY, FAREWELL, VOTE
from net.table.effects import Send
from net.table.messages import Cast, Leave, Speak, read_message


class Violation(AssertionError):
    pass


class Checks:
    def __init__(self, office):
        self.liars = set()
        self.forged_heads = set()
        """Heads on which a liar has signed two things, and so may have split the table."""
        self._office = office
        self._signed = {}
        self._adopted = {}
        self._revealed_on = {}
        self._last_frame = None
        office.observers.append(self._observe)

    def _observe(self, laptop, effect):
        if laptop in self.liars:
            return
        match effect:
            case Send(frame=frame) if frame is not self._last_frame:
                self._last_frame = frame
                self._sent(laptop, read_message(frame))
            case Moment(head=head, step=step) if step and laptop.table.ledger.chain.find(head):
                self._adopted_step(laptop, laptop.table.ledger.chain, step)
            case Started():
                self._forget_lost_steps(laptop)
            case Cheat():
                honest = {other.key for other in self._office.laptops if other not in self.liars}
                if honest & laptop.table.ledger.verdicts.keys():
                    raise Violation(f"{laptop} has proved an honest peer a cheat")
            case Failed(refusal) if laptop.table:
                raise Violation(f"{laptop} failed: {refusal}")

    def _forget_lost_steps(self, laptop):
        """A power cut may lose the last steps, and a change of branch gives some up."""
        chain = laptop.table.ledger.chain
        for adopters in self._adopted.values():
            if laptop in adopters and not chain.find(adopters[laptop][0]):
                del adopters[laptop]

    def _sent(self, laptop, message):
        match message:
            case Speak(signed) if (entry := ENTRY.trust(signed).value).author == laptop.key:
                self._sign_once(laptop, entry.previous, signed)
                if isinstance(entry.body, Reveal):
                    self._revealed_on.setdefault(entry.body.secret, entry.previous)
            case Cast(_, signed) if (vote := VOTE.trust(signed).value).author == laptop.key:
                self._sign_once(laptop, vote.ballot, signed)
                if vote.yes and vote.yes.secret:
                    self._revealed_on.setdefault(vote.yes.secret, vote.head)
            case Leave(signed):
                # A farewell gives secrets away on purpose.
                self._revealed_on |= dict.fromkeys(FAREWELL.trust(signed).value.secrets)

    def _sign_once(self, laptop, subject, signed):
        if self._signed.setdefault((laptop, subject), signed.payload) != signed.payload:
            raise Violation(f"{laptop} has signed twice")

    def _adopted_step(self, laptop, chain, step):
        before, after = chain.standings[step - 1 : step + 1]
        if isinstance(spoken := chain.steps[step - 1], Spoken) and laptop.key in before.speakers:
            self._sign_once(laptop, before.head, spoken.entries[before.speakers.index(laptop.key)])
        if before.head in self.forged_heads or laptop.key not in before.company.peers:
            return
        for _, secret in after.drawn.secrets if after.drawn else ():
            if self._revealed_on.get(secret) not in (None, before.head):
                raise Violation(f"a secret of step {step} was out before the step that led to it")
        adopters = self._adopted.setdefault(before.head, {})
        for other, (head, peers) in adopters.items():
            together = {laptop.key, other.key} <= set(peers) & set(after.company.peers)
            if together and other is not laptop and other.peer and head != after.head:
                raise Violation(f"{laptop} and {other} disagree on step {step}")
        adopters[laptop] = after.head, after.company.peers
