"""Selling an item to the bank, and the Market Crashes that opponents may throw at the sale."""

from collections.abc import Sequence
from typing import NamedTuple

from core.flow import Card, Seat, Secrets
from core.payday.components import DEALS, EVENTS, MAIL, Effect, EventCard
from core.payday.events import BuyerSentAway, EventCancelled, ItemSold, SaleAnnounced
from core.payday.moves import Move, Verb
from core.payday.reasons import Reason
from core.payday.rules.answers import Answering
from core.payday.rules.steps import Choice, EventWindow, Played
from core.payday.tabletop import Tabletop, without
from core.refusal import IllegalMove

SALE = "sale"


class Sale(NamedTuple):
    seat: Seat
    item: str
    boost: str | None

    def proceeds(self, crashes: Sequence[Played] = ()) -> int:
        """Resale plus boost less crashes, and never less than nothing."""
        bonus = MAIL[self.boost].bonus if self.boost else 0
        lost = sum(EVENTS[crash.move.card].amount for crash in crashes)
        return max(0, DEALS[self.item].resale + bonus - lost)


def sales(table: Tabletop, seat: Seat) -> list[str]:
    """One item and at most one boost, as a move spells them."""
    player = table.players[seat]
    boosts = ["", *(f" {boost}" for boost in dict.fromkeys(player.boosts))]
    return [item + boost for item in player.items for boost in boosts]


def object_to_sale(table: Tabletop, seat: Seat, move: Move) -> IllegalMove:
    if move.item not in table.players[seat].items:
        return IllegalMove(Reason.ITEM_NOT_OWNED, item=move.item)
    return IllegalMove(Reason.BOOST_NOT_OWNED, boost=move.boost)


def sell(table: Tabletop, seat: Seat, move: Move) -> None:
    sale = Sale(seat, move.item, move.boost or None)
    table.note(SaleAnnounced(*sale))
    table.do(CrashWindow(sale))


class MeetBuyer(Choice, frozen=True, tag="meet-buyer"):
    """Selling is optional, and an unused Buyer is lost."""

    def arises(self, table: Tabletop) -> bool:
        player = table.players[self.seat]
        # With an event card, for all that is public, the player could still buy an item out.
        return bool(player.items or (player.event_cards and any(p.items for p in table.players)))

    def moves(self, table: Tabletop) -> Sequence[str]:
        return [*(f"sell {goods}" for goods in sales(table, self.seat)), "decline"]

    def object_to(self, table: Tabletop, move: Move, secrets: Secrets) -> IllegalMove | None:
        return object_to_sale(table, self.seat, move) if move.verb is Verb.SELL else None

    def choose(self, table: Tabletop, move: Move, shown: Card | None) -> None:
        if move.verb is Verb.SELL:
            sell(table, self.seat, move)
        else:
            table.note(BuyerSentAway(self.seat))


class CrashWindow(EventWindow, frozen=True, tag="crash-window"):
    """Each active opponent may play one Market Crash, all in one window."""

    sale: Sale

    occasion = SALE
    reaction = True

    def seats(self, table: Tabletop) -> tuple[Seat, ...]:
        return table.card_holders(but=self.sale.seat)

    def plays(self, table: Tabletop, seat: Seat, card: EventCard) -> Sequence[str]:
        return (f"play {card.id}",) if card.effect is Effect.MARKET_CRASH else ()

    def object_to(self, table: Tabletop, seat: Seat, move: Move) -> IllegalMove:
        return IllegalMove(Reason.ONLY_CRASHES_NOW)

    def close(self, table: Tabletop, played: Sequence[Played]) -> None:
        for crash in played:
            crash.spend(table)
        table.do(AnswerCrashes(self.sale, tuple(played)))


class AnswerCrashes(Answering, frozen=True, tag="answer-crashes"):
    """The seller's Not Today cancels every crash. Anyone else's cancels the one that it names."""

    sale: Sale
    crashes: tuple[Played, ...]

    @property
    def seller(self) -> Seat | None:
        return self.sale.seat

    def first_answers(self, seat: Seat) -> Sequence[str]:
        if seat == self.seller:
            return ("play not_today",) if self.crashes else ()
        return [f"play not_today {crash.seat}" for crash in self.crashes if crash.seat != seat]

    def standing(self, answer: Played | None) -> list[Played]:
        if answer is None:
            return list(self.crashes)
        if answer.seat == self.seller:
            return []
        return [crash for crash in self.crashes if crash.seat != answer.move.seat]

    def resolve(self, table: Tabletop, answer: Played | None) -> None:
        standing = self.standing(answer)
        for crash in self.crashes:
            if crash not in standing:
                table.note(EventCancelled(crash.seat, crash.move.card))
        seat, item, boost = self.sale
        amount = self.sale.proceeds(standing)
        table.pay_out(seat, amount)
        table.discard_item(seat, item)
        if boost:
            table.players[seat].boosts = without(table.players[seat].boosts, boost)
            table.mail_discards += (boost,)
        table.note(ItemSold(seat, item, amount))
