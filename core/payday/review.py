"""What a review must know of Pay Day. It offers no other moves, for a record hides the hands."""

from typing import Final

from core.flow import Seat
from core.game import Event
from core.payday import events
from core.review import Analyst


class PayDayAnalyst(Analyst):
    def whose_turn(self, event: Event) -> Seat | None:
        return event.seat if isinstance(event, events.TurnBegan) else None

    def shows_a_hidden_card(self, event: Event) -> bool:
        return isinstance(event, events.DealBought | events.EventPlayed)


ANALYST: Final = PayDayAnalyst()
