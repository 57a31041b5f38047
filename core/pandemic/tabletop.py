"""Everything on the table, and the few ways in which the rules move it about.

The rules change a fresh `copy` of a board and then publish it. Every field holds a value that is
replaced and never edited, so a copy shares all of them. Cards and cities are kept sorted, so that
equal positions have equal futures.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field, fields
from enum import StrEnum
from operator import attrgetter
from typing import Final, NamedTuple, TypeAlias

from core.flow import Seat, clockwise
from core.game import Event
from core.pandemic.components import (
    ACTIONS_A_TURN,
    CUBES_A_COLOUR,
    HAND_LIMIT,
    INFECTION_RATES,
    PlayerCard,
    Role,
    Rules,
)
from core.pandemic.events import Ending, GameEnded
from core.pandemic.world import ATLANTA, CITIES, COLOURS, City, Colour

Cards: TypeAlias = tuple[str, ...]


class Phase(StrEnum):
    """Where the game stands. A phase that awaits a window or chance lends it its occasion."""

    ROLES = "roles"
    FIRST_INFECTIONS = "first-infections"
    DEAL = "deal"
    FIRST_PLAYER = "first-player"

    ACTIONS = "actions"
    DRAW = "draw"
    EPIDEMIC = "epidemic"
    BEFORE_RESHUFFLE = "before-reshuffle"
    BETWEEN_EPIDEMICS = "between-epidemics"
    DISCARD = "discard"
    BEFORE_INFECTION = "before-infection"
    INFECTION = "infection"

    OVER = "over"


SET_UP: Final = frozenset({Phase.ROLES, Phase.FIRST_INFECTIONS, Phase.DEAL, Phase.FIRST_PLAYER})
DECISIONS: Final = frozenset({Phase.ACTIONS, Phase.DISCARD})
WINDOWS: Final = frozenset(
    {Phase.BEFORE_RESHUFFLE, Phase.BETWEEN_EPIDEMICS, Phase.BEFORE_INFECTION}
)


class Player(NamedTuple):
    role: Role | None
    """None only until the roles are drawn."""
    city: City = ATLANTA
    hand: Cards = ()
    stored: PlayerCard | None = None
    """The Contingency Planner's event."""

    def holds(self, card: PlayerCard) -> bool:
        return card in self.hand or card == self.stored


class Pile(NamedTuple):
    """Part of the player deck: so many cards from the pool, and perhaps an epidemic."""

    cards: int
    epidemic: bool


class OpenForecast(NamedTuple):
    seat: Seat
    cards: Cards = ()
    """Turned over so far, and out of the deck until they are ordered."""


class Undoable(NamedTuple):
    move: str
    before: "Tabletop"


@dataclass(slots=True)
class Tabletop:
    rules: Rules
    players: tuple[Player, ...]
    pool: Cards
    """The player cards that no one has seen. Every pile draws on them."""
    player_deck: tuple[Pile, ...]
    """From the top."""
    player_discard: Cards = ()
    player_removed: Cards = ()
    infection_deck: tuple[Cards, ...] = (CITIES,)
    """Layers from the top. Within a layer there is no order yet."""
    infection_discard: Cards = ()
    infection_removed: Cards = ()
    cubes: Mapping[Colour, Mapping[City, int]] = field(
        default_factory=lambda: {colour: {} for colour in COLOURS}
    )
    stations: tuple[City, ...] = (ATLANTA,)
    cured: tuple[Colour, ...] = ()
    outbreaks: int = 0
    epidemics: int = 0
    quiet_night: bool = False

    turn: Seat = 0
    phase: Phase = Phase.ACTIONS
    actions_left: int = ACTIONS_A_TURN
    ability_used: bool = False
    """Whether this turn has had its one `fly` or `borrow`."""
    draws_left: int = 0
    epidemics_pending: int = 0
    infections_done: int = 0
    forecast: OpenForecast | None = None
    raised_hand: Seat | None = None
    window_reopened: bool = False
    ending: Ending | None = None
    undo: Undoable | None = None

    events: list[Event] = field(default_factory=list, compare=False, repr=False)
    """What has happened since this board was copied."""

    def copy(self) -> "Tabletop":
        return Tabletop(*_lasting_fields(self))

    @property
    def active(self) -> Player:
        return self.players[self.turn]

    @property
    def infection_rate(self) -> int:
        return INFECTION_RATES[self.rules][self.epidemics]

    @property
    def cards_left(self) -> int:
        """In the player deck, epidemics included."""
        return sum(cards + epidemic for cards, epidemic in self.player_deck)

    @property
    def eradicated(self) -> tuple[Colour, ...]:
        return tuple(filter(self.is_eradicated, self.cured))

    def is_eradicated(self, colour: Colour) -> bool:
        return colour in self.cured and not self.cubes[colour] and self.rules is Rules.CLASSIC

    def supply(self, colour: Colour) -> int:
        return CUBES_A_COLOUR - sum(self.cubes[colour].values())

    def cubes_in(self, city: City) -> dict[Colour, int]:
        return {colour: cities[city] for colour, cities in self.cubes.items() if city in cities}

    def seats(self) -> tuple[Seat, ...]:
        """In order of play, from the active seat."""
        return clockwise(self.turn, len(self.players))

    def is_acting(self, seat: Seat) -> bool:
        """Whether the seat is at the actions of its own turn."""
        return self.turn == seat and self.phase is Phase.ACTIONS and not self.forecast

    def over_limit(self) -> Seat | None:
        for seat in self.seats():
            if len(self.players[seat].hand) > HAND_LIMIT:
                return seat
        return None

    def note(self, event: Event) -> None:
        self.events.append(event)

    def set_player(self, seat: Seat, player: Player) -> None:
        players = list(self.players)
        players[seat] = player
        self.players = tuple(players)

    def add_card(self, seat: Seat, card: PlayerCard) -> None:
        role, city, hand, stored = self.players[seat]
        self.set_player(seat, Player(role, city, plus(hand, card), stored))

    def remove_card(self, seat: Seat, card: PlayerCard) -> None:
        role, city, hand, stored = self.players[seat]
        self.set_player(seat, Player(role, city, minus(hand, card), stored))

    def set_cubes(self, city: City, colour: Colour, count: int) -> None:
        cities = {**self.cubes[colour], city: count}
        if not count:
            del cities[city]
        self.cubes = {**self.cubes, colour: cities}

    def finish(self, ending: Ending) -> None:
        self.phase, self.ending, self.undo = Phase.OVER, ending, None
        self.note(GameEnded(ending))


def plus(cards: Cards, card: str) -> Cards:
    return tuple(sorted((*cards, card)))


def minus(cards: Cards, card: str) -> Cards:
    """Without one copy of the card."""
    index = cards.index(card)
    return cards[:index] + cards[index + 1 :]


_lasting_fields: Final = attrgetter(*(each.name for each in fields(Tabletop) if each.compare))
