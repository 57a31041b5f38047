import pytest

from core.flow import Decision, Over, Window
from core.game import Level, View
from core.payday import GAME
from core.payday.bots.intents import Aim, Plan
from core.payday.bots.stance import try_for
from core.payday.chances import stance_of
from core.simulate import Match
from tests.core.payday.kit import FINISHED, Staged, answer, play, random_game

THINKERS = [Level.EASY, Level.NORMAL, Level.HARD]
sensible = pytest.mark.parametrize("level", [Level.NORMAL, Level.HARD])


def advice(level, game, seat=0, seed=0):
    bot = GAME.versions[game.table.rules.number].bot(level, seed)
    return bot.advise(View(game.state, seat, game.scene.secrets))


@pytest.mark.parametrize("level", THINKERS)
def test_a_bot_has_a_legal_move_and_a_reason_in_any_position(level):
    for referee, _ in random_game(5 + THINKERS.index(level), months=3, regathers=0.01):
        match referee.state.awaiting():
            case Decision(seat):
                seats = [seat]
            case Window(seats):
                pass
            case _:
                continue
        for seat in seats:
            view = referee.view(seat)
            advised = GAME.bot(level, 1).advise(view)
            assert advised.move in view.legal_moves()
            assert isinstance(advised.intent, Plan)
            assert advised == GAME.bot(level, 1).advise(view)
    assert isinstance(referee.state.awaiting(), Over)


@pytest.mark.parametrize("level", THINKERS)
def test_a_bot_beats_random_play(level):
    match = Match(GAME, {}, (level, Level.RANDOM))
    assert all(match.play(seed).result.winners == (0,) for seed in range(4))


@sensible
def test_a_bargain_is_bought_only_while_there_is_time_to_sell_it(level):
    early = Staged([{}, {}], "0: roll", rolls=[2], deal_draws=["radio"])
    assert advice(level, early).move == "buy"
    last_turn = [{"month": 2, "day": 30}, {}]
    late = Staged(last_turn, "0: roll both", rolls=[2], faces=["deal"], deal_draws=["radio"])
    assert advice(level, late).move == "decline"


@sensible
def test_the_second_die_is_bought_to_sell_a_good_item(level):
    assert advice(level, Staged([{"items": ["painting"]}, {}])).move == "roll both"
    assert advice(level, Staged([{"month": 2, "day": 30}, {}])).move == "roll"


@sensible
def test_the_best_item_is_sold_with_a_boost_on_the_last_turn(level):
    you = {"month": 2, "day": 30, "items": ["socks", "rug"], "boosts": ["box"]}
    game = Staged([you, {}], "0: roll both", rolls=[2], faces=["buyer"])
    assert advice(level, game).move == "sell rug box"


@sensible
def test_a_dud_is_sometimes_a_bluff_but_never_bid_up(level):
    game = Staged([{}, {}], "0: roll", rolls=[2], deal_draws=["socks"])
    aims = {advice(level, game, seed=seed).intent.aim for seed in range(40)}
    assert Aim.BLUFF in aims
    assert aims <= {Aim.BLUFF, Aim.NO_PROFIT}
    game = Staged([{}, {}], "0: roll", "0: bid 300", "1: bid 310", rolls=[2], deal_draws=["socks"])
    assert advice(level, game).move == "withdraw"
    alone = Staged([{}, FINISHED], "0: roll", rolls=[2], deal_draws=["socks"])
    assert {advice(level, alone, seed=seed).move for seed in range(40)} == {"withdraw"}


@sensible
def test_a_bid_does_not_depend_on_a_card_that_the_bidder_has_not_seen(level):
    games = [
        Staged([{}, {}], "0: roll", "0: bid 500", rolls=[2], deal_draws=[card])
        for card in ("cables", "coat")
    ]
    assert advice(level, games[0], 1) == advice(level, games[1], 1)


@sensible
def test_the_dearest_uninsured_bill_is_shed_before_the_last_pay_day(level):
    you = {"month": 2, "day": 30, "bills": ["pillar", "tap", "roof"], "insurance": ["car_cover"]}
    game = Staged([you | {"hand": ["shredder"]}, {}], "0: roll", rolls=[1])
    assert advice(level, game).move == "play shredder roof"


@sensible
def test_a_sale_is_crashed_and_the_seller_answers(level):
    players = [{"items": ["rug"], "hand": ["cousin", "not_today"]}, {"hand": ["crash_500"]}]
    referee, bot = Staged(players).referee(), GAME.bot(level, 0)
    play(referee, 0, "play cousin rug")
    answer(referee)
    assert bot.advise(referee.view(1)).move == "play crash_500"
    answer(referee, {1: "play crash_500"})
    assert bot.advise(referee.view(0)).move == "play not_today"


def test_a_player_who_is_behind_gambles_and_one_who_is_ahead_does_not():
    table = Staged([{"cash": 100}, {"cash": 4000}, {"cash": 1000}]).table
    behind, ahead = stance_of(table, 0), stance_of(table, 1)
    assert (
        try_for(1000, 0.5, behind.boldness(1000)) > 500 > try_for(1000, 0.5, ahead.boldness(1000))
    )
    assert behind.threats[1] > behind.threats[2] > behind.threats[0] == 0


def test_hard_passes_a_bill_to_whoever_is_likeliest_to_win_and_not_to_the_richest():
    you = {"month": 2, "day": 30, "bills": ["pillar"], "hand": ["wrong_door"], "cash": 3000}
    unsellable = {"month": 2, "day": 30, "cash": 100, "items": ["painting", "coat", "parking"]}
    game = Staged([you, unsellable, {"month": 2, "day": 30, "cash": 3200}], "0: roll", rolls=[1])
    assert advice(Level.HARD, game).move == "play wrong_door pillar 2"


def test_a_wild_bid_costs_the_bidder_its_chance_before_the_card_is_shown():
    modest, wild = (
        Staged([{}, {}], "0: roll", f"0: bid {bid}", rolls=[2], deal_draws=["coat"])
        for bid in (500, 4000)
    )
    assert GAME.chances(wild.state)[0] < GAME.chances(modest.state)[0] - 0.2
