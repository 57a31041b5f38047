"""Proving that a held card is one of a set, without showing which. A set of one shows the card.

There is a proof for each card of the set, and their challenges must add up to a hash. So the
holder can choose, and thereby fake, all of them but one.

In both functions, `held` is the pair with every share taken off but the holder's.
"""

from collections.abc import Iterable, Sequence

from net.cards.deck import Pair, Place, card_of, card_point
from net.cards.group import (
    BASE,
    ORDER,
    BadProof,
    Entropy,
    Point,
    Scalar,
    Sum,
    random_scalars,
    read,
    subtract,
    work_out,
    write_scalars,
)
from net.cards.hashes import Prover, hash_scalar
from net.cards.keys import Secret, key_of, scalar_of
from net.cards.shares import share_of, unmask


def _challenge(
    context: bytes, held: Pair, key: Point, cards: Sequence[int], commitments: Sequence[Sum]
) -> Scalar:
    """There are two commitments for each card."""
    points = work_out(commitments)
    fields = map(b"".join, zip(map(card_point, cards), points[::2], points[1::2], strict=True))
    return hash_scalar("claim", context, key, held.a, held.b, *fields)


def prove_claim(
    prover: Prover, place: Place, held: Pair, among: Iterable[int], secret: Secret, entropy: Entropy
) -> bytes:
    """Raises `BadProof` if the claim is false."""
    cards, x = sorted(set(among)), scalar_of(secret)
    face = unmask(held, [share_of(held, secret)]).b
    true = 2 * cards.index(card_of(face, cards))
    proof = random_scalars(2 * len(cards), entropy)
    proof[true] = 0
    # The verifier's sums, with one multiplication fewer for each card, since `x` is known.
    commitments: list[Sum] = []
    for point, c, z in zip(map(card_point, cards), proof[::2], proof[1::2], strict=True):
        commitments += [(z - c * x, BASE)], [(z - c * x, held.a), (c, subtract(point, face))]
    challenge = _challenge(place.context(prover), held, key_of(secret), cards, commitments)
    proof[true] = challenge - sum(proof[::2])
    proof[true + 1] += proof[true] * x
    return write_scalars(*proof)


def verify_claim(
    prover: Prover, place: Place, held: Pair, among: Iterable[int], key: Point, message: bytes
) -> tuple[int, ...]:
    """The cards that it may be, in rising order."""
    cards = tuple(sorted(set(among)))
    _, proof = read(message, scalars=2 * len(cards))
    commitments: list[Sum] = []
    for point, c, z in zip(map(card_point, cards), proof[::2], proof[1::2], strict=True):
        commitments += [(z, BASE), (-c, key)], [(z, held.a), (c, subtract(point, held.b))]
    if sum(proof[::2]) % ORDER != _challenge(place.context(prover), held, key, cards, commitments):
        raise BadProof("the claim is not proved")
    return cards
