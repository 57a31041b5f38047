"""What people can ask of a bot, and how it is spelt: `meet 0 taipei`, `keep blue`, `wait`."""

from dataclasses import astuple, dataclass
from typing import Final, TypeAlias

from core.flow import Seat
from core.game import WAIT
from core.pandemic.components import PlayerCard
from core.pandemic.notation import Forms, fill_in
from core.pandemic.world import City, Colour


@dataclass(frozen=True, slots=True)
class Meet:
    """End a turn in this city, for this teammate."""

    seat: Seat
    city: City


@dataclass(frozen=True, slots=True)
class Keep:
    """Spend this colour's cards on nothing but its cure."""

    colour: Colour


@dataclass(frozen=True, slots=True)
class Treat:
    city: City


@dataclass(frozen=True, slots=True)
class PlayEvent:
    """At the next chance, wherever the bot thinks best."""

    card: PlayerCard


@dataclass(frozen=True, slots=True)
class Wait:
    """Hold the next move for a moment."""


Request: TypeAlias = Meet | Keep | Treat | PlayEvent | Wait

_FORMS: Final[Forms[Request]] = {
    "meet": ("SEAT CITY", Meet),
    "keep": ("COLOUR", Keep),
    "treat": ("CITY", Treat),
    "play": ("CARD", PlayEvent),
    WAIT: ("", Wait),
}
_VERBS: Final = {make: verb for verb, (_, make) in _FORMS.items()}


def spell(request: Request) -> str:
    return " ".join(map(str, (_VERBS[type(request)], *astuple(request))))


def parse(text: str) -> Request:
    """Raises `MalformedMove`."""
    return fill_in(_FORMS, " ".join(text.split()))
