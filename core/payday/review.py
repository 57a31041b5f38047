"""What a review must know of Pay Day. It judges only choices whose grounds the record shows."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import Final

from core.flow import Seat
from core.game import Event
from core.payday import GAME, events
from core.payday.components import DEAL_NUMBERS
from core.payday.rules.deals import Bid, BuyOrAuction, KeepOne, OpenOrNot, offer_on
from core.payday.rules.steps import Choice
from core.payday.state import PayDayState
from core.review import Analyst, Fork, Step, second_opinion

_ABOUT_A_DEAL: Final = KeepOne | BuyOrAuction | OpenOrNot | Bid
_INTERRUPTIONS: Final = "play ", "borrow"


class PayDayAnalyst(Analyst):
    def whose_turn(self, event: Event) -> Seat | None:
        return event.seat if isinstance(event, events.TurnBegan) else None

    def forks(self, turn: Sequence[Step]) -> Iterator[Fork]:
        """Of all the choices about a deal, only the one that bought it is judged."""
        offered: tuple[PayDayState, Step] | None = None
        for before, step in pairwise(turn):
            state = before.state
            assert isinstance(state, PayDayState)
            move = step.plays[0].move if step.plays and isinstance(state.step, Choice) else ""
            if isinstance(state.step, _ABOUT_A_DEAL):
                offered = (state, step) if move.startswith(("buy", "bid")) else offered
            elif move and not move.startswith(_INTERRUPTIONS):
                yield from second_opinion(GAME.adviser(0), state, step, {})
            for event in step.events:
                if offered and isinstance(event, events.DealBought | events.AuctionWon):
                    yield from _purchase(*offered, event.item, step)


def _purchase(before: PayDayState, choice: Step, item: str, sale: Step) -> Iterator[Fork]:
    """Whoever drew the card knew what it was, and answers for it. Other bidders could not know."""
    offer = offer_on(before.table)
    if choice.plays[0].seat != offer.drawer:
        yield from second_opinion(GAME.adviser(0), before, choice, {})
        return
    seen = {offer.cards[0]: DEAL_NUMBERS[item]}
    for played, advised, _is_plan in second_opinion(GAME.adviser(0), before, choice, seen):
        if any(move in ("decline", "withdraw") for _seat, move in advised.moves):
            yield Fork(played._replace(state=sale.state), advised)


ANALYST: Final = PayDayAnalyst()
