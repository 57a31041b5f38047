import pytest

from core.catalogue import GAMES
from core.flow import Result
from core.game import Level
from core.simulate import Match, Playout, Tally, interval


def match(rotate=False):
    return Match(GAMES["payday"], {"months": 1}, (Level.EASY, Level.RANDOM, Level.RANDOM), rotate)


def test_a_seed_settles_a_game():
    assert match().play(1) == match().play(1) != match().play(2)


def test_rotation_puts_each_bot_in_each_seat():
    assert [match(rotate=True).play(seed).entrants.index(0) for seed in range(4)] == [0, 1, 2, 0]
    assert match().play(1).entrants == (0, 1, 2)


def test_wins_are_counted_by_seat_and_by_bot():
    tally = Tally()
    tally.add(Playout(Result((1,), "richest"), 10, entrants=(1, 0)))
    tally.add(Playout(Result((0, 1), "richest"), 5, entrants=(0, 1)))
    assert tally == Tally(2, 15, {0: 1, 1: 2}, {0: 2, 1: 1}, {"richest": 2})


@pytest.mark.parametrize(
    ("wins", "games", "bounds"),
    [(50, 100, (0.4038, 0.5962)), (0, 20, (0.0, 0.1611)), (20, 20, (0.8389, 1.0))],
)
def test_intervals_are_wilsons(wins, games, bounds):
    assert interval(wins, games) == pytest.approx(bounds, abs=1e-4)
