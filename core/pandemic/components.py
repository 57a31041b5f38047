"""What is in the box, for each ruleset."""

from enum import StrEnum
from typing import Final, TypeAlias

from core.pandemic.world import CITIES

PLAYERS: Final = range(2, 5)
EPIDEMICS: Final = range(4, 7)
ACTIONS_A_TURN: Final = 4
DRAWS_A_TURN: Final = 2
HAND_LIMIT: Final = 7
STATIONS: Final = 6
CUBES_A_COLOUR: Final = 24
CUBES_A_CITY: Final = 3
FORECAST_CARDS: Final = 6
FATAL_OUTBREAK: Final = 8
FATAL_SPREAD: Final = 8
OPENING_CUBES: Final = (3, 3, 3, 2, 2, 2, 1, 1, 1)
OPENING_HAND: Final = {2: 4, 3: 3, 4: 2}
"""By the number of players."""


class Rules(StrEnum):
    GUIDE = "guide"
    CLASSIC = "classic"


class Role(StrEnum):
    CONTINGENCY_PLANNER = "contingency-planner"
    DISPATCHER = "dispatcher"
    EPIDEMIOLOGIST = "epidemiologist"
    MEDIC = "medic"
    OPERATIONS_EXPERT = "operations-expert"
    QUARANTINE_SPECIALIST = "quarantine-specialist"
    RESEARCHER = "researcher"
    SCIENTIST = "scientist"


class EventCard(StrEnum):
    AIRLIFT = "airlift"
    FORECAST = "forecast"
    GOVERNMENT_GRANT = "government-grant"
    ONE_QUIET_NIGHT = "one-quiet-night"
    RESILIENT_POPULATION = "resilient-population"


PlayerCard: TypeAlias = str
"""A city's id or the value of an `EventCard`."""

EPIDEMIC: Final = "epidemic"
"""What a draw calls an epidemic card, which is never held."""

EVENT_CARDS: Final = frozenset(card.value for card in EventCard)

_PRINTED_TWICE: Final = (
    *("chicago", "paris"),
    *("bogota", "mexico-city", "sao-paulo"),
    *("baghdad", "delhi", "istanbul"),
    *("bangkok", "hong-kong", "manila"),
)

PLAYER_CARDS: Final = {
    Rules.GUIDE: tuple(sorted((*CITIES, *_PRINTED_TWICE))),
    Rules.CLASSIC: tuple(sorted((*CITIES, *EVENT_CARDS))),
}

ROLES: Final = {
    Rules.GUIDE: tuple(role for role in Role if role is not Role.CONTINGENCY_PLANNER),
    Rules.CLASSIC: tuple(role for role in Role if role is not Role.EPIDEMIOLOGIST),
}

DEFAULT_EPIDEMICS: Final = {Rules.GUIDE: 6, Rules.CLASSIC: 4}

INFECTION_RATES: Final = {
    Rules.GUIDE: (2, 3, 4, 5, 6, 7, 8),
    Rules.CLASSIC: (2, 2, 2, 3, 3, 4, 4),
}
"""By the number of epidemics so far. The guide calls its rate the spread index."""


def cards_to_cure(role: Role | None) -> int:
    return 4 if role is Role.SCIENTIST else 5
