"""A game as it travels: a label with its date and introductions, and then its record, if wanted."""

from typing import Final

from net.league.introductions import Introductions
from net.record.file import Cut, framed, frames
from net.trouble import Trouble, Why
from net.wire import Count, Decoder, Packed

MOST_BYTES: Final = 8 * 1024 * 1024


class Label(Packed, frozen=True):
    date: Count
    introductions: Introductions


_read_label: Final = Decoder[Label](Label)


def pack(label: Label, record: bytes) -> bytes:
    return framed(label) + record


def unpack(parcel: bytes) -> tuple[Label, bytes]:
    """Raises `Trouble`. Nothing in either part has been verified."""
    if len(parcel) > MOST_BYTES:
        raise Trouble(Why.RECORD_TOO_BIG, limit=MOST_BYTES)
    try:
        label = next(frames(parcel, 0), b"")
    except Cut:
        raise Trouble(Why.MALFORMED) from None
    return _read_label(label), parcel[4 + len(label) :]
