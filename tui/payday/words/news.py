"""The one thing in a turn that best accounts for how a seat's chance moved."""

from collections.abc import Sequence
from typing import Final

from core.game import Event
from core.payday import events as e
from core.payday.components import DEALS, MAIL, MailType
from core.review import Swing
from net.notices import Moment
from tui.payday.words.narration import narrate
from tui.words.game import Names

_ANY_MOVE: Final = 1


def news(turn: Sequence[Moment], swing: Swing, names: Names) -> str:
    """The most money that went the way that the chance did, or else where the mover landed."""

    def weight(event: Event) -> int:
        if isinstance(event, e.Moved):
            return _ANY_MOVE
        gain = _gain(event) if getattr(event, "seat", None) == swing.seat else -_gain(event)
        return gain if swing.change > 0 else -gain

    greatest = max((event for moment in turn for event in moment.events), key=weight, default=None)
    return narrate(greatest, names) if greatest and weight(greatest) > 0 else ""


def _gain(event: Event) -> int:
    """Roughly, in dollars, for the event's own seat."""
    match event:
        case (
            e.DealBought(item=item, amount=paid)
            | e.AuctionWon(item=item, amount=paid)
            | e.YardSaleBought(item=item, amount=paid)
            | e.BoughtOut(item=item, amount=paid)
        ):
            return DEALS[item].resale - paid
        case e.ItemSold() | e.LotteryWon() | e.JackpotWon() | e.WindfallPaid() | e.Collected():
            return event.amount
        case e.MailDrawn(card=card) if MAIL[card].type is MailType.BILL:
            return -MAIL[card].amount
    return 0
