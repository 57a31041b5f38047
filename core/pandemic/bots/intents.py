"""What a bot can be trying to do. A `seat` is a teammate's unless it says otherwise."""

from dataclasses import dataclass

from core.flow import Seat
from core.game import Intent
from core.pandemic.components import PlayerCard
from core.pandemic.world import City, Colour


@dataclass(frozen=True, slots=True)
class CureDisease(Intent):
    """Discover a cure this turn, at this station."""

    colour: Colour
    city: City


@dataclass(frozen=True, slots=True)
class HeadForStation(Intent):
    """Bring the cards for a cure closer to this station."""

    colour: Colour
    city: City


@dataclass(frozen=True, slots=True)
class TreatCity(Intent):
    """Take cubes off a city this turn."""

    city: City
    colour: Colour


@dataclass(frozen=True, slots=True)
class HeadForCity(Intent):
    """Get closer to a city that needs treating."""

    city: City


@dataclass(frozen=True, slots=True)
class GuardCity(Intent):
    """Stand where the Quarantine Specialist keeps cubes off this city."""

    city: City


@dataclass(frozen=True, slots=True)
class BuildStation(Intent):
    city: City


@dataclass(frozen=True, slots=True)
class GiveCard(Intent):
    card: PlayerCard
    seat: Seat


@dataclass(frozen=True, slots=True)
class TakeCard(Intent):
    card: PlayerCard
    seat: Seat


@dataclass(frozen=True, slots=True)
class MeetTeammate(Intent):
    """Go to a city, or wait there, so that this card can change hands."""

    seat: Seat
    city: City
    card: PlayerCard


@dataclass(frozen=True, slots=True)
class MoveTeammate(Intent):
    """Put a teammate where they can do more."""

    seat: Seat
    city: City


@dataclass(frozen=True, slots=True)
class RecoverEvent(Intent):
    card: PlayerCard


@dataclass(frozen=True, slots=True)
class KeepBestCards(Intent):
    """Let go of the card that the cures need least."""

    card: PlayerCard


@dataclass(frozen=True, slots=True)
class PreventOutbreak(Intent):
    """Play an event, lest this city be infected next."""

    city: City


@dataclass(frozen=True, slots=True)
class DelayWorstCities(Intent):
    """Order a Forecast so that the most dangerous cards come last."""


@dataclass(frozen=True, slots=True)
class SaveEvents(Intent):
    """Keep the events for a worse moment."""


@dataclass(frozen=True, slots=True)
class HoldPosition(Intent):
    """Nothing within reach is better than staying here."""
