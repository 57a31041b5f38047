"""Everything that a record holds. docs/protocol.md gives the same layouts as bytes."""

from typing import Annotated, Final, TypeAlias

from msgspec import Meta

from net.keys import Hash, Key
from net.wire import MANY, Bytes32, Bytes64, Count, Name, Packed

RECORD_VERSION: Final = 1
"""Of these layouts. The link and each game's rules have versions of their own."""
MOST_PEERS: Final = 8
_FEW: Final = Meta(max_length=MOST_PEERS)

Keys: TypeAlias = Annotated[tuple[Key, ...], _FEW]
Secrets: TypeAlias = Annotated[tuple[Bytes32, ...], _FEW]
SeatName: TypeAlias = Name | None
Option: TypeAlias = bool | int | str | Annotated[tuple[str, ...], MANY]
OptionPairs: TypeAlias = Annotated[tuple[tuple[Name, Option], ...], MANY]


class Signed(Packed, frozen=True):
    """Kept, hashed and forwarded as received. Small enough for two to fit in any proof."""

    payload: Annotated[bytes, Meta(max_length=28 * 1024)]
    signature: Bytes64


Several: TypeAlias = Annotated[tuple[Signed, ...], Meta(min_length=1, max_length=MOST_PEERS)]


class Chair(Packed, frozen=True):
    """Who plays a seat."""

    name: SeatName
    controller: Key
    bot: bool


class Terms(Packed, frozen=True):
    """What is to be played."""

    title: Name
    game: Name
    rules_version: Count
    options: OptionPairs
    open: bool
    private: bool


class Proposal(Packed, frozen=True):
    record_version: Count
    terms: Terms
    peers: Annotated[tuple[tuple[Key, Hash], ...], Meta(min_length=1, max_length=MOST_PEERS)]
    """Each key with its first commitment. The founder's comes first."""
    chairs: Annotated[tuple[Chair, ...], _FEW]
    nonce: Bytes32


class ProvedClaim(Packed, frozen=True):
    handle: tuple[Count, Count, Count]
    among: Annotated[tuple[Count, ...], MANY]
    proof: bytes


class Move(Packed, frozen=True):
    text: Annotated[str, Meta(max_length=200)]
    claims: Annotated[tuple[ProvedClaim, ...], _FEW]


class Moves(Packed, frozen=True, tag=0):
    moves: Annotated[tuple[Move, ...], _FEW]
    """One for each of the author's seats that must choose, in the game's order."""


class Yield(Packed, frozen=True, tag=1):
    seat: Count


class Reveal(Packed, frozen=True, tag=2):
    secret: Bytes32
    commitment: Hash


class CardKey(Packed, frozen=True, tag=3):
    message: bytes


class Shuffles(Packed, frozen=True, tag=4):
    messages: Annotated[tuple[bytes, ...], MANY]


class Shares(Packed, frozen=True, tag=5):
    messages: Annotated[tuple[bytes, ...], MANY]


class Telling(Packed, frozen=True, tag=6):
    group: Count
    proof: bytes


Body: TypeAlias = Moves | Yield | Reveal | CardKey | Shuffles | Shares | Telling


class Entry(Packed, frozen=True):
    table: Hash
    step: Count
    previous: Hash
    author: Key
    position: Annotated[bytes, Meta(min_length=8, max_length=8)]
    """A digest of the position that the author sees, which tells a bug from a cheat."""
    body: Body


class Newcomer(Packed, frozen=True, order=True):
    key: Key
    name: Name
    seat: Count


class Change(Packed, frozen=True):
    """What a ballot would do."""

    leaving: Keys = ()
    newcomer: Newcomer | None = None
    ends: bool = False


NOTHING: Final = Change()


class Farewell(Packed, frozen=True):
    table: Hash
    author: Key
    branches: Annotated[tuple[Hash, ...], _FEW]
    """It holds on these alone, so it lapses with any ballot that its author signs later."""
    secrets: Secrets
    card_secret: Bytes32 | None


class Yes(Packed, frozen=True):
    secret: Bytes32 | None
    """The reveal that the voter owes, if a draw is pending."""
    commitment: Hash


class Vote(Packed, frozen=True):
    table: Hash
    head: Hash
    ballot: Hash
    author: Key
    yes: Yes | None


class TwoEntries(Packed, frozen=True, tag=0):
    first: Signed
    second: Signed


class BadEntry(Packed, frozen=True, tag=1):
    entry: Signed


class TwoVotes(Packed, frozen=True, tag=2):
    first: Signed
    second: Signed


class BadVote(Packed, frozen=True, tag=3):
    vote: Signed


Proof: TypeAlias = TwoEntries | BadEntry | TwoVotes | BadVote


class Ballot(Packed, frozen=True):
    table: Hash
    step: Count
    head: Hash
    change: Change
    peers: Annotated[tuple[Key, ...], Meta(min_length=1, max_length=MOST_PEERS)]
    """Who stays or comes, and so must say yes."""
    secrets: Secrets
    """Those that leavers owe to a pending draw, as far as they are known."""
    farewells: Annotated[tuple[Signed, ...], _FEW]
    proofs: Annotated[tuple[Proof, ...], _FEW]
    attempt: Count

    @property
    def has_every_secret(self) -> bool:
        """If not, a pending draw is made afresh."""
        return len(self.secrets) == len(self.change.leaving)


BallotBytes: TypeAlias = Annotated[bytes, Meta(max_length=192 * 1024)]


class Opening(Packed, frozen=True, tag=0):
    proposal: Annotated[bytes, Meta(max_length=4096)]
    signatures: Annotated[tuple[Bytes64, ...], _FEW]


class Spoken(Packed, frozen=True, tag=1):
    entries: Several


class Voted(Packed, frozen=True, tag=2):
    ballot: BallotBytes
    votes: Several


Step: TypeAlias = Spoken | Voted


class Accusation(Packed, frozen=True, tag=3):
    proof: Proof


class Countersignature(Packed, frozen=True):
    author: Key
    signature: Bytes64


class Seal(Packed, frozen=True, tag=4):
    """The last item of a finished record. It is one item so that no cut can leave a part of it."""

    countersignatures: Annotated[tuple[Countersignature, ...], _FEW]


Item: TypeAlias = Opening | Spoken | Voted | Accusation | Seal
