"""What laptops with the extra `league` send each other. docs/league.md gives the same as bytes."""

from typing import Annotated, Final, TypeAlias

from msgspec import Meta

from net.keys import Hash
from net.league.introductions import Introductions
from net.league.past import DIGEST_BYTES
from net.wire import MANY, Count, Decoder, Packed

EXTRA: Final = "league"
BUCKETS: Final = 256
"""A game's bucket is the first byte of its head."""
PIECE_BYTES: Final = 16 * 1024
"""Small, since a move on the same link waits behind it."""

Digest: TypeAlias = Annotated[bytes, Meta(min_length=DIGEST_BYTES, max_length=DIGEST_BYTES)]
Bucket: TypeAlias = Annotated[int, Meta(ge=0, lt=BUCKETS)]


class Offer(Packed, frozen=True):
    head: Hash
    introduced: Digest
    date: Count


class Introduce(Packed, frozen=True, tag=0):
    introductions: Introductions


class Compare(Packed, frozen=True, tag=1):
    pass


class Digests(Packed, frozen=True, tag=2):
    buckets: Annotated[tuple[Digest, ...], Meta(min_length=BUCKETS, max_length=BUCKETS)]


class List(Packed, frozen=True, tag=3):
    bucket: Bucket


class Offers(Packed, frozen=True, tag=4):
    bucket: Bucket
    offers: Annotated[tuple[Offer, ...], MANY]


class Fetch(Packed, frozen=True, tag=5):
    head: Hash
    with_record: bool
    offset: Count


class Piece(Packed, frozen=True, tag=6):
    head: Hash
    offset: Count
    total: Count
    """The size of the whole parcel, or 0 if it is not to be had."""
    data: Annotated[bytes, Meta(max_length=PIECE_BYTES)]


class Done(Packed, frozen=True, tag=7):
    """The sender will ask for nothing more."""


Request: TypeAlias = Compare | List | Fetch
Reply: TypeAlias = Digests | Offers | Piece
Message: TypeAlias = Introduce | Request | Reply | Done
read_message: Final = Decoder[Message](Message)


def piece_of(parcel: bytes, fetch: Fetch) -> Piece:
    data = parcel[fetch.offset : fetch.offset + PIECE_BYTES]
    return Piece(fetch.head, fetch.offset, len(parcel), data)
