"""What the command line can ask the app to open. Importing this loads nothing heavy."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, TypeAlias

from core.values import Level

if TYPE_CHECKING:
    from net.audit import Audit
    from net.listing import Address, Nearby
    from net.notices import Moment, Plan
    from net.shelf import SavedGame


@dataclass(frozen=True, slots=True)
class Laptop:
    """How this laptop takes part in any table."""

    interface: str | None = None
    port: int = 0
    autoplay: bool = False
    level: Level = Level.NORMAL
    pace: float | None = None
    """Seconds before a bot's move. None is slow enough for people to follow."""


@dataclass(frozen=True, slots=True)
class Lobby:
    pass


@dataclass(frozen=True, slots=True)
class New:
    plan: Plan
    colleagues: bool = False
    """Whether they sit down unasked."""


@dataclass(frozen=True, slots=True)
class Join:
    table: Nearby


@dataclass(frozen=True, slots=True)
class Watch:
    table: Nearby


@dataclass(frozen=True, slots=True)
class Resume:
    saved: SavedGame
    hints: tuple[Address, ...] = ()
    """Where the others may be, for a network that blocks discovery."""


@dataclass(frozen=True, slots=True)
class Replay:
    audit: Audit


@dataclass(frozen=True, slots=True)
class Review:
    plan: Plan
    history: Sequence[Moment]


@dataclass(frozen=True, slots=True)
class Learn:
    game: str


Entrance: TypeAlias = New | Join | Watch | Resume
"""A way to a live table."""

Destination: TypeAlias = Lobby | Entrance | Replay | Review | Learn
"""Where the app opens."""
