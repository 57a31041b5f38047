"""What must hold after every effect of every honest peer, whatever the others do."""

from core.flow import Deal
from net.notices import Cheat, Failed, Moment, Started
from net.record.ballots import read_ballot
from net.record.formats import Moves, Reveal, Spoken, Yield
from net.record.signing import ENTRY, FAREWELL, VOTE
from net.table.effects import ReplaceRecord, Send
from net.table.inputs import Drop, EndEarly, Rejoin
from net.table.messages import Cast, Leave, Speak, read_message
from tests.simulator.office import PutBack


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
        self._last_frame = self._last_input = None
        self._secrets, self._losses = _Secrets(), _Losses()
        office.observers.append(self._observe)
        office.input_observers.append(self._observe_input)

    def _observe_input(self, laptop, given):
        self._last_input = given
        if isinstance(given, PutBack):
            # It cannot be blamed for what it no longer knows. No one may prove it a cheat, though.
            self._signed = {key: value for key, value in self._signed.items() if key[0] != laptop}
            self._secrets.forget(laptop)
        self._losses.before_input(laptop, given)

    def _observe(self, laptop, effect):
        if laptop in self.liars:
            return
        match effect:
            case Send(frame=frame) if frame is not self._last_frame:
                self._last_frame = frame
                self._sent(laptop, read_message(frame))
            case Moment(head=head, step=step) if step and laptop.chain.find(head):
                self._adopted_step(laptop, laptop.chain, step)
            case ReplaceRecord():
                self._losses.record_replaced(laptop)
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
        for adopters in self._adopted.values():
            if laptop in adopters and not laptop.chain.find(adopters[laptop][0]):
                del adopters[laptop]

    def _sent(self, laptop, message):
        match message:
            case Speak(signed) if (entry := ENTRY.trust(signed).value).author == laptop.key:
                self._sign_once(laptop, entry.previous, signed)
                self._secrets.spoke(laptop, entry)
            case Cast(ballot, signed) if (vote := VOTE.trust(signed).value).author == laptop.key:
                self._sign_once(laptop, vote.ballot, signed)
                self._secrets.voted(laptop, read_ballot(ballot), vote)
            case Leave(signed):
                self._secrets.gave_away(FAREWELL.trust(signed).value.secrets)

    def _sign_once(self, laptop, subject, signed):
        if self._signed.setdefault((laptop, subject), signed.payload) != signed.payload:
            raise Violation(f"{laptop} has signed twice")

    def _adopted_step(self, laptop, chain, step):
        before, after = chain.standings[step - 1 : step + 1]
        if isinstance(spoken := chain.steps[step - 1], Spoken) and laptop.key in before.speakers:
            self._sign_once(laptop, before.head, spoken.entries[before.speakers.index(laptop.key)])
        if before.head in self.forged_heads or laptop.key not in before.company.peers:
            return
        self._secrets.drew(before, after)
        if isinstance(self._last_input, Rejoin) and laptop.key not in chain.tip.company.peers:
            return  # Its person has chosen a branch that went on without it.
        adopters = self._adopted.setdefault(before.head, {})
        for other, (head, peers) in adopters.items():
            together = {laptop.key, other.key} <= set(peers) & set(after.company.peers)
            if together and other is not laptop and other.peer and head != after.head:
                raise Violation(f"{laptop} and {other} disagree on step {step}")
        adopters[laptop] = after.head, after.company.peers


class _Secrets:
    """No secret is out early, and none serves two histories."""

    def __init__(self):
        self._revealed = {}
        """Each dice secret's owner, and the head on which it came out."""
        self._given_away = set()
        self._card_key_used_on = {}
        self._card_entries = set()
        """To send one of these again tells no one anything new."""

    def forget(self, laptop):
        self._revealed = {s: at for s, at in self._revealed.items() if at[0] is not laptop}
        self._card_key_used_on = {k: v for k, v in self._card_key_used_on.items() if k[0] != laptop}

    def gave_away(self, secrets):
        """A farewell does so on purpose."""
        self._given_away.update(secrets)

    def spoke(self, laptop, entry):
        standing = laptop.chain.find(entry.previous)
        if standing is None or len(standing.company.peers) == 1:
            return
        match entry.body:
            case Reveal(secret):
                self._reveal(laptop, secret, entry.previous)
            case Yield():
                pass
            case Moves(moves) if not any(move.claims for move in moves):
                pass
            case _:
                self._use_card_key(laptop, standing, entry)

    def voted(self, laptop, ballot, vote):
        draws = not ballot.change.ends and len(ballot.secrets) == len(ballot.change.leaving)
        if vote.yes and vote.yes.secret and (draws or vote.yes.secret not in self._revealed):
            self._reveal(laptop, vote.yes.secret, vote.head)

    def drew(self, before, after):
        for _, secret in after.drawn.secrets if after.drawn else ():
            _, head = self._revealed.get(secret, (None, before.head))
            if head != before.head and secret not in self._given_away:
                raise Violation(f"a secret of step {after.step} was out before the step before it")

    def _use_card_key(self, laptop, standing, entry):
        heads = self._card_key_used_on.setdefault((laptop, standing.decks.epoch), [])
        if standing.head not in heads:
            if not heads or laptop.chain.find(heads[-1]):
                heads.append(standing.head)
            elif entry not in self._card_entries:
                raise Violation(f"a card key of {laptop} has served two histories")
        self._card_entries.add(entry)

    def _reveal(self, laptop, secret, head):
        if self._revealed.setdefault(secret, (laptop, head)) != (laptop, head):
            raise Violation(f"a dice secret of {laptop} has served two histories")


class _Losses:
    """One who has played gives up no draw and no other player's move unasked."""

    def __init__(self):
        self._recorded = {}
        self._may_lose = {}
        """The heads that each person has agreed to lose."""

    def before_input(self, laptop, given):
        table = laptop.table
        self._recorded[laptop] = chain = table.ledger.recorded if table else None
        if chain is None or not isinstance(given, Rejoin | Drop | EndEarly):
            return
        shown = laptop.peer.snapshot()
        if shown.branched if isinstance(given, Rejoin) else shown.own_branch:
            self._may_lose.setdefault(laptop, set()).update(s.head for s in chain.standings)

    def record_replaced(self, laptop):
        old, new = self._recorded[laptop], laptop.table.ledger.recorded
        if old is None or laptop.key not in old.tip.company.veterans:
            return
        ours = {laptop.key, *laptop.table.ledger.verdicts}
        lost = [standing for standing in old.standings if not new.find(standing.head)]
        for standing in lost:
            signers = old.signers(old.steps[standing.step - 1])
            cut_off_in = standing is lost[0] and not ours.isdisjoint(signers)
            same_draw = standing.drawn in (None, *(s.drawn for s in new.standings))
            before = old.standings[standing.step - 1]
            if isinstance(before.awaited, Deal) or before.turning_up:
                same_draw &= not isinstance(old.step_after(before), Spoken)
            free = (same_draw or new.tip.company.ended) and (cut_off_in or ours.issuperset(signers))
            if not (free or standing.head in self._may_lose.get(laptop, ())):
                raise Violation(f"{laptop} gave up step {standing.step} unasked")
