"""All that a front end learns of a table: a picture of the present, and notices as things happen.

Names and texts come from other laptops. They are bounded in length and otherwise raw.
"""

from dataclasses import dataclass, field
from enum import StrEnum, auto
from typing import Final, TypeAlias

from core.flow import Chance, Play, Result, Seat, Window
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
    pawns: tuple[str, ...] = ()
    """The names of the further seats that this laptop's people play. Any may be empty."""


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
    id: str = field(default="", compare=False)
    """Hand this back with the vote, so that a late one cannot land on a newer question."""
    fingerprint: str | None = field(default=None, compare=False)
    """The newcomer's."""
    forced_draw: bool = field(default=False, compare=False)
    """Whether a draw had to be made again when the seat that is asked for was last left."""
    forced_deal: bool = field(default=False, compare=False)
    """Whether the hidden cards had to be dealt again then."""


@dataclass(frozen=True, slots=True)
class Passed:
    """A ballot in the record."""

    step: int
    motion: Motion
    redrawn: bool
    """Whether a pending draw was made again, for want of a leaver's secret."""
    voters: tuple[Player, ...] = field(default=(), compare=False)
    farewells: tuple[Seat, ...] = field(default=(), compare=False)
    """The leavers who went by their own word. The rest were voted out."""
    same_key: bool | None = field(default=None, compare=False)
    """Whether the newcomer's key had played before. None if no one joined."""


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

    @property
    def solo(self) -> bool:
        """Whether one laptop made it alone, and so could have chosen it."""
        return len(self.secrets) == 1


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
    plays: tuple[Play, ...] = field(default=(), compare=False)
    """The move that was made at a decision, or each seat's in a window."""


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
    undoes: int = field(default=0, compare=False)
    """The steps of this laptop's own branch that rejoining would lose."""
    draws: int = field(default=0, compare=False)
    """The draws that were made there without this laptop."""
    solo_draws: int = field(default=0, compare=False)
    """Those of them that one laptop made alone."""
    alone: tuple[Player, ...] = field(default=(), compare=False)
    """Who made those."""


class Hold(StrEnum):
    UNCONFIRMED = auto()
    """A move waits until another player shows that this laptop's files are up to date."""
    NO_ONE_THERE = auto()
    """No other player has been found since the game was resumed. It may have ended."""
    REWOUND = auto()
    """The others' history is not the one that this laptop's secrets have served. To play on, it
    must ask for its seat anew, or go on without them."""


@dataclass(frozen=True, slots=True)
class Held:
    """Something keeps this laptop from playing, or with None, no longer does."""

    why: Hold | None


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
    | Held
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
    held: Hold | None = None
    own_branch: bool = False
    """Whether this laptop, with no seat here, could `drop` the others and go on with its own."""
    on_web: bool = False
    """Whether a watcher shows the table on a web page."""
    seats: tuple[Seat, ...] = ()
    """All that this laptop's people play: `you`, and then any further pawns."""
    last_companions: tuple[Seat, ...] = ()
    """With `own_branch`, the seats to `drop` so as to go on alone there."""
    undecided: tuple[Seat, ...] = ()
    """The players who have yet to agree to `supported`, once this laptop has a seat."""

    @property
    def people(self) -> int:
        """How many of the players are not bots."""
        return sum(not player.bot for player in self.players)
