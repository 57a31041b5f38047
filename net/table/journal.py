"""A peer's private file: its keys, and all that it must not forget having signed."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Annotated, Final, TypeAlias

from msgspec import Meta

from net.keys import Hash, Key, TableId
from net.listing import Addresses
from net.record.file import Cut, frames
from net.record.formats import MOST_PEERS, BallotBytes, Signed, Terms
from net.record.signing import ENTRY, FAREWELL, VOTE
from net.trouble import Trouble, Why
from net.wire import Bytes32, Count, Decoder, Name, Packed

HEADER: Final = b"roomizi keys\n\x01"


class Identity(Packed, frozen=True, tag=0):
    seed: Bytes32
    table: TableId
    name: Name
    title: Name
    game: Name


class Woke(Packed, frozen=True, tag=1):
    """The program started. Release 1.0.0 numbered its runs by counting these."""


class Agreed(Packed, frozen=True, tag=2):
    """Signed this proposal, and abandoned any before it."""

    table: Hash


class Began(Packed, frozen=True, tag=3):
    """Took a seat. The first secret may be out, so no other proposal can be signed."""


class Spoke(Packed, frozen=True, tag=4):
    entry: Signed


class CardSecret(Packed, frozen=True, tag=5):
    """Release 1.0.0 drew these at random. They are now derived from the seed."""

    epoch: Hash
    secret: Bytes32


class Answered(Packed, frozen=True, tag=6):
    """This peer's vote, or the no that released it."""

    vote: Signed
    ballot: BallotBytes | None
    branch: Hash


class Parted(Packed, frozen=True, tag=7):
    farewell: Signed


class Met(Packed, frozen=True, tag=8):
    """Where a peer was last reached, for networks that block multicast."""

    peer: Key
    addresses: Addresses


class Ran(Packed, frozen=True, tag=9):
    """This key has had a run of this number, so the next must have a higher one."""

    run: Count


class Used(Packed, frozen=True, tag=10):
    """These secrets have served the history that leads to this head, and may serve no other."""

    secrets: Annotated[tuple[Hash, ...], Meta(max_length=2)]
    """A dice secret goes by its commitment, and a card key by its epoch."""
    step: Count
    head: Hash


class Pawns(Packed, frozen=True, tag=11):
    """The seats that the record calls bots, and this laptop's people play."""

    names: Annotated[tuple[tuple[Count, str], ...], Meta(max_length=MOST_PEERS)]


class Saw(Packed, frozen=True, tag=12):
    """The terms of the last proposal that was signed. After a restart they count as shown."""

    terms: Terms


Note: TypeAlias = (
    Identity
    | Woke
    | Agreed
    | Began
    | Spoke
    | CardSecret
    | Answered
    | Parted
    | Met
    | Ran
    | Used
    | Pawns
    | Saw
)
_read_note: Final = Decoder[Note](Note)


@dataclass
class Memory:
    """What the notes add up to."""

    identity: Identity
    run: int = 0
    agreed: Hash | None = None
    terms: Terms | None = None
    began: bool = False
    spoken: dict[Hash, Signed] = field(default_factory=dict)
    """By the head that each was signed on."""
    signed: list[Hash] = field(default_factory=list)
    """In order: the head of each entry, and the ballot of each yes."""
    card_secrets: dict[Hash, bytes] = field(default_factory=dict)
    answers: list[Answered] = field(default_factory=list)
    farewells: dict[Key, Signed] = field(default_factory=dict)
    addresses: dict[Key, Addresses] = field(default_factory=dict)
    uses: dict[Hash, Used] = field(default_factory=dict)
    """The latest of each secret."""
    pawns: dict[int, str] = field(default_factory=dict)

    @property
    def played_at(self) -> Hash | None:
        """The hash of the opening under which this key has had a seat, or has voted for one."""
        for entry in self.spoken.values():
            return ENTRY.trust(entry).value.table
        for answer in self.answers:
            return VOTE.trust(answer.vote).value.table
        return self.agreed if self.began else None

    def take(self, note: Note) -> None:
        match note:
            case Woke():
                self.run += 1
            case Ran(run):
                self.run = max(self.run, run)
            case Used(secrets, step):
                for secret in secrets:
                    if secret not in self.uses or self.uses[secret].step < step:
                        self.uses[secret] = note
            case Pawns(names):
                self.pawns = dict(names)
            case Agreed(table):
                self.agreed = table
            case Saw(terms):
                self.terms = terms
            case Began():
                self.began = True
            case Spoke(entry):
                head = ENTRY.trust(entry).value.previous
                self.spoken[head] = entry
                self.signed.append(head)
            case CardSecret(epoch, secret):
                self.card_secrets[epoch] = secret
            case Answered(vote, ballot):
                self.answers.append(note)
                if ballot:
                    self.signed.append(VOTE.trust(vote).value.ballot)
            case Parted(farewell):
                self.farewells[FAREWELL.trust(farewell).value.author] = farewell
            case Met(peer, addresses):
                self.addresses[peer] = addresses


def recall(data: bytes) -> tuple[Memory, int]:
    """The memory, and how many bytes are sound. A torn last note was never acted on."""
    # Some file systems leave zeros where a write was lost to a power cut.
    notes, sound, written = [], len(HEADER), len(data.rstrip(b"\0"))
    if not data.startswith(HEADER):
        raise Trouble(Why.MALFORMED)
    try:
        for frame in frames(data, sound):
            notes.append(_read_note(frame))
            sound += 4 + len(frame)
    except Cut:
        pass
    except Trouble:
        if sound + 4 + len(frame) < written:
            raise
    if not notes or not isinstance(notes[0], Identity):
        raise Trouble(Why.MALFORMED)
    memory = Memory(notes[0])
    for note in notes:
        memory.take(note)
    return memory, sound


def merged(copies: Sequence[bytes]) -> bytes:
    """Every note of some sound copies of one journal. The longest gives the order."""
    longest, *others = sorted(copies, key=len, reverse=True)
    known = set(frames(longest, len(HEADER)))
    extra = (frame for copy in others for frame in frames(copy, len(HEADER)) if frame not in known)
    return longest + b"".join(len(frame).to_bytes(4) + frame for frame in dict.fromkeys(extra))
