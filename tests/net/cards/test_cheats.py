from dataclasses import replace
from functools import partial
from operator import mul

import pytest
from hypothesis import given
from hypothesis import strategies as st

from net import cards
from net.cards import BadProof, Pair, claims
from net.cards.group import BASE, IDENTITY, ORDER, add, random_scalars, times, weighted, work_out
from net.cards.shuffle import Shuffle, base, product_chain, remask
from tests.net.cards.circle import Circle

ORDER_TWO = b"\xec" + b"\xff" * 30 + b"\x7f"

CIRCLE = Circle(2)
PROVER, SECRET, KEY, ENTROPY = CIRCLE.provers[0], CIRCLE.secrets[0], CIRCLE.keys[0], CIRCLE.entropy
ROUND = CIRCLE.round
DECK = CIRCLE.shuffle(CIRCLE.fresh([1, 2]))
PLACE, HELD = CIRCLE.draw(DECK, 1, holder=0)
CARD, OTHER_CARD = CIRCLE.open(DECK, [1, 2])

# For each kind: what it is verified against, an honest message, and how many points lead it.
HONEST = {
    "key": ({"prover": PROVER}, cards.prove_key(PROVER, SECRET, ENTROPY), 1),
    "secret": ({"key": KEY}, SECRET, 0),
    "shuffle": (
        {"prover": PROVER, "round": ROUND, "deck": DECK},
        cards.prove_shuffle(PROVER, ROUND, DECK, ENTROPY)[1],
        8,
    ),
    "share": (
        {"prover": PROVER, "place": PLACE, "pair": DECK[0], "key": KEY},
        cards.prove_share(PROVER, PLACE, DECK[0], SECRET, ENTROPY),
        1,
    ),
    "claim": (
        {"prover": PROVER, "place": PLACE, "held": HELD, "among": [1, 2], "key": KEY},
        cards.prove_claim(PROVER, PLACE, HELD, [1, 2], SECRET, ENTROPY),
        0,
    ),
}
WRONG = {
    "prover": [replace(PROVER, game=bytes(32)), replace(PROVER, peer=1)],
    "round": [replace(ROUND, number=1), replace(ROUND, deck_number=1), replace(ROUND, joint=KEY)],
    "deck": [DECK[::-1], CIRCLE.fresh([1, 2]), DECK[:1]],
    "place": [replace(PLACE, position=2), replace(PLACE, digest=bytes(64))],
    "pair": [DECK[1]],
    "held": [DECK[0], Pair(DECK[1].a, HELD.b)],
    "among": [[OTHER_CARD, 3], [CARD, 3], [CARD], []],
    "key": [CIRCLE.keys[1]],
}
every_kind = pytest.mark.parametrize("kind", HONEST)


def verify(kind, message, **changes):
    return getattr(cards, f"verify_{kind}")(**HONEST[kind][0] | changes, message=message)


def assert_rejected(kind, message, **changes):
    with pytest.raises(BadProof):
        verify(kind, message, **changes)


@every_kind
def test_the_honest_message_passes(kind):
    assert verify(kind, HONEST[kind][1])


@every_kind
def test_any_altered_field_is_rejected(kind):
    _, message, points = HONEST[kind]
    for at in range(0, len(message), 32):
        field = message[at : at + 32]
        forgeries = [bytes([field[0] ^ 1]) + field[1:], bytes(32), b"\xff" * 32]
        if at < 32 * points:
            forgeries += [add(field, BASE), add(field, ORDER_TWO), IDENTITY, ORDER_TWO]
        else:
            forgeries.append((int.from_bytes(field, "little") + ORDER).to_bytes(32, "little"))
        for forgery in forgeries:
            assert_rejected(kind, message[:at] + forgery + message[at + 32 :])


@every_kind
def test_a_wrong_length_or_an_all_zero_proof_is_rejected(kind):
    _, message, points = HONEST[kind]
    zeroed = message[: 32 * points].ljust(len(message), b"\0")
    for forgery in (b"", message[:-1], message[:-32], message + bytes(32), zeroed):
        assert_rejected(kind, forgery)


@every_kind
def test_a_proof_holds_nowhere_else(kind):
    setting, message, _ = HONEST[kind]
    for name in setting:
        for wrong in WRONG[name]:
            assert_rejected(kind, message, **{name: wrong})


@every_kind
@given(data=st.data())
def test_random_bytes_are_rejected(kind, data):
    size = len(HONEST[kind][1])
    assert_rejected(kind, data.draw(st.binary(min_size=size, max_size=size)))


def test_another_peers_key_message_is_rejected():
    assert_rejected("key", cards.prove_key(CIRCLE.provers[1], CIRCLE.secrets[1], ENTROPY))


def test_keys_that_cancel_out_are_rejected():
    with pytest.raises(BadProof):
        cards.joint_key([KEY, times(-1, KEY)])


def test_a_share_under_another_secret_is_rejected():
    assert_rejected("share", cards.prove_share(PROVER, PLACE, DECK[0], CIRCLE.secrets[1], ENTROPY))


@pytest.mark.parametrize("among", [[OTHER_CARD], [OTHER_CARD, 3]])
def test_a_false_claim_can_be_neither_made_nor_forced(among, monkeypatch):
    claim = partial(cards.prove_claim, PROVER, PLACE, HELD, among, SECRET, ENTROPY)
    with pytest.raises(BadProof):
        claim()
    monkeypatch.setattr(claims, "card_of", lambda point, cards: OTHER_CARD)
    assert_rejected("claim", claim(), among=among)


def test_the_weights_depend_on_all_that_a_cheat_could_choose_after_them():
    shuffle = Shuffle(PROVER, ROUND, DECK, DECK, [base(1), base(2)])
    a_moved, b_moved = (DECK[0], DECK[1]._replace(a=KEY)), (DECK[0], DECK[1]._replace(b=KEY))
    variants = [
        shuffle,
        replace(shuffle, commitments=[base(1), KEY]),
        *(replace(shuffle, **{s: d}) for s in ("before", "after") for d in (a_moved, b_moved)),
        *(replace(shuffle, **{s: wrong}) for s in ("prover", "round") for wrong in WRONG[s]),
    ]
    assert len({variant.weights()[0] for variant in variants}) == len(variants)


UNIT = [[1, 0], [0, 1]]
STRETCH = [[2, 0], [0, pow(2, -1, ORDER)]]
MIX = [[2, -1], [-1, 2]]


def forge_shuffle(committed, used, shift=(IDENTITY, IDENTITY), chain_of_u=False):
    """A shuffle by symmetric matrices, and the numbers of the equations that it makes false."""
    (p, q), (_, s) = used
    inverse = [[x * pow(p * s - q * q, -1, ORDER) for x in row] for row in ([s, -q], [-q, p])]
    rho, r, d = (random_scalars(2, ENTROPY) for _ in range(3))
    after = []
    for row, mask in zip(inverse, rho, strict=True):
        mixed = (weighted(row, half) for half in zip(*DECK, strict=True))
        after.append(remask(Pair(*map(add, mixed, shift)), mask, ROUND.joint))
    commitments = [weighted([r[j], *committed[j]], [BASE, base(1), base(2)]) for j in range(2)]
    shuffle = Shuffle(PROVER, ROUND, DECK, tuple(after), commitments)
    u = shuffle.weights()
    v = [sum(map(mul, row, u)) for row in used]
    chain, last_mask = product_chain(u if chain_of_u else v, d)
    witness = [sum(r), last_mask, sum(map(mul, r, u)), -sum(map(mul, rho, v)), *v, *d]
    equations = enumerate(shuffle.statement(chain).equations, start=1)
    false = {min(number, 6) for number, e in equations if work_out([e.right(witness)]) != [e.left]}
    return shuffle.message(chain, witness, ENTROPY), false


def test_the_forger_passes_when_it_uses_a_permutation():
    swap = UNIT[::-1]
    message, false = forge_shuffle(swap, swap)
    assert not false
    assert CIRCLE.open(verify("shuffle", message), [1, 2]) == [OTHER_CARD, CARD]


@pytest.mark.parametrize(
    ("equation", "forgery"),
    [
        (1, partial(forge_shuffle, STRETCH, STRETCH)),
        (2, partial(forge_shuffle, MIX, MIX)),
        (3, partial(forge_shuffle, UNIT, STRETCH)),
        (4, partial(forge_shuffle, UNIT, UNIT, shift=(BASE, IDENTITY))),
        (5, partial(forge_shuffle, UNIT, UNIT, shift=(IDENTITY, ROUND.joint))),
        (6, partial(forge_shuffle, MIX, MIX, chain_of_u=True)),
    ],
)
def test_each_equation_alone_stops_a_bad_shuffle(equation, forgery):
    message, false = forgery()
    assert false == {equation}
    assert_rejected("shuffle", message)
