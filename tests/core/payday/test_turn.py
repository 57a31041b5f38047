import pytest

from core.payday import events
from core.payday.reasons import Reason
from tests.core.payday.kit import FINISHED, Staged, refused


def test_a_roll_moves_passing_spaces_do_nothing_and_tokens_may_share():
    game = Staged([{"day": 3}, {"day": 7}], "0: roll", rolls=[4])
    assert (game.days, game.cash, game.asked) == ([7, 7], [800, 800], (1, "ChooseDice"))


def test_the_turn_skips_finished_players():
    assert Staged([{"day": 6}, FINISHED, {}], "0: roll", rolls=[1]).asked == (2, "ChooseDice")


def test_the_fee_goes_to_the_jackpot_and_may_be_borrowed_with_nothing_to_sell():
    game = Staged([{"cash": 0, "day": 6}, {}], "0: roll both", rolls=[1], faces=["buyer"])
    assert (game.players[0].cash, game.players[0].debt, game.table.jackpot) == (900, 1000, 1100)
    assert game.asked == (1, "ChooseDice")


def test_a_six_on_one_die_takes_the_jackpot_which_is_not_refilled():
    game = Staged([{"day": 1}, {"day": 1}], "0: roll", "1: roll", rolls=[6, 6])
    assert (game.cash, game.table.jackpot) == ([1800, 800], 0)


def test_a_six_is_paid_before_any_choice_with_the_fee_and_survives_a_reroll():
    players, dice = [{"day": 6}, {}], {"rolls": [6, 1], "faces": ["reroll"]}
    assert Staged(players, "0: roll both", **dice).cash[0] == 1800
    game = Staged(players, "0: roll both", "0: reroll", **dice)
    assert (game.cash[0], game.days[0], game.asked[0]) == (1800, 7, 1)


def test_a_rerolled_six_wins_nothing():
    game = Staged([{"day": 1}, {}], "0: roll both", "0: reroll", rolls=[2, 6], faces=["reroll"])
    assert (game.cash[0], game.days[0], game.table.jackpot) == (700, 7, 1100)


def test_the_first_number_may_be_kept():
    game = Staged([{"day": 5}, {}], "0: roll both", "0: move", rolls=[2], faces=["reroll"])
    assert game.days[0] == 7


@pytest.mark.parametrize(("day", "move"), [(4, "move"), (3, "move +1"), (1, "move +3")])
def test_extra_steps_are_0_to_3_and_never_make_a_six(day, move):
    game = Staged([{"day": day}, {}], "0: roll both", f"0: {move}", rolls=[3], faces=["move"])
    assert (game.days[0], game.table.jackpot) == (7, 1100)


@pytest.mark.parametrize(
    ("face", "move", "reason"),
    [
        ("move", "move +4", Reason.TOO_MANY_STEPS),
        ("reroll", "move +1", Reason.NO_EXTRA_STEPS),
        ("move", "reroll", Reason.NOT_NOW),
        ("deal", "decline", Reason.NOT_NOW),
    ],
)
def test_a_face_allows_only_its_own_action(face, move, reason):
    assert refused([{}, {}], "0: roll both", f"0: {move}", rolls=[3], faces=[face]) is reason


def test_a_token_stops_at_pay_day():
    game = Staged([{"day": 30}, {}], "0: roll", rolls=[5])
    assert (game.days[0], game.asked) == (31, (0, "Settle"))


def test_a_buyer_may_come_before_the_move_and_only_once():
    players = [{"day": 6, "items": ["piano", "rug"]}, {}]
    game = Staged(players, "0: roll both", "0: sell piano", rolls=[1], faces=["buyer"])
    assert (game.cash[0], game.days[0], game.asked[0]) == (2000, 7, 1)


def test_an_item_just_bought_can_be_sold_to_this_turns_buyer():
    moves = "0: roll both", "0: buy", "0: sell chair"
    game = Staged([{}, {}], *moves, rolls=[2], faces=["buyer"], deal_draws=["chair"])
    assert game.cash[0] == 800 - 100 - 400 + 600


def test_an_unused_buyer_is_lost():
    moves = "0: roll both", "0: move", "0: decline"
    game = Staged([{"day": 6, "items": ["rug"]}, {}], *moves, rolls=[1], faces=["buyer"])
    assert (game.players[0].items, game.asked[0]) == (("rug",), 1)


def test_a_buyer_may_wait_until_after_a_pay_day_that_is_not_the_last():
    moves = "0: roll both", "0: move", "0: settle"
    game = Staged([{"day": 30, "items": ["rug"]}, {}], *moves, rolls=[1], faces=["buyer"])
    assert (game.players[0].month, game.asked) == (2, (0, "MeetBuyer"))


@pytest.mark.parametrize(("face", "step"), [("buyer", "MeetBuyer"), ("deal", "BuyOrAuction")])
def test_the_die_comes_first_if_the_move_ends_the_last_month(face, step):
    players = [{"day": 30, "month": 2, "items": ["rug"]}, {}]
    game = Staged(players, "0: roll both", rolls=[3], faces=[face], deal_draws=["chair"])
    assert (game.days[0], game.asked) == (30, (0, step))


@pytest.mark.parametrize(("move", "day"), [("draw", 6), ("move", 7)])
def test_the_deal_face_draws_before_or_after_the_move(move, day):
    dice = {"rolls": [1], "faces": ["deal"], "deal_draws": ["chair"]}
    game = Staged([{"day": 6}, {}], "0: roll both", f"0: {move}", **dice)
    assert (game.days[0], game.asked) == (day, (0, "BuyOrAuction"))


def test_the_deal_face_on_a_deal_space_draws_two_and_keeps_one():
    dice = {"rolls": [2], "faces": ["deal"], "deal_draws": ["chair", "socks"]}
    game = Staged([{}, {}], "0: roll both", **dice)
    assert (game.days[0], game.moves(0)) == (2, ["keep 1", "keep 2", "borrow"])
    assert Staged([{}, {}], "0: roll both", "0: keep 2", **dice).asked == (0, "OpenOrNot")
    game = Staged([{}, {}], "0: roll both", "0: keep 1", "0: buy", **dice)
    assert (game.players[0].items, len(game.table.deals.under)) == (("chair",), 1)
    assert game.asked[0] == 1
    assert "socks" not in str((game.state.position(), game.scene.events))
    assert refused([{}, {}], "0: roll both", "0: keep 3", **dice) is Reason.KEEP_ONE_OF_TWO


def test_a_deal_space_reached_through_daylight_saving_draws_one():
    draws = {"rolls": [1], "faces": ["deal"], "deal_draws": ["chair"], "event_draws": ["lunch"]}
    game = Staged([{"day": 24}, {"day": 23}], "0: roll both", "0: move", **draws)
    assert game.events(events.DealDrawn) == [events.DealDrawn(1, 1)]
