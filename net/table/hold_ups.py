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


class HoldUps:
    def __init__(
        self, context: Context, play: Gameplay, changes: PlayerChanges, restart: Restart
    ) -> None:
        self._context, self._play, self._changes, self._restart = context, play, changes, restart
        self._absent: list[Key] = []
        self.away: tuple[Seat, ...] = ()
        self.waiting: tuple[Seat, ...] = ()
        self.held: Hold | None = None

    def review(self) -> None:
        absent = self._play.presence.absent()
        self._changes.consent.came_back(peer for peer in self._absent if peer not in absent)
        self._absent = absent
        self.away = self._play.ledger.company.seats_of(*absent) if absent else ()
        if (waiting := self._waited_for()) != self.waiting:
            self.waiting = waiting
            self._context.tell(Waiting(waiting))
        if (held := self._held_by()) != self.held:
            self.held = held
            self._context.tell(Held(held))

    def _waited_for(self) -> tuple[Seat, ...]:
        ledger, step, voter = self._play.ledger, self._play.step, self._changes.voter
        tip = ledger.tip
        if tip.result:
            return ()
        late = list(self._absent)
        if ledger.playing and step.open_seconds > SILENCE_SECONDS:
            routine = not tip.choosers or (
                isinstance(tip.awaited, Window) and not tip.awaited.reaction
            )
            if voter.expected or self._changes.votes.binding():
                late += voter.holdouts()
            elif self._restart.in_doubt:
                late += tip.company.peers
            elif routine and not ledger.cheats and step.open_seconds > self._patience():
                late += step.unheard()
        return tip.company.seats_of(*(p for p in late if p != self._context.key)) if late else ()

    def _patience(self) -> float:
        """A shuffle is a large frame, which a lossy network takes many seconds to carry."""
        recent = self._play.ledger.chain.standings[-2:]
        return _SHUFFLE_SECONDS if any(isinstance(s.awaited, Shuffle) for s in recent) else 0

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
