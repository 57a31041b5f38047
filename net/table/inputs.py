"""All that can happen to a peer: how it begins, what the network does, and its person's choices."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import TypeAlias

from core.flow import Seat
from net.keys import Key
from net.listing import Address
from net.notices import Branched, Manner, Motion, Plan
from net.record.file import Record
from net.table.effects import LinkId
from net.table.messages import Invitation, Voucher


@dataclass(frozen=True, slots=True)
class Found:
    plan: Plan
    former_seats: Mapping[Key, Seat] = field(default_factory=dict)
    """For a rematch: the last table's keys, each of which may vouch for one new one."""
    seat: Seat | None = None


@dataclass(frozen=True, slots=True)
class Join:
    shown: Plan | None = None
    """What the person knew of the table. Its door may not turn out laxer than that."""
    voucher: Voucher | None = None


@dataclass(frozen=True, slots=True)
class Watch:
    pass


@dataclass(frozen=True, slots=True)
class Resume:
    record: Record


Beginning: TypeAlias = Found | Join | Watch | Resume


@dataclass(frozen=True, slots=True)
class Connected:
    link: LinkId
    key: Key
    dialled: bool
    extras: frozenset[str] = frozenset()


@dataclass(frozen=True, slots=True)
class Received:
    link: LinkId
    frame: bytes


@dataclass(frozen=True, slots=True)
class Disconnected:
    link: LinkId
    by_them: bool = True
    """Whether the other side closed it. Otherwise the network failed, and they may be back."""


@dataclass(frozen=True, slots=True)
class CallRefused:
    """The table's address answers, and the table is not there."""


@dataclass(frozen=True, slots=True)
class Listening:
    addresses: tuple[Address, ...]


@dataclass(frozen=True, slots=True)
class Tick:
    """Time has passed."""

    trickling: Mapping[LinkId, float] = field(default_factory=dict)
    """When a byte last came on each link, since a large frame holds up the heartbeats behind it."""


@dataclass(frozen=True, slots=True)
class Slept:
    """This laptop was shut for long enough that its person may have played on another."""


@dataclass(frozen=True, slots=True)
class Behaviour:
    covered: bool = False
    """Whether a bot plays for the person."""
    prompt_always: bool = False
    """Whether to prompt even in windows that call for no reaction."""
    on_screen: bool = False
    """Whether a person sees the questions. A script is spared those that lose it nothing."""
    on_web: bool = False
    """Whether this watcher shows the table on a web page, which its players are told."""


@dataclass(frozen=True, slots=True)
class Admit:
    fingerprint: str
    welcome: bool = True


@dataclass(frozen=True, slots=True)
class Expect:
    """The founder's door is to let this key in unasked."""

    key: Key


@dataclass(frozen=True, slots=True)
class Rearrange:
    plan: Plan


@dataclass(frozen=True, slots=True)
class Choose:
    move: str
    turn: int | None = None
    seat: Seat | None = None
    """By default, whichever of the person's own it suits."""
    by_bot: bool = False
    """A bot's move is dropped without a word if its question has lapsed."""


@dataclass(frozen=True, slots=True)
class Say:
    text: str
    manner: Manner = Manner.CHAT


@dataclass(frozen=True, slots=True)
class Drop:
    seats: tuple[Seat, ...]


@dataclass(frozen=True, slots=True)
class EndEarly:
    pass


@dataclass(frozen=True, slots=True)
class Answer:
    yes: bool
    on: Motion | str | None = None
    """A motion or its id. By default, the oldest."""


@dataclass(frozen=True, slots=True)
class Withdraw:
    pass


@dataclass(frozen=True, slots=True)
class TakeSeat:
    pass


@dataclass(frozen=True, slots=True)
class Rejoin:
    shown: Branched | None = None
    """What the person agreed to. By default, whatever is on offer."""


@dataclass(frozen=True, slots=True)
class SayFarewell:
    pass


@dataclass(frozen=True, slots=True)
class Invite:
    invitation: Invitation


InPlay: TypeAlias = (
    Choose | Say | Drop | EndEarly | Answer | Withdraw | TakeSeat | Rejoin | SayFarewell | Invite
)
"""What a person can ask once the game has begun."""

Input: TypeAlias = (
    Connected
    | Received
    | Disconnected
    | CallRefused
    | Listening
    | Tick
    | Slept
    | Behaviour
    | Admit
    | Expect
    | Rearrange
    | InPlay
)
