"""Typed values to msgpack and back. Every value has one encoding, and no other is accepted."""

from typing import Annotated, Any, Final, Generic, TypeAlias, TypeVar

import msgpack
import msgspec

from net import limits
from net.trouble import Trouble, Why

PROTOCOL_VERSION: Final = 1

Bytes16: TypeAlias = Annotated[bytes, msgspec.Meta(min_length=16, max_length=16)]
Bytes32: TypeAlias = Annotated[bytes, msgspec.Meta(min_length=32, max_length=32)]
Bytes64: TypeAlias = Annotated[bytes, msgspec.Meta(min_length=64, max_length=64)]
Count: TypeAlias = Annotated[int, msgspec.Meta(ge=0, lt=2**53)]
Name: TypeAlias = Annotated[str, msgspec.Meta(min_length=1, max_length=limits.NAME_CHARACTERS)]

T = TypeVar("T")


class Packed(msgspec.Struct, frozen=True, array_like=True, forbid_unknown_fields=True):
    """A value that travels as an array of its fields, after its tag if it has one."""


def encode(value: object) -> bytes:
    return msgpack.packb(msgspec.to_builtins(value, builtin_types=(bytes,)))


class Decoder(Generic[T]):
    """Reads one type, or one union of tagged types. Anything else is `Trouble`."""

    def __init__(self, schema: Any) -> None:
        # msgspec caches its analysis of a struct, but would analyse a bare union on every call.
        self._box = msgspec.defstruct("Box", [("value", schema)], array_like=True)

    def __call__(self, data: bytes) -> T:
        if len(data) > limits.FRAME_BYTES:
            raise Trouble(Why.FRAME_TOO_BIG, limit=limits.FRAME_BYTES)
        plain = _unpack(data)
        try:
            box: Any = msgspec.convert((plain,), self._box, builtin_types=(bytes,))
        except msgspec.ValidationError:
            if _is_deeper(plain, limits.NESTING):
                raise Trouble(Why.NESTED_TOO_DEEP, limit=limits.NESTING) from None
            raise Trouble(Why.MALFORMED) from None
        value: T = box.value
        if encode(value) != data:
            raise Trouble(Why.MALFORMED)
        return value


def _unpack(data: bytes) -> object:
    try:
        return msgpack.unpackb(
            data, use_list=False, max_array_len=limits.ARRAY_ITEMS, max_map_len=0, max_ext_len=0
        )
    except msgpack.StackError:
        raise Trouble(Why.NESTED_TOO_DEEP, limit=limits.NESTING) from None
    except (ValueError, msgpack.UnpackException):
        raise Trouble(Why.MALFORMED) from None


def _is_deeper(value: object, depth: int) -> bool:
    return isinstance(value, tuple) and (depth == 0 or any(_is_deeper(v, depth - 1) for v in value))
