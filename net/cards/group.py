"""The prime-order subgroup of edwards25519, written additively, and its encoding."""

from collections.abc import Callable, Iterable, Sequence
from functools import reduce
from itertools import islice
from typing import Final, TypeAlias

from nacl import bindings

from net.cards.cores import on_every_core

Point: TypeAlias = bytes
Scalar: TypeAlias = int
Sum: TypeAlias = Sequence[tuple[Scalar, Point]]
"""Some points, each to be multiplied by its scalar, and then all added up."""
Entropy: TypeAlias = Callable[[int], bytes]
"""Gives that many random bytes. A stream that restarts after a crash would give the keys away."""

ORDER: Final = 2**252 + 27742317777372353535851937790883648493
FIELD_BYTES: Final = 32
BASE: Final[Point] = b"\x58" + b"\x66" * 31
IDENTITY: Final[Point] = b"\x01" + bytes(31)


class BadProof(Exception):
    """A message does not establish what it must."""


def is_valid(point: Point) -> bool:
    """Whether the point is canonical, on the curve, in the subgroup and not the identity."""
    return len(point) == FIELD_BYTES and bindings.crypto_core_ed25519_is_valid_point(point)


def add(left: Point, right: Point) -> Point:
    return bindings.crypto_core_ed25519_add(left, right)


def subtract(left: Point, right: Point) -> Point:
    return bindings.crypto_core_ed25519_sub(left, right)


def total(points: Iterable[Point]) -> Point:
    rest = iter(points)
    return reduce(add, rest, next(rest, IDENTITY))


def times(scalar: Scalar, point: Point) -> Point:
    # libsodium refuses to take or give the identity, which a peer can make appear on purpose.
    if scalar % ORDER == 0 or point == IDENTITY:
        return IDENTITY
    if point == BASE:
        return bindings.crypto_scalarmult_ed25519_base_noclamp(write_scalars(scalar))
    return bindings.crypto_scalarmult_ed25519_noclamp(write_scalars(scalar), point)


def work_out(sums: Sequence[Sum]) -> list[Point]:
    """Nearly all of a proof's time goes here, so give it as much as possible at once."""
    terms = [term for one in sums for term in one]
    products = iter(on_every_core(lambda term: times(*term), terms))
    return [total(islice(products, len(one))) for one in sums]


def weighted(scalars: Iterable[Scalar], points: Iterable[Point]) -> Point:
    return work_out([list(zip(scalars, points, strict=True))])[0]


def random_below(bound: int, entropy: Entropy) -> int:
    """Reducing 512 bits leaves a bias below 2**-259, and needs no loop."""
    return int.from_bytes(entropy(64), "little") % bound


def random_scalars(count: int, entropy: Entropy) -> list[Scalar]:
    return [1 + random_below(ORDER - 1, entropy) for _ in range(count)]


def write_scalars(*scalars: Scalar) -> bytes:
    return b"".join((scalar % ORDER).to_bytes(FIELD_BYTES, "little") for scalar in scalars)


def read(message: bytes, *, points: int = 0, scalars: int = 0) -> tuple[list[Point], list[Scalar]]:
    """Splits a message into exactly so many valid points, and then so many reduced scalars."""
    if len(message) != FIELD_BYTES * (points + scalars):
        raise BadProof("wrong length")
    fields = [message[at : at + FIELD_BYTES] for at in range(0, len(message), FIELD_BYTES)]
    numbers = [int.from_bytes(field, "little") for field in fields[points:]]
    if any(number >= ORDER for number in numbers):
        raise BadProof("a scalar is not reduced")
    if not all(on_every_core(is_valid, fields[:points])):
        raise BadProof("a point is not in the group")
    return fields[:points], numbers
