"""Deals and auctions. The card stays hidden until sold, and all that is said of it is proved."""

from collections.abc import Sequence
from typing import Final

from msgspec.structs import replace

from core.flow import Awaited, Card, Handle, Seat, Secrets, Tell, TurnUp
from core.payday import events
from core.payday.components import BID_STEP, DEAL_CARDS, DEAL_DECK, HIGHEST_BID, DealKind
from core.payday.moves import Move, Verb
from core.payday.reasons import Reason
from core.payday.rules.decks import Dealing, Restock
from core.payday.rules.steps import Announcement, Choice, Reveal
from core.payday.tabletop import AgendaStep, Offer, Tabletop, without
from core.refusal import IllegalMove

FLOORS: Final = {
    kind: sorted({card.price for card in DEAL_CARDS.values() if card.kind is kind})
    for kind in DealKind
}
_BIDS: Final = tuple(f"bid {amount}" for amount in range(0, HIGHEST_BID + 1, BID_STEP))


def cards_of(kind: DealKind, floors: range = range(HIGHEST_BID + 1)) -> tuple[Card, ...]:
    return tuple(n for n, card in DEAL_CARDS.items() if card.kind is kind and card.price in floors)


_BY_KIND: Final = tuple(cards_of(kind) for kind in DealKind)
_BY_FLOOR: Final = {
    kind: tuple(cards_of(kind, range(floor, floor + 1)) for floor in FLOORS[kind])
    for kind in DealKind
}


def possible_cards(offer: Offer) -> tuple[Card, ...]:
    """Those that agree with what has been announced, once the kind has."""
    floors = range(offer.floor or 0, (offer.floor or offer.opening or HIGHEST_BID) + 1)
    return cards_of(offer.kind or DealKind.AUCTION, floors)


def offer_on(table: Tabletop) -> Offer:
    if table.offer is None:
        raise LookupError("no deal is on offer")
    return table.offer


def card_on_offer(table: Tabletop) -> Handle:
    return offer_on(table).cards[0]


class DrawDeal(AgendaStep, frozen=True, tag="draw-deal"):
    seat: Seat
    count: int = 1

    def run(self, table: Tabletop) -> None:
        table.offer = Offer(self.seat, self.count)
        table.do(*(Restock(DEAL_DECK), TakeDeal()) * self.count, LookAtDeal())


class TakeDeal(AgendaStep, frozen=True, tag="take-deal"):
    def run(self, table: Tabletop) -> None:
        offer = offer_on(table)
        table.offer = replace(offer, cards=offer.cards + table.deals.draw())


class LookAtDeal(AgendaStep, frozen=True, tag="look-at-deal"):
    """Only the drawer sees the card."""

    def run(self, table: Tabletop) -> None:
        offer = offer_on(table)
        if not offer.cards:
            table.offer = None
            table.note(events.DeckEmpty("deal"))
            return
        table.note(events.DealDrawn(offer.drawer, len(offer.cards)))
        dealing = Dealing(tuple((card, offer.drawer) for card in offer.cards))
        table.do(dealing, KeepOne(offer.drawer), TellKind())


class KeepOne(Choice, frozen=True, tag="keep-one"):
    """Of two cards, keep one and put the other under the deck."""

    def arises(self, table: Tabletop) -> bool:
        return len(offer_on(table).cards) > 1

    def moves(self, table: Tabletop) -> Sequence[str]:
        return ("keep 1", "keep 2")

    def object_to(self, table: Tabletop, move: Move, secrets: Secrets) -> IllegalMove | None:
        return IllegalMove(Reason.KEEP_ONE_OF_TWO) if move.verb is Verb.KEEP else None

    def choose(self, table: Tabletop, move: Move, shown: Card | None) -> None:
        cards = offer_on(table).cards
        kept = cards[move.number - 1]
        table.deals.under += without(cards, kept)
        table.offer = Offer(self.seat, cards=(kept,))
        table.note(events.DealKept(self.seat))


class TellKind(Announcement, frozen=True, tag="tell-kind"):
    def awaits(self, table: Tabletop) -> Awaited | None:
        return Tell(offer_on(table).drawer, card_on_offer(table), _BY_KIND)

    def hear(self, table: Tabletop, group: int) -> None:
        kind = list(DealKind)[group]
        offer = table.offer = replace(offer_on(table), kind=kind)
        table.note(events.KindAnnounced(offer.drawer, kind))
        table.do(BuyOrAuction(offer.drawer) if kind is DealKind.PLAIN else OpenOrNot(offer.drawer))


class BuyOrAuction(Choice, frozen=True, tag="buy-or-auction"):
    """A plain deal: pay its price and lay it face up, or else the others may bid for it."""

    def moves(self, table: Tabletop) -> Sequence[str]:
        return ("buy", "decline")

    def choose(self, table: Tabletop, move: Move, shown: Card | None) -> None:
        if shown is None:
            table.note(events.DealDeclined(self.seat))
            table.do(TellFloor(DealKind.PLAIN))
        else:
            card = DEAL_CARDS[shown]
            _hand_over(table, self.seat, card.id, card.price)
            table.note(events.DealBought(self.seat, card.id, card.price))


class OpenOrNot(Choice, frozen=True, tag="open-or-not"):
    """An auction card: open at or above its floor, or announce the floor and stay out."""

    def moves(self, table: Tabletop) -> Sequence[str]:
        return self.moves_knowing(table, {})

    def moves_knowing(self, table: Tabletop, secrets: Secrets) -> Sequence[str]:
        return _bids_from(self._floor(table, secrets))

    def object_to(self, table: Tabletop, move: Move, secrets: Secrets) -> IllegalMove | None:
        return _object_to_bid(move, self._floor(table, secrets))

    def choose(self, table: Tabletop, move: Move, shown: Card | None) -> None:
        if move.verb is Verb.WITHDRAW:
            table.note(events.Withdrew(self.seat))
            table.do(TellFloor(DealKind.AUCTION))
        else:
            table.offer = replace(offer_on(table), opening=move.number)
            _lead(table, self.seat, move.number, table.opponents(self.seat))

    def _floor(self, table: Tabletop, secrets: Secrets) -> int:
        card = secrets.get(card_on_offer(table))
        return DEAL_CARDS[card].price if card else FLOORS[DealKind.AUCTION][0]


class TellFloor(Announcement, frozen=True, tag="tell-floor"):
    kind: DealKind

    def awaits(self, table: Tabletop) -> Awaited | None:
        drawer = offer_on(table).drawer
        if not table.opponents(drawer):
            return None
        return Tell(drawer, card_on_offer(table), _BY_FLOOR[self.kind])

    def run(self, table: Tabletop) -> None:
        _put_under(table)

    def hear(self, table: Tabletop, group: int) -> None:
        floor = FLOORS[self.kind][group]
        offer = table.offer = replace(offer_on(table), floor=floor)
        table.note(events.FloorAnnounced(offer.drawer, floor))
        first, *rest = table.opponents(offer.drawer)
        table.do(Bid(first, tuple(rest), floor))


class Bid(Choice, frozen=True, tag="bid"):
    """Bid at least $10 over the last bid, or withdraw for good. The highest bidder is skipped."""

    waiting: tuple[Seat, ...]
    """Who is asked after this seat, the highest bidder apart."""
    least: int
    leader: Seat | None = None

    @property
    def highest(self) -> int:
        return self.least - BID_STEP

    def moves(self, table: Tabletop) -> Sequence[str]:
        return _bids_from(self.least)

    def object_to(self, table: Tabletop, move: Move, secrets: Secrets) -> IllegalMove | None:
        return _object_to_bid(move, self.least)

    def choose(self, table: Tabletop, move: Move, shown: Card | None) -> None:
        if move.verb is Verb.BID:
            outbid = () if self.leader is None else (self.leader,)
            _lead(table, self.seat, move.number, self.waiting + outbid)
            return
        table.note(events.Withdrew(self.seat))
        if self.waiting:
            table.do(Bid(self.waiting[0], self.waiting[1:], self.least, self.leader))
        elif self.leader is not None:
            table.do(Hammer(self.leader, self.highest))
        else:
            _put_under(table)


class Hammer(Reveal, frozen=True, tag="hammer"):
    """The highest bidder pays the bank and lays the card face up."""

    seat: Seat
    amount: int

    def awaits(self, table: Tabletop) -> Awaited | None:
        return TurnUp((card_on_offer(table),))

    def see(self, table: Tabletop, cards: tuple[Card, ...]) -> None:
        item = DEAL_CARDS[cards[0]].id
        _hand_over(table, self.seat, item, self.amount)
        table.note(events.AuctionWon(self.seat, item, self.amount))


DealStep = (
    TakeDeal | LookAtDeal | KeepOne | TellKind | BuyOrAuction | OpenOrNot | TellFloor | Bid | Hammer
)
"""The steps that concern `Tabletop.offer`."""


def _lead(table: Tabletop, seat: Seat, amount: int, rivals: tuple[Seat, ...]) -> None:
    table.note(events.BidMade(seat, amount))
    if rivals and amount < HIGHEST_BID:
        table.do(Bid(rivals[0], rivals[1:], amount + BID_STEP, seat))
    else:
        table.do(Hammer(seat, amount))


def _bids_from(least: int) -> Sequence[str]:
    return ("withdraw", *_BIDS[least // BID_STEP :])


def _object_to_bid(move: Move, least: int) -> IllegalMove | None:
    if move.verb is not Verb.BID:
        return None
    if move.number < least:
        return IllegalMove(Reason.BID_TOO_LOW, least=least)
    if move.number > HIGHEST_BID:
        return IllegalMove(Reason.BID_TOO_HIGH, most=HIGHEST_BID)
    return IllegalMove(Reason.BID_NOT_ROUND, step=BID_STEP)


def _hand_over(table: Tabletop, seat: Seat, item: str, amount: int) -> None:
    table.charge(seat, amount)
    table.add_item(seat, item, amount)
    table.offer = None


def _put_under(table: Tabletop) -> None:
    table.deals.under += offer_on(table).cards
    table.offer = None
    table.note(events.DealUnsold())
