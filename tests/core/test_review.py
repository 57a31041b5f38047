"""The arithmetic of a review, and what each game's analyst makes of a turn."""

from dataclasses import replace

import pytest

from core.catalogue import GAMES
from core.pandemic import what_if
from core.pandemic.bots.planner import best_turn
from core.pandemic.events import TurnBegan
from core.pandemic.review import ANALYST as PANDEMIC
from core.payday import events as payday
from core.payday.review import ANALYST as PAYDAY
from core.referee import Referee
from core.review import Alternative, Analysis, Swing, Turn
from tests.core.pandemic.staging import BLUE_FIVE, state
from tests.core.payday.kit import Staged
from tests.core.reviewing import history, last_chance


def analysed(steps, game=GAMES["pandemic"], analyst=PANDEMIC):
    analysis = Analysis(game, analyst, steps)
    while not analysis.complete:
        analysis.proceed()
    return analysis


def moves_of(lines):
    return [move for _seat, move in lines]


def test_a_win_that_is_thrown_away_is_all_choice_and_has_a_better_plan():
    steps = last_chance("drive miami", "end")
    (turn,) = analysed(steps).turning_points()
    assert (turn.swing.after, turn.swing.choice, turn.better.gain) == (0, -1, 1)
    assert moves_of(turn.better.played) == ["drive miami", "end"]
    assert what_if.follow(steps[0].state, turn.better.moves)[-1].awaiting().result.winners


def test_a_win_that_is_taken_has_no_better_plan():
    (turn,) = analysed(last_chance("drive atlanta", f"cure {BLUE_FIVE}")).turns
    assert (turn.swing.after, turn.swing.choice, turn.better) == (1, 0, None)


def test_moves_that_were_taken_back_were_not_played():
    steps = last_chance("drive miami", "drive bogota", "undo", "undo", "drive new-york", "end")
    (turn,) = analysed(steps).turns
    assert moves_of(turn.better.played) == ["drive new-york", "end"]


def test_a_turn_with_a_forecast_is_judged_only_from_there_and_offers_no_plan():
    forecast = last_chance("forecast", also="forecast")
    order = "order " + " ".join(forecast[-1].state.board.forecast.cards)
    (turn,) = analysed(last_chance("forecast", order, "end", also="forecast")).turns
    assert (turn.swing.choice, turn.alternative) == (-1, None)


def test_a_turn_that_is_played_as_a_bot_would_is_all_draw():
    start = state("medic atlanta", cubes={"chicago": {"blue": 3}, "lima": {"yellow": 3}})
    steps = history(Referee(start, 0), TurnBegan(0), best_turn(start.board))
    turn = analysed(steps).turns[0]
    assert turn.swing.choice == 0 and turn.better is None
    assert turn.swing.draw == turn.swing.change != 0


def test_a_discard_after_the_draw_is_a_choice_and_an_event_held_back_is_not():
    start = state(f"medic atlanta {BLUE_FIVE} lima one-quiet-night", cubes={"cairo": {"black": 3}})
    steps = history(Referee(start, 0), TurnBegan(0), ["end", "discard paris", "discard milan"])
    assert any(play.move == "pass" for step in steps for play in step.plays)
    _plan, *later = PANDEMIC.forks(steps)
    played = [move for fork in later for move in moves_of(fork.played.moves)]
    assert played and set(played) <= {"discard paris", "discard milan"}


def test_a_game_is_analysed_as_far_as_it_goes():
    steps = last_chance("drive miami")
    analysis = analysed(steps)
    assert [step for step, _chances in analysis.curve()] == [0, 1]
    assert analysis.turns[0].alternative is None
    assert [step for step, _chances in analysed(steps[:1]).curve()] == [0]


class ByMoney:
    """A point for every $100 of lead."""

    def chances(self, state):
        first, second = (player.money for player in state.table.players)
        return 0.5 + (first - second) / 10_000, 0.5 - (first - second) / 10_000


def pay_day_turn(staged, *moves):
    steps = history(staged.referee(), payday.TurnBegan(0, 1, ()), moves)
    return analysed(steps, ByMoney(), PAYDAY).turns[0]


def test_a_sale_that_is_passed_up_is_a_choice_for_both_sides():
    staged = Staged(
        [{"day": 6, "items": ["piano"]}, {}], "0: roll both", rolls=[1], faces=["buyer"]
    )
    sold, kept = pay_day_turn(staged, "sell piano"), pay_day_turn(staged, "move")
    assert sold.swings[0].choice == 0
    assert kept.swings[0].choice == pytest.approx(-kept.swings[1].choice)
    assert kept.swings[0].choice < -0.05


def test_whoever_drew_a_dud_answers_for_buying_it():
    staged = Staged([{"day": 1}, {}], "0: roll", rolls=[1], deal_draws=["cables"])
    swing = pay_day_turn(staged, "bid 800", "withdraw").swing
    assert swing.choice == pytest.approx(-0.08) and swing.draw == pytest.approx(0)


def made_up(changes, gains=()):
    """A turn of seat 0 for each change. The first ones have alternatives."""
    analysis = Analysis(GAMES["pandemic"], PANDEMIC, ())
    for number, change in enumerate(changes, 1):
        other = Alternative((), (), gains[number - 1]) if number <= len(gains) else None
        analysis.turns.append(Turn(number, 0, 0, 0, (Swing(0, 0.5, 0.5 + change, 0),), other))
    return analysis


@pytest.mark.parametrize(
    ("changes", "gains", "numbers"),
    [
        ([0.01, -0.3, 0.02, 0.2], [], [2, 4]),
        ([0.01, -0.02, 0.01], [], [2]),
        ([0, 0], [], []),
        ([0.1, 0.2, -0.3, 0.4, 0.15, 0.25, -0.35], [], [2, 3, 4, 5, 6, 7]),
        ([0, 0, 0, 0, 0, 0.2], [0.1, 0.4, 0.01, 0.3, 0.2], [2, 4, 5, 6]),
    ],
)
def test_turning_points_are_the_few_greatest_swings_and_missed_plans(changes, gains, numbers):
    assert [turn.number for turn in made_up(changes, gains).turning_points()] == numbers


def test_a_turn_is_the_movers_unless_it_clearly_mattered_more_to_another():
    def swings(*changes):
        return tuple(Swing(seat, 0.3, 0.3 + change, 0) for seat, change in enumerate(changes))

    turn = Turn(1, 1, 0, 0, swings(0.21, -0.2, -0.01))
    assert turn.swing.seat == 1
    assert replace(turn, swings=swings(0.3, -0.15, -0.15)).swing.seat == 0
