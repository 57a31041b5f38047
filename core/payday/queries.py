"""What a screen asks of the rules, so that it puts no question that has only one good answer."""

from typing import Final

from core.flow import PASS, Decision, Seat, Window
from core.game import View
from core.payday.claims import hand_of
from core.payday.components import DEALS, EVENTS, PAY_DAY, Effect, SpaceKind
from core.payday.notation import parse
from core.payday.rules.selling import MeetBuyer
from core.payday.rules.settlement import Repay, Settle
from core.payday.rules.turn import (
    ChooseSteps,
    DrawOrMove,
    RerollOrMove,
    SellOrMove,
    Walk,
    destination,
)
from core.payday.state import PayDayState
from core.payday.tabletop import Tabletop

_COSTLESS: Final = (SpaceKind.QUIET, SpaceKind.EVENT, SpaceKind.BIRTHDAY)
"""Days that take nothing and ask nothing, so that moving there first is never worse."""


def playable(view: View[PayDayState]) -> list[str]:
    """The seat's moves that play an event card now."""
    return [move for move in view.legal_moves() if move.startswith("play ")]


def needless(view: View[PayDayState]) -> str | None:
    """The move to make without asking, if no other could be better."""
    table, seat, awaited = view.state.table, view.seat, view.state.awaiting()
    if isinstance(awaited, Window):
        return PASS if view.legal_moves() == [PASS] else None
    if not isinstance(awaited, Decision) or awaited.seat != seat:
        return None
    match step := view.state.step:
        case Settle() | Repay() if len(step.moves(table)) == 1 and not playable(view):
            return step.moves(table)[0]
        case MeetBuyer() if not _could_have_an_item(view):
            return "decline"
        case SellOrMove() if not _could_have_an_item(view):
            return "move"
        case SellOrMove(pips=pips) | DrawOrMove(pips=pips):
            space = table.rules.board[destination(table, seat, pips)]
            return "move" if space.kind in _COSTLESS else None
        case ChooseSteps(pips=pips) if destination(table, seat, pips) == PAY_DAY:
            return "move"
        case RerollOrMove() if destination(table, seat, 1) == PAY_DAY:
            return "move"
    return None


def sales_left(table: Tabletop, seat: Seat) -> bool:
    """Whether the die has brought the seat a Buyer, or could yet. Event cards are left aside."""
    player = table.players[seat]
    day = player.day
    for step in table.agenda:
        match step:
            case MeetBuyer() | SellOrMove() if step.seat == seat:
                return True
            case RerollOrMove() if step.seat == seat:
                day = destination(table, seat, 1)
            case Walk(who, steps) | DrawOrMove(who, steps) | ChooseSteps(who, steps) if who == seat:
                day = destination(table, seat, steps)
    return not player.finished and (player.month < table.months or day < PAY_DAY)


def can_still_sell(view: View[PayDayState]) -> bool:
    """`sales_left`, or else a card in hand that calls a Buyer."""
    hand = hand_of(view.state.table.players[view.seat], view.secrets)
    calls_a_buyer = any(card.effect is Effect.SELL_NOW for card in hand)
    return calls_a_buyer or sales_left(view.state.table, view.seat)


def worth(table: Tabletop, seat: Seat) -> int:
    """`Player.worth`, less the items that no Buyer is left for."""
    player = table.players[seat]
    stranded = () if sales_left(table, seat) else player.items
    return player.worth - sum(DEALS[item].resale for item in stranded)


def _could_have_an_item(view: View[PayDayState]) -> bool:
    effects = (EVENTS[parse(move).card].effect for move in playable(view))
    return bool(view.state.table.players[view.seat].items) or Effect.BUYOUT in effects
