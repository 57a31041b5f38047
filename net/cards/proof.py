"""The one proof: of knowing secret scalars that satisfy some linear equations over points.

It is Schnorr's protocol for many equations at once, made non-interactive by hashing.
"""

from collections.abc import Sequence
from dataclasses import dataclass

from net.cards.group import (
    BadProof,
    Entropy,
    Point,
    Scalar,
    Sum,
    random_scalars,
    work_out,
    write_scalars,
)
from net.cards.hashes import hash_scalar, u32


@dataclass(frozen=True, slots=True)
class Equation:
    """Claims that `left` is the sum of `witness[index] * base` over the terms."""

    left: Point
    terms: Sequence[tuple[int, Point]]

    def right(self, scalars: Sequence[Scalar]) -> Sum:
        return [(scalars[index], base) for index, base in self.terms]

    def __bytes__(self) -> bytes:
        return self.left + b"".join(u32(index) + base for index, base in self.terms)


@dataclass(frozen=True, slots=True)
class Statement:
    tag: str
    context: bytes
    equations: Sequence[Equation]

    def prove(self, witness: Sequence[Scalar], entropy: Entropy) -> bytes:
        """The challenge, and then one response for each secret."""
        nonces = random_scalars(len(witness), entropy)
        challenge = self._challenge(work_out([e.right(nonces) for e in self.equations]))
        responses = (k + challenge * w for k, w in zip(nonces, witness, strict=True))
        return write_scalars(challenge, *responses)

    def verify(self, proof: Sequence[Scalar]) -> None:
        challenge, *responses = proof
        commitments = [[*e.right(responses), (-challenge, e.left)] for e in self.equations]
        if self._challenge(work_out(commitments)) != challenge:
            raise BadProof(f"the {self.tag} is not proved")

    def _challenge(self, commitments: Sequence[Point]) -> Scalar:
        pairs = zip(self.equations, commitments, strict=True)
        return hash_scalar(self.tag, self.context, *(bytes(e) + t for e, t in pairs))
