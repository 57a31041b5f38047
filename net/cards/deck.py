"""Cards as points, and face-down cards as ElGamal pairs."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple, TypeAlias

from net.cards.group import BASE, BadProof, Point, add
from net.cards.hashes import Prover, hash_bytes, hash_point, u32


class Pair(NamedTuple):
    """`(t*G, M + t*Y)` for a card `M`, the joint key `Y` and a `t` that no one knows."""

    a: Point
    b: Point


Deck: TypeAlias = tuple[Pair, ...]


@dataclass(frozen=True, slots=True)
class Place:
    """Where a face-down card lay after the last shuffle of its round."""

    digest: bytes
    """The `deck_digest` of that deck."""
    position: int
    """From 1."""

    def context(self, prover: Prover) -> bytes:
        return prover.context(self.digest, u32(self.position))


def card_point(card: int) -> Point:
    return hash_point("card", card)


def card_of(point: Point, cards: Iterable[int]) -> int:
    """Which of the cards a fully unmasked point is."""
    for card in cards:
        if card_point(card) == point:
            return card
    raise BadProof("the point is none of these cards")


def starting_pairs(cards: Iterable[int], joint: Point) -> Deck:
    """Pairs that everyone can compute, and that hide nothing until they are shuffled."""
    return tuple(Pair(BASE, add(card_point(card), joint)) for card in cards)


def halves(deck: Deck) -> tuple[bytes, bytes]:
    return b"".join(pair.a for pair in deck), b"".join(pair.b for pair in deck)


def deck_digest(deck: Deck) -> bytes:
    return hash_bytes("deck", *halves(deck))
