"""What playing an event card now gains over keeping it."""

from core.flow import Seat
from core.payday.bots.appraisal import Appraisal
from core.payday.bots.intents import Aim
from core.payday.components import DEALS, EVENTS, MAIL, PAY_DAY, Effect
from core.payday.moves import Move
from core.payday.rules.answers import Answering
from core.payday.rules.event_cards import AnswerEvent
from core.payday.rules.selling import AnswerCrashes, CrashWindow, Sale
from core.payday.tabletop import AgendaStep

_CHIEF_RIVAL, _LESSER_RIVAL = 1.5, 0.75
_CRASH_PATIENCE = 1.2
"""Between those two, so that a patient bot keeps its crashes for its chief rival."""
_TURNS_TO_DO_BETTER = 5
_TURNS_TO_KNOW_RIVAL = 8
_USUAL_BILL = 280
_USUAL_CANCELLATION = 250
_USUAL_BUYOUT = 300
_USUAL_QUICK_SALE = 600


def price_play(me: Appraisal, step: AgendaStep, move: Move, sure_sales: int) -> tuple[float, Aim]:
    # A card is worth waiting with only while there are turns left in which to do better.
    waiting = me.style.patience * min(1.0, me.turns() / _TURNS_TO_DO_BETTER)
    match step:
        case CrashWindow(sale):
            harm = min(EVENTS[move.card].amount, sale.proceeds())
            kept = waiting * _spite(me) * harm * _CRASH_PATIENCE
            if me.stance:
                # Its time comes when it is clear who must be beaten.
                share = me.style.crash_patience * min(1.0, me.turns() / _TURNS_TO_KNOW_RIVAL)
                kept = EVENTS[move.card].amount * share
            return _to_me(me, sale.seat, -harm) - kept, Aim.SPOIL_SALE
        case Answering():
            return _cancelling(me, step, move) - waiting * _USUAL_CANCELLATION, Aim.CANCEL
    if move.bill and me.player.day < PAY_DAY:
        # A dearer bill may yet come, and there is a last chance to play before any is paid.
        return 0, Aim.SHED_BILL
    gain = _effect(me, me.seat, move, sure_sales)
    match EVENTS[move.card].effect:
        case Effect.PASS_BILL | Effect.CANCEL_BILL:
            return gain - waiting * _USUAL_BILL, Aim.SHED_BILL
        case Effect.BUYOUT:
            return gain - waiting * _USUAL_BUYOUT, Aim.PROFIT
        case Effect.SELL_NOW:
            return gain - waiting * _USUAL_QUICK_SALE, Aim.SELL_BEST
    return gain, Aim.CASH_IN


def _spite(me: Appraisal) -> float:
    return me.style.spite / (len(me.table.players) - 1)


def _to_me(me: Appraisal, seat: Seat, gain: float) -> float:
    """What someone's gain is worth to this player. The richest opponent's counts the most."""
    if seat == me.seat:
        return gain
    if me.stance:
        return -gain * me.stance.threats[seat]
    return -gain * _spite(me) * (_CHIEF_RIVAL if seat == me.chief_rival else _LESSER_RIVAL)


def _effect(me: Appraisal, seat: Seat, move: Move, sure_sales: int = 0) -> float:
    """What an any-time card of anyone's is worth to this player."""
    table, card = me.table, EVENTS[move.card]
    actor = Appraisal(table, seat, me.style)
    gains: dict[Seat, float] = {}
    match card.effect:
        case Effect.WINDFALL:
            gains[seat] = card.amount
        case Effect.COLLECT:
            gains = dict.fromkeys(table.opponents(seat), -card.amount)
            gains[seat] = card.amount * len(gains)
        case Effect.SELL_NOW:
            proceeds = Sale(seat, move.item, move.boost or None).proceeds()
            gains[seat] = proceeds - actor.loss(move.item, move.boost) - actor.cost(card.amount)
        case Effect.BUYOUT if (owner := table.owner(move.item)) is not None:
            price = table.buyout_price(card.id, move.item)
            gains[seat] = actor.gain(DEALS[move.item].resale, sure_sales) - actor.cost(price)
            gains[owner] = price - Appraisal(table, owner, me.style).loss(move.item)
        case Effect.PASS_BILL | Effect.CANCEL_BILL:
            amount = MAIL[move.bill].amount
            gains[seat] = 0 if actor.player.covers(move.bill) else amount
            if move.seat is not None and not table.players[move.seat].covers(move.bill):
                gains[move.seat] = -amount
    return sum(_to_me(me, other, gain) for other, gain in gains.items())


def _cancelling(me: Appraisal, step: Answering, move: Move) -> float:
    """One more Not Today turns the whole chain the other way."""
    first = step.answers[0] if step.answers else None
    stopping = 0.0
    match step:
        case AnswerEvent(played):
            stopping = -_effect(me, played.seat, played.move)
        case AnswerCrashes(sale, crashes):
            standing = step.standing(first or crashes[0]._replace(seat=me.seat, text=move.text))
            stopping = _to_me(me, sale.seat, sale.proceeds(standing) - sale.proceeds(crashes))
    return -stopping if len(step.answers) % 2 else stopping
