"""Signing a value that names its table and author, and reading one back."""

from dataclasses import dataclass
from typing import Final, Generic, Protocol, TypeVar

from net import keys
from net.keys import Hash, Key, Signer
from net.record.formats import Entry, Farewell, Signed, Vote
from net.trouble import Trouble, Why
from net.wire import Decoder, encode


class Authored(Protocol):
    @property
    def table(self) -> Hash: ...
    @property
    def author(self) -> Key: ...


T = TypeVar("T", bound=Authored)


@dataclass(frozen=True, slots=True)
class Attested(Generic[T]):
    """A value whose signature holds, with the bytes that show it to others."""

    value: T
    signed: Signed


class Form(Generic[T]):
    """One kind of signed value. Its purpose is signed too, so no kind passes for another."""

    def __init__(self, purpose: str, schema: type[T]) -> None:
        self._purpose = purpose
        self._decode = Decoder[T](schema)

    def sign(self, signer: Signer, value: T) -> Attested[T]:
        payload = encode(value)
        return Attested(value, Signed(payload, signer.sign(self._purpose, payload)))

    def trust(self, signed: Signed) -> Attested[T]:
        """Read what has been verified before."""
        return Attested(self._decode(signed.payload), signed)

    def verify(self, signed: Signed, table: Hash) -> Attested[T]:
        value = self._decode(signed.payload)
        if value.table != table or not keys.verify(
            value.author, self._purpose, signed.payload, signed.signature
        ):
            raise Trouble(Why.BAD_SIGNATURE)
        return Attested(value, signed)


ENTRY: Final = Form("entry", Entry)
VOTE: Final = Form("vote", Vote)
FAREWELL: Final = Form("farewell", Farewell)
