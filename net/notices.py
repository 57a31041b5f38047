"""All that a front end learns of a table: a picture of the present, and notices as things happen.

Names and texts come from other laptops. They are bounded in length and otherwise raw.
"""

from dataclasses import dataclass, field
from enum import StrEnum, auto
from typing import Final, TypeAlias

from core.flow import Chance, Result, Seat, Window
from core.game import Event, Options, State, View
from core.refusal import Refusal

ENDED_EARLY: Final = Result(winners=(), reason="ended")
"""The result of a game that a ballot stopped."""


@dataclass(frozen=True, slots=True)
class Plan:
    """The table that a founder wants."""

    game: str
    title: str
    players: int
    bots: int = 0
    options: Options = field(default_factory=dict)
    open: bool = False
    private: bool = False
    rules_version: int | None = field(default=None, compare=False)
    """None asks for the newest. A plan that comes from a table or a record always has one."""


@dataclass(frozen=True, slots=True)
class Player:
    name: str
    """Empty for a bot that has never been a person."""
    bot: bool
    fingerprint: str
    """Of the laptop that controls the seat."""
    present: bool = True


@dataclass(frozen=True, slots=True)
class Knock:
    """Someone asks to be let in."""

    name: str
    fingerprint: str
    watcher: bool


@dataclass(frozen=True, slots=True)
class Motion:
    """Someone proposes a change of players, or to stop."""

    leaving: tuple[Seat, ...] = ()
    joining: tuple[Seat, ...] = ()
    newcomer: str = ""
    ends: bool = False
    redeals: bool = False
    """Whether everyone's hidden cards would be shuffled and dealt again."""
    returns: bool = False
    """Whether the newcomer had this seat before, and not just the same name."""


@dataclass(frozen=True, slots=True)
class Passed:
    """A ballot in the record."""

    step: int
    motion: Motion
    redrawn: bool
    """Whether a pending draw was made again, for want of a leaver's secret."""


class Offence(StrEnum):
    EQUIVOCATION = auto()
    DOUBLE_VOTE = auto()
    OUT_OF_TURN = auto()
    ILLEGAL_MOVE = auto()
    WRONG_REVEAL = auto()
    BAD_PROOF = auto()


@dataclass(frozen=True, slots=True)
class Cheat:
    """A laptop is proved to have cheated."""

    seats: tuple[Seat, ...]
    """Where its person sat. Once the cheat is voted out, someone else may sit there."""
    offence: Offence
    name: str
    fingerprint: str


@dataclass(frozen=True, slots=True)
class Draw:
    """One round of reveals, and all the chance that came of it."""

    number: int
    secrets: tuple[tuple[Seat, bytes], ...]
    """Each laptop's secret, under its person's seat."""
    seed: bytes
    outcomes: tuple[tuple[Chance, int], ...]


@dataclass(frozen=True, slots=True)
class Moment:
    """A step is complete. Step 0 is the opening."""

    step: int
    head: bytes
    state: State
    events: tuple[Event, ...]
    players: tuple[Player, ...]
    draw: Draw | None = None
    ballot: Passed | None = None


@dataclass(frozen=True, slots=True)
class Prompt:
    """A seat of this laptop must choose."""

    view: View[State]
    turn: int
    """Hand this back with the move, so that a late answer cannot land on the next question."""
    window: Window | None


@dataclass(frozen=True, slots=True)
class Started:
    """Play begins or resumes, or this laptop has gained or lost its seat."""

    players: tuple[Player, ...]
    you: Seat | None


@dataclass(frozen=True, slots=True)
class Waiting:
    """These seats hold the game up. None do once it moves again."""

    seats: tuple[Seat, ...]


class Manner(StrEnum):
    CHAT = auto()
    PING = auto()
    """The text names a place on the board."""
    NUDGE = auto()
    """For whoever must choose."""
    CHEER = auto()
    """The text is the id of a cheer or a groan, which each reader words in their own language."""
    SUGGEST = auto()
    """The text is some moves, one a line, each as `SEAT: move`. None withdraws them."""
    ASK = auto()
    """The text is `SEAT: request`, for the bot in that seat."""


@dataclass(frozen=True, slots=True)
class Said:
    """From any seated player, this laptop's included."""

    seat: Seat
    manner: Manner
    text: str


@dataclass(frozen=True, slots=True)
class Branched:
    """Others have voted this laptop out and played on elsewhere."""

    seats: tuple[Seat, ...]
    over: bool = False
    players: tuple[Player, ...] = field(default=(), compare=False)
    """As they sit there."""


@dataclass(frozen=True, slots=True)
class RematchOffered:
    seat: Seat


@dataclass(frozen=True, slots=True)
class Finished:
    """The game is over, and its record sealed."""

    result: Result
    head: bytes
    steps: int
    ballots: tuple[Passed, ...]


@dataclass(frozen=True, slots=True)
class Settled:
    """Everyone connected has the last step, so this laptop may leave."""


@dataclass(frozen=True, slots=True)
class Refused:
    """Something that this laptop asked for cannot be done. Play goes on."""

    refusal: Refusal


@dataclass(frozen=True, slots=True)
class Failed:
    """This laptop cannot go on at this table. No notice follows."""

    refusal: Refusal


@dataclass(frozen=True, slots=True)
class Changed:
    """The `Snapshot` differs in a way that no other notice tells."""


Notice: TypeAlias = (
    Knock
    | Started
    | Moment
    | Prompt
    | Waiting
    | Motion
    | Said
    | Cheat
    | Branched
    | RematchOffered
    | Finished
    | Settled
    | Refused
    | Failed
    | Changed
)


@dataclass(frozen=True, slots=True)
class Snapshot:
    """The table as this laptop sees it now."""

    plan: Plan | None = None
    """None until the founder has let this laptop in."""
    players: tuple[Player, ...] = ()
    """While the table gathers, those who are in so far."""
    you: Seat | None = None
    founder: bool = False
    knocks: tuple[Knock, ...] = ()
    watchers: int = 0
    connected: bool = True
    """False while a watcher or a guest has no link to the table."""
    moment: Moment | None = None
    """The latest step, once play has begun."""
    view: View[State] | None = None
    prompt: Prompt | None = None
    waiting: tuple[Seat, ...] = ()
    motion: Motion | None = None
    """One that awaits this laptop's vote."""
    supported: Motion | None = None
    """One that this laptop has agreed to, and that awaits the others."""
    cheats: tuple[Cheat, ...] = ()
    """Those who are yet to be voted out, which happens unasked."""
    branched: Branched | None = None
    rematch: RematchOffered | None = None
    finished: Finished | None = None

    @property
    def people(self) -> int:
        """How many of the players are not bots."""
        return sum(not player.bot for player in self.players)
