"""Shuffling and dealing the two secret decks, and what happens when one runs out."""

from core.flow import Awaited, Card, Deal, Handle, Pile, Seat, Shuffle
from core.payday.components import ALL_CARDS, DEAL_DECK, EVENT_DECK
from core.payday.events import DeckEmpty, DecksShuffled, EventDrawn
from core.payday.tabletop import AgendaStep, Deck, Tabletop


class Shuffling(AgendaStep, frozen=True, tag="shuffling"):
    piles: tuple[Pile, ...]

    def awaits(self, table: Tabletop) -> Awaited | None:
        return Shuffle(self.piles) if self.piles else None

    def run(self, table: Tabletop) -> None:
        if self.piles:
            table.note(DecksShuffled(tuple(pile.deck for pile in self.piles)))


class Dealing(AgendaStep, frozen=True, tag="dealing"):
    cards: tuple[tuple[Handle, Seat], ...]

    def awaits(self, table: Tabletop) -> Awaited | None:
        return Deal(self.cards) if self.cards else None


class Restock(AgendaStep, frozen=True, tag="restock"):
    """When a card is needed from an empty deck, shuffle its discards and the cards put under it."""

    deck: int

    def run(self, table: Tabletop) -> None:
        deck = table.deck(self.deck)
        if not deck.left and (deck.under or deck.discards):
            table.do(Shuffling((_new_round(deck, deck.under, deck.discards),)))
            deck.discards = ()


class DrawEvent(AgendaStep, frozen=True, tag="draw-event"):
    seat: Seat

    def run(self, table: Tabletop) -> None:
        if cards := table.events.draw():
            table.players[self.seat].hand += cards
            table.note(EventDrawn(self.seat))
            table.do(Dealing(((cards[0], self.seat),)))
        else:
            table.note(DeckEmpty("event"))


class StockYardSale(AgendaStep, frozen=True, tag="stock-yard-sale"):
    """Put a deal under the yard sale, unseen by all."""

    def run(self, table: Tabletop) -> None:
        if table.yard_sale is None and table.deals.left:
            (table.yard_sale,) = table.deals.draw()


def shuffle_all(table: Tabletop) -> Shuffling:
    """Make new decks of every card that is not face up."""
    piles = []
    for number in (DEAL_DECK, EVENT_DECK):
        face_up = set(table.face_up(number))
        cards = tuple(card for card in ALL_CARDS[number] if card not in face_up)
        piles.append(_new_round(table.deck(number), (), cards))
    return Shuffling(tuple(pile for pile in piles if pile.face_up))


def _new_round(deck: Deck, face_down: tuple[Handle, ...], face_up: tuple[Card, ...]) -> Pile:
    # The round is taken before the shuffle, so that one cut short never lends its number again.
    deck.round += 1
    deck.size, deck.drawn, deck.under = len(face_down) + len(face_up), 0, ()
    return Pile(deck.number, deck.round, face_down, face_up)
