"""Hashing to bytes, scalars and points, and the context that ties a proof to its maker."""

import hashlib
from dataclasses import dataclass
from functools import cache
from itertools import count

from net.cards.group import FIELD_BYTES, ORDER, Point, Scalar, is_valid


def u32(number: int) -> bytes:
    return number.to_bytes(4)


def hash_bytes(tag: str, *parts: bytes) -> bytes:
    fields = (b"cards/1", tag.encode(), *parts)
    return hashlib.sha512(b"".join(u32(len(field)) + field for field in fields)).digest()


def hash_scalar(tag: str, *parts: bytes) -> Scalar:
    return int.from_bytes(hash_bytes(tag, *parts), "little") % ORDER


@cache
def hash_point(tag: str, index: int) -> Point:
    """A point whose logarithm no one knows. Whoever did could prove a false shuffle."""
    candidates = (hash_bytes(tag, u32(index), u32(attempt))[:FIELD_BYTES] for attempt in count())
    return next(filter(is_valid, candidates))


@dataclass(frozen=True, slots=True)
class Prover:
    """Whose proof it is. A verifier takes this from its own state, never from the message."""

    game: bytes
    """The hash of the step that began this set of keys."""
    peer: int

    def context(self, *extra: bytes) -> bytes:
        return hash_bytes("ctx", self.game, u32(self.peer), *extra)
