"""What happens in a game, card by card and cube by cube, in the order that it happens."""

from dataclasses import dataclass
from enum import StrEnum

from core.flow import Seat
from core.game import Event
from core.pandemic.components import EventCard, PlayerCard, Role
from core.pandemic.world import City, Colour


class Way(StrEnum):
    """How a pawn travels. Each value is its move's first word."""

    DRIVE = "drive"
    DIRECT = "direct"
    CHARTER = "charter"
    SPECIAL = "special"
    SHUTTLE = "shuttle"
    FLY = "fly"
    SUMMON = "summon"
    AIRLIFT = "airlift"


class Source(StrEnum):
    """Why an infection card is turned over."""

    SET_UP = "set-up"
    INFECTION = "infection"
    EPIDEMIC = "epidemic"


class Shield(StrEnum):
    """What keeps a cube off a city."""

    CURED = "cured"
    ERADICATED = "eradicated"
    MEDIC = "medic"
    QUARANTINE = "quarantine"


class Removal(StrEnum):
    """Why cubes leave a city that no one treated."""

    MEDIC = "medic"
    CURE = "cure"
    OUTBREAK = "outbreak"


class Ending(StrEnum):
    CURED = "cured"
    CUBES = "cubes"
    CARDS = "cards"
    OUTBREAKS = "outbreaks"
    SPREAD = "spread"


@dataclass(frozen=True, slots=True)
class RoleDrawn(Event):
    seat: Seat
    role: Role


@dataclass(frozen=True, slots=True)
class CardDealt(Event):
    seat: Seat
    card: PlayerCard


@dataclass(frozen=True, slots=True)
class TurnBegan(Event):
    seat: Seat


@dataclass(frozen=True, slots=True)
class PawnMoved(Event):
    seat: Seat
    origin: City
    city: City
    way: Way
    by: Seat


@dataclass(frozen=True, slots=True)
class CardSpent(Event):
    """A card paid for a flight, a station or a cure."""

    seat: Seat
    card: PlayerCard


@dataclass(frozen=True, slots=True)
class CardDiscarded(Event):
    """A card was over the hand limit."""

    seat: Seat
    card: PlayerCard


@dataclass(frozen=True, slots=True)
class CardPassed(Event):
    giver: Seat
    taker: Seat
    card: PlayerCard


@dataclass(frozen=True, slots=True)
class StationBuilt(Event):
    seat: Seat
    city: City
    moved_from: City | None


@dataclass(frozen=True, slots=True)
class CityTreated(Event):
    seat: Seat
    city: City
    colour: Colour
    count: int
    left: int


@dataclass(frozen=True, slots=True)
class CubesRemoved(Event):
    city: City
    colour: Colour
    count: int
    left: int
    cause: Removal


@dataclass(frozen=True, slots=True)
class DiseaseCured(Event):
    seat: Seat
    colour: Colour


@dataclass(frozen=True, slots=True)
class DiseaseEradicated(Event):
    colour: Colour


@dataclass(frozen=True, slots=True)
class EventPlayed(Event):
    seat: Seat
    card: EventCard


@dataclass(frozen=True, slots=True)
class EventStored(Event):
    seat: Seat
    card: EventCard


@dataclass(frozen=True, slots=True)
class EventReturned(Event):
    """An earlier play in the same window made this one illegal, so the card is kept."""

    seat: Seat
    card: EventCard


@dataclass(frozen=True, slots=True)
class ForecastCardSeen(Event):
    city: City


@dataclass(frozen=True, slots=True)
class ForecastOrdered(Event):
    seat: Seat
    cities: tuple[City, ...]


@dataclass(frozen=True, slots=True)
class InfectionCardRemoved(Event):
    city: City


@dataclass(frozen=True, slots=True)
class MoveUndone(Event):
    """No other event tells what changed back: draw the state afresh."""

    seat: Seat
    move: str


@dataclass(frozen=True, slots=True)
class ActionsEnded(Event):
    seat: Seat
    unused: int


@dataclass(frozen=True, slots=True)
class CardDrawn(Event):
    seat: Seat
    card: PlayerCard


@dataclass(frozen=True, slots=True)
class EpidemicDrawn(Event):
    seat: Seat


@dataclass(frozen=True, slots=True)
class EpidemicBegan(Event):
    number: int
    rate: int


@dataclass(frozen=True, slots=True)
class InfectionCardDrawn(Event):
    city: City
    source: Source


@dataclass(frozen=True, slots=True)
class CubePlaced(Event):
    city: City
    colour: Colour
    total: int
    spread_from: City | None


@dataclass(frozen=True, slots=True)
class CubePrevented(Event):
    city: City
    colour: Colour
    shield: Shield


@dataclass(frozen=True, slots=True)
class Outbreak(Event):
    city: City
    colour: Colour
    number: int
    spread_from: City | None


@dataclass(frozen=True, slots=True)
class InfectionReshuffled(Event):
    """After an epidemic, the discards went on top of the deck."""

    cards: int


@dataclass(frozen=True, slots=True)
class InfectionDeckRenewed(Event):
    """The deck ran out, and its discards became the new one."""

    cards: int


@dataclass(frozen=True, slots=True)
class InfectionSkipped(Event):
    """One Quiet Night took effect."""


@dataclass(frozen=True, slots=True)
class GameEnded(Event):
    ending: Ending
