"""The first frames of a connection: version and extras, then a listing or proof of both keys.

Both signatures cover the certificate that the answering side used. Someone in the middle has to
use a certificate of their own, and so cannot pass either signature on. No I/O.
"""

from collections.abc import Collection
from dataclasses import dataclass
from typing import Annotated, Final, TypeAlias

import msgspec

from core.game import Options
from net import keys
from net.keys import Key, Signer, TableId
from net.link.faults import Fault
from net.listing import Listing
from net.record.formats import OptionPairs
from net.trouble import Trouble, Why
from net.wire import Bytes32, Bytes64, Decoder, Name, Packed, encode

LINK_VERSION: Final = 1
"""Raising it shuts out every earlier release, so whatever is new travels as an extra."""
OPTIONS: Final = "link.options"
"""The extra by which a listing comes with the table's options."""
UPDATES: Final = "link.updates"
"""The extra by which the connection then stays open, for changes to the listing."""
FRAME_BYTES: Final = 4096
"""All that a stranger can make this laptop hold. The largest listing fits."""

_MAGIC: Final = b"roomizi"
_VERSION_BYTES: Final = 4


def greeting() -> bytes:
    """The first frame each way. No version may change its form."""
    return _MAGIC + LINK_VERSION.to_bytes(_VERSION_BYTES)


def check_greeting(frame: bytes) -> None:
    if len(frame) != len(_MAGIC) + _VERSION_BYTES or not frame.startswith(_MAGIC):
        raise Trouble(Fault.NOT_ROOMIZI)
    version = int.from_bytes(frame[len(_MAGIC) :])
    if version != LINK_VERSION:
        raise Trouble(Why.WE_MUST_UPGRADE if version > LINK_VERSION else Why.THEY_MUST_UPGRADE)


Extras: TypeAlias = Annotated[tuple[Name, ...], msgspec.Meta(max_length=64)]


class Ask(Packed, frozen=True, tag="ask"):
    """For the table's listing."""


class Call(Packed, frozen=True, tag="call"):
    table: TableId
    nonce: Bytes32


class Answer(Packed, frozen=True):
    key: Key
    nonce: Bytes32
    signature: Bytes64


class Proof(Packed, frozen=True):
    key: Key
    signature: Bytes64


class Description(Packed, frozen=True):
    listing: Listing
    options: OptionPairs = ()


read_extras: Final = Decoder[tuple[str, ...]](Extras)
read_request: Final = Decoder[Ask | Call](Ask | Call)
read_listing: Final = Decoder[Listing](Listing)
read_description: Final = Decoder[Description](Description)
read_answer: Final = Decoder[Answer](Answer)
read_proof: Final = Decoder[Proof](Proof)


def describe(listing: Listing, options: Options, extras: Collection[str]) -> bytes:
    """The reply to `Ask`, in the form that the asker can read."""
    if OPTIONS not in extras:
        return encode(listing)
    whole = encode(Description(listing, tuple(sorted(options.items()))))
    return whole if len(whole) <= FRAME_BYTES else encode(Description(listing))


def read_reply(reply: bytes, extras: Collection[str]) -> Description:
    return read_description(reply) if OPTIONS in extras else Description(read_listing(reply))


@dataclass(frozen=True, slots=True)
class Transcript:
    """What both sides sign."""

    certificate: bytes
    """Its fingerprint."""
    call: Call
    answerer: Key
    nonce: bytes
    """The answerer's."""

    def __bytes__(self) -> bytes:
        return self.call.table + self.certificate + self.call.nonce + self.nonce + self.answerer

    def answer(self, signer: Signer) -> Answer:
        return Answer(signer.key, self.nonce, signer.sign("link-answer", bytes(self)))

    def proof(self, signer: Signer) -> Proof:
        return Proof(signer.key, signer.sign("link-call", bytes(self)))

    def check(self, signed: Answer | Proof) -> Key:
        purpose = "link-answer" if isinstance(signed, Answer) else "link-call"
        if not keys.is_valid(signed.key):
            raise Trouble(Fault.IMPOSTOR)
        if not keys.verify(signed.key, purpose, bytes(self), signed.signature):
            raise Trouble(Fault.IMPOSTOR)
        return signed.key
