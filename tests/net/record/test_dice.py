from collections import Counter
from random import Random

from net.keys import Signer
from net.record import dice

TABLE = bytes(32)
CHI_SQUARED_5_DEGREES_999 = 20.5


def test_one_honest_peer_keeps_a_die_fair_against_fixed_secrets():
    """Even with the draw's number held still, so that the honest secret is all that varies."""
    random, fixed = Random(1), bytes(32)
    for place in range(3):
        faces = Counter()
        for _ in range(3000):
            secrets = [fixed, fixed]
            secrets.insert(place, random.randbytes(32))
            faces[dice.Rolls(dice.seed(TABLE, 0, secrets)).below(6)] += 1
        assert sorted(faces) == list(range(6))
        assert sum((n - 500) ** 2 / 500 for n in faces.values()) < CHI_SQUARED_5_DEGREES_999


def test_no_face_is_favoured_where_a_remainder_would_favour_it():
    rolls, sides = dice.Rolls(bytes(32)), 3 * 2**62
    low = sum(rolls.below(sides) < sides // 3 for _ in range(3000))
    assert 900 < low < 1100  # A plain remainder gives 1,500.


def test_a_secret_is_the_same_after_a_restart_and_never_serves_twice():
    def secret(seed=b"a", table=b"t", draw=0, anchor=b""):
        return dice.secret(Signer(seed * 32), table, draw, anchor)

    assert secret() == secret()
    assert (
        len({secret(), secret(b"b"), secret(table=b"u"), secret(draw=1), secret(anchor=b"x")}) == 5
    )


def test_a_commitment_cannot_be_copied_by_another_peer():
    assert dice.commitment(b"t", b"a" * 32, 0, TABLE) != dice.commitment(b"t", b"b" * 32, 0, TABLE)
