"""Each peer's card key, and the joint key whose secret no one holds alone."""

from collections.abc import Iterable
from typing import TypeAlias

from net.cards.group import (
    BASE,
    IDENTITY,
    BadProof,
    Entropy,
    Point,
    Scalar,
    random_scalars,
    read,
    times,
    total,
    write_scalars,
)
from net.cards.hashes import Prover
from net.cards.proof import Equation, Statement

Secret: TypeAlias = bytes
"""A peer's private card key, in the 32 bytes that are stored, and published in a farewell."""


def new_secret(entropy: Entropy) -> Secret:
    return write_scalars(*random_scalars(1, entropy))


def scalar_of(secret: Secret) -> Scalar:
    return int.from_bytes(secret, "little")


def key_of(secret: Secret) -> Point:
    return times(scalar_of(secret), BASE)


def _statement(prover: Prover, key: Point) -> Statement:
    return Statement("key", prover.context(), [Equation(key, [(0, BASE)])])


def prove_key(prover: Prover, secret: Secret, entropy: Entropy) -> bytes:
    """Without a proof, the last peer could choose a key that cancels the others'."""
    key = key_of(secret)
    return key + _statement(prover, key).prove([scalar_of(secret)], entropy)


def verify_key(prover: Prover, message: bytes) -> Point:
    """The prover's public card key."""
    (key,), proof = read(message, points=1, scalars=2)
    _statement(prover, key).verify(proof)
    return key


def verify_secret(key: Point, message: bytes) -> Secret:
    """The secret of `key`, as its owner has published it."""
    read(message, scalars=1)
    if key_of(message) != key:
        raise BadProof("the secret is another key's")
    return message


def joint_key(keys: Iterable[Point]) -> Point:
    joint = total(keys)
    if joint == IDENTITY:
        raise BadProof("the keys cancel out")
    return joint
