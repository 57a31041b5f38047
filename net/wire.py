"""Typed values to msgpack and back. Every value has one encoding, and no other is accepted."""

from collections.abc import Callable
from typing import Annotated, Any, Final, Generic, TypeAlias, TypeVar

import msgpack
import msgspec

from net import limits
from net.trouble import Trouble, Why

Bytes16: TypeAlias = Annotated[bytes, msgspec.Meta(min_length=16, max_length=16)]
Bytes32: TypeAlias = Annotated[bytes, msgspec.Meta(min_length=32, max_length=32)]
Bytes64: TypeAlias = Annotated[bytes, msgspec.Meta(min_length=64, max_length=64)]
Count: TypeAlias = Annotated[int, msgspec.Meta(ge=0, lt=2**53)]
Name: TypeAlias = Annotated[str, msgspec.Meta(min_length=1, max_length=limits.NAME_CHARACTERS)]
MANY: Final = msgspec.Meta(max_length=limits.ARRAY_ITEMS)
"""For an array that has no smaller limit of its own."""

T = TypeVar("T")


class Packed(msgspec.Struct, frozen=True, array_like=True, forbid_unknown_fields=True):
    """A value that travels as an array of its fields, after its tag if it has one."""


encode: Final = msgspec.msgpack.encode


class Decoder(Generic[T]):
    """Reads one type, or one union of tagged types. Anything else is `Trouble`.

    The type is checked byte by byte, before memory is spent. So it is the types that keep the
    limits on nesting and on arrays: each array in them states its greatest length.
    """

    def __init__(self, schema: Any) -> None:
        self._decode: Callable[[bytes], T] = msgspec.msgpack.Decoder(schema).decode

    def __call__(self, data: bytes) -> T:
        if len(data) > limits.FRAME_BYTES:
            raise Trouble(Why.FRAME_TOO_BIG, limit=limits.FRAME_BYTES)
        try:
            value = self._decode(data)
        except (msgspec.DecodeError, UnicodeDecodeError):
            raise _trouble_with(data) from None
        if encode(value) != data:
            raise Trouble(Why.MALFORMED)
        return value


def _trouble_with(data: bytes) -> Trouble:
    """Names the limit on nesting, if that is what the refused bytes break."""
    try:
        plain = msgpack.unpackb(
            data, use_list=False, max_array_len=limits.ARRAY_ITEMS, max_map_len=0, max_ext_len=0
        )
        too_deep = _is_deeper(plain, limits.NESTING)
    except (ValueError, msgpack.UnpackException) as error:
        too_deep = isinstance(error, msgpack.StackError)
    return (
        Trouble(Why.NESTED_TOO_DEEP, limit=limits.NESTING) if too_deep else Trouble(Why.MALFORMED)
    )


def _is_deeper(value: object, depth: int) -> bool:
    return isinstance(value, tuple) and (depth == 0 or any(_is_deeper(v, depth - 1) for v in value))
