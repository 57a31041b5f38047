import json
from collections import Counter
from pathlib import Path

import pytest

from net import cards
from net.cards import BadProof, Place, Prover, Round
from net.cards.deck import card_point
from net.cards.group import BASE, IDENTITY, ORDER, times, total
from net.cards.shuffle import base
from tests.net.cards.circle import Circle


def test_known_answers():
    known = json.loads(Path(__file__).with_name("vectors.json").read_text())
    assert [p.hex() for p in (base(0), base(1), card_point(1))] == [
        known[name] for name in ("H0", "H1", "M1")
    ]
    provers = [Prover(bytes.fromhex(known["game"]), peer) for peer in range(2)]

    def each(name):
        return zip(provers, map(bytes.fromhex, known[name]), strict=True)

    keys = [cards.verify_key(prover, message) for prover, message in each("key_messages")]
    for prover, secret in each("secret_keys"):
        assert cards.verify_secret(keys[prover.peer], secret) == secret
    first = Round(cards.joint_key(keys), known["deck_no"], known["round"])
    numbers = range(1, known["N"] + 1)
    deck = cards.starting_pairs(numbers, first.joint)
    for prover, message in each("shuffle_messages"):
        deck = cards.verify_shuffle(prover, first, deck, message)
    top = Place(cards.deck_digest(deck), 1)
    shares = [
        cards.verify_share(prover, top, deck[0], keys[prover.peer], message)
        for prover, message in each("shares_for_position_1")
    ]
    assert cards.card_of(cards.unmask(deck[0], shares).b, numbers) == known["card_at_position_1"]


@pytest.mark.parametrize(
    ("peers", "numbers"), [(2, []), (1, [1]), (2, [1]), (3, [1, 2]), (4, [3, 5, 8, 13, 21, 34])]
)
def test_a_shuffled_deck_holds_each_card_once(peers, numbers):
    circle = Circle(peers)
    assert sorted(circle.open(circle.shuffle(circle.fresh(numbers)), numbers)) == numbers


def test_one_shuffle_gives_every_order_about_as_often():
    circle, numbers = Circle(1), [1, 2, 3]
    fresh, orders = circle.fresh(numbers), Counter()
    for _ in range(120):
        deck, _ = cards.prove_shuffle(circle.provers[0], circle.round, fresh, circle.entropy)
        opened = (cards.unmask(p, [cards.share_of(p, circle.secrets[0])]).b for p in deck)
        orders[tuple(cards.card_of(point, numbers) for point in opened)] += 1
    assert len(orders) == 6
    assert sum((count - 20) ** 2 / 20 for count in orders.values()) < 20.5  # chi-square, p = 0.001


def test_a_reshuffle_mixes_face_down_pairs_with_discards():
    circle = Circle(2)
    deck = circle.shuffle(circle.fresh([1, 2, 3]))
    discard = circle.open(deck, [1, 2, 3])[0]
    again = circle.shuffle(deck[1:] + circle.fresh([discard]))
    assert sorted(circle.open(again, [1, 2, 3])) == [1, 2, 3]


def test_only_the_holder_can_read_a_private_draw():
    circle, numbers = Circle(3), [1, 2, 3]
    deck = circle.shuffle(circle.fresh(numbers))
    _, held = circle.draw(deck, 1, holder=2)
    *others, own = (cards.unmask(held, [cards.share_of(held, s)]).b for s in circle.secrets)
    assert cards.card_of(own, numbers) == circle.open(deck, numbers)[0]
    for point in (held.b, *others):
        with pytest.raises(BadProof):
            cards.card_of(point, numbers)


@pytest.mark.parametrize("among", [[5], [5, 6, 7], [1, 5, 9], [1, 2, 5]])
def test_a_true_claim_holds_in_whatever_order_its_cards_are_given(among):
    circle = Circle(2)
    about = (circle.provers[1], *circle.draw(circle.shuffle(circle.fresh([5])), 1, holder=1))
    message = cards.prove_claim(*about, among[::-1], circle.secrets[1], circle.entropy)
    assert cards.verify_claim(*about, among, circle.keys[1], message) == tuple(among)


def test_arithmetic_passes_through_the_identity():
    assert times(0, BASE) == times(ORDER, base(1)) == times(7, IDENTITY) == total([]) == IDENTITY
    assert total([times(-1, base(1)), base(1), BASE]) == BASE
