from net.notices import ENDED_EARLY
from tests.net.league.kit import made_up
from tui.league import words
from tui.words import table


def test_a_game_that_was_stopped_is_told_as_at_the_table_since_one_player_may_have_stopped_it():
    game = made_up(1, "Sara", "Reza", ended_early=True, winners=(), reason=ENDED_EARLY.reason)
    assert words.result(game) == f"Sara and Reza · {table.result('payday', ENDED_EARLY, [])}"
