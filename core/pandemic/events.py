"""What happens in a game, card by card and cube by cube, in the order that it happens."""

from enum import StrEnum

from core.flow import Seat
from core.game import Event, tagged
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


@tagged("role-drawn")
class RoleDrawn(Event):
    seat: Seat
    role: Role


@tagged("card-dealt")
class CardDealt(Event):
    seat: Seat
    card: PlayerCard


@tagged("turn-began")
class TurnBegan(Event):
    seat: Seat


@tagged("pawn-moved")
class PawnMoved(Event):
    seat: Seat
    origin: City
    city: City
    way: Way
    by: Seat


@tagged("card-spent")
class CardSpent(Event):
    """A card paid for a flight, a station or a cure."""

    seat: Seat
    card: PlayerCard


@tagged("card-discarded")
class CardDiscarded(Event):
    """A card was over the hand limit."""

    seat: Seat
    card: PlayerCard


@tagged("card-passed")
class CardPassed(Event):
    giver: Seat
    taker: Seat
    card: PlayerCard


@tagged("station-built")
class StationBuilt(Event):
    seat: Seat
    city: City
    moved_from: City | None


@tagged("city-treated")
class CityTreated(Event):
    seat: Seat
    city: City
    colour: Colour
    count: int
    left: int


@tagged("cubes-removed")
class CubesRemoved(Event):
    city: City
    colour: Colour
    count: int
    left: int
    cause: Removal


@tagged("disease-cured")
class DiseaseCured(Event):
    seat: Seat
    colour: Colour


@tagged("disease-eradicated")
class DiseaseEradicated(Event):
    colour: Colour


@tagged("event-played")
class EventPlayed(Event):
    seat: Seat
    card: EventCard


@tagged("event-stored")
class EventStored(Event):
    seat: Seat
    card: EventCard


@tagged("event-returned")
class EventReturned(Event):
    """An earlier play in the same window made this one illegal, so the card is kept."""

    seat: Seat
    card: EventCard


@tagged("forecast-card-seen")
class ForecastCardSeen(Event):
    city: City


@tagged("forecast-ordered")
class ForecastOrdered(Event):
    seat: Seat
    cities: tuple[City, ...]


@tagged("infection-card-removed")
class InfectionCardRemoved(Event):
    city: City


@tagged("move-undone")
class MoveUndone(Event):
    """No other event tells what changed back: draw the state afresh."""

    seat: Seat
    move: str


@tagged("actions-ended")
class ActionsEnded(Event):
    seat: Seat
    unused: int


@tagged("card-drawn")
class CardDrawn(Event):
    seat: Seat
    card: PlayerCard


@tagged("epidemic-drawn")
class EpidemicDrawn(Event):
    seat: Seat


@tagged("epidemic-began")
class EpidemicBegan(Event):
    number: int
    rate: int


@tagged("infection-card-drawn")
class InfectionCardDrawn(Event):
    city: City
    source: Source


@tagged("cube-placed")
class CubePlaced(Event):
    city: City
    colour: Colour
    total: int
    spread_from: City | None


@tagged("cube-prevented")
class CubePrevented(Event):
    city: City
    colour: Colour
    shield: Shield


@tagged("outbreak")
class Outbreak(Event):
    city: City
    colour: Colour
    number: int
    spread_from: City | None


@tagged("infection-reshuffled")
class InfectionReshuffled(Event):
    """After an epidemic, the discards went on top of the deck."""

    cards: int


@tagged("infection-deck-renewed")
class InfectionDeckRenewed(Event):
    """The deck ran out, and its discards became the new one."""

    cards: int


@tagged("infection-skipped")
class InfectionSkipped(Event):
    """One Quiet Night took effect."""


@tagged("game-ended")
class GameEnded(Event):
    ending: Ending
