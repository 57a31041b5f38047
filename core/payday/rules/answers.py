"""Not Today: it cancels another player's event card, and can be cancelled in its turn."""

from collections.abc import Sequence

from msgspec.structs import replace

from core.flow import Seat
from core.payday.components import Effect, EventCard
from core.payday.events import EventCancelled
from core.payday.moves import Move
from core.payday.reasons import Reason
from core.payday.rules.steps import EventWindow, Played
from core.payday.tabletop import Tabletop
from core.refusal import IllegalMove

ANSWER = "answer"


class Answering(EventWindow, frozen=True, kw_only=True):
    """A window after each card of a chain. When nobody answers, the chain resolves."""

    answers: tuple[Played, ...] = ()

    occasion = ANSWER
    reaction = True

    @property
    def seller(self) -> Seat | None:
        return None

    def first_answers(self, seat: Seat) -> Sequence[str]:
        """How a seat could answer whatever began the chain."""
        raise NotImplementedError

    def resolve(self, table: Tabletop, answer: Played | None) -> None:
        """Carry out what began the chain, given the first answer if it still stands."""
        raise NotImplementedError

    def open_to(self, seat: Seat) -> Sequence[str]:
        if not self.answers:
            return self.first_answers(seat)
        return () if seat == self.answers[-1].seat else ("play not_today",)

    def seats(self, table: Tabletop) -> tuple[Seat, ...]:
        return tuple(seat for seat in table.card_holders() if self.open_to(seat))

    def plays(self, table: Tabletop, seat: Seat, card: EventCard) -> Sequence[str]:
        return self.open_to(seat) if card.effect is Effect.NOT_TODAY else ()

    def object_to(self, table: Tabletop, seat: Seat, move: Move) -> IllegalMove:
        if move.card != "not_today":
            return IllegalMove(Reason.ONLY_ANSWERS_NOW)
        unnamed = "play not_today" in self.open_to(seat)
        return IllegalMove(Reason.NAME_NO_CRASH if unnamed else Reason.NAME_A_CRASH)

    def close(self, table: Tabletop, played: Sequence[Played]) -> None:
        if not played:
            self._unwind(table)
            return
        # The seller's answer counts, or else the first in order. The others keep their cards.
        counted = next((one for one in played if one.seat == self.seller), played[0])
        counted.spend(table)
        for one in played:
            if one is not counted:
                one.take_back(table)
        table.do(replace(self, answers=(*self.answers, counted)))

    def _unwind(self, table: Tabletop) -> None:
        """From the last card back, each one that stands cancels the one before it."""
        for cancelled in self.answers[-2::-2]:
            table.note(EventCancelled(cancelled.seat, cancelled.move.card))
        self.resolve(table, self.answers[0] if len(self.answers) % 2 else None)
