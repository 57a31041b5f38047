"""What a game can await, and the input that answers each.

    Decision -> Play or GiveWay      Shuffle -> Done
    Window   -> Answers              Deal    -> Done
    Chance   -> Outcome              TurnUp  -> Faces
    Over     -> nothing              Tell    -> Told

`Regather` is the one input that a game takes without awaiting it.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from typing import Final, NamedTuple, TypeAlias

Seat: TypeAlias = int
"""A player's place at the table, from 0."""

Card: TypeAlias = int
"""One physical card of a secret deck, from 1. Cards with the same face have different numbers."""

PASS: Final = "pass"
"""The move that plays nothing in a window."""


@cache
def clockwise(first: Seat, players: int) -> tuple[Seat, ...]:
    return (*range(first, players), *range(first))


class Handle(NamedTuple):
    """A face-down card, known by where a shuffle left it."""

    deck: int
    round: int
    position: int
    """From 1."""


Secrets: TypeAlias = Mapping[Handle, Card]
"""The face-down cards that were dealt to one seat."""


@dataclass(frozen=True, slots=True)
class Result:
    winners: tuple[Seat, ...]
    reason: str


@dataclass(frozen=True, slots=True)
class Decision:
    """One seat chooses a move."""

    seat: Seat
    interrupters: tuple[Seat, ...] = ()
    """Other seats that, for all that is public, could play an any-time card now."""


@dataclass(frozen=True, slots=True)
class Window:
    """Each of some seats passes or plays an any-time card, all at once."""

    seats: tuple[Seat, ...]
    """In the order in which their plays resolve."""
    occasion: str
    reaction: bool = False
    """Whether people are prompted. Otherwise their programs pass unless a card is waiting."""


RAISED_HAND: Final = "raised-hand"
"""The occasion of the window that `GiveWay` opens."""


@dataclass(frozen=True, slots=True)
class Chance:
    """A uniform choice from `range(sides)`."""

    sides: int
    occasion: str


@dataclass(frozen=True, slots=True)
class Pile:
    """Cards to be shuffled together. They come out as `Handle(deck, round, 1)` and upward."""

    deck: int
    round: int
    """Never used before for this deck."""
    face_down: tuple[Handle, ...]
    face_up: tuple[Card, ...]


@dataclass(frozen=True, slots=True)
class Shuffle:
    piles: tuple[Pile, ...]


@dataclass(frozen=True, slots=True)
class Deal:
    """Cards that no one has seen are each shown to one seat."""

    cards: tuple[tuple[Handle, Seat], ...]


@dataclass(frozen=True, slots=True)
class TurnUp:
    """Cards are shown to everyone, whether or not they were dealt."""

    handles: tuple[Handle, ...]


@dataclass(frozen=True, slots=True)
class Tell:
    """A seat proves which of some disjoint groups a card of its own is in, and no more."""

    seat: Seat
    handle: Handle
    groups: tuple[tuple[Card, ...], ...]


@dataclass(frozen=True, slots=True)
class Over:
    result: Result


CardStep: TypeAlias = Shuffle | Deal | TurnUp | Tell
Awaited: TypeAlias = Decision | Window | Chance | CardStep | Over


@dataclass(frozen=True, slots=True)
class Claim:
    """A card that was dealt to the mover is one of these. To name just one is to show it."""

    handle: Handle
    among: tuple[Card, ...]


@dataclass(frozen=True, slots=True)
class Play:
    """A move. The table checks that its claims are true, and the game that they suffice."""

    seat: Seat
    move: str
    claims: tuple[Claim, ...] = ()


@dataclass(frozen=True, slots=True)
class GiveWay:
    """The deciding seat opens a window for one interrupter, and then decides as before."""

    to: Seat


@dataclass(frozen=True, slots=True)
class Answers:
    """One play for each seat of a window, in the window's order."""

    plays: tuple[Play, ...]


@dataclass(frozen=True, slots=True)
class Outcome:
    index: int


@dataclass(frozen=True, slots=True)
class Done:
    """The cards are shuffled, or dealt."""


@dataclass(frozen=True, slots=True)
class Faces:
    cards: tuple[Card, ...]


@dataclass(frozen=True, slots=True)
class Told:
    group: int


@dataclass(frozen=True, slots=True)
class Regather:
    """The players changed and every handle is void: shuffle and deal the face-down cards anew."""


Input: TypeAlias = Play | GiveWay | Answers | Outcome | Done | Faces | Told | Regather
