"""The moves, as values. `notation` reads and spells them."""

from dataclasses import dataclass
from typing import Final, TypeAlias

from core.flow import Seat
from core.pandemic.components import EventCard, PlayerCard
from core.pandemic.events import Way
from core.pandemic.world import City, Colour


@dataclass(frozen=True, slots=True)
class Travel:
    """A drive or a flight. Only the Dispatcher names a `pawn`."""

    way: Way
    city: City
    pawn: Seat | None = None


@dataclass(frozen=True, slots=True)
class Fly:
    city: City
    card: PlayerCard


@dataclass(frozen=True, slots=True)
class Summon:
    pawn: Seat
    city: City


@dataclass(frozen=True, slots=True)
class Build:
    moved_from: City | None = None


@dataclass(frozen=True, slots=True)
class Treat:
    colour: Colour


@dataclass(frozen=True, slots=True)
class Give:
    card: PlayerCard
    seat: Seat


@dataclass(frozen=True, slots=True)
class Take:
    card: PlayerCard
    seat: Seat


@dataclass(frozen=True, slots=True)
class Cure:
    cards: tuple[PlayerCard, ...]


@dataclass(frozen=True, slots=True)
class Store:
    card: PlayerCard


@dataclass(frozen=True, slots=True)
class Borrow:
    card: PlayerCard
    seat: Seat


@dataclass(frozen=True, slots=True)
class Discard:
    card: PlayerCard


@dataclass(frozen=True, slots=True)
class End:
    """Leave the rest of the actions unused, and draw."""


@dataclass(frozen=True, slots=True)
class Undo:
    """Take back the last action."""


@dataclass(frozen=True, slots=True)
class Pass:
    """Play nothing in a window."""


@dataclass(frozen=True, slots=True)
class Airlift:
    pawn: Seat
    city: City


@dataclass(frozen=True, slots=True)
class GovernmentGrant:
    city: City
    moved_from: City | None = None


@dataclass(frozen=True, slots=True)
class Forecast:
    """Turn over the top infection cards. An `Order` follows."""


@dataclass(frozen=True, slots=True)
class OneQuietNight:
    """Skip the next infection step."""


@dataclass(frozen=True, slots=True)
class ResilientPopulation:
    city: City


@dataclass(frozen=True, slots=True)
class Order:
    """Top first."""

    cities: tuple[City, ...]


Action: TypeAlias = Travel | Fly | Summon | Build | Treat | Give | Take | Cure | Store
EventPlay: TypeAlias = Airlift | GovernmentGrant | Forecast | OneQuietNight | ResilientPopulation
Move: TypeAlias = Action | EventPlay | Borrow | Discard | End | Undo | Pass | Order

CARD_PLAYED: Final[dict[type[EventPlay], EventCard]] = {
    Airlift: EventCard.AIRLIFT,
    Forecast: EventCard.FORECAST,
    GovernmentGrant: EventCard.GOVERNMENT_GRANT,
    OneQuietNight: EventCard.ONE_QUIET_NIGHT,
    ResilientPopulation: EventCard.RESILIENT_POPULATION,
}
