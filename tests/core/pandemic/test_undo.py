import pytest

from core.pandemic.reasons import Illegal
from tests.core.pandemic.staging import BLUE_FIVE, SEVEN, after, cities, refused

SIX = "lima paris cairo tokyo essen miami"


@pytest.mark.parametrize(
    ("who", "moves"),
    [
        ("medic atlanta", "drive miami, drive bogota, drive lima, drive santiago"),
        (f"medic atlanta {BLUE_FIVE}", f"cure {BLUE_FIVE}, drive chicago"),
        ("operations-expert atlanta paris", "fly chicago paris, build, treat blue"),
        ("medic atlanta airlift one-quiet-night", "airlift 1 lima, one-quiet-night"),
        ("medic atlanta resilient-population", "resilient-population chicago"),
    ],
)
def test_moves_are_taken_back_one_at_a_time(who, moves):
    table = {"cubes": {"chicago": {"blue": 2}}, "infection_discard": ["chicago"]}
    made = moves.split(", ")
    for kept in range(len(made)):
        undone = ", ".join(made + ["undo"] * (len(made) - kept))
        assert after(who, moves=undone, **table) == after(
            who, moves=", ".join(made[:kept]), **table
        )


def test_a_borrowed_card_goes_back():
    players = ("epidemiologist lima", "medic lima paris")
    assert after(*players, rules="guide", moves="borrow paris 1, undo") == after(
        *players, rules="guide"
    )


@pytest.mark.parametrize(
    ("rules", "turn", "moves"),
    [
        ("classic", 0, "give atlanta 1, 1: discard lima, undo"),
        ("guide", 0, "give atlanta 1, 1: give lima 0, undo"),
        ("classic", 1, "1: take atlanta 0, 1: discard lima, 1: undo"),
        ("classic", 1, "1: take atlanta 0, 1: undo"),
    ],
)
def test_a_forced_discard_is_undone_with_its_cause(rules, turn, moves):
    players, table = (
        ("medic atlanta atlanta", f"scientist atlanta {SEVEN}"),
        {"rules": rules, "turn": turn},
    )
    assert after(*players, moves=moves, **table) == after(*players, **table)


@pytest.mark.parametrize(
    "moves",
    [
        "undo",
        "drive miami, undo, undo",
        "drive miami, end, 1: undo",
        f"drive miami, forecast, order {SIX}, undo",
        "drive miami, 1: airlift 1 lima, undo",
    ],
)
def test_it_stops_at_the_turn_a_revealed_card_or_anothers_move(moves):
    with refused(Illegal.NOTHING_TO_UNDO):
        after("medic atlanta forecast", "scientist atlanta airlift", moves=moves, infect=SIX)


def test_what_follows_anothers_move_can_be_undone():
    moves = "drive miami, 1: airlift 1 lima, drive bogota, undo"
    assert cities(after("medic atlanta", "scientist atlanta airlift", moves=moves)) == [
        "miami",
        "lima",
    ]


def test_only_the_active_player_undoes():
    with refused(Illegal.NOT_YOUR_TURN):
        after("medic atlanta", moves="drive miami, 1: undo")
