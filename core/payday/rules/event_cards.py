"""Event cards that can be played at any time: their targets, their windows and their effects."""

from collections.abc import Sequence

from core.flow import RAISED_HAND, Seat
from core.payday import events
from core.payday.components import EVENTS, Effect, EventCard
from core.payday.moves import Move
from core.payday.reasons import Reason
from core.payday.rules.answers import Answering
from core.payday.rules.selling import object_to_sale, sales, sell
from core.payday.rules.steps import EventWindow, Played
from core.payday.tabletop import AgendaStep, Tabletop, without
from core.refusal import IllegalMove

BETWEEN_TURNS = "between-turns"


def any_time_plays(table: Tabletop, seat: Seat, card: EventCard) -> Sequence[str]:
    """Targets are named when a card is played, and a card with no legal target cannot be."""
    play = f"play {card.id}"
    match card.effect:
        case Effect.WINDFALL:
            return (play,)
        case Effect.COLLECT:
            return (play,) if table.opponents(seat) else ()
        case Effect.SELL_NOW:
            return [f"{play} {goods}" for goods in sales(table, seat)]
        case Effect.BUYOUT:
            others = table.opponents(seat)
            return [f"{play} {item}" for other in others for item in table.players[other].items]
        case Effect.PASS_BILL:
            bills, others = dict.fromkeys(table.players[seat].bills), table.opponents(seat)
            return [f"{play} {bill} {other}" for bill in bills for other in others]
        case Effect.CANCEL_BILL:
            return [f"{play} {bill}" for bill in dict.fromkeys(table.players[seat].bills)]
        case Effect.MARKET_CRASH | Effect.NOT_TODAY:
            return ()


def object_to_any_time(table: Tabletop, seat: Seat, move: Move) -> IllegalMove:
    match EVENTS[move.card].effect:
        case Effect.MARKET_CRASH:
            return IllegalMove(Reason.ONLY_ON_A_SALE)
        case Effect.NOT_TODAY:
            return IllegalMove(Reason.ONLY_AS_AN_ANSWER)
        case Effect.SELL_NOW:
            return object_to_sale(table, seat, move)
        case Effect.BUYOUT:
            return IllegalMove(Reason.NOT_AN_OPPONENTS_ITEM, item=move.item)
        case Effect.PASS_BILL | Effect.CANCEL_BILL if move.bill not in table.players[seat].bills:
            return IllegalMove(Reason.BILL_NOT_OWNED, bill=move.bill)
        case Effect.PASS_BILL:
            return IllegalMove(Reason.NOT_AN_OPPONENT)
        case _:
            return IllegalMove(Reason.NO_OPPONENT)


class AnyTime(EventWindow, frozen=True):
    def plays(self, table: Tabletop, seat: Seat, card: EventCard) -> Sequence[str]:
        return any_time_plays(table, seat, card)

    def object_to(self, table: Tabletop, seat: Seat, move: Move) -> IllegalMove:
        return object_to_any_time(table, seat, move)

    def close(self, table: Tabletop, played: Sequence[Played]) -> None:
        table.do(*map(PlayEvent, played))


class RaisedHand(AnyTime, frozen=True, tag="raised-hand"):
    seat: Seat

    occasion = RAISED_HAND

    def seats(self, table: Tabletop) -> tuple[Seat, ...]:
        return (self.seat,)


class BetweenTurns(AnyTime, frozen=True, tag="between-turns"):
    """Any number of cards may be played, so this opens again until everyone passes."""

    occasion = BETWEEN_TURNS

    def seats(self, table: Tabletop) -> tuple[Seat, ...]:
        return table.card_holders()

    def close(self, table: Tabletop, played: Sequence[Played]) -> None:
        if played:
            table.do(*map(PlayEvent, played), self)


class PlayEvent(AgendaStep, frozen=True, tag="play-event"):
    """A card that an earlier one in its window has made illegal goes back to its hand."""

    played: Played

    def run(self, table: Tabletop) -> None:
        seat, text = self.played
        if text in any_time_plays(table, seat, EVENTS[self.played.move.card]):
            self.played.spend(table)
            table.do(AnswerEvent(self.played))
        else:
            self.played.take_back(table)


class AnswerEvent(Answering, frozen=True, tag="answer-event"):
    played: Played

    def first_answers(self, seat: Seat) -> Sequence[str]:
        return () if seat == self.played.seat else ("play not_today",)

    def resolve(self, table: Tabletop, answer: Played | None) -> None:
        if answer:
            table.note(events.EventCancelled(self.played.seat, self.played.move.card))
        else:
            take_effect(table, self.played.seat, self.played.move)


def take_effect(table: Tabletop, seat: Seat, move: Move) -> None:
    player, card = table.players[seat], EVENTS[move.card]
    match card.effect:
        case Effect.WINDFALL:
            table.pay_out(seat, card.amount)
            table.note(events.WindfallPaid(seat, card.amount))
        case Effect.COLLECT:
            for payer in table.opponents(seat):
                table.transfer(payer, seat, card.amount)
                table.note(events.Collected(seat, payer, card.amount))
        case Effect.SELL_NOW:
            table.charge(seat, card.amount)
            table.note(events.SaleFeePaid(seat, card.amount))
            sell(table, seat, move)
        case Effect.BUYOUT if (owner := table.owner(move.item)) is not None:
            price = table.buyout_price(card.id, move.item)
            table.transfer(seat, owner, price)
            table.players[owner].items = without(table.players[owner].items, move.item)
            table.add_item(seat, move.item, price)
            table.note(events.BoughtOut(seat, owner, move.item, price))
        case Effect.PASS_BILL if move.seat is not None:
            player.bills = without(player.bills, move.bill)
            table.players[move.seat].bills += (move.bill,)
            table.note(events.BillPassed(seat, move.seat, move.bill))
        case Effect.CANCEL_BILL:
            player.bills = without(player.bills, move.bill)
            table.mail_discards += (move.bill,)
            table.note(events.BillCancelled(seat, move.bill))
