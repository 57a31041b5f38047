"""The ballot that makes a change, as every honest peer would write it."""

from net.keys import Key
from net.record.ballots import is_possible, leavers_secrets, peers_after, read_ballot
from net.record.formats import Ballot, Change, Reveal, Signed, Spoken, Voted
from net.record.signing import ENTRY, FAREWELL, VOTE
from net.record.standing import Standing
from net.table.changing_players.forks import Forks
from net.table.context import Context
from net.table.play.gameplay import Gameplay
from net.trouble import Trouble


def _leavers_by_farewell(ballot: Ballot) -> set[Key] | None:
    """None if a farewell cannot be read."""
    try:
        return {FAREWELL.trust(signed).value.author for signed in ballot.farewells}
    except Trouble:
        return None


class Drafts:
    def __init__(self, context: Context, play: Gameplay, forks: Forks) -> None:
        self._context, self._play, self._ledger, self._forks = context, play, play.ledger, forks

    def ballot_for(self, change: Change) -> Ballot | None:
        """Its first attempt: on the tip, or at the fork where a cheat split those who stay."""
        ledger = self._ledger
        stay = peers_after(ledger.company, change)
        base = self._forks.between(stay) or ledger.tip
        if base is not ledger.tip:
            change = Change(
                tuple(p for p in base.company.peers if p not in stay), None, change.ends
            )
        if not is_possible(base.company, change):
            return None
        proofs = (v.proof for peer, v in ledger.verdicts.items() if peer in change.leaving)
        return Ballot(
            table=base.company.table,
            step=base.step + 1,
            head=base.head,
            change=change,
            peers=peers_after(base.company, change),
            secrets=self._secrets(base, change),
            farewells=self._farewells(base, change),
            proofs=tuple(proof for proof in proofs if ledger.chain.judge(proof, base)),
            attempt=0,
        )

    def is_as_good(self, ballot: Ballot, own: Ballot) -> bool:
        """To leave out a secret or a farewell would be to choose a fresh draw or a fresh deal."""
        return (
            (ballot.head, ballot.change) == (own.head, own.change)
            and set(own.secrets) <= set(ballot.secrets)
            and _leavers_by_farewell(own) == _leavers_by_farewell(ballot)
        )

    def is_safe(self, ballot: Ballot, base: Standing) -> bool:
        """Whether it is sound, and makes no draw from a secret that has served another history."""
        try:
            cheats = {verdict.peer for verdict in self._ledger.chain.verdicts_in(ballot, base)}
        except Trouble:
            return False
        if len(cheats) < len(ballot.proofs):
            return False  # Spare proofs would raise its rank.
        draws = not ballot.change.ends and ballot.has_every_secret
        return not draws or not self._is_spoilt(base)

    def _is_spoilt(self, base: Standing) -> bool:
        owes = base.drawing and self._context.key in base.company.peers
        return owes and not self._play.uses.may_reveal(self._ledger.chain, base)

    def _secrets(self, base: Standing, change: Change) -> tuple[bytes, ...]:
        if not base.drawing or self._is_spoilt(base):
            return ()
        heard = [s for f in self._play.farewells.in_force().values() for s in f.value.secrets]
        match self._ledger.chain.step_after(base):
            case Voted(ballot, votes):
                heard += read_ballot(ballot).secrets
                yeses = (VOTE.trust(vote).value.yes for vote in votes)
                heard += (yes.secret for yes in yeses if yes and yes.secret)
                entries = []
            case Spoken(signed):
                entries = list(map(ENTRY.trust, signed))
            case None:
                entries = list(self._play.step.entries.values())
        heard += (e.value.body.secret for e in entries if isinstance(e.value.body, Reveal))
        return tuple(leavers_secrets(base, change, heard).values())

    def _farewells(self, base: Standing, change: Change) -> tuple[Signed, ...]:
        """To carry them keeps the card keys, which is safe only while those have kept one secret.

        They have not if this peer's own key is out, or if they were used beyond a fork. One that
        has served another history is replaced by leaving, which a peer that is alone cannot do.
        """
        alone = peers_after(base.company, change) == (self._context.key,)
        spoilt = alone and not self._play.uses.are_unspoilt(self._ledger.chain)
        if spoilt or self._play.has_left or base is not self._ledger.tip:
            return ()
        farewells = self._play.farewells.in_force()
        return tuple(farewells[peer].signed for peer in change.leaving if peer in farewells)
