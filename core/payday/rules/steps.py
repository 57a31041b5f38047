"""The kinds of step that await something, and the input that each takes."""

from collections.abc import Sequence
from typing import ClassVar, NamedTuple

from core.flow import Awaited, Card, Chance, Decision, Seat, Secrets, Window
from core.payday.components import DIE_SIDES, EventCard
from core.payday.events import EventPlayed, EventReturned
from core.payday.moves import Move
from core.payday.notation import parse
from core.payday.reasons import Reason
from core.payday.tabletop import AgendaStep, Tabletop
from core.refusal import IllegalMove

NUMBER_DIE = "number-die"


class Choice(AgendaStep, frozen=True):
    """A decision. Besides its own moves, the player may borrow or play an any-time card."""

    seat: Seat

    def awaits(self, table: Tabletop) -> Awaited | None:
        return Decision(self.seat, table.card_holders(self.seat)) if self.arises(table) else None

    def arises(self, table: Tabletop) -> bool:
        return True

    def moves(self, table: Tabletop) -> Sequence[str]:
        """Those that are legal for all that is public."""
        raise NotImplementedError

    def moves_knowing(self, table: Tabletop, secrets: Secrets) -> Sequence[str]:
        return self.moves(table)

    def object_to(self, table: Tabletop, move: Move, secrets: Secrets) -> IllegalMove | None:
        """What is wrong with a move that is not listed, if there is more to say than "not now"."""
        return None

    def choose(self, table: Tabletop, move: Move, shown: Card | None) -> None:
        """Make a legal move, which may have shown a card."""
        raise NotImplementedError


class Roll(AgendaStep, frozen=True):
    """Chance: of the number die, unless a subclass awaits another."""

    def awaits(self, table: Tabletop) -> Awaited | None:
        return Chance(DIE_SIDES, NUMBER_DIE)

    def fall(self, table: Tabletop, index: int) -> None:
        raise NotImplementedError


class Reveal(AgendaStep, frozen=True):
    """Awaits a `TurnUp`."""

    def see(self, table: Tabletop, cards: tuple[Card, ...]) -> None:
        raise NotImplementedError


class Announcement(AgendaStep, frozen=True):
    """Awaits a `Tell`."""

    def hear(self, table: Tabletop, group: int) -> None:
        raise NotImplementedError


class Played(NamedTuple):
    """An event card and its targets. The card lies among the player's `shown` until it is spent."""

    seat: Seat
    text: str

    @property
    def move(self) -> Move:
        return parse(self.text)

    def spend(self, table: Tabletop) -> None:
        move = self.move
        table.discard_event(self.seat, move.card)
        target = table.owner(move.item) if move.item else move.seat
        table.note(EventPlayed(self.seat, move.card, move.item or None, move.bill or None, target))

    def take_back(self, table: Tabletop) -> None:
        table.note(EventReturned(self.seat, self.move.card))


class EventWindow(AgendaStep, frozen=True):
    """A window for event cards. It is skipped when nobody could play in it."""

    occasion: ClassVar[str]
    reaction: ClassVar[bool] = False

    def awaits(self, table: Tabletop) -> Awaited | None:
        seats = self.seats(table)
        return Window(seats, self.occasion, self.reaction) if seats else None

    def run(self, table: Tabletop) -> None:
        self.close(table, ())

    def seats(self, table: Tabletop) -> tuple[Seat, ...]:
        raise NotImplementedError

    def plays(self, table: Tabletop, seat: Seat, card: EventCard) -> Sequence[str]:
        raise NotImplementedError

    def object_to(self, table: Tabletop, seat: Seat, move: Move) -> IllegalMove:
        """What is wrong with a play that is not listed."""
        return IllegalMove(Reason.NOT_AWAITED)

    def close(self, table: Tabletop, played: Sequence[Played]) -> None:
        raise NotImplementedError
