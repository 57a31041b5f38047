"""Everything on the table, and the banker's few duties.

The rules change a `Tabletop` in place, but only ever a fresh copy: see `PayDayState.apply`.
"""

from collections.abc import Mapping
from typing import Self, TypeVar

from msgspec import Struct, field
from msgspec.structs import replace

from core.flow import Awaited, Card, Handle, Seat, clockwise
from core.game import Event
from core.payday.components import (
    ALL_MAIL,
    DEAL_DECK,
    DEAL_NUMBERS,
    DEALS,
    EVENT_CARDS,
    EVENT_DECK,
    EVENTS,
    FIRST_JACKPOT,
    LOAN,
    MAIL,
    START,
    START_CASH,
    DealKind,
    Face,
)
from core.payday.events import Borrowed, Moved
from core.payday.versions import RulesVersion

T = TypeVar("T")


def without(things: tuple[T, ...], one: T) -> tuple[T, ...]:
    at = things.index(one)
    return things[:at] + things[at + 1 :]


def loan_needed(cash: int, payment: int) -> int:
    """The fewest $1000s that cover a payment."""
    return max(0, -((cash - payment) // LOAN)) * LOAN


class Player(Struct):
    cash: int = START_CASH
    debt: int = 0
    month: int = 1
    day: int = START
    finished: bool = False
    items: tuple[str, ...] = ()
    bills: tuple[str, ...] = ()
    insurance: tuple[str, ...] = ()
    boosts: tuple[str, ...] = ()
    hand: tuple[Handle, ...] = ()
    shown: tuple[Card, ...] = ()
    """Event cards in hand that everyone has seen."""

    @property
    def money(self) -> int:
        return self.cash - self.debt

    @property
    def worth(self) -> int:
        """Money, plus items at their resale value while they can still be sold, less bills due."""
        return self.money + sum(DEALS[item].resale for item in self.items) - self.bills_due

    @property
    def bills_due(self) -> int:
        return sum(MAIL[bill].amount for bill in self.bills if not self.covers(bill))

    @property
    def event_cards(self) -> int:
        return len(self.hand) + len(self.shown)

    def covers(self, letter: str) -> bool:
        """Whether the player has a policy of this bill's, or this policy's, kind."""
        return any(MAIL[policy].kind is MAIL[letter].kind for policy in self.insurance)


class Deck(Struct):
    """A secret deck, as its latest shuffle left it."""

    number: int
    round: int = -1
    size: int = 0
    drawn: int = 0
    under: tuple[Handle, ...] = ()
    discards: tuple[Card, ...] = ()

    @property
    def left(self) -> int:
        return self.size - self.drawn

    def top(self, count: int) -> tuple[Handle, ...]:
        last = min(self.size, self.drawn + count)
        return tuple(Handle(self.number, self.round, at + 1) for at in range(self.drawn, last))

    def draw(self, count: int = 1) -> tuple[Handle, ...]:
        cards = self.top(count)
        self.drawn += len(cards)
        return cards


class Offer(Struct, frozen=True):
    """The deal that is being considered or auctioned, and what has been said of it."""

    drawer: Seat
    wanted: int = 1
    cards: tuple[Handle, ...] = ()
    kind: DealKind | None = None
    floor: int | None = None
    opening: int | None = None
    """The drawer's opening bid, which is known to reach the floor."""


class AgendaStep(Struct, frozen=True, forbid_unknown_fields=True, tag_field="step"):
    """One thing on the agenda.

    The step at the head says what it `awaits`. If that is nothing, it is taken off and `run`, so a
    decision that has stopped making sense simply drops out. Otherwise it waits for its input.

    Each kind of step names its `tag`. Positions hold it and records sign them, so it never changes.
    """

    def awaits(self, table: "Tabletop") -> Awaited | None:
        return None

    def run(self, table: "Tabletop") -> None:
        """Do what needs no input."""


class Tabletop(Struct):
    rules: RulesVersion
    months: int
    minimum_repayment: bool
    players: tuple[Player, ...]
    turn: Seat = 0
    pips: int | None = None
    face: Face | None = None
    jackpot: int = FIRST_JACKPOT
    pot: int = 0
    """The lottery's."""
    bank: int = 0
    """What the bank has taken in, less what it has paid out. All money sums to nothing."""
    deals: Deck = field(default_factory=lambda: Deck(DEAL_DECK))
    events: Deck = field(default_factory=lambda: Deck(EVENT_DECK))
    yard_sale: Handle | None = None
    offer: Offer | None = None
    mail: tuple[str, ...] = ALL_MAIL
    """Sorted: it has no order until a card is drawn."""
    mail_discards: tuple[str, ...] = ()
    post: tuple[str, ...] = ()
    """Letters that were drawn and wait to be bought or discarded."""
    paid: Mapping[str, int] = field(default_factory=dict)
    """What each item cost its owner, if anything. Replaced and never edited, as copies share it."""
    agenda: tuple[AgendaStep, ...] = ()
    """What is left to do in this turn, the next step first."""
    log: list[Event] = field(default_factory=list)

    def copy(self) -> Self:
        players = tuple(map(replace, self.players))
        deals, events = replace(self.deals), replace(self.events)
        return replace(self, players=players, deals=deals, events=events, log=[])

    def do(self, *steps: AgendaStep) -> None:
        """Take these steps next, before whatever else is on the agenda."""
        self.agenda = steps + self.agenda

    def note(self, event: Event) -> None:
        self.log.append(event)

    def deck(self, number: int) -> Deck:
        return self.deals if number == DEAL_DECK else self.events

    def in_order(self, first: Seat) -> tuple[Seat, ...]:
        """The players still on the board, clockwise."""
        players, seats = self.players, clockwise(first, len(self.players))
        return tuple([seat for seat in seats if not players[seat].finished])

    def opponents(self, seat: Seat) -> tuple[Seat, ...]:
        return tuple([other for other in self.in_order(seat) if other != seat])

    def card_holders(self, but: Seat | None = None) -> tuple[Seat, ...]:
        """Who could play an event card, for all that is public, from the active seat round."""
        players, seats = self.players, clockwise(self.turn, len(self.players))
        return tuple([s for s in seats if s != but and (players[s].hand or players[s].shown)])

    def owner(self, item: str) -> Seat | None:
        return next((seat for seat, one in enumerate(self.players) if item in one.items), None)

    def buyout_price(self, card: str, item: str) -> int:
        paid = self.paid.get(item, 0) if self.rules.buyout_covers_cost else 0
        return max(DEALS[item].price, paid) + EVENTS[card].amount

    def move(self, seat: Seat, day: int) -> None:
        player = self.players[seat]
        self.note(Moved(seat, player.day, day, self.rules.number))
        player.day = day

    def face_up(self, deck: int) -> list[Card]:
        if deck == DEAL_DECK:
            held = [DEAL_NUMBERS[item] for player in self.players for item in player.items]
        else:
            held = [card for player in self.players for card in player.shown]
        return [*held, *self.deck(deck).discards]

    def lend(self, seat: Seat, amount: int) -> None:
        if amount:
            self.pay_out(seat, amount)
            self.players[seat].debt += amount
            self.note(Borrowed(seat, amount))

    def take(self, seat: Seat, amount: int) -> int:
        """Take a payment from a player, who borrows if short."""
        player = self.players[seat]
        self.lend(seat, loan_needed(player.cash, amount))
        player.cash -= amount
        return amount

    def charge(self, seat: Seat, amount: int) -> None:
        self.take(seat, amount)
        self.bank += amount

    def transfer(self, payer: Seat, payee: Seat, amount: int) -> None:
        self.players[payee].cash += self.take(payer, amount)

    def pay_out(self, seat: Seat, amount: int) -> None:
        self.bank -= amount
        self.players[seat].cash += amount

    def add_item(self, seat: Seat, item: str, price: int) -> None:
        self.players[seat].items += (item,)
        self.paid = {**self.paid, item: price}

    def discard_item(self, seat: Seat, item: str) -> None:
        self.players[seat].items = without(self.players[seat].items, item)
        self.paid = {other: price for other, price in self.paid.items() if other != item}
        self.deals.discards += (DEAL_NUMBERS[item],)

    def discard_event(self, seat: Seat, card: str) -> None:
        player = self.players[seat]
        number = [number for number in player.shown if EVENT_CARDS[number].id == card][-1]
        player.shown = without(player.shown, number)
        self.events.discards += (number,)
