"""A leaver's signed word, which lets the others go on unasked and keep its draw and its cards."""

from collections.abc import Sequence

from net.keys import Hash, Key
from net.record import dice
from net.record.formats import Farewell, Signed
from net.record.signing import FAREWELL, Attested
from net.table.context import Context
from net.table.journal import Parted
from net.table.links import Neighbour
from net.table.messages import Leave
from net.table.play.hidden_cards import card_secret
from net.table.play.ledger import Ledger
from net.table.play.presence import Presence
from net.table.play.secret_uses import SecretUses


class Farewells:
    def __init__(
        self, context: Context, ledger: Ledger, presence: Presence, uses: SecretUses
    ) -> None:
        self._context, self._ledger, self._presence, self._uses = context, ledger, presence, uses
        self._heard = {k: FAREWELL.trust(s) for k, s in context.memory.farewells.items()}
        self.meant_for_good = False
        """A farewell is also the way to new secrets, and whoever resumes wants to come back."""

    def in_force(self) -> dict[Key, Attested[Farewell]]:
        """A cheat's is not: it may have used its card key on two histories."""
        if not self._heard:
            return {}
        company = self._ledger.company
        return {
            peer: farewell
            for peer, farewell in self._heard.items()
            if peer in company.peers
            and peer not in self._ledger.verdicts
            and company.branch in farewell.value.branches
        }

    def hear(self, source: Neighbour | None, signed: Signed) -> None:
        farewell, company = FAREWELL.verify(signed, self._ledger.chain.table), self._ledger.company
        author = farewell.value.author
        in_force = author in company.peers and company.branch in farewell.value.branches
        known = self.in_force().get(author)
        # Of two farewells, all must settle on the one that keeps a pending draw.
        news = known is None or self._opens(farewell.value) > self._opens(known.value)
        if in_force and news and author not in self._ledger.verdicts:
            if author == self._context.key:
                self._uses.gave_away(self._ledger.chain)
            self._heard[author] = farewell
            self._context.note(Parted(signed))
            self._presence.flood(Leave(signed), source)

    def say(self, pending_ballots: Sequence[Hash], *, for_good: bool) -> None:
        """After this the peer's secrets are out, and only a ballot lets it speak again."""
        context, tip, self.meant_for_good = self._context, self._ledger.tip, for_good
        secrets: tuple[bytes, ...] = ()
        card_key = None
        # Secrets that have served another history are left out, so that the others replace them.
        if self._uses.are_unspoilt(self._ledger.chain):
            # The others may have completed a draw in which this peer committed to its next secret.
            upcoming = dice.secret(context.signer, tip.company.id, tip.draw + 1, tip.head)
            secrets = tip.owed_secret(context.signer), upcoming
            card_key = card_secret(context, tip.decks.epoch)
        branches = (tip.company.branch, *pending_ballots)
        farewell = Farewell(tip.company.table, context.key, branches, secrets, card_key)
        self.hear(None, FAREWELL.sign(context.signer, farewell).signed)

    def repeat(self, neighbour: Neighbour) -> None:
        for farewell in self.in_force().values():
            self._context.links.send(Leave(farewell.signed), neighbour)

    def _opens(self, farewell: Farewell) -> bool:
        return any(self._ledger.tip.opens(farewell.author, secret) for secret in farewell.secrets)
