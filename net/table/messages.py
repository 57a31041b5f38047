"""What peers send each other over an authenticated link."""

from collections.abc import Mapping
from enum import StrEnum, auto
from typing import Annotated, Final, TypeAlias

from msgspec import Meta

from net import limits
from net.keys import Hash, Key, TableId
from net.listing import Addresses
from net.record.formats import (
    MOST_PEERS,
    NOTHING,
    BallotBytes,
    Chair,
    Change,
    Countersignature,
    Keys,
    Opening,
    Proof,
    Signed,
    Step,
    Terms,
)
from net.record.signing import Form
from net.wire import MANY, Bytes64, Count, Decoder, Name, Packed

PawnName: TypeAlias = Annotated[str, Meta(max_length=limits.NAME_CHARACTERS)]
Serial: TypeAlias = tuple[Count, Count]
"""Which run of a peer's program this is, and a counter within it. It only ever rises."""


VOUCHER_PURPOSE: Final = "voucher"


class Voucher(Packed, frozen=True):
    """A player's key at the last table vouches for its key at the rematch."""

    former: Key
    signature: Bytes64


class Knocking(Packed, frozen=True, tag=0):
    name: Name
    commitment: Hash | None
    """The first commitment of one who wants a seat."""
    voucher: Voucher | None


class Rebuff(StrEnum):
    TABLE_FULL = auto()
    TURNED_AWAY = auto()
    TOO_MANY_KNOCKS = auto()
    TOO_MANY_WATCHERS = auto()


class Rebuffed(Packed, frozen=True, tag=1):
    why: Rebuff


class Roster(Packed, frozen=True, tag=2):
    terms: Terms
    seats: Annotated[int, Meta(ge=1, le=MOST_PEERS)]
    chairs: Annotated[tuple[Chair, ...], Meta(max_length=MOST_PEERS)]


class Propose(Packed, frozen=True, tag=3):
    proposal: Annotated[bytes, Meta(max_length=4096)]


class Agree(Packed, frozen=True, tag=4):
    signature: Bytes64


class Opened(Packed, frozen=True, tag=5):
    opening: Opening


class Have(Packed, frozen=True, tag=6):
    """Where the sender stands. It is also the heartbeat, and the receipt for `Steps`."""

    step: Count
    trail: Annotated[tuple[Hash, ...], MANY]
    """The head and ever sparser ancestors, to find a fork by. Empty before the opening."""
    sealed: bool
    present: Annotated[tuple[tuple[Key, Addresses], ...], Meta(max_length=MOST_PEERS)]
    watchers: Count


class Steps(Packed, frozen=True, tag=7):
    after: Hash
    steps: Annotated[tuple[Step, ...], MANY]


class Speak(Packed, frozen=True, tag=8):
    entry: Signed


class Cast(Packed, frozen=True, tag=9):
    ballot: BallotBytes
    vote: Signed


class Accuse(Packed, frozen=True, tag=10):
    proof: Proof


class Leave(Packed, frozen=True, tag=11):
    farewell: Signed


class Countersign(Packed, frozen=True, tag=12):
    mark: Countersignature


class Report(Packed, frozen=True, tag=13):
    status: Signed


class Remarked(Packed, frozen=True, tag=14):
    remark: Signed


class OnWeb(Packed, frozen=True, tag=16):
    """The sender shows the table on a web page, or has a watcher who does."""


class Named(Packed, frozen=True, tag=17):
    pawns: Signed


Message: TypeAlias = (
    Knocking
    | Rebuffed
    | Roster
    | Propose
    | Agree
    | Opened
    | Have
    | Steps
    | Speak
    | Cast
    | Accuse
    | Leave
    | Countersign
    | Report
    | Remarked
    | OnWeb
    | Named
)
read_message: Final = Decoder[Message](Message)

ECHO: Final = "table.echo"
"""The extra of a peer that can be sent back what it has signed, in case it has forgotten."""
NEEDS: Final[Mapping[type[Message], str]] = {OnWeb: "table.web", Named: "table.pawns"}
"""The extra that a link must have for each message that release 1.0.0 cannot read."""
EXTRAS: Final = frozenset({ECHO, *NEEDS.values()})


class Stance(Packed, frozen=True):
    """What a peer wants at present. None of it binds, and none of it enters the record."""

    hand: tuple[Count, Count] | None = None
    """A seat with a card to play, and the turn in which it asks to."""
    wants: Change = NOTHING
    refuses: Annotated[tuple[Change, ...], Meta(max_length=32)] = ()
    sides: Annotated[tuple[tuple[Hash, Hash], ...], Meta(max_length=MOST_PEERS)] = ()
    """For each fork that a cheat has caused, its head and this peer's next one."""


class Status(Packed, frozen=True):
    table: Hash
    author: Key
    serial: Serial
    branch: Hash
    addresses: Addresses
    linked: Keys
    """The peers that hear the author directly, and need no relay."""
    watchers: Annotated[int, Meta(ge=0, le=limits.WATCHERS)]
    stance: Stance


class Line(Packed, frozen=True, tag=0):
    manner: Annotated[str, Meta(max_length=16)]
    text: Annotated[str, Meta(max_length=limits.CHAT_CHARACTERS)]


class Invitation(Packed, frozen=True, tag=1):
    """Where the rematch gathers."""

    table: TableId
    addresses: Addresses
    attempt: Count
    """One more than that of the invitation, to a table since closed, that this replaces."""


class Remark(Packed, frozen=True):
    table: Hash
    author: Key
    serial: Serial
    body: Line | Invitation


class PawnNames(Packed, frozen=True):
    table: Hash
    author: Key
    names: Annotated[tuple[tuple[Count, PawnName], ...], Meta(max_length=MOST_PEERS)]


PAWN_NAMES: Final = Form("pawns", PawnNames)
STATUS: Final = Form("status", Status)
REMARK: Final = Form("remark", Remark)
