"""No dice secret and no card key serves two histories.

Whoever has seen a secret used could use what they learnt on another history that shares it: they
would know the next roll, or some hidden cards. So the journal keeps the last head on which each
was used, and a chain that lacks that head gets no new entry until a ballot has replaced the secret.
These notes reach the disk with the entry, vote or farewell that follows them.
"""

from collections.abc import Sequence
from typing import Final

from net.keys import Hash
from net.record.chain import Chain
from net.record.standing import Standing
from net.table.context import Context
from net.table.effects import AppendJournal
from net.table.journal import Used

_NO_STEP: Final = 2**53 - 1
_NO_HEAD: Final = bytes(32)


class SecretUses:
    def __init__(self, context: Context) -> None:
        self._context = context

    def may_speak(self, chain: Chain) -> bool:
        """With no one else at the table, there is no one to keep a secret from."""
        return len(chain.tip.company.peers) == 1 or self.are_unspoilt(chain)

    def are_unspoilt(self, chain: Chain) -> bool:
        return all(self._fits(secret, chain, chain.tip) for secret in self._secrets(chain.tip))

    def may_reveal(self, chain: Chain, at: Standing) -> bool:
        return self._fits(self._dice_secret(at), chain, at)

    def spoke(self, chain: Chain, at: Standing) -> None:
        self._use_or_spend(self._secrets(at), chain, at)

    def revealed(self, chain: Chain, at: Standing) -> None:
        self._use_or_spend([self._dice_secret(at)], chain, at)

    def gave_away(self, chain: Chain) -> None:
        self.revealed(chain, chain.tip)
        self._spend(chain.tip.decks.epoch)

    def give_up(self, chain: Chain, other: Chain) -> None:
        """The record may hold entries that the journal lacks, if that was put back or is older."""
        me = self._context.key
        for before in reversed(chain.standings[chain.fork_with(other).step : -1]):
            if me in before.company.peers and me in chain.signers(chain.steps[before.step]):
                self._use(self._secrets(before), chain, before)
        self._context.outbox.put(AppendJournal(b"", durable=True))

    def _dice_secret(self, at: Standing) -> Hash:
        return at.pledges[self._context.key].commitment

    def _secrets(self, at: Standing) -> tuple[Hash, Hash]:
        return self._dice_secret(at), at.decks.epoch

    def _fits(self, secret: Hash, chain: Chain, at: Standing) -> bool:
        used = self._context.memory.uses.get(secret)
        return used is None or (used.step <= at.step and chain.find(used.head) is not None)

    def _use_or_spend(self, secrets: Sequence[Hash], chain: Chain, at: Standing) -> None:
        """A yes, or a lone peer, must use one even if another history has. Then it serves none."""
        for secret in secrets:
            if not self._fits(secret, chain, at):
                self._spend(secret)
        self._use(secrets, chain, at)

    def _spend(self, secret: Hash) -> None:
        spent = Used((secret,), _NO_STEP, _NO_HEAD)
        if self._context.memory.uses.get(secret) != spent:
            self._context.note(spent, durable=False)

    def _use(self, secrets: Sequence[Hash], chain: Chain, at: Standing) -> None:
        """A mark on another history stays where it is, or it would stop guarding this one."""
        if fitting := tuple(secret for secret in secrets if self._fits(secret, chain, at)):
            self._context.note(Used(fitting, at.step, at.head), durable=False)
