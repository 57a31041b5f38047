"""Going back to where honest peers parted, when a cheat has sent them different ways.

No draw that anyone has seen may be undone by that.
"""

from collections.abc import Iterable
from typing import TypeAlias

from net.keys import Hash, Key
from net.record.formats import MOST_PEERS
from net.record.standing import Standing
from net.table.desk import Desk
from net.table.ledger import Ledger
from net.table.presence import Presence

Sides: TypeAlias = tuple[tuple[Hash, Hash], ...]


class Forks:
    def __init__(self, desk: Desk, ledger: Ledger, presence: Presence) -> None:
        self._desk, self._ledger, self._presence = desk, ledger, presence
        self._heads: set[Hash] = set()
        self.sides: Sides = ()
        """Which way this peer went at each fork that it or another has met, earliest first."""

    def note(self, head: Hash) -> None:
        self._heads.add(head)

    def review(self) -> None:
        chain = self._ledger.chain
        if not self._ledger.cheats:
            self._heads.clear()
            self.sides = ()
            return
        named = self._heads.union(*self._sides_of_others().values())
        steps = sorted(base.step for base in map(chain.find, named) if base)[:MOST_PEERS]
        self._heads = {chain.standings[step].head for step in steps}
        self.sides = tuple(
            (chain.standings[step].head, chain.standings[step + 1].head)
            for step in steps
            if step < chain.tip.step
        )

    def between(self, peers: tuple[Key, ...]) -> Standing | None:
        """The earliest fork at which one of these peers really went another way."""
        others = self._sides_of_others()
        for head, side in self.sides:
            fork = self._ledger.chain.find(head)
            apart = (p for p in peers if others.get(p, {}).get(head, side) != side)
            # It may well have signed the forked step itself: the cheat's part is what differs.
            if fork and self._one_is_silent(apart, since=fork.step + 1):
                return fork
        return None

    def left_one_behind(self, base: Standing, voters: Iterable[Key]) -> bool:
        """Whether a player has signed nothing since a ballot that it may have adopted."""
        players = (peer for peer in voters if peer in base.company.peers)
        return self._one_is_silent(players, since=base.step)

    def _one_is_silent(self, players: Iterable[Key], since: int) -> bool:
        """Every draw needs every player, so none can have been made while one signed nothing."""
        chain = self._ledger.chain
        others = set(players) - {self._desk.key, *self._ledger.verdicts}
        return bool(others) and bool(others.difference(*map(chain.signers, chain.steps[since:])))

    def _sides_of_others(self) -> dict[Key, dict[Hash, Hash]]:
        stances, ledger = self._presence.stances(), self._ledger
        honest = (p for p in ledger.company.peers if p in stances and p not in ledger.verdicts)
        return {peer: dict(stances[peer].sides) for peer in honest}
