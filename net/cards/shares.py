"""A share takes one peer's mask off a face-down card. All of them together turn it over."""

from collections.abc import Iterable

from net.cards.deck import Pair, Place
from net.cards.group import BASE, FIELD_BYTES, Entropy, Point, read, subtract, times, total
from net.cards.hashes import Prover
from net.cards.keys import Secret, key_of, scalar_of
from net.cards.proof import Equation, Statement


def share_of(pair: Pair, secret: Secret) -> Point:
    """A share with no proof: to look at one's own card, or from a leaver's published secret."""
    return times(scalar_of(secret), pair.a)


def point_in(message: bytes) -> Point:
    """What a key's or a share's message establishes, once it has been verified."""
    return message[:FIELD_BYTES]


def unmask(pair: Pair, shares: Iterable[Point]) -> Pair:
    """The pair less these shares. With every peer's taken off, its `b` is the card's point."""
    return Pair(pair.a, subtract(pair.b, total(shares)))


def _statement(prover: Prover, place: Place, pair: Pair, key: Point, share: Point) -> Statement:
    equations = [Equation(key, [(0, BASE)]), Equation(share, [(0, pair.a)])]
    return Statement("share", place.context(prover), equations)


def prove_share(
    prover: Prover, place: Place, pair: Pair, secret: Secret, entropy: Entropy
) -> bytes:
    """Only for a pair from one's own verified record: this decrypts whatever it is given."""
    share = share_of(pair, secret)
    statement = _statement(prover, place, pair, key_of(secret), share)
    return share + statement.prove([scalar_of(secret)], entropy)


def verify_share(prover: Prover, place: Place, pair: Pair, key: Point, message: bytes) -> Point:
    """The share of the peer whose card key is `key`."""
    (share,), proof = read(message, points=1, scalars=2)
    _statement(prover, place, pair, key, share).verify(proof)
    return share
