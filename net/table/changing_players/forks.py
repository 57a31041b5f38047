"""Going back to where honest peers parted, when a cheat has sent them different ways.

That undoes no draw that anyone has seen, and no honest player's move but this peer's own. Where it
would, the two sides stay apart, and their people choose whether to rejoin each other.
"""

from collections.abc import Iterable
from typing import TypeAlias

from net.keys import Hash, Key
from net.record.formats import MOST_PEERS
from net.record.standing import Standing
from net.table.context import Context
from net.table.play.gameplay import Gameplay

Sides: TypeAlias = tuple[tuple[Hash, Hash], ...]


class Forks:
    def __init__(self, context: Context, play: Gameplay) -> None:
        self._context, self._ledger, self._presence = context, play.ledger, play.presence
        self._heads: dict[Key, Hash] = {}
        """Where each player's history was last seen to part from this peer's."""
        self.sides: Sides = ()
        """Which way this peer went at each fork that it or another has met, earliest first."""

    def note(self, player: Key, head: Hash) -> None:
        self._heads[player] = head

    def review(self) -> None:
        chain = self._ledger.chain
        if not self._ledger.cheats:
            self._heads.clear()
            self.sides = ()
            return
        # Those that it has met come first, so that no one can crowd them out with decoys.
        met = (head for peer, head in self._heads.items() if peer in self._ledger.company.peers)
        told = (head for sides in self._sides_of_others().values() for head in sides)
        found = dict.fromkeys(base.step for base in map(chain.find, (*met, *told)) if base)
        steps = sorted(list(found)[:MOST_PEERS])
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
                return fork if self.costs_nothing(fork) and self.keeps_proofs(fork) else None
        return None

    def left_one_behind(self, base: Standing, voters: Iterable[Key]) -> bool:
        """Whether a player has signed nothing since a ballot that it may have adopted."""
        players = (peer for peer in voters if peer in base.company.peers)
        return self._one_is_silent(players, since=base.step)

    def _one_is_silent(self, players: Iterable[Key], since: int) -> bool:
        """Every draw needs every player, so none can have been made while one signed nothing."""
        chain = self._ledger.chain
        others = set(players) - {self._context.key, *self._ledger.verdicts}
        return bool(others.difference(*map(chain.signers, chain.steps[since:])))

    def costs_nothing(self, fork: Standing) -> bool:
        """Whether to go back would undo only this peer's moves, a cheat's, and the forked step."""
        chain, ours = self._ledger.chain, {self._context.key, *self._ledger.verdicts}
        forked, *later = map(chain.signers, chain.steps[fork.step :])
        drawn = any(standing.drawn for standing in chain.standings[fork.step + 2 :])
        drawn |= any(map(chain.draws_a_card, chain.standings[fork.step + 1 :]))
        return not (drawn or ours.isdisjoint(forked)) and all(map(ours.issuperset, later))

    def keeps_proofs(self, fork: Standing) -> bool:
        """Anyone can claim a fork, and going back must not wipe out what a cheat did."""
        ledger = self._ledger
        return all(
            peer in fork.company.veterans and ledger.chain.judge(verdict.proof, fork)
            for peer, verdict in ledger.verdicts.items()
        )

    def _sides_of_others(self) -> dict[Key, dict[Hash, Hash]]:
        stances, ledger = self._presence.stances(), self._ledger
        honest = (p for p in ledger.company.peers if p in stances and p not in ledger.verdicts)
        return {peer: dict(stances[peer].sides) for peer in honest}
