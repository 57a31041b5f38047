"""The first frames of a connection: versions, and then a listing or proof of both sides' keys.

Both signatures cover the certificate that the answering side used. Someone in the middle has to
use a certificate of their own, and so cannot pass either signature on. No I/O.
"""

from dataclasses import dataclass
from typing import Final

from net import keys
from net.keys import Key, Signer, TableId
from net.link.faults import Fault
from net.listing import Listing
from net.trouble import Trouble, Why
from net.wire import PROTOCOL_VERSION, Bytes32, Bytes64, Decoder, Packed

FRAME_BYTES: Final = 4096
"""All that a stranger can make this laptop hold. The largest listing fits."""

_MAGIC: Final = b"roomizi"
_VERSION_BYTES: Final = 4


def greeting() -> bytes:
    """The first frame each way. No version may change its form."""
    return _MAGIC + PROTOCOL_VERSION.to_bytes(_VERSION_BYTES)


def check_greeting(frame: bytes) -> None:
    if len(frame) != len(_MAGIC) + _VERSION_BYTES or not frame.startswith(_MAGIC):
        raise Trouble(Fault.NOT_ROOMIZI)
    version = int.from_bytes(frame[len(_MAGIC) :])
    if version != PROTOCOL_VERSION:
        raise Trouble(Why.WE_MUST_UPGRADE if version > PROTOCOL_VERSION else Why.THEY_MUST_UPGRADE)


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


read_request: Final = Decoder[Ask | Call](Ask | Call)
read_listing: Final = Decoder[Listing](Listing)
read_answer: Final = Decoder[Answer](Answer)
read_proof: Final = Decoder[Proof](Proof)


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
