"""After a restart or a long sleep, the files may be older than what their key has signed since.

To sign something else in its place would be proof of cheating. So this peer signs nothing new
until the other players have shown where they stand, and it has caught up with that.
"""

from collections.abc import Iterable
from typing import Final

from net.keys import Key
from net.table.catching_up.rivals import Rivals
from net.table.context import Context
from net.table.links import SILENCE_SECONDS, Neighbour
from net.table.play.ledger import Ledger

_LONELY_SECONDS: Final = 15
_STEPS_WITHOUT_IT: Final = 16


class Restart:
    def __init__(
        self, context: Context, ledger: Ledger, rivals: Rivals, *, restarted: bool
    ) -> None:
        self._context, self._ledger, self._rivals = context, ledger, rivals
        self.in_doubt = restarted
        self._shown: set[Key] = set()
        self._head, self._moved_at = ledger.tip.head, context.now
        self._first_answer_at: float | None = None
        """A player's, or until there is one, anyone's."""
        self._a_player_answered = False

    @property
    def finds_no_one(self) -> bool:
        long_ago = self._context.now - self._moved_at > _LONELY_SECONDS
        linked = self._context.links.to(self._ledger.company.peers)
        return self.in_doubt and self._context.memory.began and long_ago and not linked

    def doubt_again(self) -> None:
        self.in_doubt, self._moved_at = True, self._context.now
        self._shown.clear()
        self._first_answer_at, self._a_player_answered = None, False

    def review(self) -> None:
        if not self.in_doubt:
            return
        ledger, links = self._ledger, self._context.links
        players, answered = self._other_players(), {n.key for n in links if n.have}
        by_a_player = not answered.isdisjoint(players)
        if (answered and self._first_answer_at is None) or by_a_player > self._a_player_answered:
            self._first_answer_at, self._a_player_answered = self._context.now, by_a_player
        shown = {n.key for n in links.to(ledger.company.veterans) if self._has_shown(n)}
        first = (shown and not self._shown) or (shown & players and not self._shown & players)
        if first or (self._head != ledger.tip.head and self._is_catching_up()):
            self._moved_at = self._context.now
        self._head = ledger.tip.head
        self._shown |= shown
        self.in_doubt = not (ledger.playing and self.allows_signing_with(ledger.company.peers))

    def allows_signing_with(self, peers: Iterable[Key], *, wanted: bool = True) -> bool:
        """One of them is enough, once the rest have had time to answer and nothing more comes.

        None is needed for a ballot that leaves them all out, if it is `wanted` here.
        """
        if not self.in_doubt:
            return True
        others, players = set(peers) - {self._context.key}, self._other_players()
        if self._context.now - self._moved_at > SILENCE_SECONDS:
            if others.isdisjoint(players):
                return wanted or not players
            return bool(others & players & self._shown)
        # An old ballot or farewell may leave out the very player who would know.
        return players | self._may_be_back() <= self._shown and not self._a_stranger_may_know_more()

    def allows_step_with(self, peers: Iterable[Key]) -> bool:
        """The others must first have had time to hand back a yes that would rule it out."""
        if not self.in_doubt:
            return True
        first, others = self._first_answer_at, set(peers) - {self._context.key}
        waited = first is not None and self._context.now - first > SILENCE_SECONDS
        return waited or others <= {n.key for n in self._context.links if n.have}

    def _is_catching_up(self) -> bool:
        """A player's own past soon comes to something that it signed. Nonsense need never end."""
        chain, me = self._ledger.chain, self._context.key
        if not self._ledger.playing or chain.tip.step < _STEPS_WITHOUT_IT:
            return True
        return any(me in chain.signers(step) for step in chain.steps[-_STEPS_WITHOUT_IT:])

    def _other_players(self) -> set[Key]:
        return set(self._ledger.company.peers) - {self._context.key}

    def _may_be_back(self) -> set[Key]:
        """Those who had left when the files were written."""
        company = self._ledger.company
        leavers = company.veterans.keys() - {*company.peers, *company.banned}
        if len(company.peers) == 1:
            return leavers
        return {leaver for leaver in leavers if leaver in self._context.links}

    def _a_stranger_may_know_more(self) -> bool:
        """A watcher, or a player who joined since the files were written."""
        strangers = (n for n in self._context.links if n.key not in self._ledger.company.veterans)
        return any((n.head or not n.have) and not self._has_shown(n) for n in strangers)

    def _has_shown(self, neighbour: Neighbour) -> bool:
        known = neighbour.head and self._ledger.chain.find(neighbour.head)
        return bool(known) or neighbour in self._rivals.whole()
