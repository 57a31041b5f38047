"""Commit and reveal: chance that no peer can predict or choose while one of them is honest."""

from collections.abc import Iterable
from itertools import count
from typing import Final

from net.keys import Hash, Key, Signer, TableId, digest

_RANGE: Final = 2**64


def secret(signer: Signer, table: TableId, draw: int, anchor: bytes) -> bytes:
    """The anchor is the head or ballot that the commitment follows, so no secret serves twice."""
    return signer.derive("dice-secret", table, draw.to_bytes(8), anchor)


def commitment(table: TableId, peer: Key, draw: int, secret: bytes) -> Hash:
    return digest("commitment", table, peer, draw.to_bytes(8), secret)


def commit(signer: Signer, table: TableId, draw: int, anchor: bytes) -> Hash:
    return commitment(table, signer.key, draw, secret(signer, table, draw, anchor))


def seed(table: Hash, draw: int, secrets: Iterable[bytes]) -> Hash:
    """Nothing goes in that a peer could still choose after seeing the others' secrets."""
    return digest("draw", table, draw.to_bytes(8), *secrets)


class Rolls:
    """Any number of uniform choices from one seed."""

    def __init__(self, seed: Hash) -> None:
        self._numbers = (int.from_bytes(digest("roll", seed, n.to_bytes(8))[:8]) for n in count())

    def below(self, sides: int) -> int:
        # The last, incomplete run of `sides` numbers would favour the low faces.
        fair = _RANGE - _RANGE % sides
        return next(number for number in self._numbers if number < fair) % sides
