"""Why a table stands still: whom it waits for, and what holds this peer itself back."""

from typing import Final

from core.flow import Seat, Shuffle, Window
from net.keys import Key
from net.notices import Held, Hold, Waiting
from net.table.catching_up.restart import Restart
from net.table.changing_players.changes import PlayerChanges
from net.table.context import Context
from net.table.links import SILENCE_SECONDS
from net.table.play.gameplay import Gameplay

_SHUFFLE_SECONDS: Final = 30
_BEHIND_A_SHUFFLE_SECONDS: Final = 10
"""A lossy link that carries one can stall for so long, and be lost and made again."""


class HoldUps:
    def __init__(
        self, context: Context, play: Gameplay, changes: PlayerChanges, restart: Restart
    ) -> None:
        self._context, self._play, self._changes, self._restart = context, play, changes, restart
        self._absent_since: dict[Key, float] = {}
        self._shuffled_at = float("-inf")
        self._once_linked: set[Key] = set()
        self._missed: list[Key] = []
        """The absent who are named."""
        self.away: tuple[Seat, ...] = ()
        self.waiting: tuple[Seat, ...] = ()
        self.held: Hold | None = None

    def review(self) -> None:
        if self._is_shuffling():
            self._note_shuffle()
        absent = self._play.presence.absent()
        if absent or self._absent_since:
            self._changes.consent.came_back(self._absent_since.keys() - absent)
            self._missed = self._worth_naming(absent)
            self.away = self._play.ledger.company.seats_of(*self._missed)
        if (waiting := self._waited_for()) != self.waiting:
            self.waiting = waiting
            self._context.tell(Waiting(waiting))
        if (held := self._held_by()) != self.held:
            self.held = held
            self._context.tell(Held(held))

    def _note_shuffle(self) -> None:
        self._shuffled_at = self._context.now
        linked = self._context.links.to(self._play.ledger.company.peers)
        self._once_linked.update(neighbour.key for neighbour in linked)

    def _worth_naming(self, absent: list[Key]) -> list[Key]:
        """A silence that begins in a shuffle is given longer, unless its peer has hung up."""
        links, now = self._context.links, self._context.now
        self._absent_since = {peer: self._absent_since.get(peer, now) for peer in absent}
        return [
            peer
            for peer, since in self._absent_since.items()
            if peer in self._missed
            or since - self._shuffled_at > SILENCE_SECONDS
            or now - since > _BEHIND_A_SHUFFLE_SECONDS
            or (peer in self._once_linked and peer not in links and links.lost_at(peer) is None)
        ]

    def _waited_for(self) -> tuple[Seat, ...]:
        ledger, step, voter = self._play.ledger, self._play.step, self._changes.voter
        tip = ledger.tip
        if tip.result:
            return ()
        late = list(self._missed)
        if ledger.playing and step.open_seconds > SILENCE_SECONDS:
            routine = not tip.choosers or (
                isinstance(tip.awaited, Window) and not tip.awaited.reaction
            )
            if self._restart.in_doubt:
                late += tip.company.peers
            elif voter.expected or self._changes.votes.binding():
                late += voter.holdouts()
            elif routine and not ledger.cheats and step.open_seconds > self._patience():
                late += step.unheard()
        return tip.company.seats_of(*(p for p in late if p != self._context.key)) if late else ()

    def _patience(self) -> float:
        """A shuffle is a large frame, which a lossy network takes many seconds to carry."""
        return _SHUFFLE_SECONDS if self._is_shuffling() else 0

    def _is_shuffling(self) -> bool:
        recent = self._play.ledger.chain.standings[-2:]
        return any(isinstance(standing.awaited, Shuffle) for standing in recent)

    def _held_by(self) -> Hold | None:
        play = self._play
        if play.ledger.tip.result:
            return None
        if self._restart.in_doubt:
            if play.prompts.has_chosen:
                return Hold.UNCONFIRMED
            return Hold.NO_ONE_THERE if self._restart.finds_no_one else None
        stuck = play.step.open_seconds > SILENCE_SECONDS and play.needs_new_secrets
        return Hold.REWOUND if stuck else None
