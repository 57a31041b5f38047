"""What every game provides. The table protocol, the referee and the bots know no more than this."""

import re
from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from dataclasses import asdict, dataclass, field
from typing import (
    Any,
    Final,
    Generic,
    Protocol,
    Self,
    TypeAlias,
    TypeVar,
    dataclass_transform,
    runtime_checkable,
)

from core.flow import Awaited, Input, Play, Seat, Secrets
from core.values import Json as Json
from core.values import Level as Level
from core.values import Option as Option
from core.values import Options as Options


def type_name(class_name: str) -> str:
    """What JSON calls an event that has no tag: `CubePlaced` is `cube-placed`."""
    return re.sub(r"(?<!^)(?=[A-Z])", "-", class_name).lower()


@dataclass(frozen=True, slots=True)
class Event:
    """Something that happened, for everyone to see. Each game has its own subclasses."""

    def as_json(self) -> Json:
        kind = type(self)
        return {"type": _TAGS.get(kind) or type_name(kind.__name__), **asdict(self)}


EventT = TypeVar("EventT", bound=Event)
_TAGS: Final[dict[type[Event], str]] = {}


@dataclass_transform(frozen_default=True, field_specifiers=(field,))
def tagged(tag: str) -> Callable[[type[EventT]], type[EventT]]:
    """Make an event a frozen dataclass whose `type` in JSON is the tag, whatever it is called."""

    def declare(kind: type[EventT]) -> type[EventT]:
        kind = dataclass(frozen=True, slots=True)(kind)
        _TAGS[kind] = tag
        return kind

    return declare


class State(ABC):
    """A moment of a game: public, the same on every laptop, and never changed once returned."""

    __slots__ = ()

    @abstractmethod
    def awaiting(self) -> Awaited: ...

    @abstractmethod
    def legal_moves(self, seat: Seat, secrets: Secrets) -> Sequence[str]:
        """Everything that the seat may play now, in a fixed order.

        A seat in a window can always pass. A decision's interrupters get their any-time plays.
        """

    @abstractmethod
    def declare(self, seat: Seat, move: str, secrets: Secrets) -> Play:
        """Spell one of `legal_moves` in the standard way, with the claims that it needs.

        Raises `MalformedMove` or `IllegalMove` for any other text.
        """

    @abstractmethod
    def check(self, play: Play) -> None:
        """Raise a `Refusal` unless the play is legal, given that its claims are true."""

    @abstractmethod
    def apply(self, given: Input) -> tuple[Self, tuple[Event, ...]]:
        """The next state, and what happened on the way. Refuses as `check` does."""

    @abstractmethod
    def position(self) -> Json:
        """The documented form of this state, as scenarios hold it."""

    def private(self, seat: Seat, secrets: Secrets) -> Json:
        """The documented form of what one seat knows besides the position."""
        return {}


StateT = TypeVar("StateT", bound=State)
StateT_co = TypeVar("StateT_co", bound=State, covariant=True)
StateT_contra = TypeVar("StateT_contra", bound=State, contravariant=True)


@dataclass(frozen=True, slots=True)
class View(Generic[StateT_co]):
    """All that one seat may know."""

    state: StateT_co
    seat: Seat
    secrets: Secrets

    def legal_moves(self) -> Sequence[str]:
        return self.state.legal_moves(self.seat, self.secrets)

    def declare(self, move: str) -> Play:
        return self.state.declare(self.seat, move, self.secrets)

    def as_json(self) -> Json:
        return self.state.position() | self.state.private(self.seat, self.secrets)


@dataclass(frozen=True, slots=True)
class Intent:
    """What a bot is trying to do. Each game has its own subclasses."""


@dataclass(frozen=True, slots=True)
class Advice:
    move: str
    intent: Intent | None = None


class Bot(Protocol[StateT_contra]):
    def advise(self, view: View[StateT_contra]) -> Advice:
        """Choose a legal move. The same seed and the same views give the same moves."""


WAIT: Final = "wait"
"""The request that a teammate hold its next move. Whoever runs the bot keeps the time."""


@runtime_checkable
class Teammate(Bot[StateT_contra], Protocol[StateT_contra]):
    """A bot that listens to its table. It ignores what it cannot read or will not do."""

    def hear(self, view: View[StateT_contra], request: str) -> None:
        """Take a request, spelt in the game's own way."""

    def consider(self, view: View[StateT_contra], author: Seat, suggestion: str) -> None:
        """Take suggested moves, one `SEAT: move` a line. None withdraws the author's last."""

    def interrupts(self, view: View[StateT_contra]) -> bool:
        """Whether it raises its hand at another seat's decision, to play what `advise` says."""


@dataclass(frozen=True, slots=True)
class Scene(Generic[StateT_co]):
    """Where a scenario leads."""

    state: StateT_co
    secrets: Secrets
    """Every face-down card that the scenario fixes, whoever holds it."""
    events: tuple[Event, ...]


class Game(ABC, Generic[StateT]):
    name: str
    version: int
    """Of the rules. A table or a record names one, and is played by that one alone."""
    players: range
    earlier: Sequence["Game[StateT]"] = ()
    """The same game under each older version of its rules, which never change once released."""
    cooperative: bool = False
    """Whether all the seats win or lose together."""
    difficulty: Sequence[str] = ()
    """The options that say how hard a co-operative game is."""

    @property
    def versions(self) -> Mapping[int, "Game[StateT]"]:
        return {game.version: game for game in (*self.earlier, self)}

    @abstractmethod
    def settle(self, players: int, options: Options) -> Options:
        """The options with every default filled in. Raises `BadOptions`."""

    @abstractmethod
    def start(self, players: int, options: Options) -> StateT:
        """The state before anything is dealt. Raises `BadOptions`."""

    @abstractmethod
    def bot(self, level: Level, seed: int) -> Bot[StateT]: ...

    def adviser(self, seed: int) -> Bot[StateT]:
        """The bot that gives people their hints."""
        return self.bot(Level.NORMAL, seed)

    def scores(self, state: StateT) -> Sequence[int]:
        """What each seat has at the end, where more is better. Empty if there are only winners."""
        return ()

    def chances(self, state: StateT) -> Sequence[float]:
        """Each seat's chance of winning if bots play on, from 0 to 1. Empty if there is no model.

        It is an estimate from what is public, at any step. At the end it is the result.
        """
        return ()

    @abstractmethod
    def stage(self, scenario: Json) -> Scene[StateT]:
        """Play a scenario's moves and draws from its position. Raises a `Refusal`."""


Games: TypeAlias = Mapping[str, Game[Any]]
"""Each game's newest version, by name."""
