"""Terelius and Wikström's proof that one deck is another, reordered and masked afresh.

The prover commits to a matrix, and only then learns the weights `u`. It shows that the matrix
keeps both the sum and the product of the weights, as only a permutation can, and that the inputs
weighted by `u` hide the same point as the outputs weighted by the permuted weights `v`.
The letters and the equations' numbers are those of docs/secret-cards.md.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from math import prod
from operator import mul

from net.cards.cores import on_every_core
from net.cards.deck import Deck, Pair, halves
from net.cards.group import (
    BASE,
    FIELD_BYTES,
    ORDER,
    Entropy,
    Point,
    Scalar,
    add,
    random_below,
    random_scalars,
    read,
    subtract,
    times,
    total,
    weighted,
    work_out,
)
from net.cards.hashes import Prover, hash_bytes, hash_point, hash_scalar, u32
from net.cards.proof import Equation, Statement


@dataclass(frozen=True, slots=True)
class Round:
    """One pass of a deck through every peer's hands."""

    joint: Point
    deck_number: int
    number: int
    """How many rounds this deck has had in this game, under any keys."""


def base(index: int) -> Point:
    return hash_point("gen", index)


@dataclass(frozen=True, slots=True)
class Shuffle:
    """All that is fixed before the weights are drawn."""

    prover: Prover
    round: Round
    before: Deck
    after: Deck
    commitments: Sequence[Point]
    """By input position."""

    def seed(self) -> bytes:
        return hash_bytes(
            "shuffle-seed",
            self.prover.context(u32(self.round.deck_number), u32(self.round.number)),
            self.round.joint,
            *halves(self.before),
            *halves(self.after),
            b"".join(self.commitments),
        )

    def weights(self) -> list[Scalar]:
        seed = self.seed()
        return [hash_scalar("shuffle-u", seed, u32(j + 1)) for j in range(len(self.before))]

    def statement(self, chain: Sequence[Point]) -> Statement:
        size, u = len(self.before), self.weights()
        bases = [base(i + 1) for i in range(size)]
        links = [base(0), *chain]

        def permuted(
            inputs: Sequence[Point], mask: tuple[int, Point], outputs: Sequence[Point]
        ) -> Equation:
            return Equation(weighted(u, inputs), [mask, *enumerate(outputs, start=4)])

        equations = [
            Equation(subtract(total(self.commitments), total(bases)), [(0, BASE)]),
            Equation(subtract(links[-1], times(prod(u), links[0])), [(1, BASE)]),
            permuted(self.commitments, (2, BASE), bases),
            permuted([p.a for p in self.before], (3, BASE), [p.a for p in self.after]),
            permuted([p.b for p in self.before], (3, self.round.joint), [p.b for p in self.after]),
            *(
                Equation(links[i + 1], [(4 + size + i, BASE), (4 + i, links[i])])
                for i in range(size)
            ),
        ]
        return Statement("shuffle", self.seed(), equations)

    def message(self, chain: Sequence[Point], witness: Sequence[Scalar], entropy: Entropy) -> bytes:
        proof = self.statement(chain).prove(witness, entropy)
        return b"".join((*halves(self.after), *self.commitments, *chain, proof))


def product_chain(factors: Sequence[Scalar], masks: Sequence[Scalar]) -> tuple[list[Point], Scalar]:
    """Commitments to the running product of the factors, and the mask of the last of them."""
    links, product, last_mask = [], 1, 0
    for factor, mask in zip(factors, masks, strict=True):
        product, last_mask = factor * product % ORDER, (mask + factor * last_mask) % ORDER
        links.append([(last_mask, BASE), (product, base(0))])
    return work_out(links), last_mask


def remask(pair: Pair, mask: Scalar, joint: Point) -> Pair:
    return Pair(add(pair.a, times(mask, BASE)), add(pair.b, times(mask, joint)))


def _permutation(size: int, entropy: Entropy) -> list[int]:
    left = list(range(size))
    return [left.pop(random_below(len(left), entropy)) for _ in range(size)]


def prove_shuffle(prover: Prover, round: Round, deck: Deck, entropy: Entropy) -> tuple[Deck, bytes]:
    """The shuffled deck, and the message from which `verify_shuffle` gets the same deck."""
    size = len(deck)
    sources = _permutation(size, entropy)
    rho, r, d = (random_scalars(size, entropy) for _ in range(3))
    after = tuple(
        on_every_core(lambda i: remask(deck[sources[i]], rho[i], round.joint), range(size))
    )
    commitments = [add(times(r[j], BASE), base(sources.index(j) + 1)) for j in range(size)]
    shuffle = Shuffle(prover, round, deck, after, commitments)

    u = shuffle.weights()
    v = [u[j] for j in sources]
    chain, last_mask = product_chain(v, d)
    witness = [sum(r), last_mask, sum(map(mul, r, u)), -sum(map(mul, rho, v)), *v, *d]
    return after, shuffle.message(chain, witness, entropy)


def verify_shuffle(prover: Prover, round: Round, deck: Deck, message: bytes) -> Deck:
    """The shuffled deck, which holds exactly the cards of `deck`."""
    size = len(deck)
    points, proof = read(message, points=4 * size, scalars=2 * size + 5)
    a, b, commitments, chain = (points[n * size : (n + 1) * size] for n in range(4))
    after = tuple(map(Pair, a, b))
    Shuffle(prover, round, deck, after, commitments).statement(chain).verify(proof)
    return after


def deck_in(message: bytes) -> Deck:
    """What a shuffle's message establishes, once it has been verified."""
    fields = [message[at : at + FIELD_BYTES] for at in range(0, len(message), FIELD_BYTES)]
    size = (len(fields) - 5) // 6
    return tuple(map(Pair, fields[:size], fields[size : 2 * size]))
