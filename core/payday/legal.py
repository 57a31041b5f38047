"""Which moves a seat has now, and why any other is refused.

A move is legal if and only if its step lists it. The objections only explain.
"""

from core.flow import PASS, Awaited, Decision, Over, Seat, Secrets, Window
from core.payday.claims import hand_of
from core.payday.components import EVENTS, LOAN_LIMIT
from core.payday.moves import Move, Verb
from core.payday.reasons import Reason
from core.payday.rules.event_cards import RaisedHand
from core.payday.rules.lottery import Stake
from core.payday.rules.steps import Choice, EventWindow
from core.payday.tabletop import Tabletop
from core.refusal import IllegalMove


def legal_moves(table: Tabletop, awaited: Awaited, seat: Seat, secrets: Secrets) -> list[str]:
    if not _asked(awaited, seat):
        return []
    step = table.agenda[0]
    moves = [PASS] if isinstance(step, EventWindow) else []
    if isinstance(step, Choice) and step.seat == seat:
        moves += step.moves_knowing(table, secrets)
        if _loan_refusal(table, step) is None:
            moves.append("borrow")
    player = table.players[seat]
    if player.hand or player.shown:
        opening = _opening(table, seat)
        for card in {card.id: card for card in hand_of(player, secrets)}.values():
            moves += opening.plays(table, seat, card)
    return moves


def check_asked(awaited: Awaited, seat: Seat) -> None:
    if isinstance(awaited, Over):
        raise IllegalMove(Reason.GAME_OVER)
    if not _asked(awaited, seat):
        raise IllegalMove(Reason.NOT_ASKED, seat=seat)


def check_move(table: Tabletop, seat: Seat, move: Move, text: str, secrets: Secrets) -> None:
    """Refuse a move by a seat that was asked, unless only its claims could be at fault."""
    step = table.agenda[0]
    if text == PASS and isinstance(step, EventWindow):
        return
    if move.verb is Verb.PLAY:
        opening = _opening(table, seat)
        if text not in opening.plays(table, seat, EVENTS[move.card]):
            raise opening.object_to(table, seat, move)
    elif not isinstance(step, Choice):
        raise IllegalMove(Reason.NOT_NOW, verbs="play, pass")
    elif step.seat != seat:
        raise IllegalMove(Reason.NOT_ASKED, seat=seat)
    elif move.verb is Verb.BORROW:
        if refusal := _loan_refusal(table, step):
            raise refusal
    elif text not in (moves := step.moves_knowing(table, secrets)):
        verbs = ", ".join(dict.fromkeys(listed.split()[0] for listed in moves))
        raise step.object_to(table, move, secrets) or IllegalMove(Reason.NOT_NOW, verbs=verbs)


def _asked(awaited: Awaited, seat: Seat) -> bool:
    if isinstance(awaited, Decision):
        return seat == awaited.seat or seat in awaited.interrupters
    return isinstance(awaited, Window) and seat in awaited.seats


def _opening(table: Tabletop, seat: Seat) -> EventWindow:
    """At a decision, a seat has the plays that it would have on raising its hand."""
    step = table.agenda[0]
    return step if isinstance(step, EventWindow) else RaisedHand(seat)


def _loan_refusal(table: Tabletop, step: Choice) -> IllegalMove | None:
    """A player may borrow at any decision of their own outside a lottery, up to a limit."""
    if isinstance(step, Stake):
        return IllegalMove(Reason.NO_LOAN_IN_LOTTERY)
    if table.players[step.seat].debt >= LOAN_LIMIT:
        return IllegalMove(Reason.LOAN_LIMIT, limit=LOAN_LIMIT)
    return None
