import pytest

from core.flow import Decision, Window
from core.game import View
from core.payday import queries
from tests.core.payday.kit import Staged, play, random_game

RUG = {"items": ["rug"]}
LAST_DAY = {"month": 2, "day": 30}


def view(game, seat=0):
    return View(game.state, seat, game.scene.secrets)


def rolled(you, pips, face, other=None):
    return Staged([you, other or {}], "0: roll both", rolls=[pips], faces=[face])


@pytest.mark.parametrize(
    ("you", "pips", "face", "move"),
    [
        (RUG, 3, "buyer", "move"),  # An event day costs nothing.
        (RUG, 2, "buyer", None),  # A deal may need the cash, or bring a better item.
        ({"hand": ["lunch"], "day": 6}, 2, "buyer", "move"),
        ({"hand": ["dibs"], "day": 6}, 2, "buyer", None),
        ({"day": 6}, 1, "deal", "move"),
        ({}, 1, "deal", None),
        ({"day": 28}, 3, "move", "move"),
        ({"day": 28}, 2, "move", None),
        ({"day": 30}, 4, "reroll", "move"),
        ({"day": 29}, 4, "reroll", None),
    ],
)
def test_a_face_is_asked_about_only_where_it_can_matter(you, pips, face, move):
    assert queries.needless(view(rolled(you, pips, face, {"items": ["piano"]}))) == move


@pytest.mark.parametrize(
    ("hand", "move"), [([], "settle"), (["not_today"], "settle"), (["shredder"], None)]
)
def test_settling_is_a_question_only_with_a_card_to_play(hand, move):
    game = Staged([{"day": 30, "bills": ["tap"], "hand": hand}, {}], "0: roll", rolls=[1])
    assert (queries.needless(view(game)), queries.needless(view(game, 1))) == (move, None)


def test_a_window_is_a_question_only_with_a_card_for_it():
    players = [{"hand": ["overtime"]}, {"hand": ["not_today"]}, {"hand": ["crash_200"]}]
    referee = Staged(players).referee()
    play(referee, 0, "play overtime")
    assert [queries.playable(referee.view(seat)) for seat in (1, 2)] == [["play not_today"], []]
    assert [queries.needless(referee.view(seat)) for seat in (1, 2)] == [None, "pass"]


def test_items_count_until_the_last_buyer_has_gone():
    assert queries.worth(Staged([LAST_DAY | RUG, {}]).table, 0) == 2300
    assert queries.worth(rolled(LAST_DAY | RUG, 1, "buyer").table, 0) == 2200
    assert queries.worth(rolled(LAST_DAY | RUG, 1, "move").table, 0) == 700
    assert queries.worth(rolled({"day": 30} | RUG, 1, "move").table, 0) == 2200


def test_a_cousin_can_sell_after_the_last_roll():
    assert not queries.can_still_sell(view(rolled(LAST_DAY | RUG, 1, "move")))
    assert queries.can_still_sell(view(rolled(LAST_DAY | RUG | {"hand": ["cousin"]}, 1, "move")))


def test_a_needless_move_is_legal():
    found = set()
    for referee, _ in random_game(2, months=3):
        if isinstance(referee.state.awaiting(), Decision | Window):
            for seat in range(4):
                if move := queries.needless(referee.view(seat)):
                    assert move in referee.view(seat).legal_moves()
                    found.add(move)
    assert found >= {"pass", "move", "settle"}
